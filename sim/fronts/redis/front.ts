import type { Front } from '../front.js';
import { RedisCollections } from './backup/collections.js';
import { withWholeKeys } from './backup/read-keys.js';
import { isCollection, MEMBERS_DEFINITION, REDIS_KEYS, REDIS_MEMBERS } from './layout.js';
import { redisExtension } from './node/extension.js';
import { prepareKeyspace } from './server/keyspace.js';
import { startGateway } from './server/listener.js';

export const redis = {
  title: 'Redis',
  runsOn: 'gateway',
  extension: redisExtension,
  namespace: {
    title: 'Redis',
    keys: REDIS_KEYS,
    members: REDIS_MEMBERS,
    membersDefinition: MEMBERS_DEFINITION,
    headBins: ['layout', 'type', 'id', 'size', 'first'],
    isHead: (bin) => isCollection({ layout: bin('layout'), type: bin('type') }),
    read: withWholeKeys,
    collections: () => new RedisCollections(),
  },
  prepare: prepareKeyspace,
  start: startGateway,
} satisfies Front;
