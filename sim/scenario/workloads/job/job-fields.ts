import { z } from 'zod';
import { badInput } from '../../../../proto/base/errors.js';
import { binNameBytes } from '../../../../proto/encoding/record-format.js';
import { someExpression } from '../../../../proto/filters/expression.js';
import { parseFilter } from '../../../../proto/filters/parse.js';
import type { FilterParameters } from '../../../../proto/filters/tree-builder.js';
import { PRIORITIES } from '../../../../proto/model/scan-terms.js';
import { duration, refusalOf } from '../../file/quantities.js';
import { checkPushdownFields, pushdownFields } from '../scan/pushdown-fields.js';

export const jobFields = pushdownFields
  .pick({ set: true, namespace: true, where: true, parameters: true, match: true })
  .extend({
    bin: z.string().optional().describe('Default "_count", which "writes" increments too.'),
    as: z
      .enum(['operations', 'lua'])
      .optional()
      .describe('Whether it adds with an operation or in a UDF. Default operations.'),
    rps: z
      .int()
      .min(1)
      .max(1e9)
      .optional()
      .describe('Records a second. Default: background-query-max-rps.'),
    priority: z.enum(PRIORITIES).optional(),
    start: duration.optional().describe('When the first job starts. Default 0s.'),
    repeat: z
      .union([z.boolean(), z.int().min(1).max(1e6)])
      .optional()
      .describe('How many jobs to run in turn, or true to go on until the run ends.'),
    'abort-after': duration.optional().describe('Abort each job that has run for this long.'),
  })
  .superRefine((fields, context) => {
    checkPushdownFields(fields, context);
    if (context.issues.length > 0) return;
    const { bin, where, parameters } = fields;
    const checks = {
      bin: () => bin === undefined || binNameBytes(bin),
      where: () => where === undefined || checkTimeless(where, parameters as FilterParameters),
    };
    for (const [field, check] of Object.entries(checks)) {
      const message = refusalOf(check);
      if (message) context.addIssue({ code: 'custom', message, path: [field] });
    }
  })
  .describe('Adds 1 to a bin of every record in a background job, and checks each and the counts.');

export type JobFields = z.output<typeof jobFields>;

function checkTimeless(where: string, parameters: FilterParameters): void {
  const filter = parseFilter(where, parameters);
  if (someExpression(filter, (part) => part.kind === 'call' && part.name === 'lastUpdate'))
    throw badInput(
      'A history does not hold the lastUpdate() that a job saw, so it is not checked.',
    );
}
