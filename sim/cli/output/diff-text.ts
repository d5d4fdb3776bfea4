import { DIFFERENCES, type Diff, type Difference, type Example } from '../../transfer/diff/diff.js';
import type { SideName } from '../../transfer/diff/entries.js';
import { formatCount, formatRecords, formatTable } from './output.js';

type Titles = Record<SideName, { readonly title: string }>;

const HEADINGS: Record<Difference, string> = {
  onlyLeft: 'Only on the left',
  onlyRight: 'Only on the right',
  changed: 'Changed',
  repeatedLeft: 'Repeated on the left',
  repeatedRight: 'Repeated on the right',
};
const VALUE_CHARACTERS = 80;
const SHOWN_BINS = 8;

export function diffText(diff: Diff, sides: Titles): string {
  const { records, counts, same, expired } = diff;
  const lines = [
    `Left:  ${sides.left.title}, ${formatRecords(records.left)}`,
    `Right: ${sides.right.title}, ${formatRecords(records.right)}`,
  ];
  if (expired > 0) lines.push(`Left out ${formatRecords(expired)} whose expiry has passed.`);
  if (diff.isEqual) return [...lines, 'They hold the same records.'].join('\n');
  const kinds = DIFFERENCES.filter((kind) => counts[kind] > 0);
  const rows = kinds.map((kind) => [HEADINGS[kind], counts[kind]]);
  lines.push('', formatTable(['They differ', 'records'], [['Same', same], ...rows]));
  const changes = [...diff.changedBins]
    .sort((one, other) => other[1] - one[1])
    .map(([bin, count]) => `${JSON.stringify(bin)} in ${formatCount(count)}`);
  if (diff.changedExpiries > 0)
    changes.unshift(`the expiry in ${formatCount(diff.changedExpiries)}`);
  if (changes.length > 0) lines.push('', `What changed: ${some(changes).join(', ')}`);
  for (const kind of kinds) {
    const examples = diff.examples[kind];
    if (examples.length === 0) continue;
    const share =
      examples.length < counts[kind] ? ` (${examples.length} of ${formatCount(counts[kind])})` : '';
    lines.push(
      '',
      `${HEADINGS[kind]}${share}:`,
      ...examples.map((each) => `  ${exampleText(kind, each)}`),
    );
  }
  return lines.join('\n');
}

function exampleText(kind: Difference, { place, bins, expiryMs }: Example): string {
  const parts = bins.map(({ bin, left, right }) => {
    const value = kind === 'changed' ? changeText(left, right) : cut(left ?? right ?? '');
    return `${JSON.stringify(bin)}: ${value}`;
  });
  if (expiryMs)
    parts.unshift(
      `expires: ${timeOf(expiryMs.left) ?? 'never'} → ${timeOf(expiryMs.right) ?? 'never'}`,
    );
  return `{${place}}  ${some(parts).join(', ')}`;
}

/** Long values are shown from just before where they part. */
function changeText(left = '(none)', right = '(none)'): string {
  let common = 0;
  while (common < left.length && left[common] === right[common]) common++;
  const from = Math.max(0, common - VALUE_CHARACTERS / 2);
  return [left, right].map((text) => (from > 0 ? '…' : '') + cut(text.slice(from))).join(' → ');
}

function cut(text: string): string {
  return text.length > VALUE_CHARACTERS ? `${text.slice(0, VALUE_CHARACTERS)}…` : text;
}

function some(parts: string[]): string[] {
  return parts.length > SHOWN_BINS ? [...parts.slice(0, SHOWN_BINS), '…'] : parts;
}

function timeOf(expiryMs: number): string | null {
  return Number.isFinite(expiryMs) ? new Date(expiryMs).toISOString() : null;
}

/** Put together as text, since values may have more digits than JSON.stringify keeps. */
export function diffJson(diff: Diff, sides: Titles, warnings: readonly string[]): string {
  const { records, counts, same, expired, changedExpiries } = diff;
  const summary = JSON.stringify({
    equal: diff.isEqual,
    left: { source: sides.left.title, records: records.left },
    right: { source: sides.right.title, records: records.right },
    same,
    ...counts,
    expired,
    changedBins: Object.fromEntries(diff.changedBins),
    changedExpiries,
    warnings,
  });
  const examples = DIFFERENCES.map(
    (kind) => `"${kind}":[${diff.examples[kind].map((each) => exampleJson(kind, each))}]`,
  );
  return `${summary.slice(0, -1)},"examples":{${examples}}}`;
}

function exampleJson(kind: Difference, { place, bins, expiryMs }: Example): string {
  const members = bins.map(({ bin, left, right }) => {
    const value =
      kind === 'changed' ? `{"left":${left ?? null},"right":${right ?? null}}` : (left ?? right);
    return `${JSON.stringify(bin)}:${value}`;
  });
  const expiry =
    expiryMs && JSON.stringify({ left: timeOf(expiryMs.left), right: timeOf(expiryMs.right) });
  return `{${place},"bins":{${members}}${expiry ? `,"expiry":${expiry}` : ''}}`;
}
