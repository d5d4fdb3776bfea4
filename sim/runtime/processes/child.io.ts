// The entry file of each process of a cluster. Its argument is its role, so that it can
// load its code while the launcher is still waiting for the coordinator's address.
import { ShardlabError } from '../../../proto/base/errors.js';
import type { Transition } from '../../../proto/host/transition.js';
import { createProcessHost } from '../../../proto/os/process-host.io.js';
import type { ProcessListener, ProcessSpec } from '../runtime.js';
import type { Notice, Order, ProcessRole } from './control-messages.js';
import { jsonLog } from './json-log.io.js';
import { tuneV8 } from './v8-flags.io.js';

const roleName = process.argv[2] as ProcessSpec['role'];
tuneV8(roleName);

const logger = jsonLog();
const gates = new Map<number, () => void>();
let gatesMade = 0;
let observed: Transition[] = [];
let started: Awaited<ReturnType<ProcessRole>> | undefined;

function tell(notice: Notice, sent: () => void = () => {}): void {
  process.send?.(notice, sent);
}

function flushTransitions(): void {
  if (observed.length > 0) tell({ type: 'transitions', transitions: observed });
  observed = [];
}

/** Exits at once, because code that ran on past a bug could acknowledge what it should not. */
function crash(error: unknown): never {
  const isRefusal =
    error instanceof ShardlabError && (error.badInput || error.code === 'DISK_FULL');
  const reason = error instanceof Error ? error.message : String(error);
  logger.error({ err: error }, 'crashed');
  tell({ type: 'crashed', reason, code: isRefusal ? error.code : undefined });
  process.exit(1);
}

const watcher: Omit<ProcessListener, 'exit'> = {
  transition(transition) {
    if (observed.push(transition) === 1) setImmediate(flushTransitions);
  },
  served: (served) => tell({ type: 'served', served }),
  spoiled: (method) => tell({ type: 'spoiled', method }),
  gate: (transition) =>
    new Promise((open) => {
      flushTransitions();
      gates.set(++gatesMade, open);
      tell({ type: 'gate', id: gatesMade, transition });
    }),
};

/** Clients may come and go by the thousand, so the launcher hears of it only this often. */
const CONNECTIONS_MS = 500;
const connections: Record<string, number> = {};
let isTelling = false;

function connected(front: string, change: number): void {
  connections[front] = (connections[front] ?? 0) + change;
  if (isTelling) return;
  isTelling = true;
  setTimeout(() => {
    isTelling = false;
    tell({ type: 'connections', connections });
  }, CONNECTIONS_MS);
}

const role = {
  coordinator: () => import('./coordinator-role.io.js'),
  node: () => import('./node-role.io.js'),
  gateway: () => import('./gateway-role.io.js'),
}[roleName]();

async function apply(order: Order): Promise<void> {
  if (order.type === 'start') {
    const host = createProcessHost(order.spec.name, {
      port: order.placement.port,
      access: order.placement.access,
      log: (level, message, fields) => logger[level](fields ?? {}, message),
      crash,
    });
    started = await (await role).play(host, order.spec, order.placement, watcher, connected);
    logger.info(started.serving, 'serving');
    tell({ type: 'serving', ...started.serving });
  } else if (order.type === 'applyFaults') {
    started?.applyFaults(order.faultState);
    tell({ type: 'faultsApplied', id: order.id });
  } else if (order.type === 'inspect') {
    tell({ type: 'inspected', copies: started?.copies?.(order.detailed) ?? [] });
  } else {
    gates.get(order.id)?.();
    gates.delete(order.id);
  }
}

process.on('uncaughtException', crash);
process.on('message', apply);
process.on('disconnect', () => process.exit());
if (!process.connected) process.exit();
