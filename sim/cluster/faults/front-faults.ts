import type { z } from 'zod';
import { ShardlabError } from '../../../proto/base/errors.js';
import { fronts } from '../../fronts/registry.js';
import type { FaultKind } from './fault-kind.js';

/** The faults that fronts declare. Each holds as a condition, which its front reads and acts on. */
export function frontFaults(): Record<string, FaultKind<z.ZodObject>> {
  const kinds: Record<string, FaultKind<z.ZodObject>> = {};
  for (const { name, title, faults = {} } of fronts()) {
    for (const [word, { schema, problem, describe }] of Object.entries(faults)) {
      kinds[word] = {
        schema,
        problem,
        lasting: true,
        async apply(fault, { frontPorts, faultController }) {
          if (!frontPorts.wanted.some((front) => front.name === name)) {
            const cause = `"${word}" needs a cluster that serves ${title} clients.`;
            throw new ShardlabError('FORBIDDEN', `${cause} Start it with --${name}-port.`);
          }
          const undo = await faultController.impose([
            { kind: 'front', process: name, fault: { ...fault, do: word } },
          ]);
          return { description: describe(fault), undo };
        },
      };
    }
  }
  return kinds;
}
