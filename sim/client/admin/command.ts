import { ShardlabError } from '../../../proto/base/errors.js';
import { COORDINATOR, type Method } from '../../../proto/base/methods.js';
import { isUnanswered } from '../../../proto/base/retry.js';
import type { wire } from '../../../proto/base/wire.js';
import type { Host } from '../../../proto/host/host.js';
import type { Duration } from '../../../proto/host/time.js';
import type { Catalog } from '../../../proto/model/catalog.js';
import type { PartitionMap } from '../../../proto/model/partition-map.js';
import { callUnary } from '../../../proto/rpc/calls.js';

/** The share of the caller's time that a command may take. The rest is for the answer's way back. */
const PERMITTED_SHARE = 0.9;

export interface Permitted {
  permit?: wire.Permit.$Properties | null;
}

/** What the parts of Admin need of it. */
export interface CoordinatorCalls {
  map(): Promise<PartitionMap>;
  confirmedMap(): Promise<PartitionMap>;
  mapWith(has: (catalog: Catalog) => unknown): Promise<PartitionMap>;
  until(isReached: (status: wire.ClusterStatus) => boolean, timeout: Duration): Promise<unknown>;
  command<Response, Sent extends Permitted>(
    method: Method<unknown, Response, Sent>,
    request: NoInfer<Sent>,
    timeout: Duration,
  ): Promise<Response>;
}

/**
 * Asks the coordinator for a change that it must not make once the caller has given up (rule 29).
 * After IN_DOUBT the change was decided in time or not at all. After any other error it was not.
 */
export async function sendCommand<Response, Sent extends Permitted>(
  host: Host,
  coordinator: string,
  method: Method<unknown, Response, Sent>,
  request: NoInfer<Sent>,
  timeoutMs: number,
): Promise<Response> {
  const deadlineMs = host.elapsed() + timeoutMs;
  const asked = callUnary(host, coordinator, COORDINATOR.getPermit, {}, timeoutMs);
  const { run, untilMs } = await asked.catch((error: ShardlabError) => {
    throw isUnanswered(error) ? unchanged(error.code, error) : error;
  });
  const leftMs = Math.ceil(deadlineMs - host.elapsed());
  const permit = { run, untilMs: untilMs + PERMITTED_SHARE * leftMs };
  try {
    return await callUnary(host, coordinator, method, { ...request, permit }, leftMs);
  } catch (error) {
    if (isUnanswered(error))
      throw new ShardlabError('IN_DOUBT', `The change may have been made. ${error.message}`);
    const isLate = error instanceof ShardlabError && error.code === 'STALE_REQUEST';
    throw isLate ? unchanged('TIMEOUT', error) : error;
  }
}

function unchanged(code: ShardlabError['code'], { message }: ShardlabError): ShardlabError {
  return new ShardlabError(code, `${message.replace(/\.?$/, '.')} Nothing was changed.`);
}
