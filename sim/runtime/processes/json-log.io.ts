import pino, { type Logger } from 'pino';
import { printable } from '../../shell/output/printable.js';

/** Lines that cannot be written wait for room, up to this. Later ones are dropped. */
const WAITING_BYTES = 2 ** 20;

/**
 * One JSON object a line on standard output, written at once so that a crash loses none. A log
 * that cannot be written, as on a full disk, does not end its process.
 */
export function jsonLog(fields: object = {}): Logger {
  const output = pino.destination({ fd: 1, sync: true, maxLength: WAITING_BYTES });
  output.on('error', () => {});
  // Only a write that is taken tries the waiting lines again.
  output.on('drop', () => output.write(''));
  return pino(
    {
      base: { pid: process.pid, ...fields },
      formatters: { level: (level) => ({ level }) },
      hooks: { streamWrite: (line) => `${printable(line.trimEnd())}\n` },
    },
    output,
  );
}
