import { SetName } from '../../../proto/encoding/keys.js';
import { REDIS_KEYS } from '../../../proto/redis/layout.js';
import type { Front } from '../front.js';
import { prepareKeyspace } from './server/keyspace.js';
import { startGateway } from './server/listener.js';

export const redis = {
  title: 'Redis',
  runsOn: 'gateway',
  prepare: prepareKeyspace,
  start: startGateway,
  ownsSet: (set) => String(SetName.parse(set)) === String(REDIS_KEYS),
  program: ({ address, token }) => ({
    env: {
      SHARDLAB_REDIS: address,
      // So that a script which reads these never reaches a Redis of the user's own.
      REDIS_URL: `redis://${token ? `default:${encodeURIComponent(token)}@` : ''}${address}`,
      REDISCLI_AUTH: token,
    },
    words: { 'redis-port': address.slice(address.lastIndexOf(':') + 1) },
  }),
} satisfies Front;
