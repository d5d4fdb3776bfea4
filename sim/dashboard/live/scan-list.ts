import type { ScanRow } from './view.js';

const RUNNING = ['planning', 'streaming', 'waiting'];
/** A scan reports twice a second. One that has been silent this long has lost its client. */
const SILENT_AFTER_MS = 5000;
const SCANS_KEPT = 256;
const ENDED_SHOWN = 4;
const RUNNING_SHOWN = 12;

/** The cluster's recent scans, the dashboard's own and any other client's. */
export class ScanList {
  private readonly scans = new Map<string, { row: ScanRow; heardAtMs: number }>();

  take(row: ScanRow, heardAtMs: number): void {
    // The feed echoes the dashboard's own scans, late and without their checks.
    if (this.scans.get(row.id)?.row.check && !row.check) return;
    this.scans.set(row.id, { row, heardAtMs });
    if (this.scans.size <= SCANS_KEPT) return;
    const rows = this.rows(heardAtMs);
    this.scans.delete((rows.findLast((each) => !isRunning(each)) ?? rows[rows.length - 1]).id);
  }

  running(nowMs: number): ScanRow[] {
    return this.rows(nowMs).filter(isRunning);
  }

  /** Newest first, the running before the ended. Other clients' scans push out no checked one. */
  shown(nowMs: number): ScanRow[] {
    const rows = this.rows(nowMs);
    const ended = rows.filter((row) => !isRunning(row));
    const kept = [true, false].flatMap((checked) =>
      ended.filter(({ check }) => Boolean(check) === checked).slice(0, ENDED_SHOWN),
    );
    return [
      ...rows.filter(isRunning).filter(({ check }, place) => check || place < RUNNING_SHOWN),
      ...ended.filter((row) => kept.includes(row)),
    ];
  }

  private rows(nowMs: number): ScanRow[] {
    return [...this.scans.values()]
      .reverse()
      .map(({ row, heardAtMs }) =>
        isRunning(row) && !row.check && nowMs - heardAtMs > SILENT_AFTER_MS
          ? { ...row, state: 'silent' }
          : row,
      );
  }
}

export function isRunning({ state }: ScanRow): boolean {
  return RUNNING.includes(state);
}
