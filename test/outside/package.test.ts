// What `npm pack` ships must work beside nothing but the dependencies that it declares.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { cpSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { temporaryFolder } from '../harness/cli.js';
import { tests } from '../harness/suite.js';

const test = tests();
const { scripts, ...manifest } = JSON.parse(readFileSync('package.json', 'utf8'));
const run = (cwd, program, ...words) => execFileSync(program, words, { cwd, encoding: 'utf8' });

/** Packs a copy without scripts, since `prepare` would rebuild `dist` under the other tests. */
function install() {
  const [copy, project] = [temporaryFolder(), temporaryFolder()];
  for (const name of ['dist', 'docs', 'proto', 'sim'])
    cpSync(name, join(copy, name), { recursive: true });
  writeFileSync(join(copy, 'package.json'), JSON.stringify(manifest));
  const [{ files }] = Object.values(JSON.parse(run(copy, 'npm', 'pack', '--dry-run', '--json')));
  const modules = join(project, 'node_modules');
  for (const { path } of files) cpSync(join(copy, path), join(modules, 'shardlab', path));
  for (const name of [...Object.keys(manifest.dependencies), '@types/node']) {
    mkdirSync(dirname(join(modules, name)), { recursive: true });
    symlinkSync(resolve('node_modules', name), join(modules, name));
  }
  return project;
}

const PROGRAM = `
import { runScenario, startCluster } from 'shardlab';

interface Address { city: string }
interface User { name: string; age?: number; homes: readonly Address[]; boss?: User }
const ada: User = { name: 'Ada', homes: [{ city: 'London' }] };
const cluster = await startCluster({ nodes: 2, partitions: 4, storage: 'disk', dashboard: true });
try {
  const client = cluster.client();
  await client.put('users', 1, ada);
  await client.putMany('users', [{ key: 2, bins: ada }]);
  // @ts-expect-error A bin cannot hold a function.
  await client.put('users', 3, { name: () => 'Ada' }).catch(() => {});
  // @ts-expect-error Nor can it hold a date, at any depth.
  await client.put('users', 3, { homes: [{ since: new Date() }] }).catch(() => {});
  const read: (User | undefined)[] = [(await client.get<User>('users', 1))?.bins];
  for await (const { bins } of client.scan<User>('users')) read.push(bins);
  for await (const { record } of client.getMany<User>('users', [2])) read.push(record?.bins);
  read.push((await client.page<User>('users', { limit: 1 })).records[0].bins);
  console.log(read.filter((user) => user?.homes[0].city === 'London').length);
  const page = await fetch(String(cluster.dashboard));
  console.log(await client.count('users'), page.status, (await runScenario('everything')).verdict);
} finally {
  await cluster.stop();
}`;

test('the packed package type-checks, runs a cluster and a scenario, and loads every command', () => {
  const project = install();
  writeFileSync(join(project, 'program.mts'), PROGRAM);
  const strict = '--strict --module nodenext --target es2022 --types node'.split(' ');
  run(project, resolve('node_modules/.bin/tsc'), ...strict, 'program.mts');
  assert.equal(run(project, process.execPath, 'program.mjs'), '5\n2 200 pass\n');
  // The help loads the file of each command.
  const binary = join('node_modules/shardlab', manifest.bin.shardlab);
  assert.match(run(project, process.execPath, binary, '--help'), /^Usage: shardlab/);
});

test.run();
