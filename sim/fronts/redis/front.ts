import type { Front } from '../front.js';
import { prepareKeyspace } from './server/keyspace.js';
import { startGateway } from './server/listener.js';

export const redis = {
  title: 'Redis',
  runsOn: 'gateway',
  prepare: prepareKeyspace,
  start: startGateway,
} satisfies Front;
