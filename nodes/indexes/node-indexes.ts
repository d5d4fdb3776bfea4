import { badInput } from '../../proto/base/errors.js';
import { RECORDS } from '../../proto/base/methods.js';
import { wire } from '../../proto/base/wire.js';
import { digestOffset, shareBelow } from '../../proto/encoding/keys.js';
import type { Route } from '../../proto/host/host.js';
import { tableOf } from '../../proto/model/set-definitions.js';
import { unaryRoute } from '../../proto/rpc/calls.js';
import { GATHER_ANSWER_MS } from '../../proto/rpc/scatter-gather.js';
import type { NodeRouter } from '../records/node-router.js';
import { otherCluster } from '../records/routes.js';
import type { Leadership } from '../replication/leadership.js';
import { GlobalLayout, seqOf } from './global-layout.js';
import { type FeedContext, IndexFeeder } from './index-feeder.js';
import { Outbox } from './outbox.js';

/** Feeds the catalog's global indexes from this node, and tells how far they have come. */
export class NodeIndexes {
  private readonly feeders = new Map<number, IndexFeeder>();

  constructor(
    private readonly context: FeedContext,
    private readonly router: NodeRouter,
  ) {}

  wake(index: number, partition: number): void {
    this.feeders.get(index)?.wake(partition);
  }

  /** Call in the turn in which the map changes. */
  mapChanged(hasNewCatalog: boolean): void {
    if (hasNewCatalog) this.followCatalog();
  }

  route(): Route {
    const { host, map, replicas } = this.context;
    return unaryRoute(RECORDS.surveyIndex, async ({ clusterId, index, partitions, confirm }) => {
      if ((clusterId || map.clusterId) !== map.clusterId) throw otherCluster(host);
      if (new Set(partitions).size < partitions.length) throw badInput('List each partition once.');
      const answer = new wire.IndexSurvey();
      if (!this.feeders.has(index)) return answer;
      const outbox = new Outbox(host.store, index);
      const led = partitions.flatMap((partition) => replicas.leadershipOf(partition) ?? []);
      for (const leadership of confirm ? await this.confirmed(led) : led)
        if (leadership.isRecovered) this.addProgress(leadership, outbox, answer);
      return answer;
    });
  }

  private followCatalog(): void {
    const { catalog } = this.context.map;
    const gone = new Map(this.feeders);
    for (const index of catalog.globalIndexes) {
      const table = index.state === 'deleting' ? undefined : tableOf(catalog, index);
      if (!table) continue;
      const layout = new GlobalLayout(table, index);
      const feeder = gone.get(index.id) ?? new IndexFeeder(this.context, this.router.get(), layout);
      gone.delete(index.id);
      this.feeders.set(index.id, feeder);
      feeder.layout = layout;
      feeder.review();
    }
    for (const [id, feeder] of gone) {
      feeder.stop();
      this.feeders.delete(id);
    }
  }

  /** Those that pass a read check in time. */
  private confirmed(led: readonly Leadership[]): Promise<Leadership[]> {
    const passed: Leadership[] = [];
    let left = led.length;
    return new Promise((resolve) => {
      const timer = this.context.host.after(left > 0 ? GATHER_ANSWER_MS : 0, () => resolve(passed));
      for (const leadership of led) {
        leadership.read((isConfirmed) => {
          if (isConfirmed) passed.push(leadership);
          if (--left > 0) return;
          timer.cancel();
          resolve(passed);
        });
      }
    });
  }

  private addProgress(
    { partition, last }: Leadership,
    outbox: Outbox,
    answer: wire.IndexSurvey,
  ): void {
    const { built, after, examined, skipped } = outbox.source(partition);
    const nowMs = Math.max(this.context.host.now(), last.timeMs);
    answer.partitions.push(partition);
    if (built) answer.built.push(partition);
    if (built) answer.passed++;
    else if (after.length > 0)
      answer.passed += shareBelow(after, this.context.map.partitions, digestOffset(after, 0));
    answer.examined += examined;
    answer.skipped += skipped;
    let backlog: wire.Backlog | undefined;
    outbox.read(partition, (key, timeMs) => {
      backlog ??= new wire.Backlog({
        partition,
        lagMs: nowMs - timeMs,
        firstSeq: seqOf(key),
        lastSeq: last.seq,
      });
      backlog.entries++;
      return true;
    });
    if (backlog) answer.backlogs.push(backlog);
  }
}
