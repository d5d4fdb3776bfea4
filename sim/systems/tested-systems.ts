import type { Testing } from './testing.js';

/** The systems of `shardlab test --system`. */
export const TESTED_SYSTEMS: Readonly<Record<string, Testing>> = {
  shardlab: {},
};
