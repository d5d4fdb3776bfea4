// Makes a process run the modules that its bundle was made of, so that a test can add to them or
// replace them. It must be loaded before the program, with --import.
import { register } from 'node:module';
import { isMainThread } from 'node:worker_threads';

// Hooks run in a thread of their own, which loads this file again.
if (isMainThread) register(import.meta.url);

export async function resolve(specifier, context, nextResolve) {
  const found = await nextResolve(specifier, context);
  return { ...found, url: found.url.replace('/dist/bundled/', '/dist/') };
}
