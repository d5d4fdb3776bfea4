import { ShardlabError } from '../../../proto/base/errors.js';
import { type Method, SCANS } from '../../../proto/base/methods.js';
import type { wire } from '../../../proto/base/wire.js';
import type { Host } from '../../../proto/host/host.js';
import { hasFailed, type PartitionMap } from '../../../proto/model/partition-map.js';
import {
  changeTerms,
  firstTerms,
  fullName,
  type Priority,
  priorityOf,
  type ScanChange,
  type ScanTerms,
  supersedes,
} from '../../../proto/model/scan-terms.js';
import { callUnary } from '../../../proto/rpc/calls.js';
import { checkChange } from '../scan/scan-options.js';

const NODE_TIMEOUT_MS = 2000;

/** A scan is in the first of these states that it has on any node. */
const STATES = ['aborted', 'suspended', 'waiting', 'running', 'silent', 'ended'] as const;

/** Nodes cannot tell whether a consumer finished or left, so both read "ended". */
type ScanState = (typeof STATES)[number];

interface ScanWork {
  readonly state: ScanState;
  readonly workers: number;
  /** Records sent. The consumer may not have taken the last of them yet. */
  readonly records: number;
  readonly partitionsDone: number;
}

/** A scan, summed over the nodes that answer. What a node did before it restarted is missing. */
export interface ScanStatus extends ScanWork {
  readonly id: string;
  readonly namespace: string;
  /** Null for a scan of all sets. */
  readonly set: string | null;
  /** Null for no limit. */
  readonly rps: number | null;
  readonly priority: Priority;
  readonly elapsedMs: number;
  readonly nodes: readonly (ScanWork & { readonly node: string })[];
}

type NodeEntry = readonly [node: string, entry: wire.ScanEntry];

/** Lists and steers the scans of every client, by asking the nodes. */
export class ScanAdmin {
  /** @internal */
  constructor(
    private readonly host: Host,
    private readonly map: () => Promise<PartitionMap>,
  ) {}

  /** Those that run and the last that ended, the longest first. If users share an id, later ones are ID@USER. */
  async list(): Promise<ScanStatus[]> {
    const ids = new Set<string>();
    return byScan(await this.ask(SCANS.list, {})).map((entries) => {
      const status = statusOf(entries);
      const id = ids.has(status.id) ? nameOf(entries[0]) : status.id;
      ids.add(id);
      return { ...status, id };
    });
  }

  /** Rejects with NOT_FOUND if no node knows the scan. */
  async show(id: string): Promise<ScanStatus> {
    return statusOf(await this.find(id));
  }

  /** Changes a running scan's rate or priority. */
  set(id: string, change: ScanChange): Promise<ScanStatus> {
    return this.steer(id, (terms) => changeTerms(terms, checkChange(change)));
  }

  /** The scan's consumer gets ABORTED, with a cursor. */
  abort(id: string): Promise<ScanStatus> {
    return this.steer(id, (terms) => ({ ...changeTerms(terms, {}), aborted: true }));
  }

  private async steer(id: string, next: (terms: ScanTerms) => ScanTerms): Promise<ScanStatus> {
    const entries = await this.find(id);
    const { state } = statusOf(entries);
    if (state === 'ended' || state === 'aborted') {
      const end = state === 'ended' ? 'has ended' : 'was aborted';
      throw new ShardlabError('NOT_FOUND', `Scan ${id} is not running: it ${end}.`);
    }
    const terms = { ...next(termsOf(entries)), id: nameOf(entries[0]) };
    return statusOf(someOf(id, await this.ask(SCANS.steer, terms)));
  }

  private async find(id: string): Promise<NodeEntry[]> {
    return someOf(id, id ? await this.ask(SCANS.list, { id }) : []);
  }

  /** One node is enough to steer a scan, since its client tells the others. */
  private async ask<Sent>(
    method: Method<unknown, wire.ScanListing, Sent>,
    request: NoInfer<Sent>,
  ): Promise<NodeEntry[]> {
    const nodes = (await this.map()).nodes.filter((node) => !hasFailed(node) && !node.gone);
    const answers = await Promise.allSettled(
      nodes.map(async ({ id, address }) => {
        const { scans } = await callUnary(this.host, address, method, request, NODE_TIMEOUT_MS);
        return scans.map((entry): NodeEntry => [id, entry]);
      }),
    );
    for (const answer of answers)
      if (answer.status === 'rejected' && answer.reason.denied) throw answer.reason;
    if (answers.every(({ status }) => status === 'rejected'))
      throw new ShardlabError('UNREACHABLE', 'No node answers. See "shardlab status".');
    return answers.flatMap((answer) => (answer.status === 'fulfilled' ? answer.value : []));
  }
}

function nameOf([, { terms, owner }]: NodeEntry): string {
  return fullName(terms?.id ?? '', owner);
}

/** The entries of each scan, the longest scan first. */
function byScan(entries: readonly NodeEntry[]): NodeEntry[][] {
  const scans = new Map<string, NodeEntry[]>();
  for (const entry of entries)
    scans.set(nameOf(entry), [...(scans.get(nameOf(entry)) ?? []), entry]);
  return [...scans.values()].sort(
    (one, other) => statusOf(other).elapsedMs - statusOf(one).elapsedMs,
  );
}

function someOf(id: string, entries: NodeEntry[]): NodeEntry[] {
  if (entries.length > 0) return byScan(entries)[0];
  throw new ShardlabError(
    'NOT_FOUND',
    `There is no scan "${id}", or it ended too long ago. "shardlab scans list" shows them.`,
  );
}

function termsOf(entries: readonly NodeEntry[]): ScanTerms {
  return entries
    .map(([, { terms }]): ScanTerms => terms ?? firstTerms(''))
    .reduce((newest, terms) => (supersedes(terms, newest) ? terms : newest));
}

function statusOf(entries: readonly NodeEntry[]): ScanStatus {
  const terms = termsOf(entries);
  const [[, { target }]] = entries;
  const dot = target.indexOf('.');
  const nodes = entries.map(([node, { state, workers, records, partitionsDone }]) => ({
    node,
    state: state as ScanState,
    workers,
    records,
    partitionsDone,
  }));
  const sum = (field: Exclude<keyof ScanWork, 'state'>): number =>
    nodes.reduce((total, work) => total + work[field], 0);
  return {
    id: terms.id,
    namespace: target.slice(0, dot),
    set: target.slice(dot + 1) || null,
    state: STATES.find((state) => nodes.some((work) => work.state === state)) ?? 'ended',
    rps: terms.rps || null,
    priority: priorityOf(terms),
    workers: sum('workers'),
    records: sum('records'),
    partitionsDone: sum('partitionsDone'),
    elapsedMs: Math.round(Math.max(...entries.map(([, { elapsedMs }]) => elapsedMs))),
    nodes,
  };
}
