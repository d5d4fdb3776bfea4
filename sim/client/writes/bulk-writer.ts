import { ShardlabError } from '../../../proto/base/errors.js';
import { describePartitions } from '../../../proto/base/partition-list.js';
import type { wire } from '../../../proto/base/wire.js';
import type { Host } from '../../../proto/host/host.js';
import { tunable } from '../../../proto/host/tunable.js';
import type { Deadline, Router } from '../../../proto/rpc/router.js';
import type { PartitionRows } from './packing.js';

const windowBytes = tunable('bulk window', 4 * 1024 * 1024);
/** After a quota has refused a request, it rests and then begins again with a few. */
const QUOTA_REST_MS = 100;
const FEW_REQUESTS = 8;

interface Job {
  readonly policy: wire.WritePolicy.$Properties | undefined;
  /** Each request gets the whole timeout, from when it is sent. */
  deadline(): Deadline;
  /** A request that is past the user's quota is sent again later. */
  readonly waits: boolean;
  readonly requests: number;
  left: number;
  /** Once one request has failed, those still waiting are not sent. */
  failure: ShardlabError | undefined;
  readonly unwritten: number[];
  settle(): void;
}

interface Waiting extends PartitionRows {
  readonly job: Job;
}

/** Sends the rows of `putMany` within a window of bytes, and in order within each partition. */
export class BulkWriter {
  /** For each partition with a request in flight or in `ready`, the requests behind that one. */
  private readonly behind = new Map<number, Waiting[]>();
  /** Those from `sent` on are yet to be sent. */
  private ready: Waiting[] = [];
  private sent = 0;
  private bytesInFlight = 0;
  /** How many more requests it may send. Each that succeeds allows two. */
  private allowed = Infinity;
  private isResting = false;

  constructor(
    private readonly host: Host,
    private readonly router: Router,
  ) {}

  write(
    packed: readonly PartitionRows[],
    policy: Job['policy'],
    deadline: Job['deadline'],
    waits: boolean,
  ): Promise<void> {
    if (packed.length === 0) return Promise.resolve();
    return new Promise((resolve, reject) => {
      const job: Job = {
        policy,
        deadline,
        waits,
        requests: packed.length,
        left: packed.length,
        failure: undefined,
        unwritten: [],
        settle: () => (job.failure ? reject(failureOf(job, job.failure)) : resolve()),
      };
      for (const { partition, rows } of packed) {
        const waiting = { partition, rows, job };
        if (this.behind.get(partition)?.push(waiting)) continue;
        this.behind.set(partition, []);
        this.ready.push(waiting);
      }
      this.pump();
    });
  }

  private pump(): void {
    while (this.sent < this.ready.length) {
      if (this.bytesInFlight >= windowBytes(this.host) || this.isResting || this.allowed <= 0)
        return;
      const waiting = this.takeReady();
      const { partition, rows, job } = waiting;
      if (job.failure) {
        this.finish(waiting, job.failure);
        continue;
      }
      this.bytesInFlight += rows.length;
      this.allowed--;
      const answered = (error?: ShardlabError): void => {
        this.bytesInFlight -= rows.length;
        this.allowed += 2;
        if (job.waits && error?.code === 'QUOTA_EXCEEDED') this.rest(waiting);
        else this.finish(waiting, error);
        this.pump();
      };
      this.router
        .send({ partition, put: rows, policy: job.policy }, job.deadline())
        .then(() => answered(), answered);
    }
  }

  private takeReady(): Waiting {
    const waiting = this.ready[this.sent++];
    if (2 * this.sent >= this.ready.length) {
      this.ready = this.ready.slice(this.sent);
      this.sent = 0;
    }
    return waiting;
  }

  private rest(refused: Waiting): void {
    this.ready.push(refused);
    if (this.isResting) return;
    this.isResting = true;
    this.host.after(QUOTA_REST_MS, () => {
      this.isResting = false;
      this.allowed = FEW_REQUESTS;
      this.pump();
    });
  }

  private finish({ partition, job }: Waiting, error: ShardlabError | undefined): void {
    const next = this.behind.get(partition)?.shift();
    if (next) this.ready.push(next);
    else this.behind.delete(partition);
    if (error) job.unwritten.push(partition);
    if (error?.inDoubt || !job.failure) job.failure = error;
    if (--job.left === 0) job.settle();
  }
}

function failureOf({ unwritten, requests }: Job, cause: ShardlabError): ShardlabError {
  const partitions = [...new Set(unwritten)].sort((a, b) => a - b);
  const others = unwritten.length < requests ? ' All others were.' : '';
  return new ShardlabError(
    cause.code,
    `${cause.message} Records of ${describePartitions(partitions)} may not have been written.${others}`,
    { partitions, cause },
  );
}
