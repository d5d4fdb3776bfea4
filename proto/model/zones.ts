import { badInput } from '../base/errors.js';

export const ZONE_NAME = /^[A-Za-z\d][\w.-]{0,62}$/;

export function checkZone(zone: string): string {
  if (typeof zone === 'string' && ZONE_NAME.test(zone)) return zone;
  throw badInput(
    `"${zone}" cannot name a zone. Use up to 63 letters, digits, dots and dashes, as in eu-west-1a.`,
  );
}

/** The zones that a cluster's first nodes are dealt into. */
export function checkZones(zones: readonly string[], nodes: number): readonly string[] {
  if (!Array.isArray(zones)) throw badInput('Give the zones as a list of names.');
  const twice = zones.map(checkZone).find((zone, index) => zones.indexOf(zone) < index);
  if (twice) throw badInput(`The zone "${twice}" is named twice. Nodes are dealt to each in turn.`);
  if (zones.length > nodes)
    throw badInput(`${zones.length} zones need as many nodes, and there would be ${nodes}.`);
  return zones;
}
