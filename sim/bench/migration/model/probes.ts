import { ShardlabError } from '../../../../proto/base/errors.js';
import type { Timer } from '../../../../proto/host/host.js';
import type { PartitionMap } from '../../../../proto/model/partition-map.js';
import { copiesNeeded } from '../../../../proto/model/settings.js';
import type { BenchDeployment } from '../../../systems/system.js';
import { type DataSet, partitionOfKey, wrongData } from '../../steps/data-set.js';

/** After so many of a kind in one phase they thin out, so that a long phase costs little more. */
const DENSE_PROBES = 1500;

export type ProbeKind = 'read' | 'write';

export interface Probe {
  readonly kind: ProbeKind;
  readonly partition: number;
  readonly startMs: number;
  endMs: number;
  /** The time since the last of its kind, for which it stands. */
  readonly gapMs: number;
  /** Its partition had too few copies to serve it, so it waited for a new one. */
  readonly waitedForCopy: boolean;
}

/** Reads and writes of evenly drawn records, which sample what the foreground would see. */
export class Probes {
  readonly all: Probe[] = [];
  /** By partition, the times at which its assignment changed. */
  readonly changesMs: number[][] = [];
  private readonly epochs: number[] = [];
  private readonly underWay = new Set<Promise<void>>();
  private readonly written = new Set<number>();
  private waiting: Probe[] = [];
  private phaseMs = 0;
  private timer: Timer | undefined;
  private failure: { error: unknown } | undefined;

  constructor(
    private readonly deployment: BenchDeployment,
    private readonly data: DataSet,
    private readonly map: PartitionMap,
    private readonly kinds: readonly ProbeKind[],
    private readonly gapMs: number,
    private readonly random: () => number,
  ) {}

  start(): void {
    const { host } = this.deployment;
    let lastMs = host.elapsed();
    const tick = (): void => {
      const nowMs = host.elapsed();
      const gapMs = Math.max(this.gapMs, (nowMs - this.phaseMs) / DENSE_PROBES);
      const count = Math.max(1, Math.round((nowMs - lastMs) / gapMs));
      for (let i = 0; i < count; i++)
        for (const kind of this.kinds) this.send(kind, (nowMs - lastMs) / count);
      lastMs = nowMs;
      // Uneven, so that probes do not keep step with the chunks.
      this.timer = host.after(Math.max(1, gapMs / 2) + gapMs * this.random(), tick);
    };
    this.phaseMs = lastMs;
    this.timer = host.after(this.gapMs, tick);
  }

  beginPhase(): void {
    this.phaseMs = this.deployment.host.elapsed();
  }

  async stop(): Promise<void> {
    this.timer?.cancel();
    await Promise.all(this.underWay);
    if (this.failure) throw this.failure.error;
  }

  mapChanged(): void {
    const nowMs = this.deployment.host.elapsed();
    for (const { partition, epoch } of this.map.assignments) {
      this.changesMs[partition] ??= [];
      if ((this.epochs[partition] ?? epoch) !== epoch) this.changesMs[partition].push(nowMs);
      this.epochs[partition] = epoch;
    }
    for (const probe of this.waiting) probe.endMs = nowMs;
    this.waiting = this.waiting.filter(({ kind, partition }) => this.lacksCopy(kind, partition));
  }

  /** Rules 23 and 28: a partition takes no write without its copies, and nothing while one is silent. */
  private lacksCopy(kind: ProbeKind, partition: number): boolean {
    const { inSync, silent, alone } = this.map.assignments[partition];
    if (silent.length > 0) return true;
    return kind === 'write' && !alone && inSync.length < copiesNeeded(this.map);
  }

  private send(kind: ProbeKind, gapMs: number): void {
    const { deployment, data } = this;
    const id = Math.floor(this.random() * data.count);
    const partition = partitionOfKey(data.keyOf(id), this.map.partitions);
    const waitedForCopy = this.lacksCopy(kind, partition);
    // The order of two writes of one record would be unknown.
    if (kind === 'write' && !waitedForCopy && this.written.has(id)) return;
    const startMs = deployment.host.elapsed();
    const probe = { kind, partition, startMs, endMs: startMs, gapMs, waitedForCopy };
    this.all.push(probe);
    // The map tells how long it would wait, and no timeout of a client cuts that short.
    if (waitedForCopy) {
      this.waiting.push(probe);
      return;
    }
    const sent: Promise<void> = (kind === 'read' ? this.read(id) : this.write(id))
      .catch((error) => {
        const wasCutOff = this.changesMs[partition].some((atMs) => atMs >= startMs);
        const gaveUp =
          error instanceof ShardlabError && (error.code === 'TIMEOUT' || error.inDoubt);
        if (!(wasCutOff && gaveUp)) this.failure ??= { error };
      })
      .then(() => {
        probe.endMs = deployment.host.elapsed();
        this.underWay.delete(sent);
      });
    this.underWay.add(sent);
  }

  private async read(id: number): Promise<void> {
    const bins = await this.deployment.get(this.data.keyOf(id));
    if (bins?.id !== id) throw wrongData('shardlab', `a read did not find record ${id}`);
  }

  private async write(id: number): Promise<void> {
    this.written.add(id);
    await this.data.overwrite(id, (record) => this.deployment.put(record));
    this.written.delete(id);
  }
}
