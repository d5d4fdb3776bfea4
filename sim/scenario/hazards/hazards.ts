// The hazards of `shardlab test`, in the order in which they run.

import type { Claims, Hazard, Hazards } from '../../systems/testing.js';

const HELD = { served: '20%' };

/** Such a hazard is not even listed as left out. */
export const NOT_ITS_JOB = 'it does not concern this kind of program';

const RETRY =
  'Retry from the last cursor until the scan says that it is done, and exit with an error if you give up.';
const BY_PARTITION =
  'Keep a position for each partition, as the default scan does, and end only when every partition is done.';
const ONCE = {
  cause: 'A write was applied, its reply was lost, and the program sent it again.',
  cure: 'Make the write safe to repeat: mark the record in the same write, or check its generation.',
};

/** A program that gets and writes one record at a time holds only that one, whichever it is. */
const IN_HAND = { do: 'race', when: { fetched: 1 }, all: true, optional: true };

const RACES = {
  reader: {
    what: 'are deleted',
    cause: 'It lists keys and then reads each, and takes "no such record" for a value.',
    cure: 'Skip a key that is gone by the time that you read it.',
  },
  backfill: {
    what: 'change',
    cause: 'It writes back what it read, over what the application has written since.',
    cure: 'Change only its own bin, in one operation. Or check the generation, and read again if that fails.',
  },
  'clean-up': {
    what: 'are renewed',
    cause: 'It deletes on the strength of what it read, though the record may have changed since.',
    cure: 'Make the delete conditional, on the generation or on the filter itself, and skip a record that fails the condition. If nothing renews your records, give --skip race.',
  },
};

export function usualHazards({
  resumes,
  durable,
  writes,
  ownData,
  ownSize,
  exec,
}: Claims): Hazards {
  const ownValues = ownData ? 'the data is your own' : undefined;
  const backfills = Boolean(exec.adds ?? exec.sets);
  const race = RACES[backfills ? 'backfill' : exec.deletes ? 'clean-up' : 'reader'];
  // The first reply lists keys, and a later one may hold their values. A client may give up on a
  // held reply and read afresh, but what it has in hand at its first write stays stale. By then the
  // races may have left it nothing to write.
  const races = [
    { do: 'race', when: { served: '0%' } },
    { do: 'race', when: HELD },
    ...(backfills || exec.deletes ? [{ do: 'race', when: { written: 1 }, optional: true }] : []),
  ];
  const crash: Hazard = {
    about: 'it is killed at each step of its checkpoint cycle',
    exec: { survives: 'crash', 'may-fail': undefined },
    // A length in characters then differs from one in bytes.
    data: ownData || writes ? undefined : { awkward: 'non-ascii' },
    // The wait lets a program that saves by the clock do so in mid-run.
    faults: writes
      ? []
      : [{ when: { served: '50%' }, do: 'delay', to: 'client', by: '1100ms', for: '1100ms' }],
    leftOut: resumes || durable ? undefined : 'give --resumes',
    cause:
      'It cannot start from what the crash left: a checkpoint that was overwritten in place, a torn line or a stale lock.',
    cure: 'Write the checkpoint to a new file and rename it. On resuming, cut the output back to the length in bytes that it names. Lock with flock, which ends with the process.',
    advice: {
      'missing-record': {
        cause:
          'The checkpoint was ahead of the output: it counted records that were still in memory, or resuming threw output away.',
        cure: 'Write and flush the records first, and save the cursor that follows them only then. If it cuts its file back, count the length in bytes, not characters.',
      },
      'duplicate-record': {
        cause: 'What it wrote after its last checkpoint was still there when it wrote that again.',
        cure: "Save the output's length with the cursor, in one write, and cut the file back to it on every start. Standard output cannot be cut back, so it needs --at-least-once.",
      },
      'changed-twice': {
        ...ONCE,
        cause: 'It changed records after its last checkpoint, and changed them again on resuming.',
      },
      ...Object.fromEntries(
        ['not-deleted', 'not-copied', 'not-changed'].map((kind) => [
          kind,
          {
            cause: 'The checkpoint was ahead of the work.',
            cure: 'Save the cursor only once every write before it is acknowledged.',
          },
        ]),
      ),
    },
  };
  return {
    quiet: {
      about: 'nothing goes wrong',
      still: true,
      cause: 'The program is wrong even on a healthy cluster.',
      cure: 'Run it by hand against "shardlab up". If it is meant for only some records, give --match or --where.',
    },
    values: {
      about: 'values have quotes, line breaks and non-ASCII text',
      data: { awkward: 'values' },
      still: true,
      needs: 'bins',
      leftOut: ownValues,
      cause: 'It builds or splits lines by hand, or takes 0 or an empty string for no value.',
      cure: 'Write JSON or CSV with a library, in UTF-8, and keep each value as it came.',
    },
    'big-integers': {
      about: 'integers are beyond 2^53',
      data: { awkward: 'big-integers' },
      // Its users may have no such integers, so a loud refusal does them no harm.
      exec: { 'may-fail': true },
      still: true,
      needs: 'bins',
      leftOut: ownValues,
      cause: 'An integer went through a double, as in Number(), JSON.parse or jq before 1.7.',
      cure: 'Keep it a 64-bit integer, and write all its digits. A string of them will do.',
    },
    'absent-bins': {
      about: 'some records lack a bin',
      data: { awkward: 'absent-bins' },
      exec: { 'may-fail': true },
      still: true,
      needs: 'bins',
      leftOut: ownValues,
      cause: 'It takes an absent bin for a value, or takes its columns from the first record.',
      cure: 'Ask whether a record has a bin before you compare or write it.',
    },
    expiries: {
      about: 'some records have a TTL',
      data: { awkward: 'expiries' },
      still: true,
      leftOut: backfills || exec['copies-to'] ? undefined : NOT_ITS_JOB,
      cause: 'A write that replaces a record also replaces its TTL, as put and SET do.',
      cure: "Pass the record's expiry on, or write with ttl: 'keep', KEEPTTL or DONT_UPDATE. If it is meant to drop them, give --skip expiries.",
    },
    // Every later fault shortens a page, so a program that cannot take that is told so first.
    pages: {
      about: 'pages are short, and some are empty',
      faults: [{ when: { served: '5%' }, do: 'short-pages', records: 17 }],
      cause: 'It takes a short or an empty page for the last one.',
      cure: 'Go on until the cursor says that the scan is done, whatever a page holds.',
    },
    race: {
      about: `records ${race.what} just after it has read them`,
      faults: backfills || exec.deletes ? [...races, IN_HAND] : races,
      still: true,
      needs: 'bins',
      // No write can spare a record that is chosen by its key alone.
      leftOut: exec.deletes && !exec.where ? NOT_ITS_JOB : undefined,
      cause: race.cause,
      cure: race.cure,
      advice: {
        'missing-record': {
          cause: 'It stops at a key that is gone, or takes a short page for the last one.',
          cure: 'Skip such a key, and go on until the cursor says that the scan is done.',
        },
      },
    },
    gone: {
      about: 'records are deleted just after it has read them',
      faults: races.map((fault) => ({ ...fault, deletes: true })),
      still: true,
      leftOut: backfills ? undefined : NOT_ITS_JOB,
      cause: 'Its write creates a record that is missing, or it fails on one.',
      cure: 'Write only if the record exists, as with a generation, an update-only policy, attribute_exists, SET XX or WATCH, and else skip it. If nothing deletes your records, give --skip gone.',
    },
    join: {
      about: 'a node joins, and partitions move to it',
      faults: [{ when: HELD, do: 'add-node' }],
      cause: 'It scans node by node, so it misses or repeats a partition that moves meanwhile.',
      cure: BY_PARTITION,
    },
    drain: {
      about: 'a node hands its partitions over, and leaves',
      faults: [{ when: HELD, do: 'drain', node: 'subject' }],
      cause: 'It keeps to the nodes that it found at the start, or starts over when one leaves.',
      cure: BY_PARTITION,
    },
    kill: {
      about: 'a node is killed',
      faults: [{ when: HELD, do: 'kill', node: 'subject' }],
      cause: 'It takes a broken stream for its end, or answers the error by starting over.',
      cure: RETRY,
    },
    pause: {
      about: 'a node freezes',
      faults: [{ when: HELD, do: 'pause', node: 'subject' }],
      cause: 'It takes a timeout for the end of the data, or answers it by starting over.',
      cure: RETRY,
    },
    cut: {
      about: 'its link to a server is silent for 2 s',
      faults: [{ when: HELD, do: 'cut', between: ['client', 'subject'], for: '2s' }],
      cause: 'It takes silence for the end of the data, or answers a timeout by starting over.',
      cure: RETRY,
    },
    'lost-reply': {
      about: `its connections break, and the reply to a ${writes ? 'write' : 'read'} is lost`,
      faults: [{ when: writes ? { written: 1 } : HELD, do: 'reset', from: 'client' }],
      cause: 'It swallows the error, skips what it had asked for, or starts over.',
      cure: RETRY,
      advice: { 'changed-twice': ONCE },
    },
    // The faults above hit whichever request comes then, and a program may handle each kind apart.
    'failed-page': {
      about: 'its connections break while it waits for a page',
      faults: [{ when: { scanned: '20%' }, do: 'reset', from: 'client' }],
      needs: 'beside-scan',
      cause: 'It takes a page that failed for the last one, or starts over.',
      cure: RETRY,
      advice: { 'changed-twice': ONCE },
    },
    'failed-get': {
      about: 'its connections break while it reads by key',
      faults: [{ when: { fetched: '20%' }, do: 'reset', from: 'client' }],
      needs: 'gets',
      cause:
        'It skips the keys of a read that failed, or counts them as done before it has their values.',
      cure: 'Read those keys again, and count a key as done only once it has been dealt with.',
      advice: { 'changed-twice': ONCE },
    },
    throttle: {
      about: 'its links are slow for 1 s',
      faults: [
        { when: HELD, do: 'bandwidth', from: 'subject', to: 'client', limit: '5KB', for: '1s' },
      ],
      cause: 'It stops at a deadline, or takes what has arrived so far for all that there is.',
      cure: RETRY,
    },
    crash,
    'crash-large': {
      ...crash,
      about: 'the same with 12,000 records',
      data: ownData ? undefined : { generate: 12_000 },
      needs: 'no-cycle',
      leftOut: ownData || ownSize ? 'the size is your own' : crash.leftOut,
    },
    'power-loss': {
      about: 'a file loses what was not synced, at each step',
      exec: { survives: 'power-loss', 'may-fail': undefined },
      leftOut: durable ? undefined : 'give --durable',
      cause:
        'The checkpoint reached the disk before the output that it counts, or was renamed before it was synced.',
      cure: 'Sync the output, then write and sync the new checkpoint, and only then rename it.',
    },
  };
}
