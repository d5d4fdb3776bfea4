// Scans a cluster with TLS and tokens through a cut that drops real packets. The script starts itself
// again under `unshare`, so every link and rule is in namespaces of its own, which end with it.
import assert from 'node:assert/strict';
import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readlinkSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { certificate, privateFiles } from '../harness/access.js';
import { BINARY, temporaryFolder } from '../harness/cli.js';

const RECORDS = 30_000;
const RPS = 1000;
const TIME_LIMIT_MS = 300_000;
const NODES = ['n1', 'n2', 'n3'];
const VICTIM = 'n2';
const HOSTS = ['coordinator', ...NODES, 'client'];
const CUT = `table inet cut {
  counter dropped {}
  chain input { type filter hook input priority 0; iifname "eth0" counter name dropped drop; }
  chain output { type filter hook output priority 0; oifname "eth0" counter name dropped drop; }
}`;

const ipOf = (host) => `192.0.2.${HOSTS.indexOf(host) + 1}`;
const COORDINATOR = `${ipOf('coordinator')}:3000`;
/** The process that holds each host's namespace open. */
const holders = new Map();
const children = [];

function enterOwnNamespaces() {
  const unshare = ['--user', '--map-root-user', '--net'];
  const probe = spawnSync('unshare', [...unshare, 'true'], { encoding: 'utf8' });
  if (probe.status !== 0) {
    console.error(`Cannot make namespaces here: ${probe.error?.message ?? probe.stderr}`);
    return 2;
  }
  const again = [process.execPath, ...process.execArgv, process.argv[1]];
  const outer = readlinkSync('/proc/self/ns/net');
  return spawnSync('unshare', [...unshare, ...again, outer], { stdio: 'inherit' }).status ?? 1;
}

const within = (host) => [`--net=/proc/${holders.get(host).pid}/ns/net`];
const runIn = (host, words, input = undefined) =>
  execFileSync('nsenter', [...within(host), ...words], { input, encoding: 'utf8' });

/** One namespace for each host, all on a bridge that leads nowhere else. */
async function buildNetwork() {
  const ip = (line) => execFileSync('ip', line.split(' '), { encoding: 'utf8' });
  assert.notEqual(readlinkSync('/proc/self/ns/net'), process.argv[2], 'Give no arguments.');
  assert.equal(ip('-o link show up'), '', 'This is not a new network namespace.');
  ip('link add name bridge0 up type bridge');
  for (const host of HOSTS) {
    const holder = spawn('unshare', ['--net', 'sh', '-c', 'echo made; exec cat']);
    children.push(holder);
    await once(holder.stdout, 'data');
    holders.set(host, holder);
    ip(`link add name to-${host} type veth peer name eth0 netns ${holder.pid}`);
    ip(`link set dev to-${host} master bridge0 up`);
    const setUp = `addr add ${ipOf(host)}/24 dev eth0\nlink set eth0 up\nlink set lo up\n`;
    runIn(host, ['ip', '-batch', '-'], setUp);
  }
}

function start(host, words) {
  const all = [...within(host), process.execPath, BINARY, ...words.map(String)];
  const child = spawn('nsenter', all, { cwd: temporaryFolder(), env: { PATH: process.env.PATH } });
  children.push(child);
  const ended = Promise.all([once(child, 'close'), text(child.stderr)]);
  return { child, ended: ended.then(([[code], stderr]) => ({ code, stderr })) };
}

async function finish({ child, ended }) {
  return { stdout: await text(child.stdout), ...(await ended) };
}

async function serve(host, words) {
  const { child, ended } = start(host, ['serve', ...words, '--bind', ipOf(host), '--port', 3000]);
  const lines = createInterface(child.stdout);
  await new Promise((resolve, reject) => {
    lines.on('line', (line) => line.includes('"Listening"') && resolve(undefined));
    ended.then(({ stderr }) => reject(new Error(`${host} ended: ${stderr}`)));
  });
}

async function main() {
  await buildNetwork();
  const { options, flags, tokenFiles } = await privateFiles(
    HOSTS.map((host) => `IP:${ipOf(host)}`).join(),
  );
  const cluster = ['--coordinator', COORDINATOR];
  const as = (role) => [...cluster, '--tls-ca', options.tlsCert, '--token-file', tokenFiles[role]];
  const command = async (role, ...words) => {
    const { code, stdout, stderr } = await finish(start('client', [...words, ...as(role)]));
    assert.equal(code, 0, stderr);
    return stdout;
  };
  const victim = async (...words) => {
    const { nodes } = JSON.parse(await command('read', 'status', '--json', ...words));
    return nodes.find(({ id }) => id === VICTIM);
  };

  const secrets = [...flags, '--token-file', tokenFiles.node];
  await serve('coordinator', ['coordinator', '--partitions', 256, ...secrets]);
  await Promise.all(NODES.map((id) => serve(id, ['node', '--name', id, ...cluster, ...secrets])));
  const before = await victim('--wait');
  assert.ok(before.primaries > 0);
  await command('write', 'load', 'users', '--generate', RECORDS);
  console.log(`Loaded ${RECORDS} records. ${VICTIM} leads ${before.primaries} partitions.`);
  for (const [more, refusal] of [
    [['--tls-ca', options.tlsCert], /needs a token/],
    [['--tls-ca', (await certificate()).tlsCert, '--token-file', tokenFiles.read], /not trusted/],
    [['--token-file', tokenFiles.read], /in the clear/],
  ]) {
    const { stderr } = await finish(start('client', ['get', 'users', 1, ...cluster, ...more]));
    assert.match(stderr, refusal);
  }

  const scan = start('client', ['scan', 'users', '--rps', RPS, ...as('read')]);
  const keys = [];
  createInterface(scan.child.stdout).on('line', (line) => keys.push(JSON.parse(line).key));
  const reached = async (part) => {
    while (keys.length < RECORDS * part && scan.child.exitCode === null) await sleep(20);
  };
  await reached(0.1);
  runIn(VICTIM, ['nft', '-f', '-'], CUT);
  console.log(`Cut ${VICTIM} off at record ${keys.length}.`);
  while ((await victim()).primaries > 0) await sleep(100);
  await reached(0.6);
  const counter = runIn(VICTIM, 'nft list counter inet cut dropped'.split(' '));
  const dropped = Number(/packets (\d+)/.exec(counter)?.[1]);
  runIn(VICTIM, 'nft delete table inet cut'.split(' '));
  console.log(`Healed at record ${keys.length}, after ${dropped} dropped packets and a failover.`);
  assert.ok(dropped > 0, 'The cut dropped nothing.');
  assert.ok(keys.length < RECORDS, 'The scan ended before the cut did.');

  const { code, stderr } = await scan.ended;
  assert.equal(code, 0, stderr);
  const distinct = new Set(keys.filter((key) => key >= 0 && key < RECORDS)).size;
  const counts = {
    delivered: keys.length,
    duplicates: keys.length - distinct,
    missing: RECORDS - distinct,
  };
  console.log(counts);
  assert.deepEqual(counts, { delivered: RECORDS, duplicates: 0, missing: 0 });
  while ((await victim('--wait')).primaries === 0) await sleep(100);
  console.log(`${VICTIM} leads partitions again. Passed.`);
}

if (process.argv.length === 2) process.exit(enterOwnNamespaces());
process.on('exit', () => {
  for (const child of children) child.kill('SIGKILL');
});
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit(1));
setTimeout(() => assert.fail(`No end after ${TIME_LIMIT_MS / 1000} s.`), TIME_LIMIT_MS);
await main();
process.exit(0);
