// Exports a cluster's strings, and starts over if a slot changes its owner meanwhile.
// Usage: node scan-until-same-slots.mjs in-turn|backwards|at-once [careful [once]]
// It is right only if it is careful, and also starts over while a slot is migrating.
// With "once" it never reads a key again, though the first read has failed.
import { setTimeout } from 'node:timers/promises';
import { Cluster } from 'ioredis';

const [order, careful, once] = process.argv.slice(2);
// The wrong one must not escape by a timeout while it is held on a busy machine.
const commandTimeout = careful ? 2000 : undefined;
const asked = new Set();
const kept = new Map();
const seeds = new Set([process.env.REDIS_URL]);

async function slotsOf(primaries) {
  const views = await Promise.all(primaries.map((node) => node.cluster('NODES')));
  const owned = views.map((view) => /^.*myself.*$/m.exec(view)[0].split(' ').slice(8));
  if (careful && owned.flat().some((range) => range.startsWith('['))) throw new Error('Migrating');
  if (owned.some((ranges) => ranges.length === 0)) throw new Error('No longer a primary');
  return owned.map((ranges) => ranges.filter((range) => !range.startsWith('['))).join(' ');
}

async function pass(cluster) {
  await new Promise((resolve, reject) => cluster.once('ready', resolve).once('end', reject));
  for (const { options } of cluster.nodes()) seeds.add(`redis://${options.host}:${options.port}`);
  const primaries = cluster.nodes('master');
  const before = await slotsOf(primaries);
  const values = once ? kept : new Map();
  const read = async (key) => {
    if (once && asked.has(key)) return;
    asked.add(key);
    if ((await cluster.type(key)) === 'string') values.set(key, await cluster.get(key));
  };
  const scan = async (node) => {
    for await (const keys of node.scanStream({ count: 1000 })) await Promise.all(keys.map(read));
  };
  if (order === 'at-once') await Promise.all(primaries.map(scan));
  else
    for (const node of order === 'backwards' ? primaries.toReversed() : primaries) await scan(node);
  if ((await slotsOf(primaries)) !== before) throw new Error('Slots have moved');
  return values;
}

let values;
while (!values) {
  const options = { clusterRetryStrategy: null, redisOptions: { commandTimeout } };
  const cluster = new Cluster([...seeds], options).on('error', () => {});
  values = await pass(cluster).catch(() => setTimeout(250));
  cluster.disconnect();
}
for (const [key, value] of values) if (value !== null) console.log(JSON.stringify({ key, value }));
