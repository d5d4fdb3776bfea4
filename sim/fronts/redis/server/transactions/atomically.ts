import { ShardlabError } from '../../../../../proto/base/errors.js';
import { backOffMs } from '../../../../../proto/base/retry.js';
import type { redis as redisWire } from '../../../../../proto/generated/redis-messages.js';
import { sleep } from '../../../../../proto/host/time.js';
import { hasCode, leaveToOthers, sideBySide } from '../../wire/ask.js';
import {
  COMMAND_TIMEOUT_MS,
  type KeyRequest,
  type Keyspace,
  lookAt,
  stateOf,
} from '../keyspace.js';
import { intentOf } from '../ordering/key-locks.js';
import { type Attempt, Conflict, Transaction } from './transaction.js';

/** Then a read locks its keys, if its user may. */
const UNLOCKED_READS = 3;
/** With a millisecond more for each key. It doubles with each attempt, so that a slow one can end. */
const LOCK_TIMEOUT_MS = 1000;

/** Reads without locks on the nodes. Where another gateway writes, it looks at each key a second time. */
class Snapshot implements Attempt {
  private readonly seen = new Map<string, { key: Buffer; state: string }>();
  private isShared = false;

  constructor(private readonly keyspace: Keyspace) {}

  async run(request: KeyRequest): Promise<redisWire.Answer> {
    const { key } = request;
    const answer = await this.keyspace.run(Object.assign({ versioned: true }, request));
    const [name, state] = [key.toString('latin1'), answer.version || stateOf(answer)];
    if ((this.seen.get(name)?.state ?? state) !== state) throw new Conflict();
    this.seen.set(name, { key, state });
    this.isShared ||= answer.marks.length > 0;
    return answer;
  }

  async commit(): Promise<void> {
    if (this.isShared && this.seen.size > 1)
      await sideBySide([...this.seen.values()], ({ key }) => this.run(lookAt(key)));
  }

  async abort(): Promise<void> {}
}

/**
 * Runs `work` on these keys as if nothing else ran meanwhile, again if need be. If it rejects, but
 * for IN_DOUBT, nothing is applied.
 */
export function atomically<Result>(
  keyspace: Keyspace,
  { keys, writes }: { keys: readonly Buffer[]; writes: boolean },
  work: (attempt: Attempt) => Promise<Result>,
): Promise<Result> {
  const { host, locks } = keyspace;
  return locks.holding(intentOf(keys, writes), async () => {
    const deadline = host.elapsed() + COMMAND_TIMEOUT_MS;
    let mayLock = true;
    for (let tries = 0; host.elapsed() < deadline; tries++) {
      const lockTimeoutMs = backOffMs(tries, LOCK_TIMEOUT_MS, 8 * LOCK_TIMEOUT_MS) + keys.length;
      const isLocking = writes || (mayLock && tries >= UNLOCKED_READS);
      try {
        return await attemptOnce(
          isLocking ? new Transaction(keyspace, lockTimeoutMs) : new Snapshot(keyspace),
          work,
        );
      } catch (error) {
        if (!writes && isLocking && hasCode(error, 'ROLE_VIOLATION')) mayLock = false;
        else if (!(error instanceof Conflict)) throw error;
      }
      await sleep(host, backOffMs(tries) * host.random());
    }
    throw new ShardlabError(
      'TIMEOUT',
      'Other gateways kept changing its keys, and nothing was applied. Try again.',
    );
  });
}

async function attemptOnce<Result>(
  attempt: Attempt,
  work: (attempt: Attempt) => Promise<Result>,
): Promise<Result> {
  let result: Result;
  try {
    result = await work(attempt);
  } catch (error) {
    const aborted = attempt.abort().catch(leaveToOthers);
    // The client is not kept waiting a second time for a partition that does not answer.
    if (!(error instanceof ShardlabError)) await aborted;
    throw error;
  }
  await attempt.commit();
  return result;
}
