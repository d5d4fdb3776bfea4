import { z } from 'zod';
import { badInput, ShardlabError } from '../../../proto/base/errors.js';
import type { Method } from '../../../proto/base/methods.js';
import { SORT_KEY_TYPES } from '../../../proto/encoding/sort-keys.js';
import type { Host } from '../../../proto/host/host.js';
import { callUnary } from '../../../proto/rpc/calls.js';
import { STRATEGIES } from '../../client/scan/scan-options.js';
import { LAUNCHER } from '../../launcher/launcher-methods.js';
import type { Dashboard } from './dashboard.js';

const MAX_RECORDS = 5_000_000;
const LONGEST_SCAN_SECONDS = 3600;
const OF_ANY_SYSTEM = ['add-node', 'drain', 'kill', 'pause', 'resume', 'restart', 'cut', 'heal'];

const INDEX = { set: z.string(), name: z.string() };
const keyBin = z.strictObject({ bin: z.string(), type: z.enum(SORT_KEY_TYPES) });

const schema = z.discriminatedUnion('do', [
  z.strictObject({ do: z.enum(['add-node', 'revive']) }),
  z.strictObject({ do: z.enum(['drain', 'kill', 'pause', 'resume', 'restart']), node: z.string() }),
  z.strictObject({ do: z.literal('cut'), between: z.string().array().length(2) }),
  z.strictObject({ do: z.literal('heal'), id: z.uint32().optional() }),
  z.strictObject({ do: z.literal('load'), records: z.int().min(1).max(MAX_RECORDS) }),
  z.strictObject({ do: z.literal('traffic'), on: z.boolean() }),
  z.strictObject({
    do: z.literal('scan'),
    strategy: z.enum(STRATEGIES),
    seconds: z.number().min(0).max(LONGEST_SCAN_SECONDS),
  }),
  z.strictObject({ do: z.literal('stop-scan'), id: z.string() }),
  z.strictObject({
    do: z.literal('create-index'),
    ...INDEX,
    partitionKey: keyBin,
    sortKey: keyBin.optional(),
    projection: z.enum(['ALL', 'KEYS_ONLY']),
    writeRate: z.number(),
  }),
  z.strictObject({ do: z.literal('update-index'), ...INDEX, writeRate: z.number() }),
  z.strictObject({ do: z.literal('drop-index'), ...INDEX }),
]);

/** What a button asks for. */
export type Action = z.infer<typeof schema>;

export function parseAction(json: string): Action {
  try {
    return schema.parse(JSON.parse(json));
  } catch (error) {
    const cause = error instanceof z.ZodError ? z.prettifyError(error) : 'It is not JSON.';
    throw badInput(`Bad action. ${cause}`);
  }
}

export function perform(
  action: Action,
  { client, sampleData, probe, peer }: Dashboard,
  launcher: { readonly host: Host; readonly address: string | undefined },
): unknown {
  const call = <Sent>(method: Method<unknown, unknown, Sent>, request: NoInfer<Sent>): unknown => {
    if (!launcher.address) {
      throw new ShardlabError(
        'FORBIDDEN',
        'This cluster has no launcher. Start and stop its processes on their hosts.',
      );
    }
    return callUnary(launcher.host, launcher.address, method, request, Infinity);
  };
  if (peer && !OF_ANY_SYSTEM.includes(action.do))
    throw badInput(`"${action.do}" needs Shardlab's own client, which cannot reach ${peer}.`);
  switch (action.do) {
    case 'add-node':
      return call(LAUNCHER.addNode, {});
    case 'cut':
      return call(LAUNCHER.applyFault, { json: JSON.stringify(action) });
    case 'heal':
      return call(LAUNCHER.undoFaults, { id: action.id });
    case 'revive':
      return client.admin.revive();
    case 'load':
      return sampleData.load(action.records);
    case 'traffic':
      probe.traffic = action.on;
      return undefined;
    case 'scan':
      return sampleData.startScan(action.strategy, action.seconds);
    case 'stop-scan':
      return sampleData.stopScan(action.id);
    case 'create-index': {
      const { do: _, set, ...create } = action;
      return client.updateTable(set, { create });
    }
    case 'update-index':
      return client.updateTable(action.set, {
        update: { name: action.name, writeRate: action.writeRate },
      });
    case 'drop-index':
      return client.updateTable(action.set, { delete: action.name });
    case 'drain':
      if (!launcher.address) return client.admin.removeNode(action.node);
      return call(LAUNCHER.control, { process: action.node, action: 'remove' });
    default:
      return call(LAUNCHER.control, { process: action.node, action: action.do });
  }
}
