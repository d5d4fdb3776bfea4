import assert from 'node:assert/strict';
import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { PassThrough, Writable } from 'node:stream';
import { complete } from '../../../sim/shell/prompt/completion.js';
import { PromptHistory } from '../../../sim/shell/prompt/history.io.js';
import { Prompt } from '../../../sim/shell/prompt/prompt.io.js';
import { temporaryFolder } from '../../harness/cli.js';
import { tests } from '../../harness/suite.js';
import { fill, keysOf } from '../../harness/virtual.js';
import { withShell } from './rig.js';

const test = tests();
const [CTRL_C, CTRL_D, UP] = ['\x03', '\x04', '\x1b[A'];
// The editor takes a dumb terminal's keys as plain text.
process.env.TERM = 'xterm';

/** `press(keys, pattern)` sends the keys at once, and waits until the screen shows the pattern. */
function openPrompt({ shell, io, runtime }, history = new PromptHistory('', assert.fail)) {
  let screen = '';
  const show = (text) => {
    screen += text;
  };
  Object.assign(io, { write: async (text) => show(text), writeNote: show });
  const input = new PassThrough();
  const output = new Writable({ write: (text, _, done) => done(show(text)) });
  const ended = new Prompt(shell, { input, output }, history).run();
  const press = async (keys, pattern = /shardlab> [^\n]*$/) => {
    screen = '';
    input.write(keys);
    for (let waits = 0; waits === 0 || !pattern.test(screen); waits++) {
      assert.ok(waits < 500, `No ${pattern} in ${JSON.stringify(screen)}`);
      await runtime.sleep('20ms');
    }
    return screen;
  };
  return { press, ended };
}

test('a statement runs at Enter once it is whole, and a paste is read as a script is', () =>
  withShell({}, async (rig) => {
    await fill(rig.client, 5);
    const { press, ended } = openPrompt(rig);
    await press('select *\r', /-> /);
    await press('from test.users \\\r', /-> /);
    assert.match(await press('limit 2\r'), /2 rows in set/);
    assert.match(await press('select * from test.users\rwhere PK < 3\r'), /3 rows in set/);
    await press('select * from test.users\rwhere PK', /-> /);
    assert.match(await press(' < 4\r'), /4 rows in set/);
    assert.match(await press('get nothing\rtruncate test\r'), /Error: \(4\) column 5: there is no/);
    await press('quit\rtruncate test\r', /quit/);
    await ended;
    assert.equal((await keysOf(rig.client)).length, 5);
  }));

test('Ctrl-C cancels a scan or drops what is typed, and the shell goes on', () =>
  withShell({}, async (rig) => {
    await fill(rig.client, 100);
    const { press, ended } = openPrompt(rig);
    await press('set scan_records_per_second 2\r');
    await press('select * from test.users; truncate test\rtruncate test\r', /"name\d+"/);
    const screen = await press(CTRL_C);
    assert.match(screen, /Error: \(15\) Cancelled\.\n/);
    assert.doesNotMatch(screen, /rows in set/);
    await press("insert into test.users (PK, a) values (100, 'open\r", /-> /);
    await press(`half${CTRL_C}`);
    assert.match(await press('get output\r'), /OUTPUT = TABLE/);
    const scans = await rig.client.admin.scans.list();
    assert.deepEqual(
      scans.map(({ state }) => state),
      ['ended'],
    );
    await press('truncate test \\\r', /-> /);
    await press(CTRL_D, /\n/);
    await ended;
    assert.equal((await keysOf(rig.client)).length, 100);
  }));

test('history recalls whole statements, also in the next shell', () =>
  withShell({}, async (rig) => {
    const path = join(temporaryFolder(), 'history');
    const first = openPrompt(rig, new PromptHistory(path, assert.fail));
    await first.press("insert into test.users (PK, a) -- names\r  values (1, 'a  b\rc')\r");
    await first.press('get output\r');
    assert.match(await first.press(`${UP}\r`, /TABLE/), /OUTPUT = TABLE/);
    await first.press(CTRL_D, /\n/);
    assert.equal(
      readFileSync(path, 'utf8'),
      "insert into test.users (PK, a) values (1, 'a  b\\u000ac')\nget output\n",
    );
    assert.equal(statSync(path).mode & 0o777, 0o600);
    const second = openPrompt(rig, new PromptHistory(path, assert.fail));
    await second.press(`${UP}${UP}\r`, /1 record affected/);
    const { bins, generation } = await rig.client.get('users', 1);
    assert.deepEqual([bins, generation], [{ a: 'a  b\nc' }, 2]);
    const warnings = [];
    new PromptHistory(temporaryFolder(), (text) => warnings.push(text)).add('help');
    assert.match(warnings.join('\n'), /^The history is not saved in .*: it is a folder\.$/);
  }));

test('Tab offers what the grammar allows next, with the names that the cluster has', () =>
  withShell({}, async (rig) => {
    await fill(rig.client, 1);
    await rig.script('create query executor pool Reports');
    for (const [text, words] of [
      ['se', ['select', 'set']],
      ['help; SHOW S', ['SETS']],
      ['select *\nfrom test.users ', ['in', 'limit', 'where']],
      ['select * from te', ['test.users']],
      ['select * from test.users where since', ['sinceUpdate(']],
      ['set record_', ['record_print_metadata', 'record_ttl']],
      ['SET OUTPUT ', ['JSON', 'MUTE', 'RAW', 'TABLE']],
      ['SET QUERY EXECUTOR POOL ', ['NONE', 'Reports']],
      ['CREATE QUERY EXECUTOR POOL p (MIN', ['MIN_THREAD_COUNT']],
      ["select * from test.users where a = 'se", []],
    ])
      assert.deepEqual((await complete(text, rig.shell))[0], words, text);
    const { press } = openPrompt(rig);
    await press('select * from t', /from t/);
    await press('\t', /est\.users/);
    assert.match(await press('\r'), /1 row in set/);
  }));

test('an EXECUTE on every record waits for a WHERE, a semicolon or a second Enter', () =>
  withShell({}, async (rig) => {
    await fill(rig.client, 5);
    rig.files['m.lua'] = 'function mark(r) r.n = (r.n or 0) + 1; aerospike:update(r) end';
    const { press, ended } = openPrompt(rig);
    const marks = async () => {
      for (const { id } of await rig.client.jobs.list()) await rig.client.jobs.wait(id);
      const records = await Promise.all([0, 1].map((key) => rig.client.get('users', key)));
      return records.map(({ bins }) => bins.n ?? 0);
    };
    await press("register module 'm.lua'\r");
    await press('execute m.mark() on test.users\r', /every record.*-> /s);
    await press('where PK = 1\r');
    assert.deepEqual(await marks(), [0, 1]);
    await press('execute m.mark() on test.users\r', /-> /);
    await press('\r');
    await press('execute m.mark() on test.users;\r');
    assert.deepEqual(await marks(), [2, 3]);
    await press('quit\r', /quit/);
    await ended;
  }));

test.run();
