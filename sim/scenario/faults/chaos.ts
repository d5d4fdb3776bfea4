// Turns a `chaos` entry into ordinary fault entries before the run starts, so that a scenario
// that lists them in its place runs the same way, and the shrinker can drop them one by one.

import { durationMs } from '../../../proto/host/time.js';
import type { ClusterShape } from '../../../proto/model/settings.js';
import { shapeOf } from '../file/cluster-options.js';
import type { ChaosEntry, FaultEntry } from '../file/fault-entry.js';
import { frontsUsed, gatewaysOf } from '../file/fronts-used.js';
import { durationText } from '../file/quantities.js';
import type { Scenario } from '../file/schema.js';
import { peerParts } from '../peer-parts.js';
import { workloadOf } from '../workloads/workloads.js';
import {
  type Aim,
  awaitsCommand,
  type ChaosKind,
  Dice,
  DRAWINGS,
  STATE_TRIGGERS,
} from './chaos-kinds.js';

const MEAN_GAP_MS = 2000;
/** This many of the draws are of kinds that no state of the cluster can refuse. */
const DEPENDABLE_DRAWS = 12;
/** Faults of one burst start within this time, so that they overlap. */
const BURST_MS = 1500;
const MAX_ADDED_NODES = 3;
const MAX_DRAINED_NODES = 2;
/** For this long a draining node may still be there to be hit. */
const DRAINING_MS = 1000;

/** The scenario's faults, with each `chaos` entry replaced by what it draws. */
export function drawFaults(scenario: Scenario, random: () => number): FaultEntry[] {
  const dice = new Dice(random);
  const shape = shapeOf(scenario.cluster);
  const hasConsumer = scenario.workloads?.some((entry) => workloadOf(entry).kind.consumes);
  const peer = peerParts(scenario.cluster);
  const roster = new Roster(shape, gatewaysOf(scenario));
  return (scenario.faults ?? []).flatMap((entry) => {
    if (entry.do !== 'chaos') return [entry];
    const fromMs = durationMs(entry.at ?? 0);
    const lengthMs = durationMs(entry.for ?? durationMs(scenario.duration ?? 0) - fromMs);
    const kinds = (entry.kinds ?? switchedOn(scenario, dice)).filter(
      (kind) =>
        (hasConsumer || !kind.endsWith('-consumer')) && (peer?.chaosKinds.includes(kind) ?? true),
    );
    const times = startTimes(entry, lengthMs, dice).map((offsetMs) => fromMs + offsetMs);
    const drawn = drawEntries(times, [fromMs, fromMs + lengthMs], kinds, roster, dice).filter(
      (each) => !peer?.faultProblem(each),
    );
    if (!drawn.some((each) => each.do === 'roll-back')) return drawn;
    const at = durationText(fromMs);
    return [{ at, do: 'snapshot', node: 'coordinator', optional: true }, ...drawn];
  });
}

/** Leaving kinds out lets the rest run into states that the whole mix would keep disturbing. */
function switchedOn(scenario: Scenario, dice: Dice): ChaosKind[] {
  const cluster = { ...scenario.cluster, fronts: frontsUsed(scenario).map(({ name }) => name) };
  const all = (Object.keys(DRAWINGS) as ChaosKind[]).filter(
    (kind) => DRAWINGS[kind].suits?.(cluster) ?? true,
  );
  const share = dice.pick([0.3, 0.5, 0.7, 1]);
  const dependable = dice.pick(all.filter((kind) => DRAWINGS[kind].dependable));
  const moving = dice.pick(['kill', 'restart', 'pause', 'isolate', 'move']);
  return all.filter((kind) => kind === dependable || kind === moving || dice.chance(share));
}

function startTimes({ count }: ChaosEntry, lengthMs: number, dice: Dice): number[] {
  const usual = Math.min(1000, Math.ceil((lengthMs / MEAN_GAP_MS) * dice.between(0.8, 1.6)));
  const times: number[] = [];
  for (let burstMs = 0; times.length < (count ?? usual); ) {
    if (times.length === 0 || dice.chance(0.35)) burstMs = dice.between(0.02, 0.9) * lengthMs;
    times.push(Math.round(burstMs + dice.between(0, Math.min(BURST_MS, lengthMs / 20))));
  }
  return times.sort((one, other) => one - other);
}

function drawEntries(
  times: readonly number[],
  [fromMs, endMs]: readonly [number, number],
  kinds: readonly ChaosKind[],
  roster: Roster,
  dice: Dice,
): FaultEntry[] {
  const dependable = kinds.filter((kind) => DRAWINGS[kind].dependable);
  const triggeredShare = dice.pick([0, 0.3, 0.6]);
  let owed = dependable.length > 0 ? Math.min(DEPENDABLE_DRAWS, Math.ceil(times.length / 2)) : 0;
  return times.flatMap((atMs, index) => {
    const mustLand = dice.chance(owed / (times.length - index));
    if (mustLand) owed--;
    const choices = (mustLand ? dependable : kinds).filter((kind) => roster.allows(kind));
    if (choices.length === 0) return [];
    const kind = dice.pick(choices);
    const { draw, lasting, takesRoles } = DRAWINGS[kind];
    const trigger =
      !mustLand && takesRoles && dice.chance(triggeredShare)
        ? dice.pick(STATE_TRIGGERS)
        : undefined;
    const nodes = roster.nodesAt(atMs, { draining: !mustLand && kind !== 'drain' });
    const aim: Aim = {
      nodes,
      gateways: roster.gateways,
      node: dice.pick(trigger?.roles ?? nodes),
      partitions: roster.shape.partitions,
      isReplicated: roster.shape.replicas > 1,
    };
    const fault = draw(aim, dice);
    roster.note(kind, aim.node, atMs);
    const optional = { safe: true, optional: true };
    if (awaitsCommand(fault))
      return { at: durationText(fromMs), ...fault, for: durationText(endMs - fromMs), ...optional };
    const lengthMs = Math.min(endMs - atMs, dice.spread(150, 8000));
    return {
      at: durationText(atMs),
      ...(trigger && { when: { machine: trigger.machine, state: trigger.state } }),
      ...fault,
      ...(lasting && { for: durationText(Math.max(1, Math.round(lengthMs))) }),
      ...optional,
    };
  });
}

/** The nodes that will be there at each time, as far as the drawn faults decide that. */
class Roster {
  private readonly drainedAtMs = new Map<string, number>();
  private added = 0;

  constructor(
    readonly shape: ClusterShape,
    readonly gateways: readonly string[],
  ) {}

  allows(kind: ChaosKind): boolean {
    const spare = this.shape.nodes - this.shape.replicas;
    if (kind === 'drain') return this.drainedAtMs.size < Math.min(MAX_DRAINED_NODES, spare);
    return kind !== 'add-node' || this.added < MAX_ADDED_NODES;
  }

  nodesAt(atMs: number, { draining }: { draining: boolean }): string[] {
    const all = Array.from(
      { length: this.shape.nodes + this.added },
      (_, index) => `n${index + 1}`,
    );
    return all.filter((node) => {
      const drainedMs = this.drainedAtMs.get(node);
      return drainedMs === undefined || (draining && atMs < drainedMs + DRAINING_MS);
    });
  }

  note(kind: ChaosKind, node: string, atMs: number): void {
    if (kind === 'add-node') this.added++;
    if (kind === 'drain') this.drainedAtMs.set(node, atMs);
  }
}
