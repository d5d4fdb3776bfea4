import { badInput } from '../../proto/base/errors.js';
import type { wire } from '../../proto/base/wire.js';
import type { Host, Route } from '../../proto/host/host.js';
import { route, unaryRoute } from '../../proto/rpc/calls.js';
import { kindOf, parseFault } from '../cluster/faults/faults.js';
import type { FaultHandle } from '../cluster/faults/injector.js';
import type { Operable } from '../cluster/peer-cluster.js';
import { LAUNCHER } from './launcher-methods.js';

type Action = (cluster: Operable, request: wire.ControlRequest) => Promise<void>;

const ACTIONS: Record<string, Action> = {
  kill: (cluster, { process }) => cluster.kill(process),
  pause: (cluster, { process }) => cluster.pause(process),
  resume: (cluster, { process }) => cluster.resume(process),
  restart: (cluster, { process, wipe }) => cluster.restart(process, { wipe }),
  remove: (cluster, { process, force, wait }) => cluster.removeNode(process, { force, wait }),
};

/**
 * The Launcher service. It can be asked who it is while its cluster is still starting.
 * `checkRoom` throws on a full disk, where the cluster can be stopped and healed but not upset.
 */
export function launcherRoutes(
  id: string,
  host: Host,
  started: () => Promise<Operable>,
  checkRoom: () => void,
): Route[] {
  const changeable = (): Promise<Operable> => {
    checkRoom();
    return started();
  };
  return [
    unaryRoute(LAUNCHER.identify, () => ({ id })),
    route(LAUNCHER.stop, (call) =>
      call.listen({
        // A start that fails stops by itself.
        message: () =>
          started().then(
            (cluster) => cluster.stop(),
            () => {},
          ),
        close: () => {},
      }),
    ),
    unaryRoute(LAUNCHER.addNode, async ({ zone }) => ({
      id: await (await changeable()).addNode({ zone: zone ?? undefined }),
    })),
    unaryRoute(LAUNCHER.control, async (request) => {
      if (!Object.hasOwn(ACTIONS, request.action)) {
        throw badInput(`The action must be one of ${Object.keys(ACTIONS).join(', ')}.`);
      }
      const cluster = await (request.action === 'resume' ? started() : changeable());
      await ACTIONS[request.action](cluster, request);
      return {};
    }),
    unaryRoute(LAUNCHER.applyFault, async (request) =>
      applyFault(await changeable(), host, request),
    ),
    unaryRoute(LAUNCHER.listFaults, async () => ({
      faults: (await started()).activeFaults().map(applied),
    })),
    unaryRoute(LAUNCHER.undoFaults, async (request) => undoFaults(await started(), request.id)),
  ];
}

type Applied = Pick<wire.AppliedFault, 'id' | 'json' | 'description' | 'lasting'>;

function applied({ id, fault, description, lasting }: FaultHandle): Applied {
  return { id, json: JSON.stringify(fault), description, lasting };
}

async function applyFault(
  cluster: Operable,
  host: Host,
  { json, forMs }: wire.ApplyFaultRequest,
): Promise<Applied> {
  const fault = parseFault(parseJson(json));
  if (forMs !== null && !kindOf(fault.do).lasting) {
    throw badInput(`A ${fault.do} fault happens once, so it cannot last for a time.`);
  }
  const handle = await cluster.fault(fault);
  if (forMs !== null) {
    // An undo that fails leaves the fault listed, where it can be tried again.
    host.after(forMs, () => handle.undo().catch(() => {}));
  }
  return applied(handle);
}

async function undoFaults(cluster: Operable, id: number | null): Promise<{ faults: Applied[] }> {
  const handles = cluster.activeFaults().filter((handle) => id === null || handle.id === id);
  if (id === null) await cluster.heal();
  else if (handles.length > 0) await handles[0].undo();
  else throw badInput(`Fault ${id} does not hold. "shardlab fault list" shows those that do.`);
  return { faults: handles.map(applied) };
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    throw badInput(`The fault is not JSON: ${(error as Error).message}.`);
  }
}
