import type { ScanReport, Transition } from '../../proto/host/transition.js';
import type { MapUpdate } from '../../proto/model/partition-map.js';
import type { Status } from './status.js';

export type FeedEvent =
  | ({ readonly type: 'transition' } & Transition)
  | ({ readonly type: 'scan' } & ScanReport)
  | ({ readonly type: 'map' } & MapUpdate)
  | ({ readonly type: 'status' } & Status);
