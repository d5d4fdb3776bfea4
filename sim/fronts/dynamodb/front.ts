import type { Front } from '../front.js';
import { EXPORT_FILES } from './export-files.js';
import { FAULTS } from './faults/kinds.js';
import { dynamoExtension } from './node/extension.js';
import { startGateway } from './server/http.io.js';

export const dynamodb = {
  title: 'DynamoDB',
  runsOn: 'gateway',
  scheme: 'http',
  connections: { most: 2048 },
  faults: FAULTS,
  extension: dynamoExtension,
  files: EXPORT_FILES,
  start: startGateway,
} satisfies Front;
