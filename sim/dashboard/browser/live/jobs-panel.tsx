import type { VNode } from 'preact';
import type { JobRow, View } from '../../live/view.js';
import { count, counted } from '../drawing/format.js';
import { Badge, Defects, Meter, Panel, type Tone } from '../drawing/parts.js';

export function JobsPanel({ view: { jobs, work } }: { view: View }): VNode {
  const { rows, more, moreUnsuccessful, isStale } = jobs;
  return (
    <Panel title="Jobs" note={isStale && <Badge tone="warn">not up to date</Badge>}>
      {rows.length === 0 && (
        <p class="muted">
          Background jobs show here. Try{' '}
          <code>shardlab job run {work.set || 'SET'} --add visits=1</code>.
        </p>
      )}
      {rows.length > 0 && (
        <div class="jobs">
          {rows.map((job) => (
            <Job key={job.id} {...job} />
          ))}
        </div>
      )}
      {more > 0 && (
        <p class="muted">
          <code>shardlab job list</code> has {counted(more, 'other job')}.{' '}
          {moreUnsuccessful > 0 && (
            <Badge tone="bad">{count(moreUnsuccessful)} with failures or aborted</Badge>
          )}
        </p>
      )}
    </Panel>
  );
}

function Job(job: JobRow): VNode {
  const { id, filter, dryRun, reason } = job;
  const tone = toneOf(job);
  return (
    <article class="job stack" aria-label={`Job ${id}`}>
      <div class="row">
        <h3>{job.target}</h3>
        <span class="muted">
          {dryRun ? 'dry run' : 'job'} {id}: {job.action}
        </span>
        <Badge tone={tone}>{job.state}</Badge>
      </div>
      {filter && <code class="muted">where {filter}</code>}
      <Meter share={job.share} colour={tone === 'bad' ? 'var(--bad)' : undefined} />
      <ul class="legend">
        <li>
          <b>{count(job.examined)}</b> examined
        </li>
        {filter && (
          <li>
            <b>{count(job.matched)}</b> matched
          </li>
        )}
        <li>
          <b>{count(job.changed)}</b> {dryRun ? 'would change' : 'changed'}
        </li>
        <li>
          <Defects value={job.failed} /> {dryRun ? 'would fail' : 'failed'}
        </li>
      </ul>
      {reason && <p class={tone}>{reason}</p>}
      {job.errors.length > 0 && (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it.
        <ul class="errors" aria-label="Sample errors" tabIndex={0}>
          {job.errors.map(({ record, message }) => (
            <li>
              <code>{record}</code> {message}
            </li>
          ))}
        </ul>
      )}
    </article>
  );
}

function toneOf({ succeeded, state, failed, reason }: JobRow): Tone {
  if (succeeded) return 'good';
  if (failed > 0 || state !== 'running') return 'bad';
  return reason ? 'warn' : 'muted';
}
