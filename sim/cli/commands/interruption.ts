import { constants } from 'node:os';

/** Aborted by Ctrl-C, SIGTERM or a hang-up, for a command that must tidy up before it ends. */
export function interruption(): AbortSignal {
  const controller = new AbortController();
  for (const name of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) {
    // Not `once`: under npx one Ctrl-C arrives twice.
    process.on(name, () => {
      if (controller.signal.aborted) return;
      process.exitCode = 128 + constants.signals[name];
      controller.abort();
    });
  }
  return controller.signal;
}
