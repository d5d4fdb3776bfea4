import { z } from 'zod';
import { FRONT_PARTS } from '../../../fronts/scenario-parts.js';
import { duration, setName } from '../../file/quantities.js';
import type { WorkloadKind } from '../workload.js';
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

const schema = z
  .union(
    [
      command,
      z
        .strictObject({
          command,
          set: setName.optional().describe('The set that it reads. Default: the first in data.'),
          via: z
            .enum(VIAS)
            .optional()
            .describe('The protocol that it speaks. Default: by the sets in data.'),
          output: z
            .string()
            .min(1)
            .optional()
            .describe('The file in which it leaves its keys. Default: its standard output.'),
          key: z.string().optional().describe('The key\'s field in JSON Lines. Default "key".'),
          match: z
            .string()
            .max(4096)
            .optional()
            .describe('It prints just the keys that match this glob.'),
          deletes: z.boolean().optional().describe('It also deletes just those. Needs "match".'),
          start: duration.optional().describe('When it starts. Default 0s.'),
        })
        .refine(({ match, deletes }) => !deletes || match !== undefined, {
          error: 'Say which keys it deletes with "match", as in match: "session:*".',
        }),
    ],
    { error: LIST_IT },
  )
  .describe('Runs your own program against the cluster, and checks the keys that it prints.');

/** Runs a user's program, and judges the keys that it reports. */
export const exec: WorkloadKind<z.output<typeof schema>> = {
  schema,
  consumes: true,
  needsProcesses: true,
  start(options, context) {
    const full = Array.isArray(options) ? { command: options } : options;
    return new ExecWorkload({ ...full, command: full.command.map(String) }, context);
  },
};
