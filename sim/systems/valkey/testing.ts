// What a real cluster brings to `shardlab test`.

import type { Advice, Hazard, Testing } from '../testing.js';

const HELD = { served: '20%' };
const UNTIL_STILL =
  'Read CLUSTER NODES from every primary before and after a pass, and make another pass unless both show the same slots and none that is migrating.';
const REPEATS: Advice = {
  cause:
    'SCAN and CLUSTERSCAN promise each key at least once, and repeat some when slots move or fail over.',
  cure: 'Remember the keys that it has written, or give --at-least-once if a repeat does no harm.',
};
const REFRESH: Advice = {
  cause:
    'It keeps to the primaries that it found at the start, or takes an error of one for the end of its keys.',
  cure: `Retry until a replica has taken over, and scan that from cursor 0, since a cursor means nothing to another server. ${UNTIL_STILL}`,
};
const GIVES_UP: Advice = {
  cause: 'It gave up, or hung, when a server went away or a slot moved.',
  cure: 'Catch the error, wait, make a new client and start the pass again. A client may fail as it reconnects, as redis-py 4.3 does. If it is meant to exit with an error here, give --may-fail.',
};

function killedInstead({ faults }: Hazard): Hazard['faults'] {
  return faults?.map(({ when }) => ({ when, do: 'kill', node: 'subject' }));
}

export function testingOn(system: string): Testing {
  return {
    vias: ['redis'],
    cluster: { system },
    hazards(_, { quiet, join, drain, kill, pause, 'failed-page': page, 'failed-get': get }) {
      const changed = (hazard: Hazard, words: Partial<Hazard>): Hazard => ({
        ...hazard,
        // A real node holds the program itself, where the gateway's stands behind it.
        faults: hazard.faults?.map((fault) =>
          'node' in fault ? { ...fault, node: 'subject' } : fault,
        ),
        advice: { 'duplicate-record': REPEATS, 'consumer-failed': GIVES_UP },
        ...words,
      });
      const moves = {
        cause:
          "It scans each primary once. A server's SCAN covers only the keys that stay on it, so the keys of a slot that moves meanwhile are missed.",
        cure: `${UNTIL_STILL} Valkey 9.1's CLUSTERSCAN also follows an atomic migration.`,
      };
      return {
        quiet: {
          ...quiet,
          cure: `Use a client for Redis Cluster, and scan every primary: one node has only its own keys. Try it by hand against "shardlab up --system ${system}". If it is meant for only some keys, give --match.`,
          advice: {
            'consumer-failed': {
              cause:
                'It did not run to a clean end on a healthy cluster. After MOVED or CROSSSLOT, it was written for a single server.',
              cure: `Use a client for Redis Cluster, and give each command the keys of one slot. Try it by hand against "shardlab up --system ${system}".`,
            },
          },
        },
        join: changed(join, { about: 'a shard joins, and slots move to it', ...moves }),
        drain: changed(drain, { about: 'a shard hands its slots over, and leaves', ...moves }),
        kill: changed(kill, {
          about: 'a primary is killed, and its replica takes over',
          ...REFRESH,
        }),
        pause: changed(pause, {
          about: 'a primary freezes, and its replica takes over',
          ...REFRESH,
        }),
        // A client for Redis Cluster hides a broken connection, but not a dead primary.
        'failed-page': changed(page, {
          about: 'a primary is killed while the program waits for a page',
          faults: killedInstead(page),
          ...REFRESH,
        }),
        'failed-get': changed(get, {
          about: 'a primary is killed while the program reads by key',
          faults: killedInstead(get),
        }),
        // Only the gateway can be made to. These servers repeat keys when slots move or fail over.
        repeats: undefined,
        failover: changed(kill, {
          about: 'a primary and its replica change places',
          faults: [{ when: HELD, do: 'failover', node: 'subject' }],
          ...REFRESH,
        }),
        ask: changed(kill, {
          about: 'a migration is stuck half way for 2 s, and keys answer ASK',
          // Every shard gives to another, so some keys land behind a cursor in any order of scanning.
          faults: [{ when: HELD, do: 'stuck-migration', for: '2s' }],
          cause:
            'The keys of a migrating slot are on two nodes. The old one answers ASK for those that have gone, and no scan of it gives them, not even CLUSTERSCAN.',
          cure: `${UNTIL_STILL} Each command must also follow ASK, as in a client for Redis Cluster.`,
        }),
      };
    },
  };
}
