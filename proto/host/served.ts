/** Records that a server is about to send to a reader, by a gRPC scan or through a front. */
export interface Served {
  /** "grpc", or the front's name. */
  readonly via: string;
  /** As in `Call.caller`. */
  readonly caller: string;
  /** "namespace.set", or "namespace." for all of its sets. Empty if the server did not say. */
  readonly set: string;
  /** Those that a filter turned down count too. */
  readonly records: number;
  /** Of answers to requests by key: whether those may have changed records. A scan's page has none. */
  readonly writes?: boolean;
  /** Added on the way to the launcher: the holds that ran out with these records, and where. */
  readonly held?: { readonly server: string; readonly holds: readonly string[] };
}

/** How servers know a client. One that a scenario makes bears its workload's name, and a user's program none. */
export function clientCaller(workload?: string): string {
  return workload === undefined ? 'client' : `client/${encodeURIComponent(workload)}`;
}

/** The name by which faults know a caller. */
export function processOf(caller: string): string {
  return caller.startsWith('client/') ? 'client' : caller;
}
