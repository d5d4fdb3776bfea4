import type { WholeKeys } from '../../transfer/backup/whole-keys.js';
import { RedisCollections } from './backup/collections.js';
import { withWholeKeys } from './backup/read-keys.js';
import { isCollection, MEMBERS_DEFINITION, REDIS_KEYS, REDIS_MEMBERS } from './layout.js';

export const REDIS_STORAGE: WholeKeys = {
  title: 'Redis',
  keys: REDIS_KEYS,
  members: REDIS_MEMBERS,
  membersDefinition: MEMBERS_DEFINITION,
  headBins: ['layout', 'type', 'id', 'size', 'first'],
  isHead: (bin) => isCollection({ layout: bin('layout'), type: bin('type') }),
  read: withWholeKeys,
  collections: () => new RedisCollections(),
};
