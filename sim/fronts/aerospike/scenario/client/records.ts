import { ERROR_CODES, type ErrorCode, ShardlabError } from '../../../../../proto/base/errors.js';
import { Digest, type Key, partitionOf, SetName } from '../../../../../proto/encoding/keys.js';
import { Packer } from '../../../../../proto/encoding/packer.js';
import { Unpacker } from '../../../../../proto/encoding/unpacker.js';
import type { Bins, Value } from '../../../../../proto/encoding/values.js';
import type { BinChange, Version } from '../../../../check/history/history.js';
import type { RecordClient } from '../../../../check/history/record-client.js';
import type { Item } from '../../values/items.js';
import { itemOfParticle, particleOf } from '../../values/particles.js';
import { packStored, storedItem } from '../../values/stored.js';
import { FIELD, FLAG, type Message, OPERATION, type Operation } from '../../wire/messages.js';
import { RESULT } from '../../wire/results.js';
import type { Nodes } from './nodes.js';

type Check = Parameters<RecordClient['put']>[3];

const KINDS = {
  set: OPERATION.WRITE,
  remove: OPERATION.WRITE,
  add: OPERATION.ADD,
  append: OPERATION.APPEND,
};

/** Single records through Aerospike's protocol. As in a default client, no write is sent twice. */
export class Records implements RecordClient {
  constructor(
    private readonly nodes: Nodes,
    private readonly timeoutMs: number,
  ) {}

  async get(set: string, key: Key): Promise<Version | undefined> {
    const reply = await this.send(set, key, { flags: FLAG.READ | FLAG.ALL_BINS });
    return reply.result === RESULT.NOT_FOUND ? undefined : versionOf(reply);
  }

  async put(set: string, key: Key, bins: Bins, check: Check): Promise<Version> {
    const operations = Object.entries(bins).map(([bin, value]) =>
      operationOf(OPERATION.WRITE, bin, value),
    );
    return versionOf(
      await this.send(set, key, { ...policyOf(check, FLAG.CREATE_OR_REPLACE), operations }),
    );
  }

  async delete(set: string, key: Key, check: Check): Promise<boolean> {
    return (await this.send(set, key, policyOf(check, FLAG.DELETE))).result === RESULT.OK;
  }

  async operate(set: string, key: Key, changes: BinChange[], check: Check): Promise<Version> {
    const operations = [
      ...changes.map((change) =>
        operationOf(KINDS[change.op], change.bin, 'value' in change ? change.value : null),
      ),
      ...changes.map(({ bin }) => operationOf(OPERATION.READ, bin)),
    ];
    return versionOf(await this.send(set, key, { ...policyOf(check, FLAG.READ), operations }));
  }

  private async send(set: string, key: Key, message: Partial<Message>): Promise<Message> {
    const { nodes, timeoutMs } = this;
    const fields = keyFields(set, key);
    const partition = partitionOf(fields.get(FIELD.DIGEST) as Buffer, await nodes.tend());
    const writes = ((message.flags ?? 0) & FLAG.WRITE) !== 0;
    const reply = await nodes
      .with(nodes.addressOf(partition), (link) => link.single({ ...message, timeoutMs, fields }))
      .catch((error) => {
        if (!(error instanceof ShardlabError)) throw error;
        return undefined;
      });
    const result = reply?.result ?? RESULT.TIMEOUT;
    if (reply && (result === RESULT.OK || result === RESULT.NOT_FOUND)) return reply;
    throw writes && result === RESULT.TIMEOUT
      ? new ShardlabError('IN_DOUBT', 'The write timed out.')
      : errorOf(result);
  }
}

export function errorOf(result: number): ShardlabError {
  const [code = 'FORBIDDEN'] =
    Object.entries(ERROR_CODES).find(([, { resultCode }]) => resultCode === result) ?? [];
  return new ShardlabError(code as ErrorCode, `A node answered with the result ${result}.`);
}

export function targetFields(namespace: string, set: string): Map<number, Buffer> {
  return new Map([
    [FIELD.NAMESPACE, Buffer.from(namespace)],
    [FIELD.SET, Buffer.from(set)],
  ]);
}

/** The key is sent too, unless it is only a digest. */
export function keyFields(set: string, key: Key): Map<number, Buffer> {
  const name = SetName.parse(set);
  const fields = targetFields(name.namespace, name.set).set(FIELD.DIGEST, name.digest(key));
  if (key instanceof Digest) return fields;
  const { type, bytes } = particleOf(itemOfValue(key));
  return fields.set(FIELD.KEY, Buffer.concat([Buffer.of(type), bytes]));
}

export function operationOf(kind: number, bin: string, value: Value | null = null): Operation {
  const { type, bytes } = particleOf(itemOfValue(value));
  return { kind, name: Buffer.from(bin), type, bytes };
}

export function versionOf({ generation, operations }: Message): Version {
  const bins = operations.map((bin) => [bin.name.toString(), valueOfItem(itemOfParticle(bin))]);
  return { generation, bins: Object.fromEntries(bins) };
}

export function itemOfValue(value: Value | null): Item {
  const packer = new Packer();
  packer.value(value);
  return storedItem(packer.view());
}

export function valueOfItem(item: Item): Value | null {
  return new Unpacker(packStored(item)).value();
}

function policyOf({ generation, ttl }: Check, flags: number): Partial<Message> {
  const check =
    generation === undefined ? 0 : generation === 0 ? FLAG.CREATE_ONLY : FLAG.GENERATION_EQUAL;
  return { flags: FLAG.WRITE | flags | check, generation, ttl };
}
