import type { ExtensionJob } from '../../../../nodes/jobs/node-jobs.js';
import { checkSortKey } from '../../../../nodes/records/defined-set.js';
import { type ChangeOutcome, outcomeOf } from '../../../../nodes/records/record-change.js';
import { FIELD, FLAG, type Message } from '../wire/messages.js';
import { badRequest } from '../wire/results.js';
import { OpenRecord } from './open-record.js';
import { OperationList } from './operation-list.js';
import { rowFilterOf } from './query.js';

/** Bounds the time of a run when the list is long. */
const RUN_OPERATIONS = 4096;

/** A background scan's filter and operations. If it calls a UDF, the core runs that. */
export function jobOf(message: Message): ExtensionJob {
  const filter = rowFilterOf(message);
  if (message.fields.has(FIELD.MODULE)) return { filter };
  // Of the two policies that replace a record, a real node's job heeds only "replace only".
  const flags = message.flags & ~FLAG.CREATE_OR_REPLACE;
  const operations = new OperationList({ ...message, flags });
  const { steps, grows } = operations;
  if (steps.length === 0 || !steps.every(({ writes }) => writes))
    throw badRequest('A background job takes a UDF, or operations that all write.');
  return {
    filter,
    change: {
      grows,
      batchRecords: Math.ceil(RUN_OPERATIONS / steps.length),
      apply(batch, catalog, records) {
        const outcomes: ChangeOutcome[] = [];
        for (const { key, value } of records) {
          const change = (): ChangeOutcome => {
            checkSortKey(catalog.setOf(key), key);
            const record = new OpenRecord(key, value, batch.timeMs);
            operations.run(record);
            operations.store(batch, catalog, record);
            return 'changed';
          };
          outcomes.push(outcomeOf(change));
          if (batch.isFull) break;
        }
        return outcomes;
      },
    },
  };
}
