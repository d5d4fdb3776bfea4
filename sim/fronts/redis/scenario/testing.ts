import { badInput } from '../../../../proto/base/errors.js';
import type { Hazard, Testing } from '../../../systems/testing.js';
import { REDIS_KEYS } from '../layout.js';
import { isRedisSet } from './data.js';

export const testing: Testing = {
  set: String(REDIS_KEYS),
  visibleBins: ['value'],
  data(entry) {
    if (isRedisSet(String(entry.set))) return entry;
    throw badInput(
      `Redis has no set "${entry.set}", only keys. Leave out --set and --copies-to, and choose keys with --match.`,
    );
  },
  hazards(_, { drain, kill, pause, pages }) {
    // The server that holds the program is the gateway, and these are faults of a node behind it.
    const ofNode = (hazard: Hazard, node: string): Hazard => ({
      ...hazard,
      faults: hazard.faults?.map((fault) => ({ ...fault, node })),
    });
    return {
      drain: ofNode(drain, 'n3'),
      kill: ofNode(kill, 'n2'),
      pause: ofNode(pause, 'n1'),
      pages: { ...pages, cure: 'Call SCAN again until its cursor is 0, however few keys it gave.' },
      // Every value is a string.
      'big-integers': undefined,
    };
  },
};
