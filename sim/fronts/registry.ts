import './namespaces.js';
import type { z } from 'zod';
import { addFileFormat } from '../transfer/read/file-formats.js';
import { aerospike } from './aerospike/front.js';
import { dynamodb } from './dynamodb/front.js';
import type { Front } from './front.js';
import { redis } from './redis/front.js';

/** Every front, by the name that its flags, options, status fields and process take. */
export const FRONTS = {
  redis,
  aerospike,
  dynamodb,
} satisfies Record<string, Front>;

export type FrontName = keyof typeof FRONTS;

/** Serve a front's clients on this port, as with `redisPort`. 0 picks a free one. */
export type FrontPorts = { readonly [Name in FrontName as `${Name}Port`]?: number };

/** Where each front that was started listens, as `redis`, and a gateway's process, as `redisPid`. */
export type FrontFields = { [Name in FrontName]?: string } & {
  [Name in FrontName as `${Name}Pid`]?: number;
};

export function fronts(runsOn?: Front['runsOn']): (Front & { readonly name: FrontName })[] {
  return Object.entries<Front>(FRONTS)
    .map(([name, front]) => ({ ...front, name: name as FrontName }))
    .filter((front) => !runsOn || front.runsOn === runsOn);
}

/** By front, where one process listens. */
export type FrontAddresses = Readonly<Record<string, string>>;

/** The faults of all fronts, as plain data. */
export type FaultOfFront = {
  [Name in FrontName]: (typeof FRONTS)[Name] extends {
    faults: Record<string, { schema: infer Schema }>;
  }
    ? z.infer<Schema>
    : never;
}[FrontName];

/** Gives a process that runs if there is one, so a front on nodes is given as a live node. */
export function frontFields(
  processes: readonly { state: string; pid?: number; fronts?: FrontAddresses | null }[],
): FrontFields {
  const fields = fronts().flatMap(({ name, runsOn }) => {
    const all = processes.filter(({ fronts, state }) => fronts?.[name] && state !== 'left');
    const one = all.find(({ state }) => state === 'running' || state === 'active') ?? all[0];
    const hasPid = runsOn === 'gateway' && ['running', 'paused'].includes(one?.state);
    return [
      [name, one?.fronts?.[name]],
      [`${name}Pid`, hasPid ? one.pid : undefined],
    ];
  });
  return Object.fromEntries(fields);
}

/** Just the fields that tell of fronts, and only those that are set. */
export function frontFieldsIn(source: FrontFields = {}): FrontFields {
  const keys = fronts().flatMap(({ name }) => [name, `${name}Pid`] as const);
  return Object.fromEntries(keys.flatMap((key) => (source[key] ? [[key, source[key]]] : [])));
}

for (const { files } of fronts()) if (files) addFileFormat(files);
