import { ShardlabError } from '../base/errors.js';

/** Each may do all that those before it may. "node" is for the cluster's own processes. */
export const ROLES = ['read', 'write', 'admin', 'node'] as const;
export type Role = (typeof ROLES)[number];

export interface User {
  readonly name: string;
  readonly role: Role;
  /** Records a second, in the whole cluster. No limit unless given. */
  readonly readQuota?: number;
  readonly writeQuota?: number;
}

/** The least role for each RPC, by service. One that is missing here is refused to everybody. */
const RPC_ROLES: Record<string, Record<string, Role> | undefined> = {
  'shardlab.Records': {
    GetMap: 'read',
    Scan: 'read',
    Get: 'read',
    SurveyPartitions: 'read',
    SurveyIndex: 'read',
    // Each write in it needs "write", and each delivery to an index "node".
    Exchange: 'read',
    Put: 'write',
    Delete: 'write',
  },
  // Only an admin may steer another user's scan or job.
  'shardlab.Scans': { Follow: 'read', List: 'read', Steer: 'read' },
  'shardlab.Jobs': { List: 'read', Show: 'read', Run: 'write', Steer: 'write' },
  'shardlab.Udf': {
    Aggregate: 'read',
    Check: 'admin',
    Register: 'admin',
    Remove: 'admin',
    Fetch: 'node',
  },
  'shardlab.JobTallies': { Tally: 'node' },
  'shardlab.Quotas': { Draw: 'node' },
  'shardlab.Replication': { Replicate: 'node', Copy: 'node' },
  'shardlab.Coordinator': {
    GetMap: 'read',
    WatchMap: 'read',
    GetStatus: 'read',
    WatchStatus: 'read',
    WatchLeader: 'read',
    GetPermit: 'read',
    RemoveNode: 'admin',
    ForgetStorage: 'admin',
    StoreMarks: 'admin',
    MovePartition: 'admin',
    Revive: 'admin',
    Configure: 'admin',
    ChangeCatalog: 'admin',
    Session: 'node',
  },
  'shardlab.Launcher': {
    Identify: 'read',
    DescribePeer: 'read',
    Stop: 'admin',
    AddNode: 'admin',
    Control: 'admin',
    ApplyFault: 'admin',
    ListFaults: 'admin',
    UndoFaults: 'admin',
  },
  'grpc.health.v1.Health': { Check: 'read', List: 'read', Watch: 'read' },
  'grpc.reflection.v1.ServerReflection': { ServerReflectionInfo: 'read' },
  'grpc.reflection.v1alpha.ServerReflection': { ServerReflectionInfo: 'read' },
};

export function roleFor(service: string, method: string): Role | undefined {
  return RPC_ROLES[service]?.[method];
}

/** Higher for a stronger role, and lowest for a user who has been removed. */
export function rankOf(user: User | undefined): number {
  return user ? ROLES.indexOf(user.role) : -1;
}

/** Why `user` may not do `what`, if so. There is no user in a cluster that is open to all. */
export function roleViolation(
  user: User | undefined,
  needed: Role | undefined,
  what: string,
): ShardlabError | undefined {
  if (!user) return undefined;
  if (!needed) return new ShardlabError('ROLE_VIOLATION', `No role may use ${what}.`);
  if (rankOf(user) >= ROLES.indexOf(needed)) return undefined;
  return new ShardlabError(
    'ROLE_VIOLATION',
    `${what} needs the role ${needed}, and ${user.name} has the role ${user.role}.`,
  );
}

/** Throws unless `user` is the owner of a scan or a job, or an admin. */
export function checkOwner(user: User | undefined, owner: string | undefined, what: string): void {
  const refusal =
    user?.name === owner
      ? undefined
      : roleViolation(user, 'admin', `Steering another user's ${what}`);
  if (refusal) throw refusal;
}
