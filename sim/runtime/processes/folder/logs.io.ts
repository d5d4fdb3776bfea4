import { createReadStream, readFileSync, statSync, writeFileSync } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { setTimeout } from 'node:timers/promises';
import { badInput } from '../../../../proto/base/errors.js';
import { loggedProcesses, logPath } from './folder.io.js';

const POLL_MS = 200;
const MAX_LOG_BYTES = 8 * 2 ** 20;
const KEPT_BYTES = MAX_LOG_BYTES / 2;

/** A line of pino's, with the name of the process that wrote it. */
export interface LogEntry {
  readonly process: string;
  readonly time: number;
  readonly level: string;
  readonly msg: string;
  readonly err?: { readonly stack?: string };
  readonly [field: string]: unknown;
}

/** Drops the older part of each log that is too long. A line that is written just then may be lost. */
export function trimLogs(dir: string): void {
  for (const name of loggedProcesses(dir)) {
    const path = logPath(dir, name);
    if (statSync(path).size <= MAX_LOG_BYTES) continue;
    const tail = readFileSync(path).subarray(-KEPT_BYTES);
    // In place, since its process holds it open for appending.
    writeFileSync(path, tail.subarray(tail.indexOf('\n') + 1));
  }
}

/** Yields what the logs hold, in order of time, and then again and again what has been added. */
export async function* readLogs(dir: string, names: readonly string[]): AsyncGenerator<LogEntry[]> {
  const known = loggedProcesses(dir);
  if (known.length === 0)
    throw badInput(`There are no logs in ${dir}. Give a cluster's folder with --dir.`);
  const unknown = names.find((name) => !known.includes(name));
  if (unknown)
    throw badInput(`There is no log of "${unknown}". There are logs of ${known.join(', ')}.`);

  const offsets = new Map<string, number>();
  for (;;) {
    const entries: LogEntry[] = [];
    for (const name of loggedProcesses(dir)) {
      if (names.length > 0 && !names.includes(name)) continue;
      const start = Math.min(offsets.get(name) ?? 0, statSync(logPath(dir, name)).size);
      const added = await buffer(createReadStream(logPath(dir, name), { start }));
      const wholeLines = added.subarray(0, added.lastIndexOf('\n') + 1);
      offsets.set(name, start + wholeLines.length);
      let time = Date.now();
      for (const line of wholeLines.toString().split('\n').filter(Boolean)) {
        const entry = parseLine(line, name, time);
        time = entry.time;
        entries.push(entry);
      }
    }
    yield entries.sort((a, b) => a.time - b.time);
    await setTimeout(POLL_MS);
  }
}

/** Node itself writes plain text when it dies. That stays behind the line before it. */
function parseLine(line: string, process: string, time: number): LogEntry {
  const plain = { process, time, level: 'error', msg: line };
  try {
    return line.startsWith('{') ? { ...plain, ...JSON.parse(line), process } : plain;
  } catch {
    return plain;
  }
}
