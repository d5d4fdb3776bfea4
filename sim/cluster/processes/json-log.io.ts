import pino, { type Logger } from 'pino';

/** One JSON object a line on standard output, written at once so that a crash loses none. */
export function jsonLog(fields: object = {}): Logger {
  return pino(
    { base: { pid: process.pid, ...fields }, formatters: { level: (level) => ({ level }) } },
    pino.destination({ fd: 1, sync: true }),
  );
}
