// Holds the bins on each line of a program's output to some version that the record had by then.

import type { Bins, Value } from '../../../proto/encoding/values.js';
import type { Evidence, Report } from '../evidence/evidence.js';
import type { ConsumerOutput } from '../history/history.js';
import type { Shown } from '../history/program-history.js';
import { covers } from '../history/targets.js';
import { readerText, recordText, sentence, valueText } from '../story/wording.js';
import { shows } from './shown-values.js';

interface Difference {
  readonly bin: string;
  readonly stored: Value | undefined;
  readonly seen: Value | undefined;
}

export function checkOutputValues(evidence: Evidence, report: Report): void {
  const { records, outputs } = evidence.history;
  for (const output of outputs.filter((each) => showsBins(evidence, each))) {
    const names = binNamesOf(evidence, output);
    output.keys.record.forEach((record, line) => {
      const order = output.keys.order[line];
      const { versions, unknown } = versionsOf(evidence, output, record, order);
      const shown = respelled(output.keys.shown[line], names);
      const isJudged = (bin: string): boolean =>
        !unknown.has(bin) &&
        [output.kept, output.visible].every((list) => list?.includes(bin) ?? true);
      const [nearest] = versions
        .map((version) => differences(shown, version, names, records[record].key))
        .map((all) => all.filter(({ bin }) => isJudged(bin)))
        .sort((one, other) => one.length - other.length);
      if (!nearest?.length) return;
      const [{ bin, stored, seen }] = nearest;
      const name = `${readerText(output)} wrote ${recordText(records[record])}`;
      const truth = stored === undefined ? 'it has no such bin' : `it holds ${valueText(stored)}`;
      const message =
        seen === undefined
          ? `${name} without its bin "${bin}"`
          : `${name} with ${valueText(seen)} in the bin "${bin}", where ${truth}`;
      report.violation({
        kind: seen === undefined ? 'missing-bin' : 'wrong-value',
        reader: output,
        describe: () => ({ message: sentence(message), record, decisive: [0, order] }),
      });
    });
  }
}

/** Whether any line has more than a key, or the user said that it must. */
export function showsBins(evidence: Evidence, output: ConsumerOutput): boolean {
  if (output.keys.record.length === 0) return false;
  if (output.kept) return output.kept.length > 0;
  const names = binNamesOf(evidence, output);
  return output.keys.shown.some(
    (shown) =>
      shown?.form === 'nested' ||
      Object.keys(respelled(shown, names).bins).some((name) => names.has(name)),
  );
}

/** A column or a field may name its bin in another letter case. */
function respelled(shown: Shown | undefined, names: ReadonlySet<string>): Shown {
  const { form = 'flat', bins = {}, keyFields } = shown ?? {};
  const binOf = (given: string): string | undefined =>
    form === 'nested' || names.has(given)
      ? given
      : [...names].find(
          (name) => !Object.hasOwn(bins, name) && name.toLowerCase() === given.toLowerCase(),
        );
  const entries = Object.entries(bins).map(([given, value]) => [binOf(given) ?? given, value]);
  return { form, bins: Object.fromEntries(entries), keyFields };
}

function binNamesOf({ history }: Evidence, { set }: ConsumerOutput): Set<string> {
  const loaded = history.records.filter((record) => record.set === set);
  return new Set(loaded.flatMap((record) => Object.keys(record.loaded?.bins ?? {})));
}

/** The versions that it may have had by `order`, and the bins whose values the history lacks. */
function versionsOf(
  evidence: Evidence,
  { task }: ConsumerOutput,
  record: number,
  order: number,
): { versions: Bins[]; unknown: Set<string> } {
  const { set, loaded } = evidence.history.records[record];
  const versions = loaded ? [loaded.bins] : [];
  const jobs = evidence.history.jobs.filter((job) => covers(job.set, set));
  const unknown = new Set(
    [...jobs, ...(task && 'bin' in task ? [task] : [])].map(({ bin }) => bin),
  );
  for (const { request, invoked, outcome } of evidence.operationsOn(record)) {
    if (invoked.order > order || outcome?.status === 'failed') continue;
    if (request.type === 'put') versions.push(request.bins);
    // A program that lists keys and then reads each may find one gone.
    if (request.type === 'delete') versions.push({});
    if (request.type === 'operate') for (const { bin } of request.changes) unknown.add(bin);
  }
  return { versions, unknown };
}

function differences(
  { form, bins, keyFields = [] }: Shown,
  version: Bins,
  names: ReadonlySet<string>,
  key: Value,
): Difference[] {
  const others = Object.keys(bins).filter((bin) => form === 'nested' || names.has(bin));
  const [keyBin, sortBin] = keyFields.map((field) =>
    Object.hasOwn(version, field)
      ? field
      : Object.keys(version).find((bin) => bin.toLowerCase() === field.toLowerCase()),
  );
  /** A key's own field is its bin. A field such as "key" stands for whichever bin repeats the key. */
  const isKey = (bin: string, stored: Value): boolean =>
    form !== 'nested' && (bin === sortBin || ((keyBin ?? bin) === bin && shows(key, stored, true)));
  return [...new Set([...Object.keys(version), ...others])].flatMap((bin) => {
    const stored = Object.hasOwn(version, bin) ? version[bin] : undefined;
    const given = (Object.hasOwn(bins, bin) ? bins[bin] : undefined) ?? undefined;
    if (stored !== undefined && shows(given, stored, form === 'text')) return [];
    const seen = form === 'text' && given === '' ? undefined : given;
    const isThere = seen === undefined && (stored === undefined || isKey(bin, stored));
    return isThere ? [] : { bin, stored, seen };
  });
}
