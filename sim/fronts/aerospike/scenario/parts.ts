import type { FrontParts } from '../../../scenario/front-parts.js';
import { EXTENSION } from '../wire/node-requests.js';
import { testing } from './testing.js';
import { via } from './via.js';
import { workload } from './workload.js';

export const aerospike = {
  name: EXTENSION,
  workloads: { aerospike: workload },
  via,
  testing,
} satisfies FrontParts;
