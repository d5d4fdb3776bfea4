import type { FrontParts } from '../../../scenario/front-parts.js';
import { redisBackup } from './backup.js';
import { commands, TERMS } from './commands-workload.js';
import { data, type KeyFields } from './data.js';
import { testing } from './testing.js';
import { via } from './via.js';

export const redis = {
  name: 'redis',
  workloads: { redis: commands, 'redis-backup': redisBackup },
  terms: TERMS,
  data,
  via,
  testing,
} satisfies FrontParts<KeyFields>;
