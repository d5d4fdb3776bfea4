import { z } from 'zod';
import { parseFilter } from '../../../../proto/filters/parse.js';
import { unrecordedFunction } from '../../../check/filters/wanted.js';
import { FRONT_PARTS } from '../../../fronts/scenario-parts.js';
import { duration, refusalOf, setName } from '../../file/quantities.js';
import type { WorkloadKind } from '../workload.js';
import { SURVIVALS } from './crashes/crash-trials.io.js';
import { VIAS } from './exec-via.js';
import { ExecWorkload } from './exec-workload.io.js';

const LIST_IT = 'List the program and its arguments, as in [node, backup.js]. No shell reads them.';

const PLACEHOLDERS = FRONT_PARTS.flatMap(({ via }) =>
  Object.entries(via.placeholders).map(([name, meaning]) => `, and ${name} for ${meaning}`),
);

// YAML reads 2000 and true as a number and a boolean, and people do not quote them.
const word = z.union([
  z.string().regex(/^[^\0]*$/, 'It must not hold a NUL.'),
  z.number(),
  z.boolean(),
]);
const command = z
  .array(word, { error: LIST_IT })
  .refine(([program]) => program !== undefined && program !== '', { error: LIST_IT })
  .describe(
    `The program and its arguments. {scratch} stands for a folder that lasts for the run${PLACEHOLDERS.join('')}.`,
  );

const text = z.string().min(1);
const flag = z.boolean().optional();
const where = text.superRefine((filter, context) => {
  const unjudged = (): string | undefined => unrecordedFunction(parseFilter(filter));
  const message =
    refusalOf(unjudged) ?? (unjudged() && `A filter with ${unjudged()}() cannot be judged.`);
  if (message) context.addIssue({ code: 'custom', message });
});

const fields = z.strictObject({
  command,
  folder: text.optional().describe("Where it starts. Default: the scenario's folder."),
  via: z
    .enum(VIAS)
    .optional()
    .describe('The protocol that it speaks. Default: by the sets in data.'),
  set: setName.optional().describe('The set that it reads. Default: the first in data.'),
  output: text.optional().describe('The file of its records. Default: its standard output.'),
  silent: flag.describe('Its standard output holds no records, and is not read.'),
  key: z.string().optional().describe('The field or column of the key. Default: key, _key or id.'),
  bins: text.array().optional().describe('The only bins that it must write. Default: all or none.'),
  match: z.string().max(4096).optional().describe('It is meant for the keys that match this glob.'),
  where: where.optional().describe('It is meant for the records that meet this filter.'),
  deletes: flag.describe('It deletes just those.'),
  'copies-to': setName.optional().describe('It copies just those into this set.'),
  'copies-from': setName
    .optional()
    .describe('It imports a file into its set. This set is loaded from the same file, to compare.'),
  adds: z
    .strictObject({ bin: text, amount: z.int().refine(Boolean, 'Give an amount other than 0.') })
    .optional()
    .describe('It adds this to a bin of each, once.'),
  sets: z
    .strictObject({ bin: text, value: word.optional() })
    .optional()
    .describe('It gives a bin of each this value, or any new one.'),
  survives: z
    .enum(SURVIVALS)
    .optional()
    .describe('Try it after this at each step of its checkpoint cycle. Needs strace.'),
  'at-least-once': flag.describe('Duplicates in its output are no fault.'),
  'may-fail': flag.describe('It may exit with an error. Only a wrong success fails.'),
  timeout: duration.optional().describe('How long it may neither read nor report anything.'),
  tidy: flag.describe('Remove its output and the files that it made in its folder, at the end.'),
  start: duration.optional().describe('When it starts. Default 0s.'),
});

const tasksOf = (options: z.output<typeof fields>): number =>
  [
    options.deletes,
    options['copies-to'],
    options['copies-from'],
    options.adds,
    options.sets,
  ].filter(Boolean).length;

const schema = z
  .union(
    [
      command,
      fields
        .refine(({ match, where, deletes }) => !deletes || (match ?? where) !== undefined, {
          error: 'Say which records it deletes with "match" or "where", as in match: "session:*".',
        })
        .refine((options) => tasksOf(options) <= 1, {
          error: 'Give only one of "deletes", "copies-to", "copies-from", "adds" and "sets".',
        })
        .refine((options) => !(options.adds && options['at-least-once']), {
          error: 'To add twice is wrong however a record came, so leave out "at-least-once".',
        })
        .refine((options) => options['copies-from'] === undefined || options.set !== undefined, {
          error: 'With "copies-from", name the "set" that it imports into.',
        })
        .refine((options) => !options.silent || options.output || tasksOf(options) > 0, {
          error: 'A silent program needs an "output" or a change to be judged by.',
        }),
    ],
    { error: LIST_IT },
  )
  .describe('Runs your own program against the cluster, and checks what it reports or changes.');

/** Runs a user's program, and judges the records that it reports or changes. */
export const exec: WorkloadKind<z.output<typeof schema>> = {
  schema,
  consumes: true,
  needsProcesses: true,
  start(options, context) {
    const full = Array.isArray(options) ? { command: options } : options;
    return new ExecWorkload({ ...full, command: full.command.map(String) }, context);
  },
};
