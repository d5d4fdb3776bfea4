import type { Via } from '../../../scenario/front-parts.js';

export const via: Via = {
  placeholders: { '{redis-port}': "the Redis gateway's port" },
  needs: 'Redis keys. Add "{ set: redis.keys, generate: 0 }" to data',
  hides: ['SHARDLAB_REDIS'],
  async open({ token, frontAddress }) {
    const address = frontAddress('redis');
    return {
      env: {
        SHARDLAB_REDIS: address,
        // So that a script which reads these never reaches a Redis of the user's own.
        REDIS_URL: `redis://${token ? `default:${encodeURIComponent(token)}@` : ''}${address}`,
        REDISCLI_AUTH: token,
      },
      values: { '{redis-port}': address.split(':')[1] },
    };
  },
};
