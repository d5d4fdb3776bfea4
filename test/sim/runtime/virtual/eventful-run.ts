import { fill, keysOf, simulate } from '../../../harness/virtual.js';

/** The trace hash of a run with a join, a cut and restarts under writes. */
export function eventfulRun(seed) {
  return simulate({ seed, storage: 'disk' }, async ({ cluster, client, runtime }) => {
    await fill(client, 300);
    await cluster.addNode();
    const writing = fill(client, 300);
    await cluster.fault({ do: 'cut', from: 'n1', to: 'n3' });
    await cluster.fault({ do: 'kill', node: 'n2' });
    await cluster.restart('coordinator');
    await runtime.sleep('2s');
    await cluster.heal();
    await writing;
    await cluster.settled();
    await keysOf(client);
    return runtime.traceHash();
  });
}
