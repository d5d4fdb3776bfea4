/// <reference types="node" preserve="true" />

// What the user docs show, and the types that those calls take and return.

export { type ErrorCode, ShardlabError } from '../proto/base/errors.js';
export { Digest, type Key } from '../proto/encoding/keys.js';
export type { StoredRecord } from '../proto/encoding/record-reader.js';
export type { SortKey } from '../proto/encoding/sort-keys.js';
export { type Bins, type BinsInput, Double, Typed, type Value } from '../proto/encoding/values.js';
export { type Filter, type Term, where } from '../proto/filters/builder.js';
export type { User } from '../proto/host/roles.js';
export type { Duration } from '../proto/host/time.js';
export type { Transition } from '../proto/host/transition.js';
export type { GlobalIndexDefinition } from '../proto/model/global-indexes.js';
export type { KeyCondition } from '../proto/model/key-conditions.js';
export type { BinOperation } from '../proto/model/operations.js';
export type { ScanChange } from '../proto/model/scan-terms.js';
export type { IndexDefinition, SetDefinition } from '../proto/model/set-definitions.js';
export type { ModuleEntry, Udf } from '../proto/model/udf.js';
export { addUser, changeUser, removeUser } from '../proto/os/access/users-file.io.js';
export type { NamespaceStatus, SetDescription } from './client/admin/catalog-admin.js';
export type {
  IndexWaitOptions,
  TableChange,
  TableDescription,
} from './client/admin/index-admin.js';
export { JobError, type JobStatus } from './client/admin/job-status.js';
export type { JobOptions, JobWaitOptions } from './client/admin/jobs.js';
export type { ScanStatus } from './client/admin/scan-admin.js';
export type { ExecuteOptions } from './client/admin/udf-client.js';
export type { Client, ReadOptions, WriteOptions } from './client/client.js';
export type { Page, PageOptions } from './client/scan/page.js';
export type { ExecutorPool, PoolStatus } from './client/scan/pools/executor-pool.js';
export { ExecutorPools, executorPools } from './client/scan/pools/executor-pools.js';
export type { GetResult } from './client/scan/pools/gets.js';
export type { Listener } from './client/scan/pools/listen.js';
export type { PoolSettings } from './client/scan/pools/pool-settings.js';
export type { Scan, ScanProgress } from './client/scan/scan.js';
export type { QueryOptions, ScanOptions, ScanTarget } from './client/scan/scan-options.js';
export type { Cluster } from './cluster/cluster.js';
export type { Fault } from './cluster/faults/faults.js';
export type { FaultHandle } from './cluster/faults/injector.js';
export type { PeerCluster, PeerStatus } from './cluster/peer-cluster.js';
export type { ClusterStatus } from './cluster/status.js';
export { type ConnectOptions, connect } from './launcher/reach/connect.io.js';
export type { StartOptions } from './launcher/start-options.io.js';
export { explain } from './scenario/explain.js';
export type { Scenario } from './scenario/file/schema.js';
export type { RunResult } from './scenario/result.js';
export type { RunOptions } from './scenario/run-scenario.io.js';
export type { Consumer, ConsumerContext } from './scenario/workloads/consumer.js';
export { backup, restore, verifyBackup } from './transfer/backup/backup.io.js';
export type { BackupSummary } from './transfer/backup/manifest.js';
export type { RestoreOptions, RestoreResult } from './transfer/backup/restore-backup.js';
export type { BackupOptions, BackupResult } from './transfer/backup/write-backup.js';

// These two bring most of the package's modules, which a program that only connects need not load.
type StartCluster = typeof import('./launcher/launch.io.js').startCluster;
type RunScenario = typeof import('./scenario/run-scenario.io.js').runScenario;

/** Starts a cluster as children of this process, and resolves once every partition is served. */
export const startCluster = (async (options) =>
  (await import('./launcher/launch.io.js')).startCluster(options)) as StartCluster;

/** Runs a built-in scenario, a file or an object, and resolves to its verdict. */
export const runScenario: RunScenario = async (scenario, options) =>
  (await import('./scenario/run-scenario.io.js')).runScenario(scenario, options);
