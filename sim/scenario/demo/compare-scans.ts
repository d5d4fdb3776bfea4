import { ShardlabError } from '../../../proto/base/errors.js';
import { Digest } from '../../../proto/encoding/keys.js';
import type { Client } from '../../client/client.js';
import type { Cluster } from '../../cluster/cluster.js';

export const DEMO_SET = 'demo';
const STRATEGIES = ['per-partition', 'per-node'] as const;

/** The scans are slowed to last about this long, so that there is something to watch. */
const SCAN_SECONDS = 6;
/** The shares of the records after which the faults land. */
const JOIN_AT = 0.15;
const KILL_AT = 0.5;
const VICTIM = 'n2';

type Key = Parameters<Client['get']>[1];

export interface StrategyCounts {
  readonly strategy: (typeof STRATEGIES)[number];
  delivered: number;
  duplicates: number;
  missing: number;
  /** Records that were never loaded. */
  unknown: number;
  /** Why the scan ended early, if it did. */
  failure?: string;
}

export interface DemoListener {
  step(text: string): void;
  progress(scans: readonly StrategyCounts[]): void;
}

/** Equal for equal keys. The integer 1 and the text "1" are different keys. */
export function keyIdentity(key: Key): string {
  if (typeof key === 'string') return `text ${key}`;
  if (key instanceof Digest) return `digest ${key.digest}`;
  return typeof key === 'object' ? `bytes ${Buffer.from(key).toString('hex')}` : `integer ${key}`;
}

/**
 * Scans the loaded set in both ways at once, while one node joins and another is killed, and
 * counts what arrives against the `loaded` keys.
 */
export async function compareScans(
  cluster: Cluster,
  loaded: ReadonlySet<string>,
  listener: DemoListener,
): Promise<StrategyCounts[]> {
  const faults = [
    lazily(async () =>
      listener.step(`${await cluster.addNode()} joined, and partitions are moving to it`),
    ),
    lazily(async () => {
      await cluster.kill(VICTIM);
      listener.step(`Killed ${VICTIM} with SIGKILL`);
    }),
  ];
  const scans = STRATEGIES.map(
    (strategy): StrategyCounts => ({
      strategy,
      delivered: 0,
      duplicates: 0,
      missing: loaded.size,
      unknown: 0,
    }),
  );
  const rps = Math.ceil(loaded.size / SCAN_SECONDS);

  const count = async (scan: StrategyCounts): Promise<void> => {
    const seen = new Set<string>();
    let landed = 0;
    try {
      for await (const batch of cluster
        .client()
        .scan(DEMO_SET, { strategy: scan.strategy, rps })
        .batches()) {
        for (const { key } of batch) {
          const identity = keyIdentity(key);
          scan.delivered++;
          if (seen.has(identity)) scan.duplicates++;
          else if (loaded.has(identity)) scan.missing--;
          else scan.unknown++;
          seen.add(identity);
        }
        listener.progress(scans);
        // A scan stands still until the fault has landed, so that none can finish before it.
        while (scan.delivered >= loaded.size * [JOIN_AT, KILL_AT, Infinity][landed])
          await faults[landed++]();
      }
    } catch (error) {
      if (!(error instanceof ShardlabError)) throw error;
      scan.failure = error.message;
    }
  };
  await Promise.all(scans.map(count));
  return scans;
}

export function isExact({ duplicates, missing, unknown, failure }: StrategyCounts): boolean {
  return duplicates + missing + unknown === 0 && failure === undefined;
}

/** Runs `work` on the first call. Every call waits for that one run. */
function lazily(work: () => Promise<void>): () => Promise<void> {
  let run: Promise<void> | undefined;
  return () => {
    run ??= work();
    return run;
  };
}
