// Listed apart from the servers' registry, so that no process of a cluster loads scenario code.

import type { DataSource, FrontParts } from '../scenario/front-parts.js';
import { aerospike } from './aerospike/scenario/parts.js';
import { dynamodb } from './dynamodb/scenario/parts.js';
import { redis } from './redis/scenario/parts.js';

const LISTED = [redis, aerospike, dynamodb] as const;

export const FRONT_PARTS: readonly FrontParts[] = LISTED;

type Listed = (typeof LISTED)[number];
type AllOf<Union> = (Union extends unknown ? (each: Union) => void : never) extends (
  all: infer All,
) => void
  ? All
  : never;

/** The workloads of all fronts, by name. */
export const FRONT_WORKLOADS: AllOf<Listed['workloads']> = Object.assign(
  {},
  ...LISTED.map(({ workloads }) => workloads),
);

/** What the fronts add to an entry of `data`. */
export const FRONT_DATA_FIELDS: AllOf<Extract<Listed, { data: object }>['data']['fields']> =
  Object.assign({}, ...FRONT_PARTS.map(({ data }) => data?.fields));

export const FRONT_TERMS = FRONT_PARTS.flatMap(({ terms }) => terms ?? []);

/** The front that lays out this entry of `data`, if any does. */
export function frontHolding(entry: DataSource): FrontParts | undefined {
  return FRONT_PARTS.find(({ data }) => data?.holds(entry));
}

/** The bin that is the sort key of this entry's set, if it has one. */
export function sortBinOf(entry: DataSource): string | undefined {
  return frontHolding(entry)?.data?.sorting?.binOf(entry);
}
