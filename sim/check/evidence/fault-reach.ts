// What a fault can account for, and for how long. A kind that is not named here reaches furthest.
import type { FaultSeen } from '../history/history.js';

/** The suspicions and moves that a fault causes may come this long after its end. */
export const AFTERMATH_MS = 5000;

/** These happen once, and are never undone. */
const MOMENTARY = [
  'add-node',
  'drain',
  'move',
  'restart',
  'reset',
  'refuse-scans',
  'crash-consumer',
  'race',
  'revive',
  'snapshot',
  'roll-back',
];
/** These leave every node running, in touch with the others, and leading what it led. */
const QUIET = [
  'skew',
  'index-lag',
  'short-pages',
  'slow-consumer',
  'crash-consumer',
  'race',
  'snapshot',
];
const ORDERLY = ['add-node', 'drain', 'move', 'revive'];

export function isMomentary({ kind, undone }: FaultSeen): boolean {
  return !undone && MOMENTARY.includes(kind);
}

export function restarts({ kind }: FaultSeen): boolean {
  return ['kill', 'restart', 'roll-back', 'fail-zone', 'damage'].includes(kind);
}

export function endMsOf(fault: FaultSeen): number {
  return isMomentary(fault) ? fault.atMs : (fault.undone?.atMs ?? Infinity);
}

export function disturbsNodes({ kind, targets }: FaultSeen): boolean {
  return !QUIET.includes(kind) && !(targets.length === 1 && !holdsState(targets[0]));
}

/** A node or the coordinator, and not a client or a gateway. */
export function holdsState(process: string): boolean {
  return /^(n\d+|coordinator)$/.test(process);
}

/** Whether it can make one of these nodes seem silent. */
export function maySilence(fault: FaultSeen, nodes: ReadonlySet<string>): boolean {
  const { kind, targets } = fault;
  if (!disturbsNodes(fault) || ORDERLY.includes(kind)) return false;
  return targets.length === 0 || targets.some((name) => name === 'coordinator' || nodes.has(name));
}
