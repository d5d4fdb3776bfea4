import assert from 'node:assert/strict';
import { setTimeout } from 'node:timers/promises';
import { shardlab, startShardlab } from '../harness/cli.js';
import { allEnded, childrenOf } from '../harness/processes.js';
import { tests } from '../harness/suite.js';

const test = tests();
const TIME_LIMIT_MS = 180_000;
const DATA = '--records 2000 --partitions 16';
const TRAFFIC = '--watch 100ms --read-rate 100 --write-rate 50';

// Two repeats make a peer undo its change, or recover from its failure, in between.
for (const [words, methods] of [
  [`scan ${DATA} --peer redis --repeats 1`, ['Lua pages', 'SCAN and GET']],
  [`load ${DATA} --peer valkey --repeats 1`, ['ioredis pipelines', 'raw socket']],
  [`migration ${DATA} ${TRAFFIC} --peer valkey,redis --repeats 2`, ['MIGRATESLOTS', 'MIGRATE']],
  [`migration --change replace ${DATA} ${TRAFFIC} --peer valkey --repeats 1`, [undefined]],
  [
    `migration --kill-at 50% ${DATA} ${TRAFFIC} --peer valkey,redis --repeats 1`,
    ['MIGRATESLOTS', 'MIGRATE'],
  ],
  [`failover ${DATA} --peer valkey --repeats 2`, [undefined]],
  ['startup --partitions 16 --peer redis --repeats 1', [undefined]],
] as const) {
  const compares = async () => {
    const { code, stdout, stderr } = await shardlab(
      `bench ${words} --warm-ups 0 --json`.split(' '),
    );
    assert.equal(code, 0, stderr);
    const { variants, comparisons } = JSON.parse(stdout);
    const peers = variants.filter(({ system }) => system !== 'shardlab');
    assert.deepEqual(
      peers.map(({ method }) => method),
      methods,
    );
    for (const { measures } of words.includes('--kill-at') ? variants : [])
      assert.ok(measures.shortSeconds.median > 0 && measures.bytesAgain.median > 0);
    for (const { label } of peers)
      assert.ok(comparisons.some(({ against, ratio }) => against === label && ratio > 0));
  };
  test(`bench ${words} gives ratios to the peer`, compares, TIME_LIMIT_MS);
}

test('a killed benchmark leaves no server behind', async ({ defer }) => {
  const { child } = startShardlab(
    `bench scan ${DATA} --nodes 1 --replicas 1 --quiet-only --peer redis --repeats 1000`.split(' '),
  );
  defer(() => child.kill('SIGKILL'));
  // Only a peer's shell has children: the server, and the reader that ends it.
  const grandchildren = () => childrenOf(child.pid).flatMap(childrenOf);
  while (grandchildren().length < 2 && child.exitCode === null) await setTimeout(200);
  const pids = [...childrenOf(child.pid), ...grandchildren()];
  assert.equal(child.exitCode, null);
  child.kill('SIGKILL');
  await allEnded(pids);
});

test.run();
