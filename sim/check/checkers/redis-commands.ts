import {
  deletions,
  type Interval,
  overlap,
  type StateChange,
  statesDuring,
} from '../evidence/changes.js';
import type { Evidence, Report } from '../evidence/evidence.js';
import type { ViolationKind } from '../findings.js';
import type { RedisAddition, RedisChange, RedisWalk } from '../history/redis-history.js';

type Complain = (kind: ViolationKind, message: string) => void;
/** By member. Undefined stands for its absence. */
type Lives = Map<string, StateChange<string | undefined>[]>;

/** The set whose digests place a key and its members. */
const KEYS = 'redis.keys';

/** Walks deliver each lasting member once, and commands are atomic, in order and applied once. */
export function checkRedisCommands(evidence: Evidence, report: Report): void {
  const complain: Complain = (kind, message) =>
    report.violation({ kind, describe: () => ({ message }) });
  for (const { changes, walks, additions, pairs } of evidence.history.redis) {
    const byKey = livesOf(evidence, changes);
    for (const walk of walks) {
      checkWalk(walk, byKey.get(walk.key) ?? new Map(), complain);
      if (walk.final && walk.finished === undefined && !metLoss(evidence, walk))
        report.inconclusive(
          `The final ${walk.command} of ${walk.only ?? walk.key} did not finish, so lost writes may not show.`,
        );
    }
    for (const [key, own] of grouped(additions, ({ key }) => key))
      checkSums(own, evidence.revivalsOf(KEYS, key), complain);
    for (const { key, values } of pairs) {
      if (values.length === 2 && values[0] === values[1]) continue;
      complain('redis-torn', `A read of ${key} saw half of a command: ${JSON.stringify(values)}.`);
    }
  }
}

/** The Redis key whose partition holds a member. Undefined for a walk over all keys. */
function holderOf<Replica>(key: string, member: Replica): string | Replica {
  return key.endsWith('*') ? member : key;
}

function livesOf(evidence: Evidence, changes: readonly RedisChange[]): Map<string, Lives> {
  const byKey = new Map<string, Lives>();
  for (const { key, member, value, invoked, completed = Infinity } of changes) {
    const lives: Lives = byKey.get(key) ?? new Map();
    const own = lives.get(member) ?? deletions(evidence.revivalsOf(KEYS, holderOf(key, member)));
    own.push({ from: invoked, to: completed, state: value });
    byKey.set(key, lives.set(member, own));
  }
  return byKey;
}

/** A SCAN that meets a lost partition is followed by a read of each key. */
function metLoss(evidence: Evidence, { key, only, started }: RedisWalk): boolean {
  const holder = holderOf(key, only);
  const partition = holder === undefined ? undefined : evidence.partitionOfKey(KEYS, holder);
  return evidence.wasLost(partition, { from: started, to: Infinity });
}

function checkWalk(walk: RedisWalk, byMember: Lives, complain: Complain): void {
  const valuesOf = (member: string, to: number): (string | undefined)[] =>
    statesDuring(undefined, byMember.get(member) ?? [], { from: walk.started, to });
  const subject = `${walk.command} of ${walk.key}`;
  const seen = new Set<string>();
  for (const { member, value, order } of walk.deliveries) {
    if (seen.has(member)) complain('redis-duplicate', `${subject} delivered ${member} twice.`);
    seen.add(member);
    if (!valuesOf(member, order).includes(value))
      complain('redis-stale', `${subject} delivered ${member} as it never was meanwhile.`);
  }
  if (walk.finished === undefined) return;
  for (const member of walk.only === undefined ? byMember.keys() : [walk.only]) {
    if (!seen.has(member) && !valuesOf(member, walk.finished).includes(undefined))
      complain('redis-missing', `${subject} missed ${member}, which was there throughout.`);
  }
}

/** A revival of the key's partition takes its sum back to 0. */
function checkSums(
  additions: readonly RedisAddition[],
  revivals: readonly Interval[],
  complain: Complain,
): void {
  const given = new Map<number, RedisAddition>();
  for (const addition of additions) {
    const { key, invoked, follows, reply } = addition;
    if (!reply) continue;
    const sharesSum = (other: RedisAddition): boolean => {
      const both = {
        from: Math.min(invoked, other.invoked),
        to: Math.max(reply.order, other.reply?.order ?? Infinity),
      };
      return !revivals.some((revival) => overlap(revival, both));
    };
    const wasWiped = ({ reply: answer }: RedisAddition): boolean =>
      revivals.some(({ from, to }) => answer && answer.order < from && to < invoked);
    let [least, most] = [1, 0];
    for (const other of additions) {
      if (other.invoked < reply.order && !wasWiped(other)) most++;
      if (other.reply && (other === follows || other.reply.order < invoked) && sharesSum(other))
        least = Math.max(least, other.reply.sum + 1);
    }
    const twin = given.get(reply.sum);
    if (twin && sharesSum(twin))
      complain('redis-miscounted', `Two additions to ${key} both gave ${reply.sum}.`);
    else if (!Number.isInteger(reply.sum) || reply.sum < least || reply.sum > most) {
      const message = `An addition to ${key} gave ${reply.sum}, where ${least} to ${most} was possible.`;
      complain('redis-miscounted', message);
    }
    given.set(reply.sum, addition);
  }
}

function grouped<Item>(
  items: readonly Item[],
  nameOf: (item: Item) => string,
): Map<string, Item[]> {
  const groups = new Map<string, Item[]>();
  for (const item of items)
    if (!groups.get(nameOf(item))?.push(item)) groups.set(nameOf(item), [item]);
  return groups;
}
