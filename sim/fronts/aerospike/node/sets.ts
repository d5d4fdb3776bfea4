// Aerospike names a record by its namespace and digest alone, while our rows are grouped by set.
import { digestOffset, NO_SET, prefixEnd, SetName } from '../../../../proto/encoding/keys.js';
import { rowKey } from '../../../../proto/encoding/rows.js';
import { DamagedCopy, type Store } from '../../../../proto/host/store.js';
import { reservedNamespace } from '../../../../proto/model/reserved-namespaces.js';
import { FIELD, type Message, textField } from '../wire/messages.js';
import { RESULT, Refusal } from '../wire/results.js';

export interface Target {
  readonly namespace: string;
  /** Empty if the message names none. */
  readonly set: string;
}

/** Refuses names that cannot be, and the namespace of another front. */
export function targetOf(message: Pick<Message, 'fields'>): Target {
  const [namespace, set] = [textField(message, FIELD.NAMESPACE), textField(message, FIELD.SET)];
  if (!isOffered(namespace))
    throw new Refusal(
      RESULT.NO_NAMESPACE,
      `${JSON.stringify(namespace.slice(0, 40))} is no namespace.`,
    );
  return { namespace, set };
}

/** The marks that info commands use as separators cannot stand in a namespace's name. */
export function isOffered(namespace: string): boolean {
  return /^[^.:;,=\p{Cc}]+$/u.test(namespace) && !reservedNamespace(namespace);
}

export function setOf({ namespace, set }: Target): SetName {
  return new SetName(namespace, set || NO_SET);
}

/** The key prefixes of the stored sets whose rows begin with `within`. */
export function storedSets(store: Store, partition: number, within: Buffer): Buffer[] {
  return distinctPrefixes(store, partition, within, (key) => digestOffset(key, 0));
}

/** Visits the node's complete copies. It passes over a damaged one, which replication will mend. */
export function eachSoundCopy(store: Store, visit: (partition: number) => void): void {
  for (const [partition, { complete }] of store.states()) {
    try {
      if (complete) visit(partition);
    } catch (error) {
      if (!(error instanceof DamagedCopy)) throw error;
    }
  }
}

/** Skips from one prefix to the next, so that it reads one row of each. */
export function distinctPrefixes(
  store: Store,
  partition: number,
  within: Buffer,
  lengthIn: (key: Buffer) => number,
): Buffer[] {
  const prefixes: Buffer[] = [];
  const end = prefixEnd(within);
  for (let asked = 0; asked <= prefixes.length; asked++) {
    store.read(partition, asked === 0 ? within : prefixEnd(prefixes[asked - 1]), end, (rows) => {
      const key = rowKey(rows, 0);
      prefixes.push(Buffer.from(key.subarray(0, lengthIn(key))));
      return false;
    });
  }
  return prefixes;
}

export function namesIn(prefix: Buffer): Target {
  const setAt = 2 + prefix[1];
  return { namespace: prefix.toString('utf8', 2, setAt), set: prefix.toString('utf8', setAt + 1) };
}
