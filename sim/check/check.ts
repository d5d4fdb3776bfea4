import { type Checker, type Guarantee, guaranteesWith } from './checker-table.js';
import { Evidence, type Finding } from './evidence/evidence.js';
import { knownBehaviour } from './evidence/known-behaviour.js';
import type { CheckOutcome, CheckResult, KnownBehaviour, ViolationKind } from './findings.js';
import type { EntryTerms } from './history/entries.js';
import type { FinalState, History } from './history/history.js';
import type { Reader } from './search/claim.js';
import { explain } from './story/story.js';

/** How many violations of one kind are given in full. All are counted. */
const VIOLATIONS_PER_KIND = 5;

type Counts = Partial<Record<ViolationKind, number>>;

/** Holds a history against every guarantee. Those of `terms` are listed even if it has none of their entries. */
export function checkHistory(
  history: History,
  finalState: FinalState = {},
  terms: readonly EntryTerms[] = [],
): CheckResult {
  const guarantees = guaranteesWith([...terms, ...history.entries.map((each) => each.terms)]);
  const ranking = [...CAUSES, ...guarantees.flatMap(({ kinds }) => kinds)];
  const evidence = new Evidence(history, finalState);
  const counts: Counts = {};
  const byReader = new Map<Reader | undefined, Counts>();
  const shown: Finding[] = [];
  const doubts = new Map<Checker, string>();
  const reasonFor = knownBehaviour(evidence);
  const known = new Map<string, { first: Finding; reason: string; count: number }>();
  const isKnown = (finding: Finding): boolean => reasonFor(finding) !== undefined;
  const violation = (finding: Finding): void => {
    const reason = reasonFor(finding);
    if (reason) {
      const alike = known.get(finding.kind + reason) ?? { first: finding, reason, count: 0 };
      known.set(finding.kind + reason, { ...alike, count: alike.count + 1 });
    } else if (count(counts, finding.kind) <= VIOLATIONS_PER_KIND) shown.push(finding);
    const own = byReader.get(finding.reader) ?? {};
    byReader.set(finding.reader, own);
    count(own, finding.kind);
  };
  for (const checker of new Set(guarantees.map(({ checker }) => checker))) {
    checker(evidence, {
      violation,
      isKnown,
      inconclusive: (reason) => doubts.set(checker, reason),
    });
  }
  const tally = (reader: Reader, kind: ViolationKind): number => byReader.get(reader)?.[kind] ?? 0;
  const basics = (reader: Reader): Omit<CheckResult['scans'][number], 'stale'> => ({
    name: reader.name,
    delivered: evidence.keptBy(reader).count,
    duplicates: tally(reader, 'duplicate-record'),
    missing:
      tally(reader, 'missing-record') +
      tally(reader, 'unnamed-partition') +
      tally(reader, 'lost-served-empty'),
  });
  const behaviours = [...known.values()].map(({ first, ...rest }) => ({
    ...explain(evidence, first),
    ...rest,
  }));
  return {
    verdict: shown.length > 0 ? 'fail' : doubts.size > 0 ? 'inconclusive' : 'pass',
    violations: shown
      .sort((one, other) => ranking.indexOf(one.kind) - ranking.indexOf(other.kind))
      .map((finding) => explain(evidence, finding)),
    counts,
    known: behaviours,
    doubts: [...doubts.values()],
    checks: guarantees.map((one) =>
      outcomeOf(one, evidence, counts, behaviours, doubts.get(one.checker)),
    ),
    scans: history.scans
      .filter(({ final }) => !final)
      .map((scan) => ({ ...basics(scan), stale: tally(scan, 'stale-record') })),
    outputs: history.outputs.map((output) => ({
      ...basics(output),
      unknown: tally(output, 'unknown-record'),
      ...(output.survived.length > 0 && { survived: output.survived }),
      ...(output.remarks.length > 0 && { remarks: output.remarks }),
    })),
    lostBeyondTolerance: [...evidence.losses]
      .filter(([, loss]) => loss.beyondTolerance)
      .map(([partition]) => partition)
      .sort((one, other) => one - other),
  };
}

function count(counts: Counts, kind: ViolationKind): number {
  counts[kind] = (counts[kind] ?? 0) + 1;
  return counts[kind];
}

/** Likely causes come before their effects; the rest keep the table's order. */
const CAUSES: readonly ViolationKind[] = [
  'process-crashed',
  'lost-within-tolerance',
  'too-many-copies-lost',
  'copy-behind',
  'lost-write',
];

function outcomeOf(
  { name, text: guarantee, kinds, lacks }: Guarantee,
  evidence: Evidence,
  counts: Counts,
  known: readonly KnownBehaviour[],
  doubt: string | undefined,
): CheckOutcome {
  if (kinds.some((kind) => counts[kind])) return { name, guarantee, status: 'failed' };
  const reason = known.find(({ kind }) => kinds.includes(kind))?.reason;
  const unseen = evidence.history.peer?.unseen[name];
  if (reason && !unseen) return { name, guarantee, status: 'not promised', reason };
  const lack = unseen ?? lacks(evidence);
  if (lack) return { name, guarantee, status: 'not checked', reason: lack };
  if (doubt) return { name, guarantee, status: 'inconclusive', reason: doubt };
  return { name, guarantee, status: 'passed' };
}
