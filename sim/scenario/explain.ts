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
  if (run.mode === 'processes') {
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

/** The words of a command, quoted for a POSIX shell where they need it. */
export function commandLine(words: readonly string[]): string {
  return words
    .map((word) => (/^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`))
    .join(' ');
}
