import { ShardlabError } from '../../../proto/base/errors.js';
import { type JobStatus, jobStateText } from '../../client/admin/job-status.js';
import type { Client } from '../../client/client.js';
import { jsonText } from '../../transfer/text/json-text.js';
import type { JobRow, JobsSummary } from './view.js';

const ASK_MS = 500;
const STALE_MS = 3000;
const JOBS_SHOWN = 4;
const KEY_LENGTH = 80;

/** The coordinator's jobs, asked for while a page is open. */
export class JobList {
  private jobs: JobStatus[] = [];
  /** When the call that is still unanswered was first tried. */
  private askedAtMs: number | undefined;
  private isAsking = false;

  constructor(
    private readonly client: Client,
    isWatched: () => boolean,
  ) {
    setInterval(() => !this.isAsking && isWatched() && this.ask(), ASK_MS);
  }

  get states(): string[] {
    return this.jobs.map(({ state }) => state);
  }

  /** Newest first, the running before the ended. */
  shown(nowMs: number): JobsSummary {
    const isRunning = (job: JobStatus): number => Number(job.state === 'running');
    const rest = this.jobs.toSorted((a, b) => isRunning(b) - isRunning(a) || b.id - a.id);
    return {
      rows: rest.splice(0, JOBS_SHOWN).map(rowOf),
      more: rest.length,
      moreUnsuccessful: rest.filter((job) => job.failed > 0 || job.state === 'aborted').length,
      isStale: nowMs - (this.askedAtMs ?? nowMs) > STALE_MS,
    };
  }

  private async ask(): Promise<void> {
    this.isAsking = true;
    this.askedAtMs ??= Date.now();
    try {
      this.jobs = await this.client.jobs.list();
      this.askedAtMs = undefined;
    } catch (error) {
      if (!(error instanceof ShardlabError)) throw error;
    }
    this.isAsking = false;
  }
}

function rowOf(job: JobStatus): JobRow {
  const { id, succeeded, action, filter, dryRun, examined, matched, changed, failed, reason } = job;
  return {
    ...{ id, succeeded, action, filter, dryRun, examined, matched, changed, failed, reason },
    target: job.set === '' ? job.namespace : `${job.namespace}.${job.set}`,
    state: jobStateText(job),
    share: job.partitionsDone / job.partitions,
    errors: job.errors.map(({ set, key, message }) => {
      const text = jsonText(key);
      const shown = text.length > KEY_LENGTH ? `${text.slice(0, KEY_LENGTH)}…` : text;
      return { record: `${set} ${shown}`, message };
    }),
  };
}
