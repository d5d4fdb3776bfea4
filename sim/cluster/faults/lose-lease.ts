import { z } from 'zod';
import { ShardlabError } from '../../../proto/base/errors.js';
import { faultKind } from './fault-kind.js';

export const loseLease = faultKind({
  schema: z
    .strictObject({ do: z.literal('lose-lease') })
    .describe("End the leading coordinator's lease, and keep that from it, so that two lead"),
  lasting: true,
  async apply(_, { runtime: { simulation } }) {
    const undo = simulation?.revokeLease();
    if (undo) return { description: "end the leading coordinator's lease", undo };
    throw new ShardlabError(
      'FORBIDDEN',
      'No coordinator holds a lease. That takes a scenario with "coordinators: 2", in virtual time.',
    );
  },
});
