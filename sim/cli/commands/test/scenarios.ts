import { readFileSync } from 'node:fs';
import type { Command } from 'commander';
import { builtInNames, builtInPath, planOf } from '../../../scenario/file/plan.io.js';
import { jsonSchema } from '../../../scenario/file/schema.js';
import { examples } from '../../options/options.js';
import { formatTable, print, printJson } from '../../output/output.js';

export function define(command: Command): void {
  command
    .description('List the built-in scenarios, or print one')
    .argument('[name]', 'print this one, as a start for your own')
    .option('--schema', "print the scenario file's JSON Schema")
    .option('--json', 'print one JSON document')
    .action((name: string | undefined, flags: { schema?: boolean; json?: boolean }) => {
      if (flags.schema) return printJson(jsonSchema());
      if (name !== undefined) {
        const path = builtInPath(name);
        return flags.json
          ? printJson(planOf(path).scenario)
          : print(readFileSync(path, 'utf8').trimEnd());
      }
      const listed = builtInNames().map((each) => ({
        name: each,
        description: planOf(builtInPath(each)).scenario.description ?? '',
      }));
      if (flags.json) return printJson(listed);
      print(formatTable(['Scenario', 'What it does'], listed.map(Object.values)));
    });
  examples(command, 'scenarios', 'scenarios scale-out > mine.yaml');
}
