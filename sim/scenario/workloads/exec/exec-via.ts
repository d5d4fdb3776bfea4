import { badInput } from '../../../../proto/base/errors.js';
import { FRONT_PARTS, frontHolding } from '../../../fronts/scenario-parts.js';
import type { Access, FrontParts } from '../../front-parts.js';
import type { WorkloadContext } from '../workload.js';

/** The protocols that a user's program may speak. */
export const VIAS = ['shardlab', ...FRONT_PARTS.map(({ name }) => name)];

/** Without `via`, it is the front of one of the sets, if any. */
export function frontOf(via: string | undefined, sets: readonly string[]): FrontParts | undefined {
  return via
    ? FRONT_PARTS.find(({ name }) => name === via)
    : sets.map((set) => frontHolding({ set })).find(Boolean);
}

/** Opens the way to the cluster. */
export async function openVia(
  via: string | undefined,
  context: WorkloadContext,
): Promise<Required<Access>> {
  const front = frontOf(via, context.sets);
  const { env = {}, values = {}, close = () => {} } = (await front?.via.open(context)) ?? {};
  const hidden = FRONT_PARTS.flatMap(({ via }) => via.hides.map((name) => [name, undefined]));
  return { env: { ...Object.fromEntries(hidden), ...env }, values, close };
}

/** A word of a command, with the fronts' placeholders filled in. */
export function fillIn(word: string, { values }: Access): string {
  let filled = word;
  for (const { name, via } of FRONT_PARTS) {
    for (const placeholder of Object.keys(via.placeholders)) {
      if (word.includes(placeholder) && !(placeholder in values))
        throw badInput(`${placeholder} needs ${via.needs}, and give no other "via" than ${name}.`);
      filled = filled.replaceAll(placeholder, () => values[placeholder]);
    }
  }
  return filled;
}
