import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';

/** Lua 5.4 in WebAssembly. Only this file of wasmoon is used: its JavaScript has files and clocks. */
export function luaBinary(): Buffer {
  return readFileSync(createRequire(import.meta.url).resolve('wasmoon/dist/glue.wasm'));
}
