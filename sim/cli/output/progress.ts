import { SingleBar } from 'cli-progress';

export interface Progress {
  /** `detail` follows the bar, as in "12,000 records". */
  update(done: number, detail?: string): void;
  /** Clears the bar. Call it before printing anything else. */
  stop(): void;
}

/** A progress bar on standard error, if that is a terminal. Without a total it only counts. */
export function startProgress(label: string, total: number | undefined): Progress {
  const bar = new SingleBar({
    format: total ? '{label} {bar} {percentage}% {detail}' : '{label} {detail}',
    barCompleteChar: '█',
    barIncompleteChar: '░',
    barsize: 24,
    clearOnComplete: true,
    // The other setting changes the terminal's mode, which Ctrl-C would leave changed.
    linewrap: true,
  });
  bar.start(total ?? 0, 0, { label, detail: '' });
  return {
    update: (done, detail = '') => bar.update(done, { detail }),
    stop: () => bar.stop(),
  };
}
