import { createHash } from 'node:crypto';
import slotOf from 'cluster-key-slot';
import { ShardlabError } from '../../../proto/base/errors.js';
import type { Bins } from '../../../proto/encoding/values.js';
import type { CopySummary, FinalState } from '../../check/history/history.js';
import type { ScanRecorder } from '../../check/history/scan-recorder.js';
import { binsText } from '../../transfer/text/json-text.js';
import type { DataRecord } from '../system.js';
import { binsRead, KeyClient, readOf } from './client/key-client.io.js';
import { KeyLayout } from './client/key-layout.js';
import type { RealCluster } from './cluster/real-cluster.io.js';
import type { RealNode } from './cluster/real-node.io.js';
import { disagreement } from './cluster/slot-map.js';

const TIMEOUT_MS = 60_000;
const PAGE_KEYS = 1000;

/** Looks into a real cluster past every link fault. */
export class Inspector {
  readonly client: KeyClient;

  constructor(private readonly cluster: RealCluster) {
    const { topology } = cluster;
    this.client = new KeyClient({
      seeds: () => topology.running.map(({ proxy }) => proxy.address),
      portOf: async (address) =>
        topology.running.find(({ proxy }) => proxy.address === address)?.proxy.server?.port,
    });
  }

  /** Waits for as long as slots keep moving. */
  async settle(): Promise<Pick<FinalState, 'settled'>> {
    const owners = (): string => this.cluster.assignments.map(({ primary }) => primary).join();
    for (;;) {
      const before = owners();
      try {
        await this.cluster.settled({ timeout: TIMEOUT_MS });
        return { settled: { ok: true } };
      } catch (error) {
        if (!(error instanceof ShardlabError)) throw error;
        const goesOn =
          error.code === 'TIMEOUT' && this.cluster.resharder.isBusy && owners() !== before;
        if (!goesOn) return { settled: { ok: false, detail: error.message } };
      }
    }
  }

  /** Resolves once every replica has all that its primary has now. */
  async replicated(): Promise<void> {
    const { topology } = this.cluster;
    await topology.refresh();
    const offsets = new Map(topology.running.map(({ id, report }) => [id, report?.offset ?? 0]));
    const lags = ({ report }: RealNode): boolean =>
      (report?.offset ?? 0) < (offsets.get(report?.self.follows ?? '') ?? 0);
    await topology.until(() => topology.running.some(lags) && 'a replica is behind', TIMEOUT_MS);
  }

  /** A SCAN of each primary is exact while no slot moves, so it is made again if one has. */
  async read(set: string): Promise<DataRecord[]> {
    const { topology, resharder } = this.cluster;
    const layout = new KeyLayout(set);
    const unrest = (): string | undefined =>
      resharder.isBusy && !resharder.isStuck ? 'slots are moving' : disagreement(topology.running);
    for (;;) {
      await topology.until(unrest, TIMEOUT_MS);
      // Its last route may lead to a primary that is frozen, and would never redirect it.
      await this.client.router.refresh();
      const before = [...topology.assignments];
      const records: DataRecord[] = [];
      const seen = new Set<string>();
      try {
        for (const node of topology.running.filter(({ report }) => !report?.self.follows))
          for await (const names of pagesOf(node, seen)) {
            const own = names.flatMap((name) => {
              const key = layout.keyOf(name);
              return key === undefined
                ? []
                : [this.client.read(name).then((held) => (held ? [{ key, ...held }] : []))];
            });
            records.push(...(await Promise.all(own)).flat());
          }
      } catch (error) {
        if (error instanceof ShardlabError) throw error;
        continue; // A node was killed meanwhile.
      }
      await topology.refresh();
      if (!unrest() && before.every((each, slot) => each === topology.assignments[slot]))
        return records;
    }
  }

  async readBack(set: string, recording: ScanRecorder): Promise<void> {
    try {
      for (const record of await this.read(set)) recording.delivered(record);
      recording.finished();
    } catch (error) {
      if (!(error instanceof ShardlabError)) throw error;
      recording.failed(error);
    }
  }

  /** Of each slot that has a key on any node of its shard. */
  async copies(): Promise<CopySummary[]> {
    await this.replicated();
    const { topology } = this.cluster;
    const held = new Map<string, Map<number, string[]>>();
    for (const node of topology.running) held.set(node.name, await linesBySlot(node));
    return topology.assignments.flatMap(({ partition, inSync }) => {
      const copies = inSync.map((node) => ({ node, lines: held.get(node)?.get(partition) ?? [] }));
      if (copies.every(({ lines }) => lines.length === 0)) return [];
      return copies.map(({ node, lines }) => {
        const checksum = createHash('sha256')
          .update(lines.sort().join('\n'))
          .digest('hex')
          .slice(0, 8);
        return { partition, node, checksum, records: lines.length };
      });
    });
  }

  /** Writes and deletes a key on each primary, as `client` reaches it. */
  async probe(client: KeyClient): Promise<string[]> {
    const { assignments } = this.cluster;
    const primaries = new Set(assignments.map(({ primary }) => primary));
    const keys = new Map<string, string>();
    for (let serial = 0; keys.size < primaries.size; serial++) {
      const key = `shardlab-probe:${serial}`;
      keys.set(assignments[slotOf(key)].primary, key);
    }
    const tries = [...keys].map(([node, key]) =>
      client.router
        .send(
          key,
          [
            ['SET', key, 1],
            ['DEL', key],
          ],
          true,
        )
        .then(
          () => [],
          () => [`a write to the slots of ${node}`],
        ),
    );
    return (await Promise.all(tries)).flat();
  }
}

/** The keys of one server, but for those that `seen` has. */
async function* pagesOf({ redis }: RealNode, seen: Set<string>): AsyncGenerator<Buffer[]> {
  for await (const names of redis.scanBufferStream({ count: PAGE_KEYS })) {
    yield (names as Buffer[]).filter((name) => seen.size < seen.add(name.toString('latin1')).size);
  }
}

async function linesBySlot(node: RealNode): Promise<Map<number, string[]>> {
  const lines = new Map<number, string[]>();
  await node.redis.readonly();
  const lineOf = async (name: Buffer): Promise<void> => {
    const [command, ...words] = readOf(name);
    // A key of a slot that the shard has given away is redirected, and is in no copy.
    const bins: Bins | undefined = await node.redis
      .callBuffer(String(command), words)
      .then(binsRead, (error) => {
        if (!/^MOVED /.test(error.message)) throw error;
        return undefined;
      });
    const own = lines.get(slotOf(name)) ?? [];
    if (bins) own.push(`${name.toString('hex')} ${binsText(bins)}`);
    lines.set(slotOf(name), own);
  };
  for await (const names of pagesOf(node, new Set())) await Promise.all(names.map(lineOf));
  return lines;
}
