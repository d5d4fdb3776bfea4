import type { Description, Evidence, Finding } from '../evidence/evidence.js';
import type { Step, StoryEvent, Violation } from '../findings.js';
import type { ConsumerOutput } from '../history/history.js';
import { covers } from '../history/targets.js';
import type { Reader } from '../search/claim.js';
import { faultEvents, partitionEvents, readerEvents, recordEvents } from './events.js';
import { countText, keysText, setText, timeText } from './wording.js';

/** Besides its decisive steps, a story has at most this many of each sort, to fit on a screen. */
const ROOM = { major: 10, cluster: 14, clients: 8 };
/** Of those, how many may come from before its first decisive step. */
const LEAD_IN = { major: 2, cluster: 4, clients: 2 };

/** Puts a finding into words, with the events that led to it. */
export function explain(evidence: Evidence, finding: Finding): Violation {
  const description = finding.describe();
  const { record } = description;
  const output = finding.reader && 'kills' in finding.reader ? finding.reader : undefined;
  const crashes = output?.kills.flatMap(({ text }) => text ?? []) ?? [];
  const crash = crashes.length > 0 ? crashes.join(', and ') : undefined;
  const message = `${crash ? `It was ${crash}. ` : ''}${description.message}`;
  const entry = record === undefined ? undefined : evidence.history.records[record];
  const partition = record === undefined ? description.partition : evidence.partitionOf(record);
  const steps = select(gather(evidence, description, partition, output), description);
  const unit = evidence.history.peer?.unit ?? 'partition';
  const subject = entry
    ? `Record ${keysText(entry)} is in ${unit} ${partition}. What touched it:`
    : partition === undefined
      ? 'The faults:'
      : `What touched ${unit} ${partition}:`;
  return {
    kind: finding.kind,
    message,
    ...(entry && { record: { set: setText(entry.set), key: keysText(entry) } }),
    ...(partition !== undefined && { partition }),
    ...(crash && { crash }),
    steps,
    story: [message, ...(steps.length > 0 ? [subject, ...steps.map(stepText)] : [])].join('\n'),
  };
}

function stepText({ atMs, type, text, decisive }: Step): string {
  return `${decisive ? '>' : ' '} ${(type === 'gap' ? '' : timeText(atMs)).padStart(8)}  ${text}`;
}

function gather(
  evidence: Evidence,
  { record, decisive = [], events: own = [] }: Description,
  partition: number | undefined,
  output: ConsumerOutput | undefined,
): StoryEvent[] {
  if (partition === undefined) return [...faultEvents(evidence.history), ...own];
  // A trial follows a run that came through the faults, so its crash is what matters.
  const events = partitionEvents(evidence.history, partition, !!output).filter(
    ({ major }) => major || !output?.isTrial,
  );
  const isOtherAttempt = (reader: Reader): boolean =>
    reader !== output && reader.name === output?.name;
  if (record === undefined) return [...events, ...own];
  const readers = evidence.readers
    .filter(({ set }) => covers(set, evidence.history.records[record].set))
    .filter((reader) => !isOtherAttempt(reader))
    .map((reader) => readerEvents(evidence, reader, record))
    .filter((own) => own.some(({ order }) => decisive.includes(order)));
  return [...events, ...recordEvents(evidence, record), ...readers.flat()];
}

function sortOf({ type, major }: StoryEvent): keyof typeof ROOM {
  if (major) return 'major';
  return type === 'move' || type === 'fault' ? 'cluster' : 'clients';
}

/** Keeps the decisive events and those nearest to them, and says what it leaves out. */
function select(all: StoryEvent[], { record, decisive = [], events: given }: Description): Step[] {
  const end = record === undefined && !given ? Infinity : Math.max(...decisive);
  const events = all.filter(({ order }) => order <= end).sort((a, b) => a.order - b.order);
  const marked = events.filter(({ order }) => decisive.includes(order));
  const begin = marked.find(({ order }) => order > 0)?.order ?? 0;
  const kept = new Set(marked);
  for (const sort of ['major', 'cluster', 'clients'] as const) {
    const own = events.filter((one) => !kept.has(one) && sortOf(one) === sort);
    const before = own.filter(({ order }) => order < begin).slice(-LEAD_IN[sort]);
    const during = own.filter(({ order }) => order >= begin);
    const half = Math.floor((ROOM[sort] - before.length) / 2);
    for (const one of [...before, ...during.slice(0, half), ...during.slice(-half)]) kept.add(one);
  }
  const steps: Step[] = [];
  let skipped = 0;
  for (const one of events) {
    if (!kept.has(one)) {
      skipped++;
      continue;
    }
    const { atMs, type, text } = one;
    if (skipped > 0) {
      steps.push({
        atMs,
        type: 'gap',
        text: `(${countText(skipped, 'other step')})`,
        decisive: false,
      });
    }
    skipped = 0;
    steps.push({ atMs, type, text, decisive: marked.includes(one) });
  }
  return steps;
}
