// What DynamoDB's clients have declared of a table. It is an entry of the cluster's catalog, named
// as the table's set, so nodes and gateways hear of it with the map, and a backup carries it.

import { z } from 'zod';

export const EXTENSION = 'dynamodb';

const KEY = z.object({ name: z.string(), type: z.enum(['S', 'N', 'B']) });
const KEYS = z.array(KEY).min(1).max(2);

/** Both rates are 0 when it is paid by the request. */
const CAPACITY = z.object({
  reads: z.number(),
  writes: z.number(),
  increasedMs: z.number().optional(),
  decreasedMs: z.number().optional(),
  /** On the day of `decreasedMs`. */
  decreases: z.number().optional(),
  maxReads: z.number().optional(),
  maxWrites: z.number().optional(),
});

/** A passing state that the fault slow-tables has drawn out. */
const DELAY = z.object({
  status: z.enum(['CREATING', 'UPDATING', 'DELETING']),
  untilMs: z.number(),
});

const INDEX = z.object({
  name: z.string(),
  isGlobal: z.boolean(),
  keys: KEYS,
  projection: z.enum(['ALL', 'INCLUDE', 'KEYS_ONLY']),
  include: z.array(z.string()),
  capacity: CAPACITY,
  isDeleted: z.boolean().optional(),
  delay: DELAY.optional(),
});

const DEFINITION = z.object({
  version: z.literal(1),
  id: z.string(),
  /** Counts only if the set's name is made from it, since a restore may rename the set. */
  name: z.string(),
  createdMs: z.number(),
  state: z.enum(['creating', 'active', 'deleting']),
  delay: DELAY.optional(),
  keys: KEYS,
  indexes: z.array(INDEX),
  /** The names of all key attributes, in the order in which they were defined. */
  attributes: z.array(z.string()),
  capacity: CAPACITY,
  /** When it was last made to be paid by the request, if it ever was. */
  onDemandMs: z.number().optional(),
  ttl: z.string().optional(),
  tags: z.array(z.object({ Key: z.string(), Value: z.string() })),
  isProtected: z.boolean().optional(),
  tableClass: z.string().optional(),
  /** Only told back. Nothing is encrypted. */
  encryptionKey: z.string().optional(),
});

export type KeyAttribute = z.infer<typeof KEY>;
export type Capacity = z.infer<typeof CAPACITY>;
export type Delay = z.infer<typeof DELAY>;
export type Index = z.infer<typeof INDEX>;
export type Definition = z.infer<typeof DEFINITION>;

export function bodyOf(definition: Definition): Buffer {
  return Buffer.from(JSON.stringify(definition));
}

/** Undefined for what this release did not write, and cannot read. */
export function definitionOf(body: Buffer): Definition | undefined {
  try {
    return DEFINITION.parse(JSON.parse(body.toString()));
  } catch {
    return undefined;
  }
}

export function isOnDemand({ capacity }: Pick<Definition, 'capacity'>): boolean {
  return capacity.reads === 0;
}
