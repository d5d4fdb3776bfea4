// Puts an impossible claim about a record into one sentence that says what contradicts what.

import { formatPartitions } from '../../../proto/base/partition-list.js';
import type { Bins } from '../../../proto/encoding/values.js';
import { type Description, deliveriesOf, type Evidence } from '../evidence/evidence.js';
import type { ViolationKind } from '../findings.js';
import type { RecordEntry } from '../history/history.js';
import { sameValue } from '../history/same-bins.js';
import { type Claim, chosenBins } from '../search/claim.js';
import type { Diagnosis } from '../search/diagnosis.js';
import {
  jobText,
  outcomeText,
  readerText,
  recordText,
  requestText,
  sentence,
  timeText,
  valueText,
} from './wording.js';

interface Parts {
  readonly entry: RecordEntry;
  readonly culprit: Claim;
  readonly witness: Claim | undefined;
  /** The witness in words, or else how the record began. */
  readonly known: string;
}

/** What follows the culprit's own words. */
const CONTRADICTIONS: Partial<Record<ViolationKind, (parts: Parts) => string>> = {
  'missing-record': ({ culprit }) =>
    `, which existed${culprit.holds ? ' and matched' : ''} the whole time`,
  'unwanted-record': () => ', which its filter or its partitions leave out',
  'unnamed-partition': () => ', and its error does not name the partition of that record',
  'unknown-record': ({ witness, known }) =>
    witness ? `, although before it began ${known}` : ', which nobody had written',
  'stale-record': ({ known }) => `, although before it began ${known}`,
  'stale-read': ({ known }) => `, although before it began ${known}`,
  'lost-write': ({ known }) => `, although ${known}: that write is lost`,
  'vanished-value': ({ known }) => `, although ${known}: that version has vanished`,
  'applied-twice': ({ witness, culprit }) =>
    `, which is possible only if ${witness === culprit ? 'it' : writeText(witness)} was applied twice`,
  'job-skipped': ({ witness }) => `, as if ${writeText(witness)} had passed it by`,
  'job-repeated': ({ witness }) => `, as if ${writeText(witness)} had changed it more than once`,
  'unwritten-value': ({ witness }) =>
    witness?.source.type === 'operation' && witness.source.operation.outcome?.status === 'failed'
      ? `, which shows ${writeText(witness)}, although that was reported as failed`
      : ', which no order of the writes produces',
  'wrong-generation': ({ known }) => `, which does not fit its generation: ${known}`,
  'corrupt-record': (parts) => ` with other bins than were written${difference(parts)}`,
  'lost-served-empty': () => ', as if its partition were empty. It was lost, and not revived',
};

export function describeAnomaly(
  evidence: Evidence,
  record: number,
  culprit: Claim,
  { kind, witness }: Diagnosis,
): Description {
  const entry = evidence.history.records[record];
  const origin = entry.loaded ? 'it was loaded before the run' : 'it did not exist at the start';
  const known = witness ? claimText(witness, 'it') : origin;
  const contradiction =
    CONTRADICTIONS[kind]?.({ entry, culprit, witness, known }) ??
    `, which no order of the operations explains: ${known}`;
  const isStored = kind === 'missing-record' && evidence.finalState.stillStored?.includes(record);
  const stored = isStored ? ' A lookup by its key still finds it.' : '';
  const ends = [culprit, witness].flatMap((claim) => {
    if (!claim) return [];
    // A reader's start matters only where it is the reader that is at fault.
    return claim === witness && 'reader' in claim.source ? [claim.to] : [claim.from, claim.to];
  });
  return {
    message: `${sentence(`${claimText(culprit, recordText(entry))}${contradiction}`)}${stored}`,
    record,
    decisive: [...(witness ? [] : [0]), ...ends.filter(Number.isFinite)],
  };
}

function claimText({ source, generation, to }: Claim, record: string): string {
  if (source.type === 'revival') return 'its partition was revived';
  if (source.type === 'addition') return `1 was added to ${record}`;
  if (source.type === 'expiry') return 'it expired';
  if (source.type === 'job') return `${jobText(source.job)} was to add 1 to ${record}`;
  if (source.type === 'truncation')
    return `its set was truncated at ${timeText(source.truncation.invoked.atMs)}`;
  if (source.type === 'operation') {
    const { request, completed, invoked, outcome } = source.operation;
    const at = timeText((completed ?? invoked).atMs);
    if (request.type === 'get') {
      const found =
        generation === 0
          ? 'nothing'
          : generation
            ? `generation ${generation}`
            : valueText(outcome?.status === 'ok' ? (outcome.bins ?? {}) : {});
      return `a read of ${record} at ${at} found ${found}`;
    }
    const answer = outcomeText(source.operation).replace(/^deleted$/, 'acknowledged');
    const verb = outcome?.status === 'failed' ? '' : answer === 'no record' ? 'found ' : 'was ';
    const name = record === 'it' ? '' : ` to ${record}`;
    return `a write${name} (${requestText(request)}) ${verb}${answer} at ${at}`;
  }
  const { reader } = source;
  if (source.type === 'delivery') {
    const { order, atMs } = deliveriesOf(reader);
    const version = generation === undefined ? '' : `generation ${generation} of `;
    return `${readerText(reader)} delivered ${version}${record} at ${timeText(atMs[order.indexOf(to)])}`;
  }
  if (!reader.end || !('partitions' in reader.end)) {
    return `${readerText(reader)} finished without ${record}`;
  }
  const named = formatPartitions(reader.end.partitions) || 'none';
  return `${readerText(reader)} failed (partitions named: ${named}) without ${record}`;
}

function writeText(claim: Claim | undefined): string {
  if (claim?.source.type === 'truncation') return 'a truncation';
  if (claim?.source.type === 'job') return jobText(claim.source.job);
  if (claim?.source.type !== 'operation') return 'a write';
  const { request, invoked } = claim.source.operation;
  return `the write sent at ${timeText(invoked.atMs)} (${requestText(request)})`;
}

/** The first bin that differs, where the history says outright what the version held. */
function difference({ entry, culprit, witness }: Parts): string {
  const loaded = entry.loaded?.generation === culprit.generation ? entry.loaded : undefined;
  const whole = witness?.write?.type === 'put' ? witness.write.bins : loaded?.bins;
  const seen = culprit.bins;
  if (!whole || !seen) return '';
  const written = chosenBins(whole, culprit.chosen);
  const bin = Object.keys({ ...written, ...seen }).find(
    (name) => !sameValue(written[name], seen[name]),
  );
  if (bin === undefined) return '';
  const text = (bins: Bins): string => (bin in bins ? valueText(bins[bin]) : 'absent');
  return `: ${bin} is ${text(seen)}, and should be ${text(written)}`;
}
