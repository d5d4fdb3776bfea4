import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { BINARY, temporaryFolder } from '../harness/cli.js';
import { serve } from '../harness/served.js';
import { tests } from '../harness/suite.js';

const test = tests();

/** Serves as process 1 of a namespace of its own. `outcome` is "Listening", or the error. */
function contained(defer, words) {
  const command = ['-rpf', '--kill-child', process.execPath, BINARY, 'serve', ...words];
  const child = spawn('unshare', command);
  const ended = once(child, 'close');
  const kill = () => child.kill('SIGKILL') && ended;
  defer(kill);
  const outcome = new Promise((resolve) => {
    child.stdout.on('data', (text) => String(text).includes('"Listening"') && resolve('Listening'));
    child.stderr.on('data', (text) => resolve(String(text)));
  });
  return { outcome, ended, kill };
}

async function wordsOf(defer, role) {
  if (role === 'coordinator') return [role];
  const { address } = await serve(defer, ['coordinator', '--no-dashboard', '--partitions', 16]);
  return [role, '--name', 'n1', '--coordinator', address];
}

for (const role of ['coordinator', 'node']) {
  test(`a ${role}'s folder is refused to another with the same pid, until it has ended`, async ({
    defer,
  }) => {
    const words = [...(await wordsOf(defer, role)), '--data', temporaryFolder()];
    const first = contained(defer, words);
    assert.equal(await first.outcome, 'Listening');
    const second = contained(defer, words);
    assert.match(await second.outcome, /is in use by process \d+/);
    assert.equal((await second.ended)[0], 2);
    await first.kill();
    assert.equal(await contained(defer, words).outcome, 'Listening');
  });
}

test.run();
