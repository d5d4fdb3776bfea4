// How `shardlab test` words its results.
import type { History } from '../../check/history/history.js';
import { countText } from '../../check/story/wording.js';
import type { HazardResult } from '../../scenario/hazards/run-hazards.io.js';
import type { Verdict } from '../../scenario/result.js';
import { banner, countsOf } from './run-text.js';

const LABEL_WIDTH = 'Usual cause: '.length;

/** A hazard's line, as it ends. */
export function hazardLine({ name, about, run }: HazardResult, nameWidth: number): string {
  const [first] = run.outputs;
  const counts = countsOf(run);
  const survived = first?.survived && `It survived all ${first.survived.length}.`;
  const notes =
    run.verdict === 'pass' ? [survived, ...(first?.remarks ?? [])] : [counts.join(', ')];
  const tail = notes.filter(Boolean).join(' ');
  return `${banner(run.verdict)}  ${name.padEnd(nameWidth)}  ${about}${tail ? `. ${tail}` : ''}`;
}

/** Tells that a slow hazard has not hung. */
export function stillRunningLine(name: string, { outputs }: History, seconds: number): string {
  const survived = outputs.at(0)?.survived.length;
  const tail = survived ? ` Crashes survived so far: ${survived}.` : '';
  return `${name} is still running after ${seconds} s.${tail}`;
}

/** Those that did not pass, the failures first. */
export function troubledOf(results: readonly HazardResult[]): HazardResult[] {
  return (['fail', 'inconclusive'] as const).flatMap((verdict) =>
    results.filter(({ run }) => run.verdict === verdict),
  );
}

/** A hazard whose fault was not the reason is only named, if an earlier one tells the reason. */
export function troubleTexts(results: readonly HazardResult[]): string[] {
  const troubled = troubledOf(results);
  const kindOf = ({ run }: HazardResult) => run.violations.at(0)?.kind;
  const repeats = troubled.filter(
    (result, index) =>
      result.withoutFault &&
      troubled
        .slice(0, index)
        .some(
          (other) =>
            (other.withoutFault || other.name === 'pages') && kindOf(other) === kindOf(result),
        ),
  );
  const told = troubled.filter((result) => !repeats.includes(result));
  const texts = told.map((result, index) => troubleText(result, index === 0));
  const names = repeats.map(({ name }) => name).join(', ');
  if (names)
    texts.push(
      `${names}: It goes wrong in this way without their faults too, so mend the above first.`,
    );
  return texts.map((text) => `\n${text}`);
}

/** What went wrong in a hazard, under which fault, why that usually is, and how to see it again. */
export function troubleText({ name, run, cause, cure }: HazardResult, isFirst: boolean): string {
  const [violation] = run.violations;
  const faults = violation?.crash
    ? 'the crash above'
    : run.timeline.faults.map((each) => each.description).join('; ');
  const what = violation ? (isFirst ? violation.story : violation.message) : run.doubts.join('\n');
  const rows = {
    Fault: violation && (faults || 'none'),
    Note: violation && run.outputs.flatMap(({ remarks = [] }) => remarks).join(' '),
    'Usual cause': cause,
    'Usual cure': cure,
    Logs: run.logs,
    Repeat: run.replay,
  };
  return [
    `${name}: ${what}`,
    ...Object.entries(rows).flatMap(([label, text]) =>
      text ? `${`${label}:`.padEnd(LABEL_WIDTH)}${text}` : [],
    ),
  ].join('\n');
}

/** What the system does not promise, and did not keep, without the stories. `--json` has those. */
export function backgroundText({ known, system }: HazardResult['run']): string[] {
  return [...new Set(known.map(({ reason }) => reason))].map(
    (reason) => `Known behaviour of ${system}, and no fault of the program: ${reason}`,
  );
}

export function totalsLine(
  verdict: Verdict,
  results: readonly HazardResult[],
  seconds: number,
): string {
  const alike = results.filter(({ run }) => run.verdict === verdict).length;
  const outcome = { pass: 'passed', fail: 'failed', inconclusive: 'could not be judged' }[verdict];
  return `${banner(verdict)} ${alike} of ${countText(results.length, 'hazard')} ${outcome}, in ${seconds.toFixed(1)} s`;
}
