import type { Bins } from '../../../../proto/encoding/values.js';
import { pick } from '../../../runtime/virtual/seeded-random.js';
import { itemOfBins } from '../items/stored.js';
import type { Item } from '../items/values.js';
import { COUNTER, type TableSession } from './table-session.js';

export const PLACES = [0, 0.5, 1, 1.5, 2];
export const TEAMS = 3;
export const RANKS = 5;

interface Slot {
  readonly key: number;
  readonly item: number;
}

type Unprocessed = Record<string, { PutRequest?: { Item: Item }; DeleteRequest?: { Key: Item } }[]>;

/** Writes its own share of the items, so that each item's writes have an order. */
export class TableWriter {
  private readonly slots: Slot[];

  constructor(
    private readonly session: TableSession,
    keys: number,
    number: number,
    writers: number,
  ) {
    const all = Array.from({ length: keys }, (_, key) => PLACES.map((item) => ({ key, item })));
    this.slots = all.flat().filter((_, i) => i % writers === number);
  }

  async fill(): Promise<void> {
    for (let at = 0; at < this.slots.length; at += 25)
      await this.writeBatch(this.slots.slice(at, at + 25));
  }

  async write(): Promise<void> {
    const { session, slots } = this;
    const { random } = session.context;
    if (random() < 0.25)
      return this.writeBatch([...new Set([1, 2, 3].map(() => pick(random, slots)))]);
    const slot = pick(random, slots);
    const [Key, bins] = [keyOf(slot), this.nextVersion()];
    const complete = session.entries.write(slot, bins);
    const values = itemOfBins(bins ?? {});
    const update = {
      Key,
      UpdateExpression: `SET serial = :serial, team = :team${values.rank ? ', #rank = :rank' : ' REMOVE #rank'}`,
      ExpressionAttributeNames: { '#rank': 'rank' },
      ExpressionAttributeValues: {
        ':serial': values.serial,
        ':team': values.team,
        ':rank': values.rank,
      },
    };
    const reply = await (!bins
      ? session.call('DeleteItem', { Key })
      : random() < 0.5
        ? session.call('UpdateItem', update)
        : session.call('PutItem', { Item: { ...Key, ...values } }));
    complete('setback' in reply ? reply.setback : 'ok');
  }

  /** Several writers add to one counter. */
  async add(): Promise<void> {
    const { session } = this;
    const [answer] = session.entries.pipeline(0, 1);
    const reply = await session.call<{ Attributes: Item }>('UpdateItem', {
      Key: keyOf({ key: 0, item: COUNTER }),
      UpdateExpression: 'ADD tally :one',
      ExpressionAttributeValues: { ':one': { N: '1' } },
      ReturnValues: 'UPDATED_NEW',
    });
    answer('setback' in reply ? reply.setback : Number(reply.Attributes.tally.N));
  }

  private async writeBatch(slots: readonly Slot[]): Promise<void> {
    const { session } = this;
    const writes = slots.map((slot) => {
      const [Key, bins] = [keyOf(slot), this.nextVersion()];
      const request = bins
        ? { PutRequest: { Item: itemOfBins(bins, Key) } }
        : { DeleteRequest: { Key } };
      return { slot, request, complete: session.entries.write(slot, bins) };
    });
    const reply = await session.call<{ UnprocessedItems: Unprocessed }>('BatchWriteItem', {
      RequestItems: { [session.TableName]: writes.map(({ request }) => request) },
    });
    const left = 'setback' in reply ? [] : (reply.UnprocessedItems[session.TableName] ?? []);
    const keys = left.map(
      ({ PutRequest, DeleteRequest }) => PutRequest?.Item ?? DeleteRequest?.Key,
    );
    for (const { slot, complete } of writes) {
      const isLeft = keys.some(
        (key) => Number(key?.owner.N) === slot.key && Number(key?.place.N) === slot.item,
      );
      complete('setback' in reply ? reply.setback : isLeft ? 'failed' : 'ok');
    }
  }

  /** Undefined for a delete. */
  private nextVersion(): Bins | undefined {
    const { random } = this.session.context;
    if (random() < 0.15) return undefined;
    const bins = { serial: ++this.session.serial, team: Math.floor(random() * TEAMS) };
    return random() < 0.15 ? bins : { ...bins, rank: Math.floor(random() * RANKS) };
  }
}

function keyOf({ key, item }: Slot): Item {
  return itemOfBins({ owner: key, place: item });
}
