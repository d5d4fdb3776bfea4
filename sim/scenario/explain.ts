import type { RunSummary } from './result.js';

/** Why a run did not pass: a story for each kind of violation, or its doubts, and how to see it again. */
export function explain(run: RunSummary): string {
  const kinds = new Set(run.violations.map(({ kind }) => kind));
  const paragraphs = [...kinds].flatMap((kind) => {
    const [first, ...others] = run.violations.filter((violation) => violation.kind === kind);
    const alike = others.map(({ message }) => `  ${message}`);
    return [first.story, ...(alike.length > 0 ? [['Likewise:', ...alike].join('\n')] : [])];
  });
  if (run.doubts.length > 0) paragraphs.push(run.doubts.join('\n'));
  if (run.strategy && !run.system && run.violations.length > 0)
    paragraphs.push(strategyText(run.strategy));
  // A user's program cannot run in virtual time.
  if (run.mode === 'processes' && !hasProgram(run) && !run.system) {
    paragraphs.push(
      'This ran on real processes, so its timing will not replay. The seed repeats only the ' +
        'choice of faults and requests. To get a failure that replays, sweep seeds in virtual time.',
    );
  }
  if (run.logs) paragraphs.push(`The processes' logs are in ${run.logs}.`);
  const again = run.mode === 'processes' ? 'Try again' : 'Replay';
  paragraphs.push(`${again} with${run.replay ? `: ${run.replay}` : ` seed ${run.seed}.`}`);
  return paragraphs.join('\n\n');
}

export function hasProgram({ checks }: RunSummary): boolean {
  return checks.some(({ name, status }) => name === 'program-reads' && status !== 'not checked');
}

export function strategyText(strategy: string): string {
  return `The scan used the strategy ${strategy}, which is known to be wrong. The default is per-partition.`;
}

/** The words of a command, quoted for a POSIX shell where they need it. */
export function commandLine(words: readonly string[]): string {
  return words
    .map((word) => (/^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`))
    .join(' ');
}
