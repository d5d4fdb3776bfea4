// The options of `job run` that say what to do to each record.
import { type Command, InvalidArgumentError } from 'commander';
import { ShardlabError } from '../../../proto/base/errors.js';
import type { Value } from '../../../proto/encoding/values.js';
import {
  type BinOperation,
  type OperationName,
  packOperations,
  unpackOperations,
} from '../../../proto/model/operations.js';
import { jsonValue, nearestDouble, parseJson } from '../../transfer/text/json-values.js';
import { parseTtl } from './ttl-option.js';

/** Each operation's argument, an example of it, and its meaning. */
const FLAGS: [OperationName, form: string, example: string, meaning: string][] = [
  ['add', 'bin=value', 'visits=1', 'add a number; a missing bin counts as 0'],
  ['set', 'bin=value', 'plan=free', 'set a bin'],
  ['append', 'bin=value', 'name=_old', 'append to text, bytes or a list'],
  ['remove', 'bin', 'plan', 'remove a bin'],
  ['listAppend', 'bin=value', 'tags=new', 'add an item to the end of a list'],
  ['listInsert', 'bin[index]=value', 'tags[0]=new', 'insert an item before this index'],
  ['listSet', 'bin[index]=value', 'tags[-1]=new', 'replace an item'],
  ['listRemove', 'bin[index]', 'tags[0]', 'remove an item'],
  ['listRemoveValue', 'bin=value', 'tags=old', 'remove every item that equals this'],
  ['listTrim', 'bin[index]=count', 'tags[-10]=10', 'keep only so many items, from this index'],
  ['mapPut', 'bin[key]=value', 'prefs[theme]=dark', 'set an entry of a map'],
  ['mapAdd', 'bin[key]=value', 'scores[chess]=1', 'add a number to an entry'],
  ['mapRemove', 'bin[key]', 'prefs[theme]', 'remove an entry'],
];

/** A bin's name or a key that holds "=", "[" or "]" stands in double quotes. */
const QUOTED = String.raw`"(?:[^"\\]|\\.)*"`;
const PARTS = new RegExp(
  String.raw`^(${QUOTED}|[^=[\]]+)(?:\[(${QUOTED}|[^\]]+)\])?(?:=(.*))?$`,
  's',
);
/** Text that begins as JSON does must be JSON, so that a slip is not stored in every record. */
const JSON_LIKE = /^(\s*["[{].*|true|false|null|-?(0|[1-9]\d*)(\.\d+)?([eE][-+]?\d+)?)$/s;

/** Adds the options. The list that it returns fills with their operations, in the order given. */
export function addOperationFlags(command: Command): readonly BinOperation[] {
  const operations: BinOperation[] = [];
  for (const [op, form, example, meaning] of FLAGS) {
    const flag = op.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
    command.option(`--${flag} <${form}>`, meaning, (text: string) =>
      operations.push(operationOf(op, form, example, text)),
    );
  }
  command
    .option('--ttl <duration>', 'expire after this long, as in 90s or 1d; or "never"', (text) =>
      operations.push({ op: 'touch', ttl: parseTtl(text) }),
    )
    .option('--touch', 'raise the generation and update time, even if no bin changes', () =>
      operations.push({ op: 'touch' }),
    )
    .option('--delete', 'delete the record', () => operations.push({ op: 'delete' }));
  return operations;
}

function operationOf(op: OperationName, form: string, example: string, text: string): BinOperation {
  const [, inner, last] = PARTS.exec(form)?.slice(1) ?? [];
  const [bin, innerText, lastText] = PARTS.exec(text)?.slice(1) ?? [];
  if (!bin || !inner !== (innerText === undefined) || !last !== (lastText === undefined))
    throw new InvalidArgumentError(`Give ${form.toUpperCase()}, as in ${example}.`);
  try {
    const operation = {
      op,
      bin: bin.startsWith('"') ? valueIn(bin) : bin,
      ...(inner && { [inner]: valueIn(innerText) }),
      ...(last && { [last]: valueIn(lastText) }),
    } as BinOperation;
    unpackOperations(packOperations([operation]));
    return operation;
  } catch (error) {
    throw error instanceof ShardlabError ? new InvalidArgumentError(error.message) : error;
  }
}

function valueIn(text: string): Value | null {
  return JSON_LIKE.test(text) ? jsonValue(parseJson(text), nearestDouble) : text;
}
