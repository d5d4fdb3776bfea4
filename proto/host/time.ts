import { badInput } from '../base/errors.js';
import type { Host, Timer } from './host.js';

/** Milliseconds, or text such as "250ms", "3s", "2m", "1h" or "1d". */
export type Duration = number | string;

/** How often a node tells the coordinator that it lives. */
export const HEARTBEAT_MS = 250;

const UNITS_MS: Record<string, number> = { ms: 1, s: 1e3, m: 60e3, h: 3600e3, d: 86_400e3 };

export function durationMs(duration: Duration): number {
  if (typeof duration === 'number' && duration >= 0) return duration;
  const parts = /^(\d+(?:\.\d+)?) ?(ms|s|m|h|d)$/i.exec(String(duration).trim());
  if (!parts) {
    throw badInput(`"${duration}" is not a duration. Give a unit, as in 250ms, 3s, 2m, 1h or 1d.`);
  }
  return Number(parts[1]) * UNITS_MS[parts[2].toLowerCase()];
}

export function sleep(host: Host, delayMs: number): Promise<void> {
  return new Promise((resolve) => host.after(delayMs, resolve));
}

/** Runs `tick` until cancelled. Ticks missed while the process stalls are not made up. */
export function every(host: Host, intervalMs: number, tick: () => void): Timer {
  const run = (): void => {
    timer = host.after(intervalMs, run);
    tick();
  };
  let timer = host.after(intervalMs, run);
  return { cancel: () => timer.cancel() };
}

/** A function that has `run` called soon, once, however often it is called until then. */
export function coalesced(host: Host, run: () => void): () => void {
  let due = false;
  const fire = (): void => {
    due = false;
    run();
  };
  return () => {
    if (due) return;
    due = true;
    host.soon(fire);
  };
}
