export function compress(state: Int32Array, block: Int32Array): void;
