import { z } from 'zod';
import { ZONE_NAME } from '../../../proto/model/zones.js';
import type { SupervisedProcess } from '../supervised-process.js';
import type { Supervisor } from '../supervisor.js';

export type Undo = () => void | Promise<void>;

/** What a fault did: a sentence such as "cut the link between n1 and n3", and the way back. */
export interface Landing {
  readonly description: string;
  readonly undo?: Undo;
  /** The node that it made. */
  readonly node?: string;
  /** The nodes that it hit, where the fault does not name them. */
  readonly nodes?: readonly string[];
}

/** All that a fault of links needs, which a cluster of any system has. */
export type Linked = Pick<Supervisor, 'child' | 'faultController'>;

export interface FaultKind<Schema extends z.ZodObject, Target = Supervisor> {
  /** Strict, described, and without transforms, so that it can be extended and published. */
  readonly schema: Schema;
  /** It holds until undone. Otherwise it happens once, and there is nothing to undo. */
  readonly lasting: boolean;
  /** What is wrong with a combination of fields, each of which fits the schema. */
  problem?(fault: z.infer<Schema>): string | undefined;
  apply(fault: z.infer<Schema>, supervisor: Target): Promise<Landing>;
}

export function faultKind<Schema extends z.ZodObject, Target = Supervisor>(
  kind: FaultKind<Schema, Target>,
): FaultKind<Schema, Target> {
  return kind;
}

export const NODE = z.string().min(1).describe('A node, such as n2');
export const ZONE = z.string().regex(ZONE_NAME, 'Use up to 63 letters, digits, dots and dashes.');
export const SERVER = z.string().min(1).describe('A node, a gateway or coordinator');
export const PROCESS = z.string().min(1).describe('A node, a gateway, coordinator or client');

/** Throws unless `name` is one of the cluster's processes. A dead one may return, so it counts. */
export function checkProcess(name: string, supervisor: Linked): void {
  if (name !== 'client') supervisor.child(name);
}

const UNSYNCED_WAIT_MS = 1000;

export const UNSYNCED = z
  .boolean()
  .optional()
  .describe('In virtual time, first wait up to 1 s for a commit that is not yet synced');

/** Resolves when a crash of the process would fall between a commit and its sync. */
export async function untilUnsynced(
  { name }: SupervisedProcess,
  { runtime }: Supervisor,
): Promise<void> {
  await runtime.simulation?.unsynced(name, UNSYNCED_WAIT_MS);
}
