import { resolve } from 'node:path';
import { badInput, ShardlabError } from '../../../../proto/base/errors.js';
import type { Key } from '../../../../proto/encoding/keys.js';
import { globTest } from '../../../../proto/filters/patterns.js';
import { type Duration, durationMs, every } from '../../../../proto/host/time.js';
import type { OutputRecorder } from '../../../check/history/scan-recorder.js';
import { Handicaps } from '../handicaps.js';
import type { Workload, WorkloadContext } from '../workload.js';
import { OutputFile } from './exec-file.io.js';
import { KeyLog, LineCutter } from './exec-keys.js';
import { Program, ProgramEnvironment } from './exec-program.io.js';
import { openVia } from './exec-via.js';

const FOLLOW_INTERVAL_MS = 10;

export interface ExecOptions {
  readonly command: readonly string[];
  readonly set?: string;
  readonly via?: string;
  readonly output?: string;
  readonly key?: string;
  readonly match?: string;
  readonly deletes?: boolean;
  readonly start?: Duration;
}

/** What lasts across the program's lives. */
interface Shared {
  readonly set: string;
  readonly around: ProgramEnvironment;
  readonly recording: OutputRecorder;
  readonly log: KeyLog;
  readonly file: OutputFile | undefined;
}

export class ExecWorkload implements Workload {
  readonly done: Promise<void>;
  readonly openEnded = false;
  readonly startMs: number;
  private readonly handicaps = new Handicaps();
  /** Each ends a wait early. */
  private readonly wakers = new Set<() => void>();
  private program: Program | undefined;
  private abandoned = false;
  private succeeded = false;
  /** The loaded keys that it is to print, if that is not all. */
  private matching: readonly Key[] = [];

  constructor(
    private readonly options: ExecOptions,
    private readonly context: WorkloadContext,
  ) {
    this.startMs = durationMs(options.start ?? 0);
    this.done = this.run();
  }

  stop(): void {}

  async abandon(): Promise<void> {
    this.abandoned = true;
    this.program?.kill();
    this.wake();
    await this.done.catch(() => {});
  }

  slow(delayMs: number): () => void {
    const undo = this.handicaps.slow(delayMs);
    return () => {
      undo();
      if (this.program) this.wake();
    };
  }

  /** Undefined if the program is not running, so that the fault does not count as fired. */
  async crash(): Promise<(() => void) | undefined> {
    const { program } = this;
    if (!program?.kill()) return undefined;
    const restart = this.handicaps.down();
    await program.ended.catch(() => {});
    return restart;
  }

  private async run(): Promise<void> {
    const { folder, recorder, name, sets } = this.context;
    const { set = sets[0], output, key, match } = this.options;
    if (set === undefined) throw badInput('"exec" needs a set to read. Add one to "data".');
    await this.wait(this.startMs);
    if (this.abandoned) return;
    const access = await openVia(this.options.via, this.context);
    const around = new ProgramEnvironment(folder, this.context, set, access);
    try {
      const recording = recorder.output(name, set, match === undefined ? undefined : { match });
      this.matching = this.keysMatching(set);
      const deletes = (this.options.deletes ? this.matching : []).map((each) =>
        recorder.invoke(name, set, each, { type: 'delete', presumed: true }),
      );
      const log = new KeyLog(recording, set, key);
      const file = output ? new OutputFile(resolve(folder, around.expand(output)), log) : undefined;
      while (!this.abandoned && !(await this.live({ set, around, recording, log, file }))) {
        await Promise.race([this.handicaps.up(), this.abandonment()]);
      }
      for (const complete of deletes)
        complete(
          this.succeeded
            ? { status: 'ok', generation: 0, existed: true }
            : { status: 'in-doubt', code: 'IN_DOUBT' },
        );
    } finally {
      this.wake();
      access.close();
      around.remove();
    }
  }

  private keysMatching(set: string): Key[] {
    if (this.options.match === undefined) return [];
    const matches = globTest(this.options.match);
    return this.context
      .keysOf(set)
      .filter((key) => matches(key instanceof Uint8Array ? key : String(key)));
  }

  /** Runs the program once. Resolves to false if it was killed. */
  private async live(shared: Shared): Promise<boolean> {
    const { set, around, recording, log, file } = shared;
    const cutter = new LineCutter();
    let refusal: string | undefined;
    const read = (step: () => void): void => {
      const before = log.keys;
      try {
        if (refusal === undefined) step();
      } catch (error) {
        if (!(error instanceof ShardlabError)) throw error;
        refusal = error.message;
        program.kill();
      }
      if (log.keys > before) this.advanced(program, shared, log.keys - before);
    };
    const append = (lines: readonly string[]): void => {
      for (const line of lines) log.put(log.lines, line);
    };
    const program = new Program(this.options.command, around, (text) => {
      if (!file) read(() => append(cutter.add(text)));
    });
    this.program = program;
    const follow = (): void => read(() => file?.follow());
    const following = file && every(this.context.host, FOLLOW_INTERVAL_MS, follow);
    const failure = await program.ended.finally(() => following?.cancel());
    if (program.killed && refusal === undefined) {
      follow();
      if (!this.abandoned) recording.killed();
      return false;
    }
    if (failure === undefined) read(() => (file ? file.finish() : append(cutter.end())));
    recording.ended(refusal ?? failure ?? log.problem);
    this.succeeded = (refusal ?? failure) === undefined;
    if (failure === undefined) await this.context.progressed(set, log.keys, true);
    return true;
  }

  /** The program stands still while a fault that its progress fired lands, and when it is slowed. */
  private advanced(program: Program, { set, log }: Shared, keys: number): void {
    const share = this.matching.length > 0 ? log.keys / this.matching.length : undefined;
    const landing = this.context.progressed(set, log.keys, false, share);
    if (landing) program.holdUntil(landing);
    if (this.handicaps.delayMs > 0) program.holdUntil(this.wait(keys * this.handicaps.delayMs));
  }

  private async abandonment(): Promise<void> {
    while (!this.abandoned) await new Promise<void>((woken) => this.wakers.add(woken));
  }

  private wait(delayMs: number): Promise<void> {
    return new Promise((over) => {
      const end = (): void => {
        timer.cancel();
        this.wakers.delete(end);
        over();
      };
      const timer = this.context.host.after(delayMs, end);
      this.wakers.add(end);
    });
  }

  private wake(): void {
    const wakers = [...this.wakers];
    this.wakers.clear();
    for (const waker of wakers) waker();
  }
}
