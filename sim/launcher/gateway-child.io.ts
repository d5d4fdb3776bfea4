// The entry file of the Redis gateway's process in a local cluster.
import { once } from 'node:events';
import { ShardlabError } from '../../proto/base/errors.js';
import { createProcessHost } from '../../proto/os/process-host.io.js';
import { type GatewayOptions, startGateway } from '../fronts/redis/server/start-gateway.io.js';
import { jsonLog } from '../runtime/processes/json-log.io.js';
import type { GatewayWord } from './gateway-process.io.js';

process.on('disconnect', () => process.exit());
if (!process.connected) process.exit();
const [options] = (await once(process, 'message')) as [GatewayOptions];
const logger = jsonLog({ name: 'redis' });
const host = createProcessHost('client', {
  access: options.access,
  log: (level, message, fields) => logger[level](fields ?? {}, message),
});
try {
  const { port } = await startGateway(host, options);
  host.log('info', 'Listening', { port });
  process.send?.({ port } satisfies GatewayWord);
} catch (error) {
  if (!(error instanceof ShardlabError)) throw error;
  host.log('error', error.message);
  process.send?.({ refusal: error.message } satisfies GatewayWord, () => process.exit(2));
}
