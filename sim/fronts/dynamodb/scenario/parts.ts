import type { FrontParts } from '../../../scenario/front-parts.js';
import { data, type TableFields } from './data.js';
import { testing } from './testing.js';
import { via } from './via.io.js';
import { requests, TERMS } from './workload.js';

export const dynamodb = {
  name: 'dynamodb',
  workloads: { dynamodb: requests },
  terms: TERMS,
  data,
  via,
  testing,
} satisfies FrontParts<TableFields>;
