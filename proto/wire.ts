/** The generated message classes, each with `encode` and `decode`. */
export { shardlab as wire } from './generated/messages.js';

export const NO_BYTES: Buffer = Buffer.alloc(0);
