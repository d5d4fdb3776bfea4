// What the `scan` and `count` workloads share: the fields that say what to scan.
import { z } from 'zod';
import { badInput } from '../../../../proto/base/errors.js';
import { SetName } from '../../../../proto/encoding/keys.js';
import { parseFilter } from '../../../../proto/filters/parse.js';
import type { FilterParameters } from '../../../../proto/filters/tree-builder.js';
import { durationMs } from '../../../../proto/host/time.js';
import { unrecordedFunction } from '../../../check/filters/wanted.js';
import type { Pushdown } from '../../../check/history/history.js';
import { covers } from '../../../check/history/targets.js';
import { digestOf, segmentOf } from '../../../client/scan/partition-selection.js';
import { type ScanOptions, type ScanTarget, specOf } from '../../../client/scan/scan-options.js';
import { duration, refusalOf, setName } from '../../file/quantities.js';
import type { WorkloadContext } from '../workload.js';

export const pushdownFields = z.strictObject({
  set: setName.optional(),
  namespace: z.string().optional().describe('All sets of this namespace, in place of "set".'),
  where: z.string().optional().describe('A filter, as in "age > 30".'),
  parameters: z
    .record(z.string(), z.unknown())
    .optional()
    .describe('The value of each :name in "where".'),
  match: z.string().optional().describe('A glob that keys must match.'),
  'modified-after': duration
    .optional()
    .describe('Only records last written after this time of the run.'),
  partitions: z
    .union([z.string(), z.int(), z.array(z.int())])
    .optional()
    .describe('Only these partitions, as in 0-99,512.'),
  segment: z.string().optional().describe('Only part i of n, counted from 0, as in 0/4.'),
  'after-digest': z
    .string()
    .optional()
    .describe("Only the rest of this digest's partition, and all later ones."),
});

export type PushdownFields = z.output<typeof pushdownFields> & {
  readonly bins?: readonly string[];
};

/** Refuses what the library would, at the line of the field, and what the checkers cannot judge. */
export function checkPushdownFields(fields: PushdownFields, context: z.RefinementCtx): void {
  const { set, namespace, where, parameters } = fields;
  if ((set === undefined) === (namespace === undefined)) {
    context.addIssue({ code: 'custom', message: 'Give either "set" or "namespace".' });
    return;
  }
  if (set !== undefined && refusalOf(() => SetName.parse(set))) return;
  for (const field of [
    'namespace',
    'where',
    'match',
    'bins',
    'partitions',
    'segment',
    'after-digest',
  ] as const) {
    if (fields[field] === undefined) continue;
    const message = refusalOf(() => {
      specOf(targetOf(fields), optionsOf({ parameters, [field]: fields[field] }));
      const name =
        field === 'where' &&
        unrecordedFunction(parseFilter(where ?? '', parameters as FilterParameters));
      if (name)
        throw badInput(`A history does not hold ${name}(), so this filter cannot be checked.`);
    });
    if (message) context.addIssue({ code: 'custom', message, path: [field] });
  }
}

/** What to give the library, and the same for the history. */
export interface Selection {
  readonly target: ScanTarget;
  readonly options: ScanOptions;
  /** The set, or "namespace.". */
  readonly name: string;
  /** Undefined for all of everything. */
  readonly pushdown: Pushdown | undefined;
}

/** Call it when the run begins, since `modified-after` counts from then. */
export function wantedBy(fields: PushdownFields, { host, sets }: WorkloadContext): Selection {
  const name = fields.set ?? `${fields.namespace}.`;
  if (fields.set === undefined && !sets.some((set) => covers(name, String(SetName.parse(set)))))
    throw badInput(`"data" has no set in the namespace "${fields.namespace}".`);
  const since = fields['modified-after'];
  const modifiedAfterMs =
    since === undefined ? undefined : Math.floor(host.now() + durationMs(since));
  const options = optionsOf(fields);
  const { segment, afterDigest } = options;
  const pushdown = {
    ...options,
    modifiedAfterMs,
    segment: segment === undefined ? undefined : segmentOf(segment),
    afterDigest: afterDigest === undefined ? undefined : digestOf(afterDigest).toString('hex'),
  };
  return {
    target: targetOf(fields),
    options: { ...options, modifiedAfter: modifiedAfterMs },
    name,
    pushdown: Object.values(pushdown).some((one) => one !== undefined) ? pushdown : undefined,
  };
}

function targetOf({ set, namespace = '' }: PushdownFields): ScanTarget {
  return set ?? { namespace };
}

function optionsOf(fields: PushdownFields): Omit<Pushdown, 'segment'> & { segment?: string } {
  const { where, match, bins, partitions, segment } = fields;
  return {
    where,
    parameters: fields.parameters as FilterParameters | undefined,
    match,
    bins,
    partitions: partitions?.toString(),
    segment,
    afterDigest: fields['after-digest'],
  };
}
