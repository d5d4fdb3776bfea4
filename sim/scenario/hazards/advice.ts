import type { Advice, Hazard } from '../../systems/testing.js';
import type { Failure, RunResult } from '../result.js';

/** What these mean on a healthy cluster with plain data. */
const WHEN_QUIET: Hazard['advice'] = {
  'missing-bin': {
    cause: 'It leaves a bin out.',
    cure: 'Write every bin, or name those that it keeps with --bins.',
  },
  'wrong-value': {
    cause: "It changes a value or its type, or pairs a key with another record's bins.",
    cure: 'Write each value as it came. If it is meant to change some, name the others with --bins.',
  },
  'unread-record': {
    cause: 'It makes its output up, or reads another cluster than the one in its environment.',
    cure: 'Connect to the address in its environment, and give --via for the protocol that it speaks.',
  },
  'unknown-record': {
    cause: 'A line of its output is no record of the set, such as a log line or a total.',
    cure: 'Print one record a line, and all else to standard error. CSV needs a header with the key, as its first line.',
  },
  'consumer-failed': {
    cause: 'It did not run to a clean end on a healthy cluster.',
    cure: 'Mend what the message names, and try it by hand against "shardlab up".',
  },
};

const OF_THE_CLUSTER: Advice = {
  cause:
    'A process of the cluster, or Shardlab itself, has failed. That is no fault of the program.',
  cure: 'Run the hazard again, and report it with the logs if it recurs.',
};

const NOT_THE_FAULT: Advice = {
  cause:
    "It goes wrong without the fault too. The servers shorten a page so that the fault cannot miss, and it may take that for the last one. Or it cannot cope with the application's writes.",
  cure: 'Go on until the cursor says that the scan is done, whatever a page holds.',
};

/** The kind of violation of a program that failed while the hazard's fault still waited for it. */
export function kindBeforeFault(hazard: Hazard, run: RunResult): string | undefined {
  return holds(hazard) && run.timeline.faults.length === 0 ? run.violations.at(0)?.kind : undefined;
}

/** Whether it fails so, or has in an earlier hazard, before any fault. Short pages are that of `pages`. */
export function needsNoFault(
  name: string,
  hazard: Hazard,
  run: RunResult,
  kindsBefore: ReadonlySet<string>,
): boolean {
  return name !== 'pages' && holds(hazard) && kindsBefore.has(run.violations.at(0)?.kind ?? '');
}

function holds({ faults = [], exec }: Hazard): boolean {
  return faults.some(({ when }) => when !== undefined) && !exec?.survives;
}

export function adviceFor(
  name: string,
  hazard: Hazard,
  { kind, crash }: Failure,
  withoutFault = false,
): Advice {
  // Only Shardlab's own final read can fail without naming a partition.
  if (kind === 'process-crashed' || kind === 'unnamed-partition') return OF_THE_CLUSTER;
  const known = kind as keyof NonNullable<Hazard['advice']>;
  if (withoutFault) return WHEN_QUIET?.[known] ?? NOT_THE_FAULT;
  const own = hazard.advice?.[known] ?? (name === 'quiet' ? WHEN_QUIET?.[known] : undefined);
  const { cause, cure } = own ?? hazard;
  const mayGiveUp = kind === 'consumer-failed' && hazard.faults?.length && !crash;
  if (!mayGiveUp || own) return { cause, cure };
  return {
    cause: 'It gave up, or hung, under a fault that passes.',
    cure: `${cure} If it is meant to exit with an error here, give --may-fail.`,
  };
}
