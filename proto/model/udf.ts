import { createHash } from 'node:crypto';
import { badInput, ShardlabError } from '../base/errors.js';
import {
  MAX_MODULE_BYTES,
  MAX_MODULES,
  MAX_UDF_ARGUMENT_BYTES,
  MAX_UDF_ARGUMENTS,
} from '../base/limits.js';
import type { wire } from '../base/wire.js';
import { Packer } from '../encoding/packer.js';
import { malformed, skipValue } from '../encoding/unpacker.js';
import { TAG, type Value } from '../encoding/values.js';
import { checkTtl } from './ttl.js';

/** The records of one call of a stream UDF, which has the same limit of steps as any other. */
export const AGGREGATED_RECORDS = 64;

/** A function of a registered module, and the arguments that it gets after the record. */
export interface Udf {
  /** With or without ".lua". */
  readonly module: string;
  readonly function: string;
  readonly args?: readonly (Value | null)[];
}

/** udf.proto explains the fields of both. */
export type ModuleEntry = Readonly<Required<Omit<wire.ModuleEntry.$Properties, '$unknowns'>>>;
export type UdfCall = Readonly<
  Required<Omit<wire.UdfCall.$Properties, '$unknowns' | 'ttl'>> &
    Pick<wire.UdfCall.$Properties, 'ttl'>
>;

/** The name under which "ttl" or "ttl.lua" is registered. */
export function moduleName(name: string): string {
  const bare = typeof name === 'string' ? name.replace(/\.lua$/i, '') : '';
  if (/^[\w-]{1,48}$/.test(bare)) return bare;
  throw badInput(
    `${JSON.stringify(String(name).slice(0, 80))} cannot name a module. Use 1 to 48 letters, digits, "_" and "-".`,
  );
}

export function hashOf(source: Buffer): string {
  return createHash('sha256').update(source).digest('hex');
}

export function entryOf(name: string, source: Buffer): ModuleEntry {
  const bare = moduleName(name);
  if (source.length > MAX_MODULE_BYTES) {
    throw new ShardlabError('TOO_BIG', `${bare}.lua is larger than 1 MiB. Split it into modules.`);
  }
  return { name: bare, hash: hashOf(source), bytes: source.length };
}

export function registered(modules: readonly ModuleEntry[], name: string): ModuleEntry {
  const entry = modules.find((each) => each.name === name);
  if (entry) return entry;
  const known = modules.map((each) => each.name).join(', ');
  throw new ShardlabError(
    'NOT_FOUND',
    `No module "${name.slice(0, 80)}" is registered. ` +
      (known ? `There are: ${known}.` : 'Add it with "shardlab udf register".'),
  );
}

export function checkDefined(module: string, functions: readonly string[], name: string): void {
  if (functions.includes(name)) return;
  const known = functions.slice(0, 20).join(', ') || 'none that is not local';
  throw new ShardlabError('NOT_FOUND', `${module}.lua has no function "${name}". It has ${known}.`);
}

export function withModule(modules: readonly ModuleEntry[], entry: ModuleEntry): ModuleEntry[] {
  const others = modules.filter(({ name }) => name !== entry.name);
  if (others.length >= MAX_MODULES) {
    throw badInput(`${MAX_MODULES} modules are registered, which is the most. Remove one first.`);
  }
  return [...others, entry].sort((one, other) => (one.name < other.name ? -1 : 1));
}

export function packUdf(udf: Udf): UdfCall {
  const { module, function: name, args = [] } = udf ?? {};
  if (typeof name !== 'string' || !Array.isArray(args)) {
    throw badInput('Give a UDF as { module: "ttl", function: "extend", args: [60] }.');
  }
  const packer = new Packer();
  packer.value(args);
  return checkCall({ module: moduleName(module), function: name, args: packer.view(), hash: '' });
}

export function checkPackedList(list: Buffer): void {
  if (list[0] !== TAG.LIST || skipValue(list, 0, list.length) !== list.length) throw malformed();
}

/** Checks a call from a client, so that its arguments can be read without care. */
export function checkCall(call: UdfCall): UdfCall {
  const { args, function: name } = call;
  if (!/^[A-Za-z_]\w{0,127}$/.test(name)) {
    throw badInput(`${JSON.stringify(name.slice(0, 80))} is not the name of a Lua function.`);
  }
  checkTtl(call.ttl ?? 0);
  checkPackedList(args);
  if (args.length > MAX_UDF_ARGUMENT_BYTES || args.readUInt32LE(1) > MAX_UDF_ARGUMENTS) {
    throw badInput(`A UDF takes up to ${MAX_UDF_ARGUMENTS} arguments, of 1 MiB in all.`);
  }
  return call;
}
