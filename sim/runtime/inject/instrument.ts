import type { CoordinatorHost, Host, NodeHost } from '../../../proto/host/host.js';
import { clientCaller, type Served } from '../../../proto/host/served.js';
import type { FrontProcess } from '../../fronts/start-fronts.js';
import type { FaultState, ProcessListener } from '../runtime.js';
import { clockOffsetMs, indexLagMs } from './conditions.js';
import { Connections } from './connections.js';
import { ReadingLimits } from './reading-limits.js';

export interface Instrumented<Wrapped extends Host> {
  /** Give this to the cluster code, in place of the host that it wraps. */
  readonly host: Wrapped;
  /** Replaces the fault state. The new one holds when this returns. */
  applyFaults(faultState: FaultState): void;
  readonly forFronts: Pick<FrontProcess, 'faultsOf'>;
}

/** A program that calls these is at work, though it does not scan. */
const SINGLE_RECORDS = ['Get', 'Put', 'Delete', 'Exchange'];

type Watcher = Omit<ProcessListener, 'exit'>;

/** Wraps a host so that the launcher's fault state applies: observation, gates, skew and links. */
export function instrument(
  inner: NodeHost,
  faultState: FaultState,
  watcher: Watcher,
): Instrumented<NodeHost>;
export function instrument(
  inner: CoordinatorHost,
  faultState: FaultState,
  watcher: Watcher,
): Instrumented<CoordinatorHost>;
export function instrument(
  inner: Host,
  faultState: FaultState,
  watcher: Watcher,
): Instrumented<Host>;
export function instrument(
  inner: Host | NodeHost | CoordinatorHost,
  first: FaultState,
  watcher: Watcher,
): Instrumented<Host> {
  let faultState = first;
  const limits = new ReadingLimits('store' in inner);
  const served = (what: Served): void => {
    const holds = limits.spend(what);
    if (holds.length > 0) connections.change(faultState.conditions, true);
    const held = holds.length > 0 ? { server: inner.name, holds } : undefined;
    if (faultState.observe) watcher.served?.({ ...what, held });
  };
  const connections = new Connections(
    inner,
    (method) => watcher.spoiled?.(method),
    (method, caller) => {
      if (!faultState.observe || caller !== clientCaller() || !SINGLE_RECORDS.includes(method))
        return;
      served({ via: 'grpc', caller, set: '', records: 1, writes: method !== 'Get' });
    },
  );
  let offsetMs = 0;
  const applyFaults = (next: FaultState): void => {
    faultState = next;
    offsetMs = clockOffsetMs(next.conditions, inner.name);
    if ('store' in inner)
      inner.store.isFilled = next.conditions.some(
        (each) => each.kind === 'full' && each.process === inner.name,
      );
    limits.change(next.conditions);
    connections.change(next.conditions, limits.isHeld);
  };
  applyFaults(first);

  const host: Host = {
    name: inner.name,
    users: inner.users,
    now: () => inner.now() + offsetMs,
    elapsed: inner.elapsed.bind(inner),
    after: inner.after.bind(inner),
    soon: inner.soon.bind(inner),
    random: inner.random.bind(inner),
    tune: inner.tune,
    call: inner.call.bind(inner),
    log: inner.log.bind(inner),
    crash: inner.crash.bind(inner),
    serve: (routes) => inner.serve(routes.map((route) => connections.wrap(route))),
    listen: (port, accept) =>
      inner.listen(port, (stream) => connections.wrapStream(stream, accept)),
    connect: inner.connect.bind(inner),
    observe: (transition) => {
      inner.observe(transition);
      if (faultState.observe) watcher.transition(transition);
    },
    served,
    pageLimit: (caller) => limits.pageLimit(caller),
    gate: (transition) => {
      for (const { machine, state } of faultState.gates) {
        if (machine === transition.machine && state === transition.to) {
          return watcher.gate(transition).then(() => inner.gate(transition));
        }
      }
      return inner.gate(transition);
    },
    ...('store' in inner && {
      store: inner.store,
      memoryBytes: inner.memoryBytes.bind(inner),
      luaBinary: inner.luaBinary,
      indexLagMs: () => indexLagMs(faultState.conditions, inner.name),
    }),
    ...('saveState' in inner && {
      loadState: inner.loadState.bind(inner),
      saveState: inner.saveState.bind(inner),
    }),
  };
  const forFronts: Instrumented<Host>['forFronts'] = {
    faultsOf: (front) =>
      faultState.conditions.flatMap((each) =>
        each.kind === 'front' && each.process === front ? each : [],
      ),
  };
  return { host, applyFaults, forFronts };
}
