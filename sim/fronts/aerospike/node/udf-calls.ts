import { checkTtl } from '../../../../proto/model/ttl.js';
import type { UdfCall } from '../../../../proto/model/udf.js';
import { type Item, List } from '../values/items.js';
import { itemOfPacked, particleOf } from '../values/particles.js';
import { packStored } from '../values/stored.js';
import { FIELD, type Message, OPERATION, type Operation, textField } from '../wire/messages.js';
import { unpack } from '../wire/msgpack.js';
import { badRequest } from '../wire/results.js';

/** Undefined if the message calls no function. */
export function udfCallOf(message: Message): UdfCall | undefined {
  if (!message.fields.has(FIELD.MODULE)) return undefined;
  const packed = message.fields.get(FIELD.ARGUMENTS);
  const args = (packed?.length ? itemOfPacked(unpack(packed)) : null) ?? new List([]);
  if (!(args instanceof List)) throw badRequest("A UDF's arguments are a list.");
  // Its name and its arguments are checked when it runs, so that a wrong one fails as a UDF does.
  return {
    module: textField(message, FIELD.MODULE),
    function: textField(message, FIELD.FUNCTION),
    args: packStored(new List(args.items)),
    hash: '',
    ttl: checkTtl(message.ttl),
  };
}

/** How a reply carries what a function returned, or why it failed. */
export function udfBin(name: 'SUCCESS' | 'FAILURE', item: Item): Operation {
  const { type, bytes } = particleOf(item);
  return { kind: OPERATION.READ, name: Buffer.from(name), type, bytes };
}
