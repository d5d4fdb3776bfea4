import type { Front } from '../front.js';
import { FAULTS } from './faults/kinds.js';
import { dynamoExtension } from './node/extension.js';
import { startGateway } from './server/http.io.js';

export const dynamodb = {
  title: 'DynamoDB',
  runsOn: 'gateway',
  scheme: 'http',
  faults: FAULTS,
  extension: dynamoExtension,
  start: startGateway,
} satisfies Front;
