// `shardlab test --via dynamodb`: the table that a program gets, and the hazards of the real service.

import { badInput } from '../../../../proto/base/errors.js';
import { where } from '../../../../proto/filters/builder.js';
import {
  AFTER_FAULTS,
  type Claims,
  type Hazard,
  type Hazards,
  type Testing,
} from '../../../systems/testing.js';
import { DEFAULT_KEY, FAR_OFF } from './data.js';
import { regrouper, translator } from './output.js';

const DEFAULT_TTL = 'expires';
/** More than the SDKs for JavaScript and Go, and the AWS CLI, make by themselves. */
const THROTTLED_ATTEMPTS = 4;

/** No batch of 10, 25 or 100 items ends where a page of this many does. */
const ODD_PAGE = 97;
const CANNOT_RUN = {
  cause: 'It did not run to a clean end on a healthy cluster.',
  cure: 'Mend what the message names. If it looks for another table, name that with --set, and give its items with --data, --key and perhaps --sort-key. If it looks for a host of amazonaws.com, its SDK is too old to read AWS_ENDPOINT_URL, so pass that as the endpoint.',
};

export const testing: Testing = {
  flags: {
    '--sort-key <attribute>': "the table's sort key, in the file of --data and in the output",
    '--creates': 'it creates the table that it copies or imports into',
    '--ttl <attribute>': "the table's TTL is in this attribute, and it must skip expired items",
  },
  data(entry, claims) {
    checkFlags(claims);
    const { exec, flags, ownData } = claims;
    const source = exec['copies-from'] ?? exec.set;
    const isTarget = entry.set !== source;
    if (isTarget) return flags.creates ? entry : { ...entry, table: { like: source } };
    const table = {
      key: exec.key,
      'sort-key': flags['sort-key'],
      indexes: ownData ? undefined : ['age'],
      ttl: flags.ttl,
    };
    const given = Object.entries(table).filter(([, value]) => value !== undefined);
    return { ...entry, table: { ...Object.fromEntries(given), ...(entry.table as object) } };
  },
  hazards(
    claims,
    { quiet, drain, kill, pause, pages, crash, 'crash-large': large, 'power-loss': powerLoss },
  ) {
    // The server that holds the program is the gateway, and these are faults of a node behind it.
    const ofNode = (hazard: Hazard): Hazard => ({
      ...hazard,
      faults: hazard.faults?.map((fault) => ({ ...fault, node: 'n2' })),
    });
    return {
      quiet: { ...quiet, advice: { 'consumer-failed': CANNOT_RUN } },
      drain: ofNode(drain),
      kill: ofNode(kill),
      pause: ofNode(pause),
      pages: {
        ...pages,
        cure: 'Go on for as long as a reply has a LastEvaluatedKey, whatever its Items hold.',
      },
      crash: withOddPages(crash),
      'crash-large': withOddPages(large),
      'power-loss': withOddPages(powerLoss),
      // An item's TTL is one of its attributes.
      expiries: undefined,
      ...serviceHazards(claims),
    };
  },
  translator,
  regrouper,
};

function checkFlags({ exec, flags, ownData }: Claims): void {
  const sortKey = flags['sort-key'];
  if (flags.creates && exec['copies-to'] === undefined && exec['copies-from'] === undefined)
    throw badInput('--creates needs --copies-to or --imports.');
  if (sortKey !== undefined && !(ownData && exec.key))
    throw badInput('--sort-key needs your own items: give --data FILE and --key COLUMN.');
  if (sortKey !== undefined && sortKey === exec.key)
    throw badInput('--sort-key must name another attribute than --key.');
  const changed = (exec.adds ?? exec.sets) as { bin: string } | undefined;
  if (changed && [exec.key ?? DEFAULT_KEY, sortKey].includes(changed.bin))
    throw badInput(
      `DynamoDB cannot change a key, such as "${changed.bin}". Name another attribute.`,
    );
}

/** DynamoDB ends a page wherever it reaches 1 MB, so a checkpoint may fall in the middle of a batch. */
function withOddPages(hazard: Hazard): Hazard {
  const odd = { at: '0s', do: 'short-pages', records: ODD_PAGE, steady: true };
  return {
    ...hazard,
    faults: [odd, ...(hazard.faults ?? [])],
    exec: { ...hazard.exec, ...AFTER_FAULTS },
  };
}

function serviceHazards({ writes, ownData, exec, flags }: Claims): Hazards {
  const onlyWriters = writes ? undefined : 'it writes nothing';
  const ttl = String(flags.ttl ?? DEFAULT_TTL);
  const live = where.bin(ttl).exists().not().or(where.bin(ttl).ge(FAR_OFF));
  const keepsItems = !writes || exec['copies-to'] !== undefined;
  return {
    throttle: {
      about: `a request is throttled ${THROTTLED_ATTEMPTS} times in a row`,
      faults: [
        {
          when: writes ? { written: 1 } : { served: '20%' },
          ...{ do: 'throttle', requests: 1, attempts: THROTTLED_ATTEMPTS },
          ...(writes && { only: 'writes' }),
        },
      ],
      cause: "It gives up when the SDK's few retries are used up, or skips what was throttled.",
      cure: 'On ProvisionedThroughputExceededException, wait and send the same request again, or give the SDK more attempts.',
    },
    capacity: {
      about: 'the table has next to no capacity for 1 s',
      faults: [
        {
          when: writes ? { written: 1 } : { served: '20%' },
          ...{ do: 'capacity', for: '1s', ...(writes ? { writes: 5 } : { reads: 1 }) },
        },
      ],
      cause:
        'It drops what a batch leaves unprocessed, or its retries are used up before capacity returns.',
      cure: 'Send again what comes back unprocessed, and wait longer before each attempt. Keep few requests in flight, since an SDK stops retrying when many fail at once.',
    },
    unprocessed: {
      about: 'half of each batch comes back unprocessed',
      faults: [{ at: '0s', do: 'unprocessed' }],
      exec: AFTER_FAULTS,
      cause: 'It takes status 200 for the whole batch. No SDK sends unprocessed items again.',
      cure: 'Send UnprocessedItems, or UnprocessedKeys, again until none is left.',
    },
    shuffle: {
      about: "a batch's items come back in another order",
      faults: [{ at: '0s', do: 'shuffle' }],
      exec: AFTER_FAULTS,
      cause: 'It pairs the items of BatchGetItem with its keys by their places.',
      cure: 'Take the key of each item from the item itself.',
    },
    'index-lag': {
      about: 'global indexes lag a minute behind',
      faults: [{ at: '0s', do: 'index-lag', by: '1m' }],
      // Background writes must come first, for the index to lack them.
      exec: { start: '600ms' },
      leftOut: ownData && !writes ? 'your table has no index' : undefined,
      cause: 'It takes a global index for the table, though an index may lack recent writes.',
      cure: 'Read the table itself wherever the answer must be complete.',
    },
    'stale-reads': {
      about: 'eventually consistent reads lag a minute behind',
      faults: [{ at: '0s', do: 'stale-reads', by: '1m' }],
      exec: AFTER_FAULTS,
      leftOut: onlyWriters,
      cause: 'It expects to read what it has just written.',
      cure: 'Give ConsistentRead: true, or take the item from the write with ReturnValues.',
    },
    'error-after-write': {
      about: 'a write is applied, and then answered with 500',
      faults: [{ at: '0s', do: 'error-after-write', share: 0.2, requests: 10 }],
      exec: AFTER_FAULTS,
      leftOut: onlyWriters,
      cause: 'The SDK sent the write again, so it was applied twice or failed its own condition.',
      cure: 'Mark the item in the same write, make the mark a condition, and take a failed condition for "done".',
    },
    'slow-tables': {
      about: 'a new table or index takes 2 s to become active',
      faults: [{ at: '0s', do: 'slow-tables', by: '2s' }],
      exec: AFTER_FAULTS,
      leftOut: onlyWriters,
      cause: 'It uses a table or an index as soon as it has asked for it.',
      cure: 'Call DescribeTable until TableStatus, and each IndexStatus, is ACTIVE.',
    },
    'late-expiry': {
      about: 'items are still there after their TTL',
      faults: [{ at: '0s', do: 'late-expiry' }],
      data: { table: { ttl, expired: true } },
      exec: { ...AFTER_FAULTS, where: exec.where ? `(${exec.where}) and (${live})` : String(live) },
      still: true,
      leftOut: !keepsItems ? 'it neither exports nor copies' : flags.ttl ? undefined : 'give --ttl',
      cause: 'It takes every item that it reads for a live one. DynamoDB may take days to delete.',
      cure: 'Skip the items whose TTL has passed, as with the filter "attribute_not_exists(#ttl) OR #ttl > :now".',
    },
  };
}
