import { roleViolation } from '../../../../../proto/host/roles.js';
import { sleep } from '../../../../../proto/host/time.js';
import { badRequest, RESULT, Refusal } from '../../wire/results.js';
import { type Exchange, HOLD_MS } from '../exchange.js';
import type { Namespaces } from '../namespaces.js';
import type { Tasks } from '../tasks.js';
import type { Topology } from '../topology.js';

const POLL_MS = 5;

export interface InfoContext extends Exchange {
  readonly namespaces: Namespaces;
  readonly tasks: Tasks;
  readonly topology: Topology;
}

export type InfoCommands = Readonly<
  Record<string, (context: InfoContext, request: InfoRequest) => string | number | Promise<string>>
>;

/** One command, as in "name:a=1;b=2" or "name/a/b". */
export class InfoRequest {
  readonly name: string;
  readonly path: readonly string[];
  private readonly pairs = new Map<string, string>();

  constructor(line: string) {
    const [, name, mark, rest] = /^([^:/]*)([:/]?)(.*)$/s.exec(line) ?? [];
    this.name = name;
    this.path = mark === '/' ? rest.split('/') : [];
    for (const pair of mark === ':' ? rest.split(';') : []) {
      const at = pair.indexOf('=');
      if (at > 0) this.pairs.set(pair.slice(0, at), pair.slice(at + 1));
    }
  }

  /** An argument has other names in other versions of the server. */
  optional(...names: string[]): string | undefined {
    return names.map((name) => this.pairs.get(name)).find((value) => value !== undefined);
  }

  required(...names: string[]): string {
    const value = this.optional(...names);
    if (value) return value;
    throw badRequest(`The command needs "${names[0]}".`);
  }
}

export function pairsText(pairs: Readonly<Record<string, unknown>>, separator = ';'): string {
  return Object.entries(pairs)
    .map(([name, value]) => `${name}=${value}`)
    .join(separator);
}

export function checkNamespace({ namespaces }: InfoContext, namespace: string): string {
  if (namespaces.known.includes(namespace)) return namespace;
  throw new Refusal(RESULT.NO_NAMESPACE, 'namespace not found');
}

/** The coordinator checks too, but is not asked when there is nothing to change. */
export function checkAdmin({ host, user }: InfoContext, what: string): void {
  const violation = roleViolation(host.users?.named(user ?? ''), 'admin', what);
  if (violation) throw violation;
}

/**
 * Waits until this node has heard of a change to the catalog. Clients poll all nodes for the rest,
 * and would time out before every partition had answered.
 */
export async function heardOf(
  { host }: InfoContext,
  change: Promise<unknown>,
  isHeard: () => boolean,
): Promise<void> {
  // A map that agrees before the change is made is no news of it.
  if (isHeard()) return void (await change);
  const deadlineMs = host.elapsed() + HOLD_MS;
  const failed = change.then(() => new Promise(() => {}));
  failed.catch(() => {});
  do {
    if (host.elapsed() > deadlineMs)
      throw new Refusal(RESULT.TIMEOUT, 'The change may have been made.');
    await Promise.race([failed, sleep(host, POLL_MS)]);
  } while (!isHeard());
}
