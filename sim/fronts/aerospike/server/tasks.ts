import { createHash } from 'node:crypto';
import { checkOwner } from '../../../../proto/host/roles.js';
import type { JobStatus } from '../../../client/admin/job-status.js';
import { jobOf } from '../node/job.js';
import { udfCallOf } from '../node/udf-calls.js';
import { OPERATION } from '../wire/messages.js';
import { EXTENSION } from '../wire/node-requests.js';
import { badRequest, RESULT, Refusal } from '../wire/results.js';
import { type Exchange, HOLD_MS } from './exchange.js';
import type { ScanRequest } from './scan-request.js';
import { ServedScan } from './served-scan.js';
import { peersIn } from './topology.js';

const MAX_SCANS = 512;
const KEPT_JOBS = 1000;
/** Within the second that a client waits for an info command. */
const ASK_MS = 700;

export type TaskJob = JobStatus & { readonly taskId: string };

/** The scans that one node serves, and the background jobs that clients know by a task id. */
export class Tasks {
  readonly scans = new Set<ServedScan>();
  /** The ids of the latest jobs that a client has told this node of. */
  private readonly told = new Set<number>();

  async scan(exchange: Exchange, request: ScanRequest): Promise<void> {
    if (this.scans.size >= MAX_SCANS)
      throw new Refusal(RESULT.FORBIDDEN, `A node serves ${MAX_SCANS} scans at once.`);
    const scan = new ServedScan(exchange, request);
    this.scans.add(scan);
    await scan.run().finally(() => this.scans.delete(scan));
  }

  /**
   * A client tells every node, with one task id. All of them ask the coordinator with one token, so
   * it starts one job, which covers every partition wherever that moves.
   */
  async startJob(exchange: Exchange, request: ScanRequest): Promise<void> {
    const { client, map } = exchange;
    const { namespace, set, message, query, taskId } = request;
    jobOf(message); // Refuses what the nodes would.
    const udf = udfCallOf(message);
    if (udf && !map.catalog.modules.some(({ name }) => name === udf.module))
      throw new Refusal(RESULT.UDF, `No module "${udf.module.slice(0, 80)}" is registered.`);
    const most = map.settings.backgroundQueryMaxRps;
    if (request.rps > most) throw badRequest(`A job may run at ${most} records a second.`);
    const hash = createHash('sha256').update(query).digest('hex').slice(0, 12);
    const prefix = `${EXTENSION}/${taskId}/${hash}/`;
    let job: JobStatus | undefined = (await client.jobs.withToken(prefix, HOLD_MS)).at(-1);
    // A node that is told twice knows that the program has used its id again, for another run.
    if (!job || this.told.has(job.id)) {
      if (job?.state === 'running') throw badRequest(`The task ${taskId} is still running.`);
      const action = message.operations
        .map(({ kind, name }) => `${verbOf(kind)} ${name}`.trim())
        .join(', ');
      job = await client.jobs.start({
        token: `${prefix}${job?.id ?? 0}`,
        work: { namespace, set, udf, extension: { name: EXTENSION, body: query, action } },
        // The client's rate is for each node.
        rps: Math.min(most, request.rps * peersIn(map).length),
      });
    }
    if (this.told.add(job.id).size > KEPT_JOBS) this.told.delete([...this.told][0]);
  }

  /** Oldest first. With no id, all. */
  async jobs({ client }: Exchange, taskId?: string): Promise<TaskJob[]> {
    const jobs = await client.jobs.withToken(
      `${EXTENSION}/${taskId === undefined ? '' : `${taskId}/`}`,
      ASK_MS,
    );
    return jobs.map((job) => ({ ...job, taskId: job.token.split('/')[1] }));
  }

  /** Returns whether there was such a task. */
  async abort(exchange: Exchange, taskId: string): Promise<boolean> {
    const { client, host, user } = exchange;
    const scans = [...this.scans].filter(({ request }) => request.taskId === taskId);
    for (const scan of scans) {
      checkOwner(host.users?.named(user ?? ''), scan.user, 'scan');
      scan.isAborted = true;
    }
    const job = scans.length > 0 ? undefined : (await this.jobs(exchange, taskId)).at(-1);
    if (job) await client.jobs.abort(job.id);
    return scans.length > 0 || job !== undefined;
  }
}

function verbOf(kind: number): string {
  const [name = ''] = Object.entries(OPERATION).find(([, code]) => code === kind) ?? [];
  return name.toLowerCase().replace('_', ' ');
}
