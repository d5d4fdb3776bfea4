import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Strategy } from '../../../client/scan/scan-options.js';
import { isRunning } from '../../live/scan-list.js';
import type { ScanRow } from '../../live/view.js';
import { count } from '../drawing/format.js';
import { Badge, Choice, Defects, Meter, Panel, type Tone } from '../drawing/parts.js';
import { ActionButton } from './action-button.js';

const STRATEGIES = [
  ['per-partition', 'per-partition'],
  ['per-node', 'per-node'],
  ['restart', 'restart'],
] as const;
const PACES = [
  [10, 'over 10 s'],
  [30, 'over 30 s'],
  [120, 'over 2 min'],
  [0, 'at full speed'],
] as const;

interface Props {
  readonly scans: readonly ScanRow[];
  readonly partitions: number;
  /** The scan that the grid shows. */
  readonly followed: ScanRow | undefined;
  onFollow(id: string, follow: boolean): void;
}

export function ScansPanel({ scans, partitions, followed, onFollow }: Props): VNode {
  const [strategy, setStrategy] = useState<Strategy>('per-partition');
  const [seconds, setSeconds] = useState<number>(10);
  const compares = strategy === 'per-node';
  const controls = (
    <>
      <Choice label="Strategy" options={STRATEGIES} value={strategy} onChange={setStrategy} />
      <Choice label="Pace" options={PACES} value={seconds} onChange={setSeconds} />
      <ActionButton
        class="primary"
        action={compares ? { do: 'compare', seconds } : { do: 'scan', strategy, seconds }}
      >
        Start checked scan
      </ActionButton>
    </>
  );
  return (
    <Panel title="Scans" controls={controls}>
      {compares && (
        <p class="muted">
          A per-node scan goes wrong when partitions move. So a node will join while it runs, and
          leave afterwards. A per-partition scan runs beside it.
        </p>
      )}
      {scans.length === 0 && !compares && (
        <p class="muted">
          A checked scan counts every sample record as it arrives. Start one, then kill a node.
          Other clients’ scans show here too.
        </p>
      )}
      {scans.map((scan) => {
        const { id, check, delivered } = scan;
        const [tone, verdict] = verdictOf(scan);
        const share = check
          ? 1 - check.outstanding / check.expected
          : finishedBy(scan).size / partitions;
        return (
          <article key={id} class="scan stack" aria-label={`Scan of ${scan.target}`}>
            <div class="row">
              <h3>{scan.target}</h3>
              <span class="muted">{check?.strategy ?? 'not checked'}</span>
              <Badge tone={tone}>{verdict}</Badge>
              <span class="end">
                <button
                  type="button"
                  class="quiet"
                  aria-pressed={scan === followed}
                  onClick={() => onFollow(id, scan !== followed)}
                >
                  Show on grid
                </button>
                {check && isRunning(scan) && (
                  <ActionButton class="quiet" action={{ do: 'stop-scan', id }}>
                    Stop
                  </ActionButton>
                )}
              </span>
            </div>
            <Meter share={!check && scan.state === 'done' ? 1 : share} />
            <ul class="legend">
              <li>
                <b>{count(delivered)}</b> delivered
              </li>
              {check && (
                <li>
                  <Defects value={check.duplicates} />{' '}
                  {check.duplicates === 1 ? 'duplicate' : 'duplicates'}
                </li>
              )}
              {check && scan.state === 'done' && (
                <li>
                  <Defects value={check.outstanding} /> missing
                </li>
              )}
              {check && scan.state !== 'done' && (
                <li>
                  <b>{count(check.outstanding)}</b> {isRunning(scan) ? 'to come' : 'not reached'}
                </li>
              )}
              <li>
                <b>{count(scan.resumes)}</b> {scan.resumes === 1 ? 'resume' : 'resumes'}
              </li>
              {check?.joined && <li>{check.joined} joined meanwhile</li>}
            </ul>
            {check?.failure && <p class="bad">{check.failure}</p>}
          </article>
        );
      })}
    </Panel>
  );
}

/** The partitions that a scan has finished. */
export function finishedBy({ finished }: ScanRow): Set<number> {
  const partitions = new Set<number>();
  // Five digits hold any partition, and bound the work that another client's report can cause.
  for (const [, first, last = first] of finished.matchAll(/(\d{1,5})(?:-(\d{1,5}))?/g)) {
    for (let partition = Number(first); partition <= Number(last); partition++)
      partitions.add(partition);
  }
  return partitions;
}

function verdictOf({ state, check }: ScanRow): [Tone, string] {
  if (state === 'failed') return ['bad', state];
  if (state === 'waiting') return ['warn', state];
  if (state !== 'done') return ['muted', state];
  if (!check) return ['good', state];
  return check.duplicates + check.outstanding === 0 ? ['good', 'exact'] : ['bad', 'not exact'];
}
