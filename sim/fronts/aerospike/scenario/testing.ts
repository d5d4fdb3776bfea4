import type { Hazard, Testing } from '../../../systems/testing.js';
import { PARTITIONS } from '../front.js';
import { digestTranslator } from './digest-lines.js';

const HELD = { served: '20%' };
/** Well below the 100 errors in a second at which a client stops using a node. */
const HIT_RECORDS = 5;

const RESUME =
  "Scan in pages, keep the scan's state after each, and after an error go on from that state. Or exit with an error.";

export const testing: Testing = {
  cluster: { partitions: PARTITIONS },
  translator: digestTranslator,
  hazards({ writes }, { pages }) {
    const ofWrites = (hazard: Hazard): Hazard => ({
      ...hazard,
      leftOut: writes ? undefined : 'it writes nothing',
    });
    return {
      // To a client, a node that gives less than its share has no more. So only such a node shortens a page.
      pages: {
        ...pages,
        about: 'a page has fewer records than maxRecords',
        faults: [
          { at: 0, do: 'uneven-map' },
          { when: { served: '5%' }, do: 'short-pages', records: 17 },
        ],
        cause:
          'It takes a short page for the last. Each node gets a share of maxRecords, and one may run out.',
        cure: 'Go on until the partition filter says that it is done, whatever a page holds.',
      },
      unavailable: {
        about: 'partitions are reported unavailable in mid-scan',
        faults: [{ when: HELD, do: 'partitions-unavailable', percent: 25, reports: 1 }],
        cause: 'Its policy allows no retries, or it starts over where the client would resume.',
        cure: 'Leave a scan at least its 5 retries, which go on after the last record of each partition.',
      },
      outage: {
        about: "partitions stay unavailable past the client's retries",
        faults: [{ when: HELD, do: 'partitions-unavailable', percent: 100, reports: 6 }],
        // The cluster has failed it, so saying so is right.
        exec: { 'may-fail': true },
        cause: 'It swallows the error, or answers it by starting the scan again.',
        cure: RESUME,
      },
      'in-doubt': ofWrites({
        about: 'writes time out, and only some were applied',
        faults: [{ when: { written: 1 }, do: 'writes-in-doubt', records: HIT_RECORDS }],
        cause:
          'After an error that says inDoubt, it sends the write again blindly, takes it for applied, or gives up.',
        cure: 'Make the write safe to repeat: mark the record in the same write and filter on that, or check its generation.',
        advice: {
          'not-deleted': {
            cause: 'It takes a delete that timed out, or a batch in which one did, for applied.',
            cure: 'Send those deletes again, and accept that a record is then not found.',
          },
        },
      }),
      overload: ofWrites({
        about: 'an overloaded node refuses writes',
        faults: [{ when: { written: 1 }, do: 'overloaded', records: HIT_RECORDS }],
        cause:
          "It skips a record, or a batch's row, that failed with DEVICE_OVERLOAD. The client does not retry those.",
        cure: "Look at each row's status, wait a moment, and send the write again.",
      }),
    };
  },
};
