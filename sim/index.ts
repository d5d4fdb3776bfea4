/// <reference types="node" preserve="true" />
export type { Role, User } from '../proto/access/roles.js';
export { addUser, changeUser, removeUser } from '../proto/access/users-file.io.js';
export type { SetCount } from '../proto/catalog.js';
export type { Key } from '../proto/encoding/keys.js';
export type { StoredRecord } from '../proto/encoding/record-reader.js';
export type { SortKey, SortKeyType } from '../proto/encoding/sort-keys.js';
export { type Bins, type BinsInput, Double, type Value } from '../proto/encoding/values.js';
export { type ErrorCode, ShardlabError } from '../proto/errors.js';
export { type Filter, type Term, where } from '../proto/filters/builder.js';
export type { FilterValue } from '../proto/filters/format.js';
export type { GlobalIndexDefinition, WriteRate } from '../proto/global-indexes.js';
export type { KeyCondition } from '../proto/key-conditions.js';
export type { BinOperation } from '../proto/operations.js';
export type { Priority, ScanChange } from '../proto/scan-terms.js';
export type {
  IndexDefinition,
  IndexState,
  KeyBin,
  Projection,
  SetDefinition,
} from '../proto/set-definitions.js';
export type { Duration } from '../proto/time.js';
export type { Transition } from '../proto/transition.js';
export type { ModuleEntry, Udf } from '../proto/udf.js';
export type { Admin } from './client/admin.js';
export type { CatalogAdmin, NamespaceStatus, SetDescription } from './client/catalog-admin.js';
export type { CallOptions, Client, ReadOptions, WriteOptions } from './client/client.js';
export type {
  GlobalIndexStatus,
  IndexAdmin,
  IndexWaitOptions,
  TableChange,
  TableDescription,
} from './client/index-admin.js';
export { JobError, type JobFailure, type JobStatus } from './client/job-status.js';
export type { JobOptions, Jobs, JobWaitOptions } from './client/jobs.js';
export type { Page, PageOptions } from './client/page.js';
export type { ExecutorPool, PoolStatus } from './client/pools/executor-pool.js';
export { ExecutorPools, executorPools } from './client/pools/executor-pools.js';
export type { GetResult, Gets } from './client/pools/gets.js';
export type { Listener } from './client/pools/listen.js';
export type { PoolSettings } from './client/pools/pool-settings.js';
export type { Scan, ScanProgress } from './client/scan.js';
export type { ScanAdmin, ScanStatus } from './client/scan-admin.js';
export type { QueryOptions, ScanOptions, ScanTarget, Strategy } from './client/scan-options.js';
export type { ExecuteOptions, UdfClient } from './client/udf-client.js';
export type { Cluster, Crash, ProcessInfo } from './cluster/cluster.js';
export type { Fault } from './cluster/faults/faults.js';
export type { FaultHandle } from './cluster/faults/injector.js';
export { type ConnectOptions, connect } from './cluster/processes/connect.io.js';
export { startCluster } from './cluster/processes/launch.io.js';
export type { StartOptions } from './cluster/processes/start-options.io.js';
export type { ClusterStatus, NodeStatus } from './cluster/status.js';
export { explain } from './scenario/explain.js';
export type { Scenario } from './scenario/file/schema.js';
export type { RunResult, RunSummary, Timeline, Verdict } from './scenario/result.js';
export { type RunOptions, runScenario } from './scenario/run-scenario.io.js';
export type { Consumer, ConsumerContext } from './scenario/workloads/consumer.js';
export { backup, restore, verifyBackup } from './transfer/backup/backup.io.js';
export type { BackupSummary } from './transfer/backup/manifest.js';
export type { RestoreOptions, RestoreResult } from './transfer/backup/restore-backup.js';
export type { BackupOptions, BackupResult } from './transfer/backup/write-backup.js';
