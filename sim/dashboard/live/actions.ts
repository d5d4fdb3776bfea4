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

const JOIN_TIMEOUT_MS = 120_000;

const INDEX = { set: z.string(), name: z.string() };
const keyBin = z.strictObject({ bin: z.string(), type: z.enum(SORT_KEY_TYPES) });

const schema = z.discriminatedUnion('do', [
  z.strictObject({ do: z.enum(['add-node', 'revive']) }),
  z.strictObject({
    do: z.enum(['drain', 'remove', 'kill', 'pause', 'resume', 'restart']),
    node: z.string(),
  }),
  z.strictObject({ do: z.literal('cut'), between: z.string().array().length(2) }),
  z.strictObject({ do: z.literal('heal'), id: z.uint32().optional() }),
  z.strictObject({ do: z.literal('load'), records: z.int().min(1).max(MAX_RECORDS) }),
  z.strictObject({ do: z.literal('traffic'), on: z.boolean() }),
  z.strictObject({
    do: z.literal('scan'),
    strategy: z.enum(STRATEGIES),
    seconds: z.number().min(0).max(LONGEST_SCAN_SECONDS),
  }),
  z.strictObject({
    do: z.literal('compare'),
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

export async function perform(
  action: Action,
  { client, sampleData, probe, peer, log }: Dashboard,
  launcher: { readonly host: Host; readonly address: string | undefined },
): Promise<unknown> {
  const call = async <Reply, Sent>(
    method: Method<unknown, Reply, Sent>,
    request: NoInfer<Sent>,
  ): Promise<Reply> => {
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
      // Without a coordinator the node would start, and not join.
      if (!peer) await client.admin.status();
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
    case 'compare':
      return sampleData.compare(action.seconds, {
        async join() {
          const { id } = await call(LAUNCHER.addNode, {});
          await client.admin.settled({ timeout: JOIN_TIMEOUT_MS });
          return id;
        },
        leave: (process) => call(LAUNCHER.control, { process, action: 'remove' }),
      });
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
    case 'remove': {
      const { node: id } = action;
      const force = action.do === 'remove';
      const nodes = peer ? [] : (await client.admin.status()).nodes;
      const node = nodes.find((each) => each.id === id);
      const obstacle = node && obstacleToLeaving(node, log.processOf(id), force);
      if (obstacle) throw new ShardlabError('FORBIDDEN', obstacle);
      if (!launcher.address) return client.admin.removeNode(id, { force });
      return call(LAUNCHER.control, { process: id, action: 'remove', force });
    }
    default:
      return call(LAUNCHER.control, { process: action.node, action: action.do });
  }
}

/** A silent node's drain would wait unseen for its return, and its removal must lose nothing. */
function obstacleToLeaving(
  { id, state, awaited }: { id: string; state: string; awaited?: readonly number[] },
  process: string,
  isRemoval: boolean,
): string | undefined {
  if (!isRemoval) {
    if (process === 'paused')
      return `${id} is paused, so it cannot hand over its partitions. Resume it first.`;
    const isDown = process === 'ended' || state === 'down';
    return isDown
      ? `${id} is down, so it cannot hand over its partitions. Restart it, or remove it.`
      : undefined;
  }
  if (state !== 'down') return `The coordinator has yet to find ${id} down. Try again in a moment.`;
  if (!awaited?.length) return undefined;
  return `The disk of ${id} is needed for ${awaited.length} of the partitions. Restart it, or give them up with "shardlab node remove ${id} --force".`;
}
