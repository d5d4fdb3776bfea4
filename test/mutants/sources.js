import { readFileSync } from 'node:fs';
import { COVERS, MUTANTS } from './table.js';

/** The edited text of each built file that these mutants touch, by its URL. */
export function mutatedSources(names) {
  const sources = new Map();
  for (const name of names) {
    const mutant = MUTANTS[name] ?? COVERS[name];
    if (!mutant) throw new Error(`There is no mutant "${name}" in test/mutants/table.js.`);
    for (const [file, before, after] of mutant.edits) {
      const url = new URL(`../../dist/${file}`, import.meta.url);
      const parts = (sources.get(url.href) ?? readFileSync(url, 'utf8')).split(anySpacing(before));
      if (parts.length !== 2) {
        throw new Error(
          `dist/${file} must hold \`${before}\` once, and does ${parts.length - 1} times. ` +
            `Make "${name}" in test/mutants/table.js break the same rule in today's code.`,
        );
      }
      sources.set(url.href, parts.join(after));
    }
  }
  return sources;
}

function anySpacing(text) {
  return new RegExp(text.replace(/[^\w\s]/g, '\\$&').replace(/\s+/g, '\\s*'));
}
