import type { Front } from '../front.js';
import { redisExtension } from './node/extension.js';
import { prepareKeyspace } from './server/keyspace.js';
import { startGateway } from './server/listener.js';

export const redis = {
  title: 'Redis',
  runsOn: 'gateway',
  extension: redisExtension,
  prepare: prepareKeyspace,
  start: startGateway,
} satisfies Front;
