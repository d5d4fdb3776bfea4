// What one server says of itself and of the others, from CLUSTER NODES and INFO.

export const SLOTS = 16_384;

/** A line of CLUSTER NODES. */
export interface Member {
  readonly id: string;
  readonly flags: readonly string[];
  /** The id of the primary that it copies. */
  readonly follows: string | undefined;
  /** Of two claims to a slot, that with the higher epoch holds. */
  readonly epoch: number;
  /** Each is the first and the last. */
  readonly ranges: readonly (readonly [number, number])[];
  /** The slots that it is sending away key by key, each with the id of its target. */
  readonly migrating: readonly (readonly [number, string])[];
  readonly importing: readonly number[];
}

export interface NodeReport {
  readonly self: Member;
  readonly members: readonly Member[];
  /** It takes commands. */
  readonly isUp: boolean;
  /** As a replica, it has made its first copy and still hears its primary. */
  readonly isLinked: boolean;
  readonly offset: number;
  readonly keys: number;
  readonly memoryBytes: number;
}

export function parseReport(nodes: string, info: string): NodeReport {
  const members = nodes.trim().split('\n').map(parseMember);
  const field = (name: string): string | undefined =>
    new RegExp(`^${name}[:=](\\w+)`, 'm').exec(info)?.[1];
  return {
    self: members.find(({ flags }) => flags.includes('myself')) as Member,
    members,
    isUp: field('cluster_state') === 'ok',
    isLinked: field('master_link_status') === 'up',
    offset: Number(field('slave_repl_offset') ?? field('master_repl_offset')),
    keys: Number(field('db0:keys') ?? 0),
    memoryBytes: Number(field('used_memory_rss')),
  };
}

function parseMember(line: string): Member {
  const [id, , flags, primary, , , epoch, , ...slots] = line.trim().split(' ');
  const open = slots.flatMap((word) => {
    const [, slot, way, other] = /^\[(\d+)-([<>])-(\w+)]$/.exec(word) ?? [];
    return slot ? { slot: Number(slot), way, other } : [];
  });
  return {
    id,
    flags: flags.split(','),
    follows: primary === '-' ? undefined : primary,
    epoch: Number(epoch),
    ranges: slots
      .filter((word) => !word.startsWith('['))
      .map((word) => {
        const [first, last = first] = word.split('-').map(Number);
        return [first, last];
      }),
    migrating: open.filter(({ way }) => way === '>').map(({ slot, other }) => [slot, other]),
    importing: open.filter(({ way }) => way === '<').map(({ slot }) => slot),
  };
}
