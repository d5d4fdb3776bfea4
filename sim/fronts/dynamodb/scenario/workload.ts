import { z } from 'zod';
import { DEFAULT_NAMESPACE } from '../../../../proto/encoding/keys.js';
import { sleep } from '../../../../proto/host/time.js';
import type { EntryTerms } from '../../../check/history/entries.js';
import type {
  Workload,
  WorkloadContext,
  WorkloadKind,
} from '../../../scenario/workloads/workload.js';
import { TableReader } from './table-reader.js';
import { TableSession } from './table-session.js';
import { TableWriter } from './table-writer.js';

const WRITERS = 3;
const READERS = 2;

export const TERMS: EntryTerms = {
  name: 'dynamodb-requests',
  text: 'DynamoDB pages deliver each unchanged item once and in order, a stale read gives a real version, and an update is atomic.',
  work: 'DynamoDB workload',
  kinds: {
    missing: 'dynamodb-missing',
    duplicate: 'dynamodb-duplicate',
    stale: 'dynamodb-stale',
    misplaced: 'dynamodb-misplaced',
    miscounted: 'dynamodb-miscounted',
  },
};

const schema = z
  .strictObject({
    keys: z
      .int()
      .min(1)
      .max(1000)
      .optional()
      .describe('Partition keys, of five items each. Default 6.'),
    rate: z.number().positive().max(200).optional().describe('Writes a second. Default 20.'),
  })
  .describe('Writes, queries and scans a DynamoDB table of its own, and its indexes.');

export const requests: WorkloadKind<z.output<typeof schema>> = {
  schema,
  ownsSetIn: DEFAULT_NAMESPACE,
  start({ keys = 6, rate = 20 }, context): Workload {
    const session = new TableSession(context, TERMS);
    const stop = (): void => {
      session.stopped = true;
    };
    const abandon = (): void => session.abandon();
    return {
      openEnded: true,
      done: run(session, context, keys, rate).finally(abandon),
      stop,
      abandon,
    };
  },
};

async function run(
  session: TableSession,
  { host, random }: WorkloadContext,
  keys: number,
  rate: number,
): Promise<void> {
  if (!(await session.createTable())) return;
  const repeat = async (longestPauseMs: number, step: () => Promise<unknown>): Promise<void> => {
    while (!session.stopped) {
      await step();
      await sleep(host, 1 + longestPauseMs * random());
    }
  };
  const writeMs = (2000 * WRITERS) / rate;
  const writers = Array.from(
    { length: WRITERS },
    (_, i) => new TableWriter(session, keys, i, WRITERS),
  );
  const reader = new TableReader(session, keys, writeMs / WRITERS);
  await Promise.all(writers.map((writer) => writer.fill()));
  await Promise.all([
    ...writers.map((writer) => repeat(writeMs, () => writer.write())),
    ...writers.slice(1).map((writer) => repeat(2 * writeMs, () => writer.add())),
    ...Array.from({ length: READERS }, () => repeat(writeMs, () => reader.readSome())),
  ]);
  await reader.readAll();
}
