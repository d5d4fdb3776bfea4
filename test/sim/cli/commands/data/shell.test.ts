import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { startCluster } from '../../../../../sim/index.js';
import { shardlab, startShardlab, temporaryFolder } from '../../../../harness/cli.js';
import { tests } from '../../../../harness/suite.js';
import { fill } from '../../../../harness/virtual.js';

const test = tests();

test('the shell takes files, a pipe and -c, and its exit code tells how they ended', async ({
  defer,
}) => {
  const cluster = await startCluster({ nodes: 1, partitions: 16 });
  defer(() => cluster.stop());
  await fill(cluster.client(), 100);
  const cwd = temporaryFolder();
  const options = { cwd, env: { SHARDLAB_COORDINATOR: cluster.coordinator, HOME: cwd } };
  const save = (name, text) => writeFileSync(join(options.cwd, name), text);
  save('a.aql', "\ufeffinsert into test.s (PK, a)\r\nvalues (1, 'é')\r\nrun '~/b.aql'\r\nhelp");
  save('b.aql', Buffer.from('\ufeffhelp', 'utf16le'));
  assert.deepEqual(await shardlab(['shell', '-f', 'a.aql'], options), {
    code: 2,
    signal: null,
    stdout: 'OK, 1 record affected.\n',
    stderr:
      'Error: (4) a.aql, line 3: Cannot read ~/b.aql: it is not UTF-8 text. Save it as UTF-8.\n' +
      'The script stopped there. With --keep-going it goes on, as in aql.\n',
  });

  const input = 'select * from test.s\ndelete from test.s where PK = 2';
  const piped = await shardlab(['shell', '--json'], { ...options, input });
  assert.deepEqual([piped.code, JSON.parse(piped.stdout)[0]], [1, [{ PK: 1, a: 'é' }]]);
  assert.match(piped.stderr, /^Error: \(2\) line 2: No record/);

  const unread = (text) => {
    const { child, ended } = startShardlab(['shell', '-c', text], options);
    child.stdout.destroy();
    return ended;
  };
  const [reading, writing] = await Promise.all([
    unread('select * from test.users; show sets'),
    unread('select * from test.users\ntruncate test'),
  ]);
  assert.deepEqual([reading.code, reading.stderr, writing.code], [0, '', 1]);
  assert.match(writing.stderr, /^Error: \(15\) line 2: The output was closed/);

  const statements = ['-c', 'set scan_records_per_second 5', '-c', 'select * from test.users'];
  const slow = startShardlab(['shell', '--json', ...statements], options);
  defer(() => slow.child.kill());
  await slow.printed(/"name\d+"/);
  slow.child.kill('SIGINT');
  const { code, stdout } = await slow.ended;
  assert.deepEqual([code, JSON.parse(stdout)[1][0].Status], [130, 15]);
});

test.run();
