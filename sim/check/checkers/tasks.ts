// Judges a clean-up, a copy or a backfill by what the cluster holds once it has ended.

import type { Key } from '../../../proto/encoding/keys.js';
import type { Bins, Value } from '../../../proto/encoding/values.js';
import { globTest } from '../../../proto/filters/patterns.js';
import type { Evidence, Report } from '../evidence/evidence.js';
import { wantedBy } from '../filters/wanted.js';
import type { ViolationKind } from '../findings.js';
import type { ConsumerOutput } from '../history/history.js';
import { keyIdentity, recordIdentity } from '../history/key-identity.js';
import { RACER, type Task } from '../history/program-history.js';
import { plus, sameValue } from '../history/same-bins.js';
import { chosenBins } from '../search/claim.js';
import { readerText, recordText, sentence, valueText } from '../story/wording.js';

/** A kind of violation, and what the program did to the record, which stands for "it". */
type Lapse = [ViolationKind, (it: string) => string] | undefined;

/** A program that admits to failing may leave work undone, but may do no harm. */
const UNDONE: readonly ViolationKind[] = ['not-deleted', 'not-copied', 'not-changed'];

export function checkTasks(evidence: Evidence, report: Report): void {
  for (const output of evidence.history.outputs) {
    if (output.task && output.aftermath) checkTask(evidence, output, output.task, report);
  }
}

function checkTask(evidence: Evidence, output: ConsumerOutput, task: Task, report: Report): void {
  const { records } = evidence.history;
  const { set, pushdown, started, end } = output;
  const seen = (bins: Bins): Bins => chosenBins(bins, output.visible);
  const after = new Map(output.aftermath?.map(([record, bins]) => [record, seen(bins)]));
  const expiring = new Set(
    output.aftermath?.flatMap(([record, , expiryMs]) => (expiryMs ? record : [])),
  );
  const expiryLapse = (source: number, record: number): Lapse =>
    records[source].expiryMs && after.has(record) && !expiring.has(record)
      ? [
          'lost-expiry',
          (it) =>
            `left ${source === record ? it : `the copy of ${it}`} to live for ever, though it had a TTL`,
        ]
      : undefined;
  const before = (record: number): Bins | undefined => {
    const { loaded } = records[record];
    return loaded && seen(loaded.bins);
  };
  const wanted = wantedBy(evidence, pushdown ?? {}, { from: started.order, to: Infinity });
  const isMeant = (record: number): boolean => {
    const { loaded } = records[record];
    return loaded !== undefined && wanted(record, loaded) === true;
  };
  const sources = new Map(
    records.flatMap((entry, record) =>
      entry.set === set ? [[recordIdentity(entry.key, entry.sortKey), record]] : [],
    ),
  );
  const isWritten = (record: number): boolean =>
    evidence.operationsOn(record).some(({ request }) => request.type !== 'get');
  /** What the fault `race` left of a record, if nothing else wrote it. Null if it deleted it. */
  const raced = (record: number): Bins | null | undefined => {
    const writes = evidence.operationsOn(record).filter(({ request }) => request.type !== 'get');
    const isKnown = writes.every(
      ({ client, outcome }) => client === RACER && outcome?.status === 'ok',
    );
    const last = isKnown && !output.isTrial ? writes.at(-1)?.request : undefined;
    return last?.type === 'put' ? seen(last.bins) : last?.type === 'delete' ? null : undefined;
  };
  const tell = (record: number, lapse: Lapse): void => {
    if (!lapse || (end?.failure !== undefined && UNDONE.includes(lapse[0]))) return;
    const message = sentence(`${readerText(output)} ${lapse[1](recordText(records[record]))}`);
    const decisive = [0, end?.order ?? Infinity];
    report.violation({
      kind: lapse[0],
      reader: output,
      describe: () => ({ message, record, decisive }),
    });
  };

  const copies = new Map<number, Bins | undefined>();
  records.forEach(({ set: its, key, sortKey }, record) => {
    if (task.type !== 'copy' || its !== task.to) return;
    // A copy may have a sort key where its source has none.
    const source = sources.get(recordIdentity(key, sortKey)) ?? sources.get(keyIdentity(key));
    if (source !== undefined && (isMeant(source) || isWritten(source))) {
      copies.set(source, after.get(record));
      if (!isWritten(source)) tell(source, expiryLapse(source, record));
    } else if (!isWritten(record)) {
      const [loaded, now] = [before(record), after.get(record)];
      if (source !== undefined && before(source) && !loaded && now)
        tell(source, ['wrongly-changed', (it) => `copied ${it}, which it was to leave out`]);
      else tell(record, untouched(loaded, now));
    }
  });
  let meant = 0;
  for (const record of sources.values()) {
    const [loaded, now] = [before(record), after.get(record)];
    // A new key that it is not meant for is its own, such as its checkpoint.
    if (!loaded && !isChosenKey(pushdown?.match, records[record].key)) continue;
    const left = raced(record);
    if (loaded && left !== undefined) {
      meant += Number(isMeant(record));
      const copy = copies.get(record);
      tell(record, afterRace(task, left, now) ?? (copy && wrongCopy(loaded, copy)));
      continue;
    }
    const was = isWritten(record)
      ? loaded && withAdditions(evidence, output, record, loaded)
      : loaded;
    if (isWritten(record) && !was) continue;
    if (!isWritten(record)) tell(record, expiryLapse(record, record));
    if (was && isMeant(record)) {
      meant++;
      tell(record, lapseOf(task, was, now, copies.get(record)));
    } else tell(record, untouched(was, now));
  }
  if (meant === 0)
    report.inconclusive(`No record matches what ${readerText(output)} is to change.`);
}

function isChosenKey(match: string | undefined, key: Key): boolean {
  return match === undefined || globTest(match)(key instanceof Uint8Array ? key : String(key));
}

/**
 * The bins with what other workloads added to new bins, which a backfill must keep whichever came
 * first. Undefined after any other write, since which came last is not known.
 */
function withAdditions(
  evidence: Evidence,
  { task, end }: ConsumerOutput,
  record: number,
  loaded: Bins,
): Bins | undefined {
  if (!task || !('bin' in task)) return undefined;
  const bins = { ...loaded };
  for (const { request, outcome, completed } of evidence.operationsOn(record)) {
    if (request.type === 'get') continue;
    const isDone = outcome?.status === 'ok' && completed && end && completed.order < end.order;
    if (request.type !== 'operate' || !isDone) return undefined;
    for (const change of request.changes) {
      const { bin } = change;
      if (change.op !== 'add' || bin === task.bin || bin in loaded) return undefined;
      bins[bin] = plus(bins[bin], Number(change.value));
    }
  }
  return bins;
}

/**
 * The program may have come before the application or after it. Either way the application's write
 * must last. That of a clean-up's record has made it one to keep.
 */
function afterRace(task: Task, left: Bins | null, now: Bins | undefined): Lapse {
  if (!left)
    return now && ['wrongly-changed', (it) => `brought back ${it}, which ${RACER} had deleted`];
  if (task.type === 'delete' && !now)
    return ['wrongly-deleted', (it) => `deleted ${it}, which ${RACER} had renewed`];
  const harm = untouched(left, now);
  return harm && 'bin' in task ? lapseOf(task, left, now, undefined) : harm;
}

function wrongCopy(source: Bins, copy: Bins): Lapse {
  const wrong = difference(source, copy);
  return wrong ? ['wrongly-changed', (it) => `made a copy of ${it} in which ${wrong}`] : undefined;
}

function lapseOf(task: Task, before: Bins, now: Bins | undefined, copy: Bins | undefined): Lapse {
  if (task.type === 'delete')
    return now && ['not-deleted', (it) => `left ${it}, which it was to delete`];
  if (task.type === 'copy') {
    const harm = (copy && wrongCopy(before, copy)) ?? untouched(before, now);
    return harm ?? (copy ? undefined : ['not-copied', (it) => `did not copy ${it}`]);
  }
  const { bin } = task;
  // A new bin does no harm, and is how a backfill knows the records that it has done.
  const others = Object.keys(before).filter((name) => name !== bin);
  const rest = (bins: Bins): Bins => chosenBins(bins, others);
  const harm = untouched(rest(before), now && rest(now));
  if (harm || !now) return harm;
  const [was, is] = [before[bin], now[bin]];
  const expected = task.type === 'add' ? plus(was, task.amount) : task.value;
  if (expected === undefined ? !sameValue(was, is) && is != null : sameValue(expected, is))
    return undefined;
  if (sameValue(was, is)) return ['not-changed', (it) => `did not change "${bin}" of ${it}`];
  const change = `from ${binText(was)} to ${binText(is)}`;
  const times = [2, 3, 4].find(
    (n) => task.type === 'add' && sameValue(plus(was, n * task.amount), is),
  );
  if (times)
    return ['changed-twice', (it) => `changed "${bin}" of ${it} ${times} times, ${change}`];
  return [
    'wrongly-changed',
    (it) => `changed "${bin}" of ${it} ${change}, and not to ${binText(expected)}`,
  ];
}

function untouched(before: Bins | undefined, now: Bins | undefined): Lapse {
  if (!before) return now && ['wrongly-changed', (it) => `made ${it}, which should not exist`];
  if (!now) return ['wrongly-deleted', (it) => `deleted ${it}, which it was to keep`];
  const wrong = difference(before, now);
  return wrong ? ['wrongly-changed', (it) => `changed ${it} so that ${wrong}`] : undefined;
}

function difference(right: Bins, found: Bins): string | undefined {
  const bin = Object.keys({ ...right, ...found }).find(
    (name) => !sameValue(right[name], found[name]),
  );
  return bin && `"${bin}" is ${binText(found[bin])}, and not ${binText(right[bin])}`;
}

function binText(value: Value | undefined): string {
  return value === undefined ? 'absent' : valueText(value).replace(/^(-?\d+)n$/, '$1');
}
