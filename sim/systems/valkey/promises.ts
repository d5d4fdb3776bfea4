// What Redis Cluster and Valkey do not promise. Anything else that the checkers find is a violation.

import slotOf from 'cluster-key-slot';
import type { ViolationKind } from '../../check/findings.js';
import type { Circumstances, Lapse, PeerTraits } from '../../check/history/peer-traits.js';
import { KeyLayout } from './client/key-layout.js';
import { shardOf } from './cluster/node-names.js';

export const EACH_PRIMARY = 'SCAN of each primary';

/** A change is seen, and a fault recorded, up to this long after it took effect. */
const NOTICE_MS = 3000;
/** The ways in which a write that was acknowledged, and then lost, can show. */
const OF_LOST_WRITES: readonly ViolationKind[] = [
  ...([
    'lost-write',
    'stale-read',
    'not-linearizable',
    'vanished-value',
    'unwritten-value',
  ] as const),
  ...(['missing-record', 'unknown-record', 'stale-record', 'corrupt-record'] as const),
  ...(['applied-twice', 'wrong-generation', 'unwanted-record'] as const),
];
const DELAYS_NEWS = ['pause', 'cut', 'isolate', 'delay', 'bandwidth'];
const STALLS_MIGRATE = [...DELAYS_NEWS, 'kill', 'restart', 'reset'];

export const KNOWN = {
  repeats: 'A scan promises each key at least once, and may give one again.',
  moves:
    'SCAN covers one server for as long as it runs, so it promises nothing for a key whose slot moves, fails over or restarts meanwhile.',
  failover:
    'Replication is asynchronous, so a failover can lose a write that was acknowledged, and the old primary can give an old value.',
  wipe: 'A primary that restarts without its data serves its slots empty, and its replicas copy that.',
  migrate:
    'A MIGRATE that breaks off can leave a key on both nodes, and the older copy can come back.',
};

export function traitsOf(title: string, isAtomic: boolean): PeerTraits {
  const layouts = new Map<string, KeyLayout>();
  return {
    title,
    unit: 'slot',
    partitionOf(set, key) {
      const layout = layouts.get(set) ?? new KeyLayout(set);
      layouts.set(set, layout);
      return slotOf(layout.nameOf(key));
    },
    unseen: {
      'update-times': `${title} keeps no time of a key's last write`,
      incremental: `${title} keeps no time of a key's last write`,
      generations: `${title} has no generations`,
      'applied-once': `${title} cannot tell a repeated write, so the workloads repeat none`,
      survives: `${title} does not report a slot as lost`,
      'never-served-empty': `${title} does not report a slot as lost`,
    },
    known: (lapse) => known(lapse, isAtomic),
  };
}

function known({ kind, scan, circumstances }: Lapse, isAtomic: boolean): string | undefined {
  if (scan && kind === 'duplicate-record') return KNOWN.repeats;
  const facts = OF_LOST_WRITES.includes(kind) ? circumstances() : undefined;
  if (!facts) return undefined;
  const byMs = facts.atMs + NOTICE_MS;
  const past = {
    ...facts,
    assignments: facts.assignments.filter(({ atMs }) => atMs <= byMs),
    faults: facts.faults.filter(({ atMs }) => atMs <= byMs),
    wipes: facts.wipes.filter(({ atMs }) => atMs <= facts.atMs),
  };
  if (
    kind === 'missing-record' &&
    scan?.name.includes(EACH_PRIMARY) &&
    shifted(past, scan.startedMs)
  )
    return KNOWN.moves;
  if (wasEmptied(past)) return KNOWN.wipe;
  const move = changesOf(past).find(({ from, to }) => shardOf(from) !== shardOf(to));
  // A loaded key was on every replica before the run began. Only a write or a move is at risk.
  const atRiskMs = Math.min(past.writtenMs, move?.atMs ?? Infinity);
  if (atRiskMs < Infinity && failedOver(past, atRiskMs)) return KNOWN.failover;
  return past.writtenMs < Infinity && migrateBrokeOff(past, isAtomic) ? KNOWN.migrate : undefined;
}

function changesOf({ assignments }: Circumstances): { atMs: number; from: string; to: string }[] {
  return assignments.flatMap(({ atMs, primary: to }, at) => {
    const from = assignments[at - 1]?.primary ?? to;
    return from === to ? [] : { atMs, from, to };
  });
}

/** The assignments that held at some time from `fromMs` to `untilMs`. */
function during({ assignments }: Circumstances, fromMs: number, untilMs = Infinity) {
  return assignments.filter(
    ({ atMs }, at) => atMs <= untilMs && (assignments[at + 1]?.atMs ?? Infinity) >= fromMs,
  );
}

function shifted(facts: Circumstances, sinceMs: number): boolean {
  const held = during(facts, sinceMs - NOTICE_MS);
  if (held.some(({ primary, isMoving }) => isMoving || primary !== held[0].primary)) return true;
  return facts.faults.some(
    ({ kind, targets, atMs, untilMs }) =>
      targets.includes(held[0]?.primary) &&
      ((kind === 'restart' && atMs >= sinceMs) || (kind === 'kill' && untilMs >= sinceMs)),
  );
}

/** It led the slot when it was wiped, or took it over before it could have been refilled. */
function wasEmptied(facts: Circumstances): boolean {
  return facts.wipes.some(({ node, atMs }) =>
    during(facts, atMs, atMs + NOTICE_MS).some(({ primary }) => primary === node),
  );
}

/** CLUSTER FAILOVER without FORCE waits for the replica, and promises to lose nothing. */
function failedOver(facts: Circumstances, sinceMs: number): boolean {
  return changesOf(facts).some(
    ({ atMs, from, to }) =>
      shardOf(from) === shardOf(to) &&
      sinceMs <= deposedBy(facts, atMs) &&
      !facts.faults.some(
        (fault) =>
          fault.kind === 'failover' &&
          fault.text === `fail over from ${from} to ${to}` &&
          Math.abs(fault.atMs - atMs) < NOTICE_MS,
      ),
  );
}

/** An old primary that is frozen or cut off takes writes until it hears of the failover. */
function deposedBy({ faults }: Circumstances, failoverMs: number): number {
  const ends = faults.flatMap(({ kind, atMs, untilMs }) =>
    DELAYS_NEWS.includes(kind) && atMs <= failoverMs + NOTICE_MS ? untilMs : [],
  );
  return Math.max(failoverMs, ...ends) + NOTICE_MS;
}

function migrateBrokeOff(facts: Circumstances, isAtomic: boolean): boolean {
  if (isAtomic && !facts.faults.some(({ kind }) => kind === 'stuck-migration')) return false;
  return facts.faults.some(({ kind, atMs, untilMs }) => {
    const endMs = kind === 'restart' || kind === 'reset' ? atMs : untilMs;
    const overlapping = during(facts, atMs - NOTICE_MS, endMs);
    return STALLS_MIGRATE.includes(kind) && overlapping.some(({ isMoving }) => isMoving);
  });
}
