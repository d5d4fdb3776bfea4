import type { ProcessListener, Runtime } from '../../runtime/runtime.js';

export interface ServerWatcher extends Pick<ProcessListener, 'served' | 'spoiled'> {
  /** A node's data has been destroyed. */
  lost(node: string, storageId: number): void;
  /** A node's process has started, or has ended. */
  changed(node: string, change: 'started' | 'ended'): void;
}

/** The same runtime, which also tells what happens on its servers. */
export function watchingServers(
  runtime: Runtime,
  { lost, changed, ...calls }: ServerWatcher,
): Runtime {
  const storageIds = new Map<string, number | undefined>();
  const destroy = (node: string): void => {
    const storageId = storageIds.get(node);
    storageIds.delete(node);
    if (storageId !== undefined) lost(node, storageId);
  };
  return {
    mode: runtime.mode,
    durable: runtime.durable,
    host: runtime.host,
    snapshots: runtime.snapshots,
    simulation: runtime.simulation,
    clientHost: (token, workload) => runtime.clientHost(token, workload),
    close: () => runtime.close(),
    async start(spec, listener) {
      if (spec.role === 'node' && spec.wipe) destroy(spec.name);
      const exit = (crash?: string): void => {
        if (!runtime.durable) destroy(spec.name);
        if (spec.role === 'node') changed(spec.name, 'ended');
        listener.exit(crash);
      };
      const started = await runtime.start(spec, { ...listener, ...calls, exit });
      storageIds.set(spec.name, started.storageId);
      if (spec.role === 'node') changed(spec.name, 'started');
      return started;
    },
  };
}
