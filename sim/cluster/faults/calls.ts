import { z } from 'zod';
import {
  COORDINATOR,
  JOBS,
  QUOTAS,
  RECORDS,
  REPLICATION,
  SCANS,
  UDF,
} from '../../../proto/base/methods.js';
import type { CallFate } from '../../runtime/inject/conditions.js';
import type { Supervisor } from '../supervisor.js';
import { faultKind, type Landing, PROCESS, SERVER } from './fault-kind.js';
import { directions } from './links.js';

const METHOD_NAMES = new Set(
  [RECORDS, SCANS, UDF, JOBS, QUOTAS, REPLICATION, COORDINATOR].flatMap((service) =>
    Object.values(service).map((method): string => method.name),
  ),
);

const CALL_FIELDS = {
  method: z
    .enum([...METHOD_NAMES])
    .describe('A gRPC method. On a long-lived stream, each request message counts as a call'),
  count: z.int().min(1).optional().describe('How many calls, at each server; 1 unless given'),
  node: SERVER.optional().describe('Only the calls that this process serves'),
  from: PROCESS.optional().describe('Only the calls that this process makes'),
};

async function spoil(
  fault: Partial<z.infer<z.ZodObject<typeof CALL_FIELDS>>> & { do: CallFate },
  supervisor: Supervisor,
): Promise<Landing> {
  const { method, count = 1, node, from } = fault;
  const [direction] = directions({ from, to: node }, supervisor);
  const undo = await supervisor.faultController.impose([
    { kind: fault.do, method, count, ...direction },
  ]);
  const calls = count === 1 ? 'call' : `${count} calls`;
  const ends = `${from ? ` from ${from}` : ''} to ${node ?? 'each server'}`;
  const verb = fault.do === 'lose-reply' ? 'lose the reply to' : fault.do;
  return { description: `${verb} the next ${calls}${method ? ` of ${method}` : ''}${ends}`, undo };
}

export const drop = faultKind({
  schema: z
    .strictObject({ do: z.literal('drop'), ...CALL_FIELDS })
    .describe('Lose the next calls of a method silently'),
  lasting: true,
  apply: spoil,
});

export const fail = faultKind({
  schema: z
    .strictObject({ do: z.literal('fail'), ...CALL_FIELDS })
    .describe('Fail the next calls of a method, which breaks a long-lived stream'),
  lasting: true,
  apply: spoil,
});

export const loseReply = faultKind({
  schema: z
    .strictObject({
      do: z.literal('lose-reply'),
      ...CALL_FIELDS,
      method: CALL_FIELDS.method
        .optional()
        .describe("A gRPC method. Without it any, and a front's requests too"),
    })
    .describe('Carry out the next calls, and break each connection in place of the reply'),
  lasting: true,
  apply: spoil,
});
