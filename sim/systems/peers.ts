// The systems that stand beside Shardlab.

import { badInput } from '../../proto/base/errors.js';

export { FAULTS as PEER_FAULTS } from './valkey/cluster/fault-kinds.js';

export const PEERS = ['valkey', 'redis'] as const;
export const SYSTEMS = ['shardlab', ...PEERS] as const;

export type PeerName = (typeof PEERS)[number];
export type SystemName = (typeof SYSTEMS)[number];

/** Undefined for Shardlab itself. */
export function peerNamed(system: string | undefined = 'shardlab'): PeerName | undefined {
  if (SYSTEMS.some((name) => name === system)) return PEERS.find((name) => name === system);
  throw badInput(`There is no system "${system}". The systems are ${SYSTEMS.join(', ')}.`);
}
