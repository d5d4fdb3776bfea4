import { isErrorCode, ShardlabError } from '../../../../proto/base/errors.js';
import { sleep } from '../../../../proto/host/time.js';
import { pick } from '../../../runtime/virtual/seeded-random.js';
import { BackupMachine } from '../../../scenario/workloads/backup/backup-machine.js';
import type { Workload, WorkloadContext } from '../../../scenario/workloads/workload.js';
import { restoreBackup } from '../../../transfer/backup/restore-backup.js';
import { writeBackup } from '../../../transfer/backup/write-backup.js';
import { COLLECTIONS, type CollectionType, REDIS_KEYS, REDIS_NAMESPACE } from '../layout.js';
import { partitionOfKey } from '../wire/ask.js';
import { RedisError } from '../wire/words.js';
import { RedisClient } from './client.js';
import { ModelledKey, type Words } from './modelled-key.js';

const TYPES = Object.keys(COLLECTIONS) as CollectionType[];
/** Every member's row holds its key, so with this long a name a hundred fill several pages. */
const LARGE_NAME_BYTES = 4000;
const SMALL_MEMBERS = 3;
const ROUND_DELAY_MS = 500;
const RETRY_DELAY_MS = 250;
/** The first restore of a round is slowed to about this long, and is stopped within it. */
const SLOW_RESTORE_MS = 300;
const SHOWN_STATE_LENGTH = 120;

export interface RedisBackupOptions {
  readonly members?: number;
  readonly rate?: number;
  readonly 'crash-chance'?: string | number;
}

/** For each key, the states in which it may be found. */
type Allowed = Map<ModelledKey, readonly string[]>;

/**
 * Each round makes keys of every type, backs them up while they change, and changes them further.
 * A restored key must be in a state that it had during the backup. After a restore that was
 * stopped, it may also be as that restore found it.
 */
export class RedisBackupWorkload extends BackupMachine implements Workload {
  readonly openEnded = true;
  readonly done: Promise<void>;
  private stopped = false;

  constructor(
    private readonly options: RedisBackupOptions,
    context: WorkloadContext,
  ) {
    super(context, options['crash-chance']);
    this.done = this.run();
  }

  stop(): void {
    this.stopped = true;
  }

  override abandon(): void {
    super.abandon();
    this.stopped = true;
  }

  private async run(): Promise<void> {
    const { host, name, recorder } = this.context;
    for (let round = 1; !this.stopped; round++) {
      const [fault] = await this.round(`${name.replace(' ', '-')}:${round}:`).catch((error) => {
        if (!(error instanceof ShardlabError)) throw error;
        // The checker of lost partitions judges whether the loss was due.
        return error.code === 'PARTITION_LOST' || this.abandoned ? [] : [error.message];
      });
      if (fault !== undefined)
        recorder.output(`${name}, round ${round}`, String(REDIS_KEYS)).ended(fault);
      await sleep(host, ROUND_DELAY_MS);
    }
  }

  /** Resolves to what is wrong with the restored keys. */
  private async round(prefix: string): Promise<string[]> {
    const { members = 100 } = this.options;
    const { host, random, recorder } = this.context;
    const began = recorder.nextOrder();
    const keyOf = (name: string, type: CollectionType) => new ModelledKey(name, type, random);
    const small = TYPES.map((type) => keyOf(`${prefix}small-${type}`, type));
    const large = TYPES.map((type) =>
      keyOf(`${prefix}${type} `.padEnd(LARGE_NAME_BYTES, '.'), type),
    );
    const keys = [...small, ...large];
    await Promise.all(
      keys.map((key) => this.send(key, key.create(small.includes(key) ? SMALL_MEMBERS : members))),
    );
    const saved = await this.backUp(prefix, keys);
    await Promise.all([
      ...large.map((key) => this.send(key, key.change(host.now()))),
      ...small.map(async (key) => {
        await this.send(key, ['DEL', key.name]);
        await this.send(key, key.create(SMALL_MEMBERS, pick(random, TYPES)));
      }),
    ]);
    await this.restoreSome((TYPES.length * members * 1000) / SLOW_RESTORE_MS);
    const either = new Map(
      [...saved].map(([key, states]) => [key, [...states, ...key.states.slice(-1)]]),
    );
    const faults = await this.judge(either, began, 'a restore that was stopped');
    await this.persist((world, signal) => restoreBackup(world, { signal }));
    faults.push(...(await this.judge(saved, began, 'a restore')));
    await Promise.all(keys.map((key) => this.send(key, ['DEL', key.name])));
    return faults;
  }

  private async backUp(prefix: string, keys: readonly ModelledKey[]): Promise<Allowed> {
    const { rate = 100 } = this.options;
    const { host, random } = this.context;
    let isOver = false;
    const writers = keys.map(async (key) => {
      // Writes can use up a quota, and so stall a job that holds the slot which the backup waits for.
      while (!isOver && !this.stopped && !key.isInDoubt) {
        await this.send(key, key.change(host.now()));
        await sleep(host, (2000 * random()) / rate);
      }
    });
    this.newFolder();
    const options = { match: `${prefix}*`, resume: true };
    try {
      await this.persist((world, signal) =>
        writeBackup(world, { namespace: REDIS_NAMESPACE }, { ...options, signal }),
      );
      // A backup that has reported its end must outlast a crash.
      this.folder.crash();
      return new Map(keys.map((key) => [key, [...key.states]]));
    } finally {
      isOver = true;
      await Promise.all(writers);
    }
  }

  private async restoreSome(rps: number): Promise<void> {
    const { host, random } = this.context;
    const stop = new AbortController();
    host.after(random() * SLOW_RESTORE_MS, () => stop.abort());
    await this.persist((world) =>
      restoreBackup(world, { rps, signal: stop.signal }).catch((error) => {
        if (error?.code !== 'ABORTED') throw error;
      }),
    );
  }

  private async judge(allowed: Allowed, began: number, after: string): Promise<string[]> {
    const faults: string[] = [];
    for (const [key, states] of allowed) {
      if (key.isInDoubt) continue;
      let state = await this.read(key);
      // A reading takes several commands, and a stopped restore's last write may land among them.
      if (!states.includes(state)) state = await this.read(key);
      if (states.includes(state) || this.wasRevived(key, began)) continue;
      const shown =
        state.length > SHOWN_STATE_LENGTH ? `${state.slice(0, SHOWN_STATE_LENGTH)}…` : state;
      faults.push(
        `After ${after}, the key ${key.name.split(' ')[0]} is as it never was during the backup. It is ${shown}`,
      );
    }
    return faults;
  }

  /** Its partition has begun anew since the order `began`. */
  private wasRevived({ name }: ModelledKey, began: number): boolean {
    const { assignments, shape } = this.context.recorder.history;
    const partition = partitionOfKey(Buffer.from(name), shape.partitions);
    const own = assignments.filter((each) => each.partition === partition);
    return own.findLast(({ order }) => order < began)?.origin !== own.at(-1)?.origin;
  }

  private dial(): RedisClient {
    const { host, frontAddress, token } = this.context;
    return new RedisClient(host, frontAddress('redis'), token);
  }

  private async read(key: ModelledKey): Promise<string> {
    for (; !this.abandoned; await sleep(this.context.host, RETRY_DELAY_MS)) {
      const client = this.dial();
      try {
        return await key.read((...words) => client.call(...words));
      } catch (error) {
        const code = clusterErrorOf(error);
        if (code === 'PARTITION_LOST') throw new ShardlabError(code, 'A key is lost.');
        if (!code) return `refused: ${(error as RedisError).message}`;
      } finally {
        client.close();
      }
    }
    throw new ShardlabError('ABORTED', 'The run has ended.');
  }

  private async send(key: ModelledKey, words: Words): Promise<void> {
    const client = this.dial();
    try {
      await client.call(...words);
    } catch (error) {
      if (clusterErrorOf(error)) key.isInDoubt = true;
      // Once a command has failed, the key may be of another type than the next expects.
      else if (!key.isInDoubt) throw error;
    } finally {
      client.close();
    }
  }
}

/** The code of a failure that faults may cause. Undefined for a refusal of the command itself. */
function clusterErrorOf(error: unknown): string | undefined {
  if (error instanceof ShardlabError) return error.code;
  if (!(error instanceof RedisError)) throw error;
  const [code] = error.message.split(' ');
  return code === 'OOM' || isErrorCode(code) ? code : undefined;
}
