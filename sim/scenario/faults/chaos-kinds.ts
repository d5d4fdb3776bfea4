import type { Fault } from '../../cluster/faults/faults.js';
import { type FaultOfFront, fronts } from '../../fronts/registry.js';
import { pick } from '../../runtime/virtual/seeded-random.js';
import type { ConsumerFault } from '../file/consumer-faults.js';
import { durationText } from '../file/quantities.js';

export class Dice {
  constructor(private readonly random: () => number) {}

  chance(share: number): boolean {
    return this.random() < share;
  }

  pick<Item>(items: readonly Item[]): Item {
    return pick(this.random, items);
  }

  between(least: number, most: number): number {
    return least + this.random() * (most - least);
  }

  /** A whole number for which each order of magnitude is as likely as the next. */
  spread(least: number, most: number): number {
    return Math.round(least * (most / least) ** this.random());
  }
}

/** What a drawn fault may be aimed at. */
export interface Aim {
  /** The node or role that was drawn for it. */
  readonly node: string;
  readonly nodes: readonly string[];
  readonly gateways: readonly string[];
  readonly partitions: number;
  /** It has a backup for `node` to name. */
  readonly isReplicated: boolean;
}

/** Chaos does not know what the loss of a zone would destroy. It takes its own snapshots. */
export type ChaosKind = Exclude<
  (Fault | ConsumerFault)['do'],
  | 'fail-zone'
  | 'index-lag'
  | 'short-pages'
  | 'refuse-scans'
  | 'race'
  | 'failover'
  | 'stuck-migration'
  | 'snapshot'
  | FaultOfFront['do']
>;

interface ClusterTraits {
  readonly storage?: string;
  readonly coordinators?: number;
  /** The names of the fronts that it serves. */
  readonly fronts?: readonly string[];
}

interface Drawing {
  draw(aim: Aim, dice: Dice): Fault | ConsumerFault;
  readonly lasting?: boolean;
  /** It lands whatever state the cluster is in. */
  readonly dependable?: boolean;
  /** It may be fired by a machine's state, at a node in that machine. */
  readonly takesRoles?: boolean;
  /** Whether chaos draws it for this cluster, when its entry names no kinds. Always, unless given. */
  suits?(cluster: ClusterTraits): boolean;
}

/** What a client's library asks the coordinator to change. */
const COMMANDS = ['Run', 'Run', 'Steer', 'Register', 'ChangeCatalog', 'ChangeCatalog', 'Configure'];
/** What changes a node, or tells of a change. Only the launcher calls the rest, and no fault touches it. */
const NODE_CHANGES = ['Replicate', 'Replicate', 'Copy', 'Copy', 'Session', 'Draw', 'Scan'];
const QUESTIONS = [
  'GetMap',
  'GetPermit',
  'Show',
  'Tally',
  'Fetch',
  'SurveyPartitions',
  'SurveyIndex',
];

/** Commands are rare, so a fault on one waits for it from the start. It disturbs no node. */
export function awaitsCommand(fault: Fault | ConsumerFault): boolean {
  return 'method' in fault && COMMANDS.includes(fault.method ?? '');
}

const LINK = { lasting: true, dependable: true, takesRoles: true };

/** How `chaos` draws each kind of fault. */
export const CHAOS_KINDS: Record<ChaosKind, Drawing> = {
  'add-node': { draw: () => ({ do: 'add-node' }) },
  drain: { draw: ({ node }) => ({ do: 'drain', node }) },
  move: {
    draw: ({ node, partitions }, dice) => ({
      do: 'move',
      partition: Math.floor(dice.between(0, partitions)),
      to: node,
    }),
  },
  kill: {
    lasting: true,
    takesRoles: true,
    draw: (aim, dice) => ({ do: 'kill', node: server(aim, dice), ...unsynced(dice) }),
  },
  restart: {
    takesRoles: true,
    draw: (aim, dice) => {
      const node = server(aim, dice);
      return {
        do: 'restart',
        node,
        ...(node !== 'coordinator' && dice.chance(0.3) && { wipe: true }),
        ...unsynced(dice),
      };
    },
  },
  pause: {
    lasting: true,
    takesRoles: true,
    draw: (aim, dice) => ({ do: 'pause', node: server(aim, dice) }),
  },
  cut: { ...LINK, draw: (aim, dice) => ({ do: 'cut', ...link(aim, dice) }) },
  isolate: {
    ...LINK,
    draw: (aim, dice) => {
      const node = server(aim, dice);
      // A deposed primary that clients still reach is the way to a stale read.
      const spared = dice.pick([undefined, 'client', 'client', 'coordinator', ...aim.gateways]);
      return { do: 'isolate', node, ...(spared && spared !== node && { except: [spared] }) };
    },
  },
  delay: {
    ...LINK,
    draw: (aim, dice) => ({
      do: 'delay',
      ...link(aim, dice),
      by: durationText(dice.spread(10, 3000)),
    }),
  },
  bandwidth: {
    ...LINK,
    draw: (aim, dice) => ({
      do: 'bandwidth',
      ...link(aim, dice),
      limit: `${dice.spread(4, 200)}KB`,
    }),
  },
  reset: { ...LINK, lasting: false, draw: (aim, dice) => ({ do: 'reset', ...link(aim, dice) }) },
  drop: { ...LINK, draw: (aim, dice) => ({ do: 'drop', ...calls(aim, dice) }) },
  fail: { ...LINK, draw: (aim, dice) => ({ do: 'fail', ...calls(aim, dice) }) },
  'lose-reply': {
    ...LINK,
    draw: ({ node, gateways }, dice) => {
      const count = dice.spread(1, 6);
      if (gateways.length > 0 && dice.chance(0.2))
        return { do: 'lose-reply', count, node: dice.pick(gateways) };
      const method = dice.pick(dice.pick([COMMANDS, ['Exchange'], NODE_CHANGES]));
      return {
        do: 'lose-reply',
        method,
        count,
        ...(method === 'Copy' && dice.chance(0.5) && { node }),
      };
    },
  },
  'fill-disk': { lasting: true, dependable: true, draw: ({ node }) => ({ do: 'fill-disk', node }) },
  damage: {
    lasting: true,
    suits: (cluster) => (cluster.storage ?? 'memory') !== 'memory',
    draw: ({ partitions, isReplicated }, dice) => ({
      do: 'damage',
      node: isReplicated && dice.chance(0.5) ? 'backup' : 'primary',
      partition: Math.floor(dice.between(0, partitions)),
      ...(dice.chance(0.5) && { missing: true }),
    }),
  },
  'lose-lease': {
    lasting: true,
    suits: (cluster) => (cluster.coordinators ?? 1) > 1,
    draw: () => ({ do: 'lose-lease' }),
  },
  // An older state has forgotten the jobs that have ended and the modules, which workloads would miss.
  'roll-back': { suits: () => false, draw: () => ({ do: 'roll-back', node: 'coordinator' }) },
  skew: {
    lasting: true,
    draw: (aim, dice) => ({
      do: 'skew',
      node: dice.chance(0.15) ? 'client' : server(aim, dice),
      by: `${dice.pick(['-', ''])}${durationText(dice.spread(100, 120_000))}`,
    }),
  },
  'slow-consumer': {
    lasting: true,
    draw: (_, dice) => ({ do: 'slow-consumer', by: durationText(dice.spread(3, 50)) }),
  },
  'crash-consumer': { lasting: true, draw: () => ({ do: 'crash-consumer' }) },
};

/** Those, the faults of fronts, and two that only some readers are made to meet. */
export const DRAWINGS: Readonly<Record<string, Drawing>> = {
  ...CHAOS_KINDS,
  'short-pages': {
    lasting: true,
    suits: () => false,
    draw: (_, dice) => ({ do: 'short-pages', records: dice.spread(1, 20) }),
  },
  'index-lag': {
    lasting: true,
    suits: () => false,
    draw: (_, dice) => ({ do: 'index-lag', by: durationText(dice.spread(50, 5000)) }),
  },
  ...Object.fromEntries(
    fronts().flatMap(({ name, faults = {} }) =>
      Object.entries(faults).flatMap(([kind, { draw }]): [string, Drawing][] => {
        const suits = (cluster: ClusterTraits): boolean => cluster.fronts?.includes(name) ?? false;
        return draw
          ? [
              [
                kind,
                { lasting: true, suits, draw: (_, dice) => ({ do: kind, ...draw(dice) }) as Fault },
              ],
            ]
          : [];
      }),
    ),
  ),
};

/** The states that fire drawn faults, and the roles at which those are aimed. */
export const STATE_TRIGGERS = [
  { machine: 'migration', state: 'queued', roles: ['primary', 'target'] },
  { machine: 'migration', state: 'copying', roles: ['source', 'target', 'backup'] },
  { machine: 'migration', state: 'handoff', roles: ['source', 'target', 'backup'] },
  { machine: 'migration', state: 'handoff', roles: ['source', 'target'] },
  { machine: 'migration', state: 'cleanup', roles: ['source', 'target'] },
  { machine: 'replica', state: 'learner', roles: ['subject', 'primary'] },
  { machine: 'replica', state: 'recovering', roles: ['subject', 'backup'] },
  { machine: 'replica', state: 'primary', roles: ['subject', 'backup'] },
  { machine: 'membership', state: 'suspect', roles: ['subject', 'coordinator'] },
  { machine: 'membership', state: 'active', roles: ['subject', 'coordinator'] },
];

function unsynced(dice: Dice): { unsynced?: true } {
  return dice.chance(0.6) ? { unsynced: true } : {};
}

function server({ node, gateways }: Aim, dice: Dice): string {
  if (gateways.length > 0 && dice.chance(0.15)) return dice.pick(gateways);
  return dice.chance(0.15) ? 'coordinator' : node;
}

function link(aim: Aim, dice: Dice): { between?: string[]; from?: string; to?: string } {
  const one = dice.chance(0.1) ? 'client' : aim.node;
  const others = [...aim.nodes, ...aim.gateways, 'coordinator', 'coordinator', 'client'];
  const other = dice.pick(others.filter((name) => name !== one));
  return dice.pick([
    { between: [one, other] },
    { between: [one, other] },
    { from: one, to: other },
    { from: other, to: one },
    dice.pick([{ from: one }, { to: one }]),
  ]);
}

function calls({ node }: Aim, dice: Dice): { method: string; count: number; node?: string } {
  if (dice.chance(0.25))
    return { method: dice.pick([...COMMANDS, ...QUESTIONS]), count: dice.spread(1, 3) };
  const method = dice.pick(['Replicate', 'Replicate', 'Copy', 'Exchange', 'Scan', 'Session']);
  const everywhere = method === 'Session' || dice.chance(0.3);
  return { method, count: dice.spread(1, 30), ...(!everywhere && { node }) };
}
