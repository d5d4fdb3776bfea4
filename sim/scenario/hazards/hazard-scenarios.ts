// Makes an ordinary scenario of each hazard, for one program.

import { badInput } from '../../../proto/base/errors.js';
import { durationMs } from '../../../proto/host/time.js';
import { FRONT_PARTS } from '../../fronts/scenario-parts.js';
import { TESTED_SYSTEMS } from '../../systems/tested-systems.js';
import type { Claims, Fields, Hazard, Hazards, Testing } from '../../systems/testing.js';
import { STALL_MS } from '../faults/fault-phase.js';
import { quoted, suggestWord } from '../file/nearest-word.js';
import { durationText } from '../file/quantities.js';
import type { Scenario } from '../file/schema.js';
import type { ExecOptions } from '../workloads/exec/exec-setting.io.js';
import { VIAS } from '../workloads/exec/exec-via.js';
import { NOT_ITS_JOB, usualHazards } from './hazards.js';
import { NATIVE } from './native.js';

/** More than the usual page of 1,000, so that such a program goes round its cycle. */
export const DEFAULT_RECORDS = 1200;
export const DEFAULT_TIMEOUT = '20s';
/** Far cheaper to move and to scan than a real cluster's 4,096, and as good at finding bugs. */
export const DEFAULT_PARTITIONS = 64;
const DEFAULT_SET = 'users';
/** Holds what an import must leave in its own set. */
export const IMPORTED_SET = 'imported';
const CHURN_RATE = 50;

/** A program, and how to test it. */
export interface Subject {
  /** All but `survives`, which is the hazards' to set. */
  readonly exec: ExecOptions;
  readonly system?: string;
  readonly records?: number;
  readonly partitions?: number;
  readonly data?: string;
  /** How to read that file. */
  readonly read?: Fields;
  readonly resumes?: boolean;
  readonly durable?: boolean;
  /** Its front's own. */
  readonly flags?: Fields;
  /** Default: all that apply. */
  readonly hazards?: readonly string[];
  readonly skipped?: readonly string[];
}

export interface PlannedHazard {
  readonly name: string;
  readonly hazard: Hazard;
  readonly command: Subject['exec']['command'];
  readonly scenario: Scenario;
}

export interface TestPlan {
  readonly via: string;
  readonly system: string;
  readonly hazards: readonly PlannedHazard[];
  /** The hazards that do not apply, each with why. */
  readonly leftOut: readonly string[];
}

export function planTest(subject: Subject): TestPlan {
  const { exec, system = 'shardlab', resumes = false, durable = false } = subject;
  const ofSystem = TESTED_SYSTEMS[system];
  const vias = ofSystem.vias ?? VIAS;
  const { via = vias[0] } = exec;
  if (!vias.includes(via))
    throw badInput(`With --system ${system}, give --via ${vias.join(' or ')}.`);
  const front = FRONT_PARTS.find(({ name }) => name === via);
  const parts = [front ? (front.testing ?? {}) : NATIVE, ofSystem];
  const set = exec.set ?? parts.findLast((part) => part.set)?.set ?? DEFAULT_SET;
  const tasks = [exec.deletes, exec['copies-to'], exec['copies-from'], exec.adds, exec.sets];
  const claims: Claims = {
    resumes,
    durable,
    writes: tasks.some(Boolean),
    ownData: subject.data !== undefined,
    ownSize: subject.records !== undefined,
    exec: { ...exec, set },
    flags: subject.flags ?? {},
  };
  const hazards = parts.reduce((usual, part) => changed(usual, part, claims), usualHazards(claims));
  const table = exec['copies-from'] === undefined ? hazards : ofImport(hazards);
  // The crashes come last, since they take longest.
  const isCrash = (name: string): number => Number(table[name].exec?.survives !== undefined);
  const all = Object.keys(table).sort((one, other) => isCrash(one) - isCrash(other));
  const { skipped = [] } = subject;
  const unknown = [...(subject.hazards ?? []), ...skipped].find((name) => !all.includes(name));
  if (unknown !== undefined) {
    const where = subject.system ? `--system ${system}` : `--via ${via}`;
    throw badInput(
      `There is no hazard ${quoted(unknown)} for such a program with ${where}. ${suggestWord(unknown, all)}`,
    );
  }
  const whyNot = (name: string) => (skipped.includes(name) ? 'you skip it' : table[name].leftOut);
  const names = all.filter((name) => subject.hazards?.includes(name) ?? !whyNot(name));
  if (skipped.includes('quiet'))
    throw badInput('"quiet" cannot be skipped, since the other hazards are held against it.');
  return {
    via,
    system,
    hazards: names.map((name) => ({
      name,
      hazard: table[name],
      command: exec.command,
      scenario: scenarioOf(
        name,
        table[name],
        { ...subject, exec: { ...exec, via } },
        parts,
        claims,
      ),
    })),
    leftOut: subject.hazards
      ? ['the other hazards']
      : all.flatMap((name) =>
          names.includes(name) || table[name].needs === 'no-cycle' || whyNot(name) === NOT_ITS_JOB
            ? []
            : `${name} (${whyNot(name)})`,
        ),
  };
}

function changed(usual: Hazards, { hazards }: Testing, claims: Claims): Hazards {
  return withoutGaps({ ...usual, ...hazards?.(claims, usual) }) as Hazards;
}

/** An import reads nothing, so its faults wait for its first write. */
function ofImport({
  pages,
  race,
  gone,
  'failed-page': page,
  'failed-get': get,
  ...hazards
}: Hazards): Hazards {
  const aimed = (fault: Fields): Fields =>
    fault.when ? { ...fault, when: { written: 1 } } : fault;
  const entries = Object.entries(hazards).map(([name, hazard]) => [
    name,
    { ...hazard, faults: hazard.faults?.map(aimed) },
  ]);
  return Object.fromEntries(entries);
}

function scenarioOf(
  name: string,
  hazard: Hazard,
  { exec, records = DEFAULT_RECORDS, data: file, read, partitions }: Subject,
  parts: readonly Testing[],
  claims: Claims,
): Scenario {
  const { faults = [] } = hazard;
  const set = String(claims.exec.set);
  const source =
    file === undefined ? { generate: records } : withoutGaps({ file, key: exec.key, read });
  const [from, to] =
    exec['copies-from'] === undefined ? [set, exec['copies-to']] : [exec['copies-from'], set];
  const target = to === undefined ? [] : [{ set: to, generate: 0 }];
  const entries: Fields[] = [{ set: from, ...source, ...hazard.data }, ...target];
  const keepsFiles =
    claims.resumes || claims.durable || exec.output?.includes('{scratch}') === false;
  const program = withoutGaps({
    ...exec,
    set: exec['copies-from'] === undefined ? exec.set : set,
    silent: (claims.writes && exec.output === undefined) || undefined,
    'may-fail': (faults.length > 0 && exec['may-fail']) || undefined,
    // A fault that stalls it is healed only after a while, which is not its hanging.
    timeout: durationText(
      durationMs(exec.timeout ?? DEFAULT_TIMEOUT) + (faults.length > 0 ? STALL_MS : 0),
    ),
    // Or the next hazard would find this one's checkpoint.
    tidy: keepsFiles || hazard.exec?.survives !== undefined || undefined,
    ...hazard.exec,
  });
  const isStill = hazard.still || claims.writes;
  return {
    version: 2,
    name,
    description: `The hazard ${name}: ${hazard.about}.`,
    judge: 'consumers',
    cluster: Object.assign(
      { partitions: DEFAULT_PARTITIONS },
      ...parts.map(({ cluster }) => cluster),
      withoutGaps({ partitions }),
    ),
    data: entries.map((entry) =>
      parts.reduce((each, { data }) => data?.(each, claims) ?? each, entry),
    ),
    workloads: [
      { exec: program },
      ...(isStill ? [] : [{ churn: { set, rate: CHURN_RATE, clients: 1 } }]),
    ],
    faults,
  } as Scenario;
}

function withoutGaps(fields: Fields): Fields {
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined));
}
