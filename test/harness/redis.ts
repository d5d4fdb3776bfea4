import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { connect } from 'node:net';
import { promisify } from 'node:util';
import { startCluster } from '../../dist/sim/index.js';

/** SHARDLAB_FULL_SIZE=1 runs the Redis tests at the sizes that docs/clients/redis.md names. */
export const sized = (quick, full) => (process.env.SHARDLAB_FULL_SIZE ? full : quick);
export const TIME_LIMIT_MS = sized(120_000, 1_800_000);

/** A cluster with a gateway, to be stopped when the test ends. */
export async function startWithGateway(defer, options = {}) {
  const cluster = await startCluster({ partitions: sized(64, 4096), redisPort: 0, ...options });
  defer(() => cluster.stop());
  return { cluster, port: portOf(cluster.redis) };
}

export const portOf = (address) => Number(address.split(':')[1]);

/** Resolves to the trimmed output of a program. */
export async function outputOf(program, words, options = {}) {
  const run = promisify(execFile)(program, words.map(String), { maxBuffer: 2 ** 28, ...options });
  return (await run).stdout.trim();
}

/** Sends bytes, and resolves to all that comes back until the server ends the connection. */
export async function exchange(port, bytes, { end = false } = {}) {
  const socket = connect(port, '127.0.0.1');
  const chunks = [];
  socket.on('data', (chunk) => chunks.push(chunk))[end ? 'end' : 'write'](bytes);
  await once(socket, 'end');
  socket.destroy();
  return Buffer.concat(chunks).toString('latin1');
}
