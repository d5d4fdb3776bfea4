import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { Redis } from 'ioredis';
import { createClient } from 'redis';
import {
  COLLECTIONS,
  drainCollection,
  fillCollection,
} from '../../sim/bench/steps/redis-collections.js';
import { outputOf, sized, startWithGateway, TIME_LIMIT_MS } from '../harness/redis.js';
import { tests } from '../harness/suite.js';

const test = tests();
const KEYS = sized(20_000, 200_000);
const MEMBERS = sized(3000, 500_000);

test(
  'redis-cli deletes just the matching half, while a node joins and another is killed',
  async ({ defer }) => {
    const { cluster, port } = await startWithGateway(defer);
    const redis = new Redis(port, '127.0.0.1');
    defer(() => redis.disconnect());
    const keys = Array.from({ length: KEYS }, (_, i) => `ops-${i % 2 ? 'tea' : 'coffee'}-${i}`);
    for (let first = 0; first < KEYS; first += 2000)
      await redis.mset(keys.slice(first, first + 2000).flatMap((key) => [key, 'v']));

    const cli = `redis-cli -h 127.0.0.1 -p ${port}`;
    const script = `${cli} --scan --pattern 'ops-coffee-*' | tee /dev/fd/3 | xargs -L 2000 ${cli} del`;
    // Through cat, since tee cannot open the socket that Node gives a child.
    const words = ['-o', 'pipefail', '-c', `{ ${script} >&4; } 4>&2 3>&1 | cat`];
    const shell = spawn('bash', words, { stdio: ['ignore', 'pipe', 'pipe'], detached: true });
    const signal = (name) => shell.exitCode === null && process.kill(-shell.pid, name);
    defer(() => signal('SIGKILL'));
    const [exited, counts] = [once(shell, 'exit'), text(shell.stderr)];
    let scanned = '';
    let faults;
    shell.stdout.setEncoding('utf8').on('data', (more) => {
      scanned += more;
      faults ??= (async () => {
        // The script stands still until both have landed, so that it cannot finish first.
        signal('SIGSTOP');
        await cluster.addNode();
        await cluster.kill('n1');
        assert.ok(scanned.split('\n').length < KEYS / 4, 'most of the scan follows the faults');
        signal('SIGCONT');
      })();
    });
    await once(shell.stdout, 'end');
    await faults;
    assert.equal((await exited)[0], 0, await counts);

    const half = (kind) => keys.filter((key) => key.includes(kind)).sort();
    assert.deepEqual(scanned.trim().split('\n').sort(), half('coffee'));
    assert.equal(
      (await counts)
        .trim()
        .split('\n')
        .reduce((sum, line) => sum + Number(line), 0),
      KEYS / 2,
    );
    const left = await outputOf('redis-cli', ['-h', '127.0.0.1', '-p', port, '--scan']);
    assert.deepEqual(left.split('\n').sort(), half('tea'));
    assert.equal(await redis.dbsize(), KEYS / 2);
  },
  TIME_LIMIT_MS,
);

const CLIENTS = {
  async ioredis(port, defer) {
    const redis = new Redis(port, '127.0.0.1');
    defer(() => redis.disconnect());
    return ([name, ...words]) => redis.call(name, words);
  },
  async 'node-redis'(port, defer) {
    const redis = await createClient({ socket: { host: '127.0.0.1', port } }).connect();
    defer(() => redis.destroy());
    return (words) => redis.sendCommand(words);
  },
};

for (const [name, connect] of Object.entries(CLIENTS)) {
  test(
    `${name} empties a large collection of each type, and meets each member once`,
    async ({ defer }) => {
      const call = await connect((await startWithGateway(defer)).port, defer);
      for (const type of COLLECTIONS) {
        await fillCollection(call, type, 'large', MEMBERS);
        assert.equal(await call(['TYPE', 'large']), type);
        assert.equal(await drainCollection(call, type, 'large'), MEMBERS);
        assert.equal(await call(['EXISTS', 'large']), 0);
      }
    },
    TIME_LIMIT_MS,
  );
}

test.run();
