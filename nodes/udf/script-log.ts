import type { Host } from '../../proto/host/host.js';
import type { LogLevel } from './host-table.js';

const WINDOW_MS = 1000;
const LINES_PER_WINDOW = 100;

/** Takes scripts' lines into the node's log. Each level has a rate, so that none drowns another. */
export class ScriptLog {
  private readonly linesByLevel = new Map<LogLevel, number>();

  constructor(private readonly host: Host) {}

  write(level: LogLevel, place: string, text: string): void {
    const lines = (this.linesByLevel.get(level) ?? 0) + 1;
    if (this.linesByLevel.size === 0) this.host.after(WINDOW_MS, () => this.endWindow());
    this.linesByLevel.set(level, lines);
    if (lines > LINES_PER_WINDOW) return;
    // A script, or a record's text in it, must not forge a line or steer a terminal.
    const line = text.replace(
      /\p{Cc}/gu,
      (mark) => `\\x${mark.charCodeAt(0).toString(16).padStart(2, '0')}`,
    );
    this.host.log(level === 'warn' ? 'warn' : 'info', `${place}: ${line}`, { udf: level });
  }

  private endWindow(): void {
    for (const [level, lines] of this.linesByLevel) {
      if (lines <= LINES_PER_WINDOW) continue;
      const left = lines - LINES_PER_WINDOW;
      this.host.log(
        'warn',
        `Left out ${left} ${level} lines of UDFs, past ${LINES_PER_WINDOW} a second`,
      );
    }
    this.linesByLevel.clear();
  }
}
