import type { Admin } from '../client/admin/admin.js';
import type { FrontFields } from '../fronts/registry.js';
import type { ProcessState } from './supervised-process.js';
import type { Supervisor } from './supervisor.js';

type CoordinatorStatus = Awaited<ReturnType<Admin['status']>>;

export type NodeStatus = CoordinatorStatus['nodes'][number] & {
  /** Undefined once the process has ended, and in virtual time. */
  readonly pid: number | undefined;
  /** What the launcher knows. `state` is what the coordinator believes. */
  readonly process: ProcessState | undefined;
};

export type ClusterStatus = Omit<CoordinatorStatus, 'nodes'> &
  Readonly<FrontFields> & {
    /** The coordinator's "host:port". */
    readonly coordinator: string;
    readonly coordinatorPid: number | undefined;
    readonly dashboard?: string;
    readonly nodes: readonly NodeStatus[];
  };

/** A decoded message keeps its zero and false fields on its prototype, where a spread misses them. */
export function withDefaults<Message extends object>(message: Message): Message {
  const fields = Object.entries({ ...Object.getPrototypeOf(message), ...message });
  return Object.fromEntries(fields.filter(([, value]) => typeof value !== 'function')) as Message;
}

/** Adds what only the launcher knows to the coordinator's status. */
export function withProcesses(status: CoordinatorStatus, supervisor: Supervisor): ClusterStatus {
  return {
    ...withDefaults(status),
    coordinator: supervisor.address,
    coordinatorPid: supervisor.coordinator.process?.pid,
    nodes: status.nodes.map((node) => {
      const child = supervisor.nodes.get(node.id);
      return { ...withDefaults(node), pid: child?.process?.pid, process: child?.state };
    }),
  };
}
