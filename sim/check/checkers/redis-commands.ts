import type { Evidence, Report } from '../evidence.js';
import type { ViolationKind } from '../findings.js';
import type { RedisAddition, RedisChange, RedisWalk } from '../redis-history.js';

type Complain = (kind: ViolationKind, message: string) => void;

/** Walks deliver each lasting member once, and commands are atomic, in order and applied once. */
export function checkRedisCommands({ history, losses }: Evidence, report: Report): void {
  const complain: Complain = (kind, message) => {
    // A partition that is lost and revived starts again from nothing.
    if (losses.size > 0 && (kind === 'redis-missing' || kind === 'redis-miscounted')) return;
    report.violation({ kind, describe: () => ({ message }) });
  };
  for (const { changes, walks, additions, pairs } of history.redis) {
    const byKey = grouped(changes, ({ key }) => key);
    for (const walk of walks) checkWalk(walk, byKey.get(walk.key) ?? [], complain);
    for (const own of grouped(additions, ({ key }) => key).values()) checkSums(own, complain);
    for (const { key, values } of pairs) {
      if (values.length === 2 && values[0] === values[1]) continue;
      complain('redis-torn', `A read of ${key} saw half of a command: ${JSON.stringify(values)}.`);
    }
  }
}

function checkWalk(walk: RedisWalk, changes: readonly RedisChange[], complain: Complain): void {
  const byMember = grouped(changes, ({ member }) => member);
  const subject = `${walk.command} of ${walk.key}`;
  const seen = new Set<string>();
  for (const { member, value, order } of walk.deliveries) {
    if (seen.has(member)) complain('redis-duplicate', `${subject} delivered ${member} twice.`);
    seen.add(member);
    if (!valuesOf(byMember.get(member) ?? [], walk.started, order).includes(value))
      complain('redis-stale', `${subject} delivered ${member} as it never was meanwhile.`);
  }
  if (walk.finished === undefined) return;
  for (const [member, own] of byMember) {
    if (!seen.has(member) && !valuesOf(own, walk.started, walk.finished).includes(undefined))
      complain('redis-missing', `${subject} missed ${member}, which was there throughout.`);
  }
}

/** What a member may have been between two orders. Undefined stands for its absence. */
function valuesOf(changes: readonly RedisChange[], from: number, to: number): unknown[] {
  const settled = changes.findLastIndex(({ completed = Infinity }) => completed < from);
  const possible = changes.filter(
    ({ invoked, completed }, i) => invoked < to && (i >= settled || completed === undefined),
  );
  return [...(settled < 0 ? [undefined] : []), ...possible.map(({ value }) => value)];
}

function checkSums(additions: readonly RedisAddition[], complain: Complain): void {
  const given = new Set<number>();
  for (const { key, invoked, follows, reply } of additions) {
    if (!reply) continue;
    let [least, most] = [(follows?.reply?.sum ?? 0) + 1, 0];
    for (const other of additions) {
      if (other.invoked < reply.order) most++;
      if (other.reply && other.reply.order < invoked) least = Math.max(least, other.reply.sum + 1);
    }
    if (given.has(reply.sum))
      complain('redis-miscounted', `Two additions to ${key} both gave ${reply.sum}.`);
    else if (!Number.isInteger(reply.sum) || reply.sum < least || reply.sum > most) {
      const message = `An addition to ${key} gave ${reply.sum}, where ${least} to ${most} was possible.`;
      complain('redis-miscounted', message);
    }
    given.add(reply.sum);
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
