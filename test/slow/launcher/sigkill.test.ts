import assert from 'node:assert/strict';
import { setTimeout } from 'node:timers/promises';
import { connect } from '../../../sim/index.js';
import { seededRandom } from '../../../sim/runtime/virtual/seeded-random.js';
import { shardlab, temporaryFolder } from '../../harness/cli.js';
import { killEverything } from '../../harness/folders.js';
import { runs, tests } from '../../harness/suite.js';

const test = tests();
const ROUNDS = runs(20).numRuns;
const WRITERS = 16;
const KEYS_EACH = 200;
const TIME_LIMIT_MS = 20 * 60_000;
const ABSENT = 0;

async function killRounds({ defer }) {
  const dir = temporaryFolder();
  const random = seededRandom(1, 'sigkill');
  const run = async (...words) => {
    const { code, stderr } = await shardlab([...words, '--dir', dir]);
    assert.equal(code, 0, stderr);
  };
  defer(() => run('down'));
  /** For each key, its last acknowledged version, and that of a write in doubt after it. */
  const allowed = Array.from({ length: WRITERS * KEYS_EACH }, () => [ABSENT]);
  const paddingOf = (version) => `${version}`.repeat(version % 50 === 0 ? 2000 : 20);
  let versions = 0;
  let acknowledged = 0;

  async function verify(client, round) {
    const found = allowed.map(() => ABSENT);
    for await (const { key, bins } of client.scan('users')) {
      assert.equal(found[key], ABSENT, `round ${round}: key ${key} came twice`);
      assert.equal(bins.padding, paddingOf(bins.version));
      found[key] = bins.version;
    }
    for (const [key, version] of found.entries()) {
      const told = `round ${round}: key ${key} is at version ${version}, not ${allowed[key]}`;
      assert.ok(allowed[key].includes(version), told);
      allowed[key] = [version];
    }
  }

  async function write(client, writer, onAcknowledged) {
    for (;;) {
      const key = writer * KEYS_EACH + Math.floor(random() * KEYS_EACH);
      const version = random() < 0.2 ? ABSENT : ++versions;
      allowed[key].push(version);
      if (version === ABSENT) await client.delete('users', key);
      else await client.put('users', key, { version, padding: paddingOf(version) });
      allowed[key] = [version];
      onAcknowledged(++acknowledged);
    }
  }

  for (let round = 1; ; round++) {
    await run('up', '--detach', '--no-dashboard', '--storage', 'disk', '--partitions', 64);
    const client = await connect({ dir });
    defer(() => client.close());
    await verify(client, round);
    if (round > ROUNDS) break;
    const enough = acknowledged + 200;
    let writers;
    await new Promise((loaded, failed) => {
      writers = Array.from({ length: WRITERS }, (_, writer) =>
        write(client, writer, (count) => count >= enough && loaded()).catch(failed),
      );
    });
    // Some rounds end while partitions move.
    if (round % 10 === 3) await run('node', 'add');
    else if (round % 10 === 6)
      await run('node', 'remove', `n${Math.ceil(round / 10)}`, '--no-wait');
    else await setTimeout(random() * 300);
    await killEverything(dir);
    client.close();
    await Promise.all(writers);
  }
  console.log(`${acknowledged} acknowledged writes`);
}

test(
  `${ROUNDS} rounds of SIGKILL to every process lose no acknowledged write`,
  killRounds,
  TIME_LIMIT_MS,
);

test.run();
