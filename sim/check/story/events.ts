// Gathers from a history the events that bear on one record or one partition.
import type { Transition } from '../../../proto/host/transition.js';
import { deliveriesOf, type Evidence } from '../evidence/evidence.js';
import type { Step, StoryEvent } from '../findings.js';
import type { AssignmentSeen, History, RecordEntry, Replica } from '../history/history.js';
import { keyIdentity, recordIdentity } from '../history/key-identity.js';
import type { Moment } from '../history/moment.js';
import { covers } from '../history/targets.js';
import type { Reader } from '../search/claim.js';
import {
  jobText,
  outcomeText,
  readerText,
  requestText,
  setText,
  timeText,
  valueText,
  versionText,
} from './wording.js';

const MAJOR_FAULTS = ['kill', 'restart', 'pause', 'isolate'];

export function event(
  { order, atMs }: Moment,
  type: Step['type'],
  text: string,
  major = false,
): StoryEvent {
  return { order, atMs, type, text, major };
}

/** The record's load and its operations, each told when it was answered. */
export function recordEvents(evidence: Evidence, record: number): StoryEvent[] {
  const { set, loaded } = evidence.history.records[record];
  const generation = evidence.history.peer ? undefined : loaded?.generation;
  const origin = loaded ? `loaded as ${versionText(generation, loaded.bins)}` : 'not loaded';
  const events = [event({ order: 0, atMs: 0 }, 'load', origin)];
  for (const { set: truncated, invoked, completed } of evidence.history.truncations) {
    const text = `its set is truncated${completed ? '' : ', in doubt'}`;
    if (truncated === set) events.push(event(completed ?? invoked, 'write', text));
  }
  for (const job of evidence.history.jobs) {
    if (!covers(job.set, set)) continue;
    events.push(event(job.started, 'write', `${jobText(job)} begins to add 1 to ${job.bin}`));
    if (job.end) events.push(event(job.end, 'write', `${jobText(job)} is ${job.end.state}`));
  }
  for (const operation of evidence.operationsOn(record)) {
    const { client, request, invoked, completed, outcome } = operation;
    const type = request.type === 'get' ? 'read' : 'write';
    const text = `${client}: ${requestText(request)} → ${outcomeText(operation)}`;
    // A write in doubt has no end, and may take effect from the moment it was sent.
    if (!completed || outcome?.status === 'in-doubt') events.push(event(invoked, type, text));
    else events.push(event(completed, type, `${text} (sent at ${timeText(invoked.atMs)})`));
  }
  return events;
}

/** What `reader` did about the record, between its start and its end. */
export function readerEvents(evidence: Evidence, reader: Reader, record: number): StoryEvent[] {
  const name = readerText(reader);
  const events = [event(reader.started, 'scan', `${name} begins`)];
  const { record: records, order, atMs } = deliveriesOf(reader);
  const { forgotten, has } = evidence.keptBy(reader);
  for (let i = records.indexOf(record); i >= 0; i = records.indexOf(record, i + 1)) {
    const what =
      'deliveries' in reader
        ? versionText(reader.deliveries.generation[i], reader.deliveries.bins[i])
        : 'its key';
    const text = `${name} delivers ${what}${forgotten[i] ? ', which its consumer will forget' : ''}`;
    events.push(event({ order: order[i], atMs: atMs[i] }, 'delivery', text));
  }
  let saved: Moment | undefined;
  for (const mark of 'marks' in reader ? reader.marks : []) {
    if (mark.type === 'saved') {
      saved = mark;
      continue;
    }
    const from = saved ? `the cursor saved at ${timeText(saved.atMs)}` : 'the start';
    events.push(event(mark, 'scan', `the consumer of ${name} crashes, and resumes from ${from}`));
  }
  for (const kill of 'kills' in reader ? reader.kills : []) {
    events.push(
      event(
        kill,
        'scan',
        `${name} is ${kill.text ?? 'killed'}, and started again`,
        kill.text !== undefined,
      ),
    );
  }
  if ('ids' in reader) {
    const holders = holdersOf(evidence.history, evidence.partitionOf(record));
    const isOwn = ({ id, node = '' }: Transition): boolean =>
      holders.has(node) && reader.ids.includes(id.split('/')[0]);
    events.push(...retryEvents(evidence.history, name, isOwn));
  }
  const { end } = reader;
  for (const failure of 'failures' in reader ? reader.failures : []) {
    if (failure.order === end?.order) continue;
    events.push(event(failure, 'scan', `${name} fails with ${failure.code}, and is resumed`));
  }
  if (end) {
    const how = 'code' in end ? `fails with ${end.code}` : 'ends';
    const outcome =
      leftBy(evidence.history, reader, record) ?? (has[record] ? '' : ' without the record');
    events.push(event(end, 'scan', `${name} ${how}${outcome}`));
  }
  return events;
}

/** A program's own writes are not in the history, so its story tells what they came to. */
function leftBy({ records }: History, reader: Reader, record: number): string | undefined {
  if (!('task' in reader && reader.task)) return undefined;
  if (!reader.aftermath) return '';
  const { task, aftermath } = reader;
  const { set, key, sortKey } = records[record];
  const identity = recordIdentity(key, sortKey);
  const leftIn = (its: string): string | undefined => {
    const isIt = (entry: RecordEntry): boolean =>
      entry.set === its &&
      [recordIdentity(entry.key, entry.sortKey), keyIdentity(entry.key)].includes(identity);
    const bins = aftermath.find(([index]) => isIt(records[index]))?.[1];
    return bins && valueText(bins);
  };
  const own = `, and the record is ${leftIn(set) ?? 'gone'}`;
  if (task.type !== 'copy' || task.to === set) return own;
  return `${own}. Its copy in ${setText(task.to)} is ${leftIn(task.to) ?? 'missing'}`;
}

/** The streams that broke, after each of which a scan asked again from where it stood. */
export function retryEvents(
  { transitions }: History,
  scan: string,
  isOwn: (stream: Transition, at: Moment) => boolean,
): StoryEvent[] {
  return transitions
    .filter((seen) => seen.transition.machine === 'stream' && seen.transition.to === 'backoff')
    .filter((seen) => isOwn(seen.transition, seen))
    .map((seen) =>
      event(
        seen,
        'scan',
        `${scan} loses its stream from ${seen.transition.node}, and asks again`,
        true,
      ),
    );
}

function holdersOf({ assignments }: History, partition: number): Set<string> {
  return new Set(
    assignments.flatMap((seen) => (seen.partition === partition ? seen.primary.node : [])),
  );
}

/**
 * The partition's assignments and migrations, and the faults that hit a process involved. With
 * `asClientsSee`, only its changes of primary, and every fault.
 */
export function partitionEvents(
  history: History,
  partition: number,
  asClientsSee = false,
): StoryEvent[] {
  const events: StoryEvent[] = [];
  const involved = new Set(['coordinator', 'client']);
  const held = new Set<number>();
  let previous: AssignmentSeen | undefined;
  for (const assignment of history.assignments) {
    if (assignment.partition !== partition) continue;
    for (const { node, storageId } of [...assignment.inSync, ...assignment.learners]) {
      involved.add(node);
      held.add(storageId);
    }
    events.push(
      event(
        assignment,
        'move',
        history.peer
          ? peerAssignmentText(history.peer.unit, assignment, previous)
          : assignmentText(assignment, previous),
        // A peer's clients see a move from its start, in the redirections that they get.
        newPrimary(assignment, previous) || (!!history.peer && beginsMove(assignment, previous)),
      ),
    );
    previous = assignment;
  }
  if (asClientsSee) return [...events.filter(({ major }) => major), ...faultEvents(history)];
  for (const seen of history.transitions) {
    const { machine, partition: its, source, target, to } = seen.transition;
    if (its !== partition || machine !== 'migration' || to === 'queued') continue;
    events.push(event(seen, 'move', `migration from ${source} to ${target}: ${to}`));
  }
  for (const loss of history.storageLosses) {
    if (held.has(loss.storageId))
      events.push(event(loss, 'fault', `${loss.node} loses its data`, true));
  }
  const concerns = (targets: readonly string[]): boolean =>
    !previous || targets.length === 0 || targets.some((target) => involved.has(target));
  return [...events, ...faultEvents(history, concerns)];
}

export function faultEvents(
  history: History,
  concerns: (targets: readonly string[]) => boolean = () => true,
): StoryEvent[] {
  return history.faults
    .filter(({ targets }) => concerns(targets))
    .flatMap((fault) => [
      event(fault, 'fault', `fault: ${fault.text}`, MAJOR_FAULTS.includes(fault.kind)),
      ...(fault.undone ? [event(fault.undone, 'fault', `undone: ${fault.text}`)] : []),
    ]);
}

export function newPrimary(now: AssignmentSeen, before: AssignmentSeen | undefined): boolean {
  return before !== undefined && before.primary.storageId !== now.primary.storageId;
}

function beginsMove(now: AssignmentSeen, before: AssignmentSeen | undefined): boolean {
  return now.learners.length > 0 && !before?.learners.length;
}

/** Only what can be seen from outside, so no epoch. */
function peerAssignmentText(
  unit: string,
  now: AssignmentSeen,
  before: AssignmentSeen | undefined,
): string {
  const [subject, { node }] = [`${unit} ${now.partition}`, now.primary];
  if (before && newPrimary(now, before)) {
    const isSameShard =
      Number.parseInt(node.slice(1), 10) === Number.parseInt(before.primary.node.slice(1), 10);
    return `${subject} ${isSameShard ? 'fails over' : 'moves'} from ${before.primary.node} to ${node}`;
  }
  if (beginsMove(now, before))
    return `${subject} begins to move from ${node} to ${now.learners[0].node}`;
  const replicas = now.inSync.flatMap((each) => (each.node === node ? [] : each.node));
  return `${subject} is on ${node}, ${replicas.length > 0 ? `copied by ${replicas.join(' and ')}` : 'with no replica in sync'}`;
}

export function assignmentText(now: AssignmentSeen, before: AssignmentSeen | undefined): string {
  const names = (members: readonly Replica[]): string => members.map(({ node }) => node).join(' ');
  const backups = now.inSync.filter(({ storageId }) => storageId !== now.primary.storageId);
  const moved = before && newPrimary(now, before);
  const parts = [
    `primary ${moved ? `${before.primary.node} → ` : ''}${now.primary.node}`,
    backups.length > 0 ? `backup ${names(backups)}` : 'no backup',
    ...(now.learners.length > 0 ? [`learner ${names(now.learners)}`] : []),
    ...(before && before.origin !== now.origin ? ['revived empty'] : []),
  ];
  return `partition ${now.partition}, epoch ${now.epoch}: ${parts.join(', ')}`;
}
