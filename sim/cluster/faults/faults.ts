import { z } from 'zod';
import { badInput, ShardlabError } from '../../../proto/base/errors.js';
import type { FaultOfFront } from '../../fronts/registry.js';
import { PEER_FAULTS } from '../../systems/peers.js';
import { bandwidth } from './bandwidth.js';
import { drop, fail, loseReply } from './calls.js';
import { cut, isolate } from './cut.js';
import { delay } from './delay.js';
import { damage, fillDisk } from './disks.js';
import { failZone } from './fail-zone.js';
import { type FaultKind, SERVER } from './fault-kind.js';
import { frontFaults } from './front-faults.js';
import { indexLag } from './index-lag.js';
import { kill } from './kill.js';
import { loseLease } from './lose-lease.js';
import { addNode, drain } from './membership.js';
import { move } from './move.js';
import { pause } from './pause.js';
import { refuseScans } from './refuse-scans.js';
import { reset } from './reset.js';
import { restart } from './restart.js';
import { rollBack, snapshot } from './roll-back.js';
import { shortPages } from './short-pages.js';
import { skew } from './skew.js';

/** Every fault, by the word after `do`. */
export const FAULTS = {
  'add-node': addNode,
  drain,
  kill,
  pause,
  restart,
  move,
  cut,
  isolate,
  delay,
  bandwidth,
  reset,
  drop,
  fail,
  'lose-reply': loseReply,
  skew,
  'fail-zone': failZone,
  'index-lag': indexLag,
  'short-pages': shortPages,
  'refuse-scans': refuseScans,
  snapshot,
  'roll-back': rollBack,
  'fill-disk': fillDisk,
  damage,
  'lose-lease': loseLease,
  ...PEER_FAULTS,
  ...(frontFaults() as object),
};

export type FaultName = keyof typeof FAULTS;

/** A fault as plain data, spelled as in a scenario file: `{ do: 'kill', node: 'n2' }`. */
export type Fault = z.infer<(typeof FAULTS)[FaultName]['schema']> | FaultOfFront;

export function kindOf(name: Fault['do']): FaultKind<z.ZodObject> {
  return FAULTS[name as FaultName];
}

/** Whether its `node` is a node or the coordinator, and never a client. */
export function needsServer(name: FaultName): boolean {
  const { node } = kindOf(name).schema.shape;
  return (node instanceof z.ZodOptional ? node.unwrap() : node) === SERVER;
}

/** What is wrong with a fault that fits its schema, as far as can be told without a cluster. */
export function faultProblem(fault: Fault): string | undefined {
  try {
    return kindOf(fault.do).problem?.(fault);
  } catch (error) {
    if (error instanceof ShardlabError) return error.message;
    throw error;
  }
}

/** Checks a fault from outside, and throws a ShardlabError that names what is wrong. */
export function parseFault(given: unknown): Fault {
  const name = (given as { do?: unknown } | undefined)?.do;
  if (typeof name !== 'string' || !Object.hasOwn(FAULTS, name)) {
    const cause = name === undefined ? 'A fault needs "do"' : `There is no fault "${name}"`;
    throw badInput(`${cause}. The faults are ${Object.keys(FAULTS).join(', ')}.`);
  }
  const { schema } = FAULTS[name as FaultName];
  const parsed = schema.safeParse(given, {
    error: (issue) => (issue.input === undefined ? 'missing' : undefined),
  });
  if (!parsed.success) {
    const causes = parsed.error.issues.map(({ path, message }) => [...path, message].join(': '));
    const fields = Object.keys(schema.shape).join(', ');
    throw badInput(`Bad ${name} fault (${causes.join('; ')}). Its fields are ${fields}.`);
  }
  const problem = faultProblem(parsed.data);
  if (problem) throw badInput(`Bad ${name} fault. ${problem}`);
  return parsed.data;
}
