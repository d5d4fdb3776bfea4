import { type Codec, wire } from './wire.js';

/** A gRPC method. Messages are sent as plain objects, and arrive as the generated classes. */
export interface Method<Request, Response, SentRequest = never, SentResponse = never> {
  readonly service: string;
  readonly name: string;
  /** Which sides may send more than one message. */
  readonly streams: 'neither' | 'responses' | 'both';
  /** Shardlab's own processes call it in plain frames. gRPC serves it all the same. */
  readonly isFramed?: boolean;
  readonly request: Codec<Request, SentRequest>;
  readonly response: Codec<Response, SentResponse>;
}

export function method<Request, Response, SentRequest, SentResponse>(
  path: `${string}/${string}`,
  streams: Method<unknown, unknown>['streams'],
  request: Codec<Request, SentRequest>,
  response: Codec<Response, SentResponse>,
): Method<Request, Response, SentRequest, SentResponse> {
  const [service, name] = path.split('/');
  return { service: `shardlab.${service}`, name, streams, request, response };
}

/** A long-lived call of many messages, each of which would cost several times as much in gRPC. */
function framed<Request, Response, SentRequest, SentResponse>(
  path: `${string}/${string}`,
  request: Codec<Request, SentRequest>,
  response: Codec<Response, SentResponse>,
): Method<Request, Response, SentRequest, SentResponse> {
  return { ...method(path, 'both', request, response), isFramed: true };
}

export const RECORDS = {
  getMap: method('Records/GetMap', 'neither', wire.GetMapRequest, wire.MapUpdate),
  scan: method('Records/Scan', 'responses', wire.ScanRequest, wire.ScanFrame),
  get: method('Records/Get', 'neither', wire.GetRequest, wire.Record),
  put: method('Records/Put', 'neither', wire.PutRequest, wire.WriteResult),
  delete: method('Records/Delete', 'neither', wire.DeleteRequest, wire.WriteResult),
  survey: method('Records/SurveyPartitions', 'neither', wire.SurveyRequest, wire.Survey),
  surveyIndex: method('Records/SurveyIndex', 'neither', wire.IndexSurveyRequest, wire.IndexSurvey),
  exchange: framed('Records/Exchange', wire.Requests, wire.Responses),
};

export const SCANS = {
  follow: method('Scans/Follow', 'both', wire.ScanTicket, wire.ScanTerms),
  list: method('Scans/List', 'neither', wire.ListScansRequest, wire.ScanListing),
  steer: method('Scans/Steer', 'neither', wire.ScanTerms, wire.ScanListing),
};

export const UDF = {
  check: method('Udf/Check', 'neither', wire.ModuleSource, wire.ModuleFunctions),
  aggregate: method('Udf/Aggregate', 'neither', wire.Aggregation, wire.AggregationResults),
  register: method('Udf/Register', 'neither', wire.ModuleSource, wire.ModuleChange),
  remove: method('Udf/Remove', 'neither', wire.RemoveModuleRequest, wire.ModuleChange),
  fetch: method('Udf/Fetch', 'neither', wire.ModuleEntry, wire.ModuleSource),
};

export const JOBS = {
  run: method('Jobs/Run', 'neither', wire.RunJobRequest, wire.JobReport),
  list: method('Jobs/List', 'neither', wire.ListJobsRequest, wire.JobReports),
  show: method('Jobs/Show', 'neither', wire.ShowJobRequest, wire.JobReport),
  steer: method('Jobs/Steer', 'neither', wire.SteerJobRequest, wire.JobReport),
  tally: method('JobTallies/Tally', 'neither', wire.TallyRequest, wire.Tallies),
};

export const QUOTAS = {
  draw: method('Quotas/Draw', 'neither', wire.QuotaRequest, wire.QuotaGrant),
};

export const REPLICATION = {
  replicate: framed('Replication/Replicate', wire.ReplicaRequests, wire.ReplicaReplies),
  copy: framed('Replication/Copy', wire.CopySteps, wire.CopyReplies),
};

export const COORDINATOR = {
  getMap: method('Coordinator/GetMap', 'neither', wire.GetMapRequest, wire.MapUpdate),
  watchMap: method('Coordinator/WatchMap', 'both', wire.ClientEvents, wire.MapUpdate),
  session: framed('Coordinator/Session', wire.NodeMessage, wire.CoordinatorMessage),
  getStatus: method('Coordinator/GetStatus', 'neither', wire.Empty, wire.ClusterStatus),
  watchStatus: method('Coordinator/WatchStatus', 'responses', wire.Empty, wire.ClusterStatus),
  watchLeader: method('Coordinator/WatchLeader', 'responses', wire.Empty, wire.Leadership),
  getPermit: method('Coordinator/GetPermit', 'neither', wire.Empty, wire.Permit),
  removeNode: method('Coordinator/RemoveNode', 'neither', wire.RemoveNodeRequest, wire.Empty),
  forgetStorage: method(
    'Coordinator/ForgetStorage',
    'neither',
    wire.ForgetStorageRequest,
    wire.Empty,
  ),
  storeMarks: method('Coordinator/StoreMarks', 'neither', wire.Empty, wire.Empty),
  movePartition: method(
    'Coordinator/MovePartition',
    'neither',
    wire.MovePartitionRequest,
    wire.Empty,
  ),
  revive: method('Coordinator/Revive', 'neither', wire.ReviveRequest, wire.Revived),
  changeCatalog: method('Coordinator/ChangeCatalog', 'neither', wire.CatalogChange, wire.Catalog),
  configure: method('Coordinator/Configure', 'neither', wire.Settings, wire.Settings),
};
