import { ShardlabError } from '../../../../proto/base/errors.js';
import { sleep } from '../../../../proto/host/time.js';
import type { EntryQuestion } from '../../../check/history/entries.js';
import type { Moment } from '../../../check/history/moment.js';
import { pick } from '../../../runtime/virtual/seeded-random.js';
import { binsOfItem } from '../items/stored.js';
import type { Item } from '../items/values.js';
import { COUNTER, GLOBAL, LOCAL, RETRY_MS, type TableSession } from './table-session.js';
import { TEAMS } from './table-writer.js';

const FINAL_ATTEMPTS = 40;

interface PageReply {
  readonly Items: Item[];
  readonly LastEvaluatedKey?: Item;
}

/** Queries and scans the table and its indexes, in small pages between which items change. */
export class TableReader {
  /** A read that may lag shows some version since then, which is before the first write. */
  private readonly beginning: Moment;

  constructor(
    private readonly session: TableSession,
    private readonly keys: number,
    private readonly pauseMs: number,
  ) {
    this.beginning = session.context.recorder.moment();
  }

  async readSome(): Promise<void> {
    const { random } = this.session.context;
    const index = pick(random, [undefined, undefined, LOCAL, GLOBAL]);
    const caughtUp = index === GLOBAL || random() < 0.3 ? this.beginning : undefined;
    const Limit = 1 + Math.floor(random() * 8);
    if (random() < 0.4) return void (await this.read({ method: 'scan', index, caughtUp }, Limit));
    const low = Math.floor(random() * 3);
    const question = {
      ...{
        method: 'query',
        index,
        caughtUp,
        order: pick(random, ['ascending', 'descending'] as const),
      },
      key: Math.floor(random() * (index === GLOBAL ? TEAMS : this.keys)),
      range: random() < 0.5 ? undefined : ([low, low + Math.floor(random() * 3)] as const),
    };
    await this.read(question, Limit);
  }

  /** With nothing written any more, these must give exactly what the table holds. */
  async readAll(): Promise<void> {
    const { context, TableName } = this.session;
    for (const index of [undefined, LOCAL]) {
      if (await this.read({ method: 'scan', index, final: true })) continue;
      // A lost partition ends a scan, and must not hide what became of the other keys.
      for (let key = 0; key < this.keys; key++)
        await this.read({ method: 'query', index, key, final: true });
    }
    const caughtUp = context.recorder.moment();
    try {
      await context.connect().waitForIndex(TableName, GLOBAL.name, { timeout: '30s' });
    } catch (error) {
      if (error instanceof ShardlabError) return;
      throw error;
    }
    await this.read({ method: 'scan', index: GLOBAL, caughtUp, final: true });
  }

  /** Resolves to whether it finished. A page that fails is asked for again. */
  private async read(question: EntryQuestion, Limit?: number): Promise<boolean> {
    const { session } = this;
    const { host, random } = session.context;
    const { index, key, range, order, caughtUp, final } = question;
    const [partitionKey, sortKey] = [index?.partitionKey ?? 'owner', index?.sortKey ?? 'place'];
    const TotalSegments = key === undefined ? pick(random, [1, 3]) : undefined;
    const request = {
      ...{
        IndexName: index?.name,
        Limit,
        TotalSegments,
        ConsistentRead: !caughtUp,
        Select: 'ALL_ATTRIBUTES',
      },
      ...(key !== undefined && {
        KeyConditionExpression: `#key = :key${range ? ' AND #sort BETWEEN :low AND :high' : ''}`,
        ExpressionAttributeNames: { '#key': partitionKey, '#sort': range && sortKey },
        ExpressionAttributeValues: {
          ':key': { N: String(key) },
          ':low': range && { N: String(range[0]) },
          ':high': range && { N: String(range[1]) },
        },
        ScanIndexForward: order !== 'descending',
      }),
    };
    // Entries of a global index with one sort key come in the order of their digests.
    const read = session.entries.read({ ...question, order: index === GLOBAL ? undefined : order });
    let ExclusiveStartKey: Item | undefined;
    for (let Segment = 0, failures = 0; Segment < (TotalSegments ?? 1); ) {
      const page = await session.call<PageReply>(key === undefined ? 'Scan' : 'Query', {
        ...request,
        Segment,
        ExclusiveStartKey,
      });
      if ('setback' in page) {
        if (
          final ? page.isLoss || session.abandoned || ++failures > FINAL_ATTEMPTS : session.stopped
        )
          return false;
        await sleep(host, RETRY_MS);
        continue;
      }
      for (const { owner, place, ...bins } of page.Items.map((item) => binsOfItem(item)))
        if (place !== COUNTER)
          read.delivered({ key: owner as number, item: place as number }, bins);
      ExclusiveStartKey = page.LastEvaluatedKey;
      if (!ExclusiveStartKey) Segment++;
      if (!final) await sleep(host, 1 + random() * this.pauseMs);
    }
    read.finished();
    return true;
  }
}
