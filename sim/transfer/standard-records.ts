import type { Bins } from '../../proto/encoding/values.js';

const LETTERS = Buffer.from('ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_');
const payload = Buffer.alloc(64);

/** The record that `load --generate`, scenarios and benchmarks use. It depends on `id` alone. */
export function standardRecord(id: number): { key: number; bins: Bins } {
  let state = Math.imul(id + 1, 0x9e3779b1) | 1;
  for (let i = 0; i < payload.length; i++) {
    state = (Math.imul(state, 1664525) + 1013904223 + id) | 0;
    payload[i] = LETTERS[state >>> 26];
  }
  return {
    key: id,
    bins: {
      id,
      name: `name${String(id).padStart(12, '0')}`,
      age: 18 + ((id * 37) % 60),
      payload: payload.toString('latin1'),
    },
  };
}
