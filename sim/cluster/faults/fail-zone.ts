import { z } from 'zod';
import { badInput, ShardlabError } from '../../../proto/base/errors.js';
import type { Supervisor } from '../supervisor.js';
import { faultKind, type Undo } from './fault-kind.js';
import { directions } from './links.js';

const WAYS = {
  kill: (nodes, supervisor) => Promise.all(nodes.map((node) => supervisor.node(node).kill())),
  pause: (nodes, supervisor) => Promise.all(nodes.map((node) => supervisor.node(node).pause())),
  async isolate(nodes, supervisor) {
    const links = nodes.flatMap((node) => directions({ node }, supervisor));
    return [
      await supervisor.faultController.impose(
        links.map((link) => ({ kind: 'cut', ...link, except: nodes })),
      ),
    ];
  },
} satisfies Record<string, (nodes: string[], supervisor: Supervisor) => Promise<Undo[]>>;

export const failZone = faultKind({
  schema: z
    .strictObject({
      do: z.literal('fail-zone'),
      zone: z.string().min(1).describe("One of the cluster's zones"),
      how: z
        .enum(['kill', 'pause', 'isolate'])
        .optional()
        .describe('Default kill. Isolated nodes still reach each other'),
    })
    .describe('Kill, pause or isolate every node of a zone at once'),
  lasting: true,
  async apply({ zone, how = 'kill' }, supervisor) {
    const members = supervisor.members().filter((id) => supervisor.zoneOf.get(id) === zone);
    if (members.length === 0) {
      const zones = supervisor.zones();
      const fix = zones.length > 0 ? `The zones are ${zones.join(', ')}` : 'The cluster has none';
      throw badInput(`There is no zone "${zone}". ${fix}.`);
    }
    const nodes = members.filter((id) => how === 'isolate' || supervisor.node(id).process);
    if (nodes.length === 0)
      throw new ShardlabError('FORBIDDEN', `Cannot ${how} zone ${zone}: none of its nodes runs.`);
    const undos = await WAYS[how](nodes, supervisor);
    return {
      description: `${how} zone ${zone} (${nodes.join(', ')})`,
      nodes,
      undo: async () => void (await Promise.all(undos.map((undo) => undo()))),
    };
  },
});
