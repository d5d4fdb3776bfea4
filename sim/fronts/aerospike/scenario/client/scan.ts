import { ShardlabError } from '../../../../../proto/base/errors.js';
import { Digest, type Key, NO_SET, partitionOf } from '../../../../../proto/encoding/keys.js';
import type { Version } from '../../../../check/history/history.js';
import { EPOCH_SECONDS } from '../../node/open-record.js';
import { itemOfParticle } from '../../values/particles.js';
import { FIELD, FLAG, type Message, textField } from '../../wire/messages.js';
import { RESULT } from '../../wire/results.js';
import type { Nodes } from './nodes.js';
import { errorOf, valueOfItem, versionOf } from './records.js';

export interface ScannedRecord extends Version {
  readonly namespace: string;
  readonly set: string;
  readonly key: Key;
  readonly expiry: Date | undefined;
}

/** A scan that keeps track of its partitions as Aerospike's clients do: by the last digest of each. */
export class TrackedScan {
  /** Why the latest round left something unread. */
  trouble: ShardlabError | undefined;
  private open: Map<number, { after?: Buffer; retries: number }> | undefined;
  private partitions = 0;

  /** `query` has the fields that say what is scanned. */
  constructor(
    private readonly nodes: Nodes,
    private readonly query: Pick<Message, 'fields'> & Partial<Message>,
    private readonly take: (record: ScannedRecord) => void,
  ) {}

  get isFinished(): boolean {
    return this.open?.size === 0;
  }

  /** Asks each node once, for `maxRecords` at most. */
  async round(maxRecords = Infinity): Promise<void> {
    this.trouble = undefined;
    await this.noting(async () => {
      this.partitions = await this.nodes.tend();
      this.open ??= new Map(
        Array.from({ length: this.partitions }, (_, id) => [id, { retries: 0 }]),
      );
    });
    const byNode = new Map<string, number[]>();
    for (const [partition, { retries }] of this.open ?? []) {
      const address = this.nodes.addressOf(partition, retries);
      if (!byNode.get(address)?.push(partition)) byNode.set(address, [partition]);
    }
    for (const [address, partitions] of byNode)
      await this.noting(() => this.ask(address, partitions, maxRecords));
  }

  private async ask(
    address: string,
    partitions: readonly number[],
    maxRecords: number,
  ): Promise<void> {
    const open = this.open as NonNullable<typeof this.open>;
    const places = partitions.map((id) => ({
      id,
      place: open.get(id) as { after?: Buffer; retries: number },
    }));
    const fields = new Map(this.query.fields)
      .set(
        FIELD.PARTITIONS,
        Buffer.from(places.flatMap(({ id, place }) => (place.after ? [] : [id & 0xff, id >> 8]))),
      )
      .set(FIELD.RESUME_DIGESTS, Buffer.concat(places.flatMap(({ place }) => place.after ?? [])));
    if (maxRecords < Infinity)
      fields.set(FIELD.MAX_RECORDS, Buffer.from(maxRecords.toString(16).padStart(16, '0'), 'hex'));
    const unavailable = new Set<number>();
    let records = 0;
    for (const { place } of places) place.retries++;
    await this.nodes.with(address, async (link) => {
      for await (const reply of link.streamed({
        flags: FLAG.READ | FLAG.PARTITION_DONE,
        ...this.query,
        fields,
      })) {
        if (reply.flags & FLAG.LAST) {
          if (reply.result !== RESULT.OK) throw errorOf(reply.result);
        } else if (reply.flags & FLAG.PARTITION_DONE) {
          unavailable.add(reply.generation);
          this.trouble = errorOf(reply.result);
        } else {
          records++;
          const after = reply.fields.get(FIELD.DIGEST) as Buffer;
          Object.assign(open.get(partitionOf(after, this.partitions)) as object, { after });
          this.take(recordOf(reply, after));
        }
      }
    });
    for (const { id, place } of places) {
      if (unavailable.has(id)) continue;
      place.retries = 0;
      if (records < maxRecords) open.delete(id);
    }
  }

  private async noting(work: () => Promise<void>): Promise<void> {
    await work().catch((error) => {
      if (!(error instanceof ShardlabError)) throw error;
      this.trouble = error;
    });
  }
}

function recordOf(reply: Message, digest: Buffer): ScannedRecord {
  const set = textField(reply, FIELD.SET) || NO_SET;
  const sent = reply.fields.get(FIELD.KEY);
  const key = sent
    ? (valueOfItem(itemOfParticle({ type: sent[0], bytes: sent.subarray(1) })) as Key)
    : new Digest(set, digest.toString('base64'));
  const expiry = reply.ttl === 0 ? undefined : new Date(1000 * (EPOCH_SECONDS + reply.ttl));
  return { ...versionOf(reply), namespace: textField(reply, FIELD.NAMESPACE), set, key, expiry };
}
