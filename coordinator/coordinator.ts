import type { CoordinatorHost, Route } from '../proto/host/host.js';
import type { MapUpdate } from '../proto/model/partition-map.js';
import type { ClusterShape, Settings } from '../proto/model/settings.js';
import { Feed } from './api/feed.js';
import { LeadershipRoute } from './api/leadership-route.js';
import { type Control, startControl } from './control.js';
import { TermHost } from './failover/term-host.js';
import { Publisher } from './state/publisher.js';
import { Recovery } from './state/recovery.js';

export interface Coordinator extends Pick<Control, 'storeMarks'> {
  readonly address: string;
  readonly feed: Feed;
}

/**
 * Serves as the coordinator. State that the host has stored wins over `options`. If a node shows
 * that state to be an older copy, control of the cluster ends, and starts anew after a recovery.
 */
export async function startCoordinator(
  host: CoordinatorHost,
  options: { shape: ClusterShape; settings: Settings },
): Promise<Coordinator> {
  const publisher = new Publisher(host, options.shape, options.settings, () => control.published());
  const feed = new Feed(host, publisher, () => {
    const status = control.status();
    return recovery ? { ...status, settled: false } : status;
  });
  let control: Control;
  let recovery: Recovery | undefined;
  /** What runs now, the control or a recovery. Ending it breaks its calls and stops its timers. */
  let phase: TermHost | undefined;

  const nextPhase = (): CoordinatorHost => {
    phase?.end();
    phase = new TermHost(host, '', host);
    return phase.host;
  };
  const takeControl = (): void => {
    recovery = undefined;
    control = startControl(nextPhase(), publisher, feed, options.shape.nodes, recover);
  };
  const recover = (): void => {
    const phaseHost = nextPhase();
    recovery = new Recovery(phaseHost, publisher, adopt);
    void phaseHost.serve(recovery.routes());
  };
  const adopt = (map: MapUpdate): void => {
    nextPhase();
    host.log('warn', 'Its state was an older copy. It has rebuilt the map from the nodes.');
    publisher.replace(map).then(takeControl).catch(host.crash);
  };

  takeControl();
  const routes = (phase?.routes ?? []).map(
    ({ method }): Route => ({
      method,
      handle: (call) => {
        const route = phase?.routes.find((each) => each.method === method);
        if (route) route.handle(call);
        else call.close(recovery?.refusal());
      },
    }),
  );
  const address = await host.serve([...routes, new LeadershipRoute({ term: 1 }).route()]);
  host.log('info', 'Started', { address, clusterId: publisher.published.clusterId });
  return { address, feed, storeMarks: () => control.storeMarks() };
}
