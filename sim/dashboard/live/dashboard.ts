import type { Client } from '../../client/client.js';
import { frontFields, fronts } from '../../fronts/registry.js';
import type { ReceivedEvent } from '../../launcher/reach/feed-reader.io.js';
import { nodeNumber } from '../grid.js';
import { withAdvice } from './advice.js';
import { FeedState } from './cluster-state.js';
import { EventLog } from './event-log.js';
import { IndexList } from './index-list.js';
import { JobList } from './job-list.js';
import { MachineActivity } from './machine-activity.js';
import { Probe } from './probe.js';
import { RecordCount } from './record-count.js';
import { SampleData } from './sample-data.js';
import { ScanList } from './scan-list.js';
import { Throughput } from './throughput.js';
import type { ClusterSummary, NodeRow, TrafficSample, View } from './view.js';

const SAMPLE_MS = 1000;
const SAMPLES_KEPT = 180;

/** All that the dashboard knows of its cluster. Everything in it has a bounded size. */
export class Dashboard {
  readonly state = new FeedState((losses, atMs) => {
    this.log.takeLosses(losses, atMs);
    this.sampleData.keys.lose(losses.lost);
  });
  readonly machines = new MachineActivity(this.state);
  readonly log = new EventLog();
  readonly sampleData: SampleData;
  readonly probe: Probe;
  readonly indexes: IndexList;
  /** Why the coordinator last refused to give its status. */
  refusal = '';
  private readonly scans = new ScanList();
  private readonly jobs: JobList;
  private readonly records: RecordCount;
  private readonly throughput = new Throughput();
  private samples: readonly TrafficSample[] = [];

  constructor(
    readonly client: Client,
    isWatched: () => boolean,
    /** The title of a real cluster's system. Our client cannot reach one. */
    readonly peer?: string,
  ) {
    const { map } = this.state;
    this.sampleData = new SampleData(
      client,
      map,
      (row) => this.scans.take(row, Date.now()),
      (error) => withAdvice(error, this.log),
    );
    this.probe = new Probe(client, map, isWatched);
    this.jobs = new JobList(client, isWatched);
    this.records = new RecordCount(client, isWatched);
    this.indexes = new IndexList(client, isWatched);
    setInterval(() => this.sample(), SAMPLE_MS);
  }

  take(event: ReceivedEvent): void {
    const nowMs = Date.now();
    this.state.take(event, nowMs);
    if (event.type === 'transition') {
      this.machines.takeTransition(event);
      this.log.takeTransition(event, nowMs);
    } else if (event.type === 'scan') this.scans.take(event, nowMs);
    else if (event.type === 'status') this.machines.prune(this.scans.running(nowMs));
    else if (event.type === 'map') this.sampleData.noticeTruncations();
    else if (event.type === 'activity') this.machines.takeActivity(event);
  }

  view(): View {
    const nowMs = Date.now();
    const { sampleData, scans, machines } = this;
    for (const row of sampleData.running()) scans.take(row, nowMs);
    return {
      nowMs,
      staleSinceMs: this.state.staleSince(nowMs),
      refusal: this.refusal,
      cluster: this.summary(),
      grid: this.state.grid(),
      nodes: this.nodes(),
      migrations: machines.activity.oldest,
      scans: scans.shown(nowMs),
      jobs: this.jobs.shown(nowMs),
      indexes: this.indexes.rows,
      samples: this.samples,
      events: this.log.events,
      faults: this.log.faults,
      machines: machines.counts(scans.running(nowMs), this.jobs.states, this.indexes.rows),
      work: {
        set: sampleData.set,
        loaded: sampleData.keys.held,
        lost: sampleData.keys.lost,
        loading: sampleData.isLoading,
        traffic: this.probe.traffic,
      },
    };
  }

  private summary(): ClusterSummary {
    const { partitions, replicas, settled, migrations, underReplicated, unavailable, lost } =
      this.state.status;
    const addresses = frontFields([...this.log.processes, ...this.state.status.nodes]);
    return {
      peer: this.peer,
      coordinator: this.client.admin.coordinator,
      coordinatorProcess: this.log.processOf('coordinator'),
      fronts: fronts().flatMap(({ name, title, runsOn }) => {
        const address = addresses[name];
        const process = runsOn === 'gateway' && !this.peer ? this.log.processOf(name) : undefined;
        return address
          ? {
              name,
              title,
              address,
              process,
              connections: this.peer ? undefined : this.log.connectionsOf(name),
            }
          : [];
      }),
      records: this.records.value,
      ...{ partitions, replicas, migrations, underReplicated },
      // The coordinator is content with as many copies as the nodes allow.
      settled: settled && underReplicated === 0,
      unavailable: unavailable.length,
      lost: lost.length,
    };
  }

  private nodes(): NodeRow[] {
    return this.state.status.nodes
      .filter(({ state }) => state !== 'left')
      .map(({ id, zone, state, primaries, copies, load, awaited, outdated }) => ({
        ...{ id, state, process: this.log.processOf(id), primaries, copies },
        zone: zone ?? undefined,
        records: load?.records ?? 0,
        memoryBytes: load?.memoryBytes ?? 0,
        full: load?.full ?? false,
        awaited: awaited?.length ?? 0,
        outdated: outdated ?? false,
        diskFailure: load?.diskFailure ?? '',
      }))
      .sort((one, other) => nodeNumber(one.id) - nodeNumber(other.id));
  }

  private sample(): void {
    const atMs = Date.now();
    const nodes = this.state.staleSince(atMs) === null ? this.state.status.nodes : undefined;
    const sample = {
      atMs,
      ...this.throughput.rates(nodes, this.state.heardAtMs),
      ...this.probe.drain(),
    };
    this.samples = [...this.samples, sample].slice(-SAMPLES_KEPT);
  }
}
