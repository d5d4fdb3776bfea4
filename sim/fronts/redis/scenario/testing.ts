import { badInput } from '../../../../proto/base/errors.js';
import { AFTER_FAULTS, type Hazard, type Testing } from '../../../systems/testing.js';
import { REDIS_KEYS } from '../layout.js';
import { isRedisSet } from './data.js';

const TO_THE_END = 'Call SCAN again until its cursor is 0, however few keys it gave.';
const STOPS_EARLY = {
  cause: 'It takes a page with no key, or with no new one, for the last.',
  cure: TO_THE_END,
};

export const testing: Testing = {
  set: String(REDIS_KEYS),
  visibleBins: ['value'],
  data(entry) {
    if (isRedisSet(String(entry.set))) return entry;
    throw badInput(
      `Redis has no set "${entry.set}", only keys. Leave out --set and --copies-to, and choose keys with --match.`,
    );
  },
  hazards({ writes, ownData, exec }, { drain, kill, pause, pages, race, values }) {
    // The server that holds the program is the gateway, and these are faults of a node behind it.
    const ofNode = (hazard: Hazard, node: string): Hazard => ({
      ...hazard,
      faults: hazard.faults?.map((fault) => ({ ...fault, node })),
    });
    return {
      drain: ofNode(drain, 'n3'),
      kill: ofNode(kill, 'n2'),
      pause: ofNode(pause, 'n1'),
      pages: { ...pages, cure: TO_THE_END },
      keys: {
        about: 'keys have spaces, quotes and the characters of globs',
        data: { awkward: 'keys' },
        still: true,
        // An export may rightly count on the form of its keys, and does no harm if it is wrong.
        leftOut: ownData ? 'the data is your own' : writes ? undefined : 'give --hazard keys',
        cause: 'A shell or xargs splits a key at its spaces, or reads its quotes and backslashes.',
        cure: "Quote each key, and use read -r or xargs -d '\\n'. If yours have none of these, give --skip keys.",
      },
      repeats: {
        about: 'SCAN gives keys twice, as Redis may',
        faults: [{ at: '0s', do: 'repeat-keys' }],
        exec: AFTER_FAULTS,
        // An export may count on the gateway's own promise, and changes nothing if it is wrong.
        leftOut: writes ? undefined : 'give --hazard repeats',
        cause:
          'It takes each key of SCAN for a new one. Redis repeats keys when its table shrinks.',
        cure: 'Remember the keys that are done, or make it harmless to do one again.',
        advice: {
          'missing-record': STOPS_EARLY,
          'not-deleted': STOPS_EARLY,
          'not-changed': STOPS_EARLY,
        },
      },
      // Nothing can be added to text.
      values: exec.adds ? undefined : values,
      // A key has one value, which is a string.
      'big-integers': undefined,
      'absent-bins': undefined,
      // Any value will do for it, so a stale one cannot be told. `gone` finds that it writes blindly.
      race: exec.sets ? undefined : race,
    };
  },
};
