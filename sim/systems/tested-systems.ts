import { PEERS } from './peers.js';
import type { Testing } from './testing.js';
import { testingOn } from './valkey/testing.js';

/** The systems of `shardlab test --system`. */
export const TESTED_SYSTEMS: Readonly<Record<string, Testing>> = {
  shardlab: {},
  ...Object.fromEntries(PEERS.map((name) => [name, testingOn(name)])),
};
