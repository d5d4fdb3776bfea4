import type { Front } from '../front.js';
import { redisExtension } from './node/extension.js';
import { COMMAND_TIMEOUT_MS, prepareKeyspace } from './server/keyspace.js';
import { startGateway } from './server/listener.js';
import { repeatKeys } from './server/repeats.js';

export const redis = {
  title: 'Redis',
  runsOn: 'gateway',
  connections: { most: 10_000, refusal: '-ERR max number of clients reached\r\n' },
  timeout: COMMAND_TIMEOUT_MS,
  faults: { 'repeat-keys': repeatKeys },
  extension: redisExtension,
  prepare: prepareKeyspace,
  start: startGateway,
} satisfies Front;
