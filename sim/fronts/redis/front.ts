import type { Front } from '../front.js';
import { redisExtension } from './node/extension.js';
import { COMMAND_TIMEOUT_MS, prepareKeyspace } from './server/keyspace.js';
import { startGateway } from './server/listener.js';

export const redis = {
  title: 'Redis',
  runsOn: 'gateway',
  timeout: COMMAND_TIMEOUT_MS,
  extension: redisExtension,
  prepare: prepareKeyspace,
  start: startGateway,
} satisfies Front;
