import { createReadStream } from 'node:fs';
import { basename } from 'node:path';
import { buffer } from 'node:stream/consumers';
import type { Command } from 'commander';
import { badInput } from '../../../../proto/base/errors.js';
import { MAX_MODULE_BYTES } from '../../../../proto/base/limits.js';
import { moduleName } from '../../../../proto/model/udf.js';
import { jsonText } from '../../../transfer/text/json-text.js';
import { fileProblem } from '../../../transfer/text/source.js';
import { examples } from '../../options/options.js';
import { type KeyFlags, parseKey, withRecordKey } from '../../options/record-key.js';
import { type SortKeyFlags, sortKeyOf, sortKeyOption } from '../../options/sort-key-options.js';
import { argsOption, type UdfFlags, udfOf } from '../../options/udf-option.js';
import { formatTable, print, printJson } from '../../output/output.js';
import { withClient } from '../connection.js';

const SHOWN_HASH_LENGTH = 12;

export function define(command: Command): void {
  command.description('Register Lua modules, and run their functions on single records');
  examples(command, 'udf register ttl.lua', 'udf run users 7 ttl.extend --args "[3600]"');

  examples(command.command('register <file>'), 'udf register ttl.lua')
    .description('Add a module or replace it; running jobs keep the version that they started with')
    .option('--name <module>', "the module's name (default: the file's, without .lua)")
    .option('--json', 'print JSON')
    .action(async (file: string, flags: { name?: string; json?: boolean }) => {
      const source = await readModule(file);
      const name = moduleName(flags.name ?? basename(file));
      const module = await withClient(command, ({ udf }) => udf.register(name, source));
      const functions = module.functions.join(', ') || 'no function that can be called';
      if (flags.json) printJson(module);
      else print(`Registered ${name}, with ${functions}.`);
    });

  examples(command.command('list', { isDefault: true }), 'udf list --json')
    .description('Show the registered modules')
    .option('--json', 'print JSON')
    .action(async ({ json }: { json?: boolean }) => {
      const modules = await withClient(command, ({ udf }) => udf.list());
      const rows = modules.map(({ name, bytes, hash }) => [
        name,
        bytes,
        hash.slice(0, SHOWN_HASH_LENGTH),
      ]);
      if (json) printJson(modules);
      else if (rows.length === 0) print('No module is registered.');
      else print(formatTable(['Module', 'Bytes', 'SHA-256'], rows));
    });

  examples(command.command('remove <module>'), 'udf remove ttl')
    .description('Remove a module; jobs that use it go on')
    .action(async (name: string) => {
      await withClient(command, ({ udf }) => udf.remove(name));
      print(`Removed ${moduleName(name)}.`);
    });

  withRecordKey(
    examples(command.command('run'), `udf run users 7 counter.add --args '["visits", 1]'`),
  )
    .description('Run a function on one record, and print what it returns as JSON')
    .argument('<function>', 'module.function')
    .addOption(sortKeyOption())
    .addOption(argsOption())
    .option('--json', 'changes nothing: the result is always JSON')
    .action(
      async (
        set: string,
        text: string,
        name: string,
        flags: KeyFlags & SortKeyFlags & UdfFlags,
      ) => {
        const key = parseKey(set, text, flags);
        const call = udfOf(name, flags);
        const result = await withClient(command, async (client) =>
          client.udf.execute(set, key, call, {
            keepDoubles: true,
            sortKey: await sortKeyOf(client, set, flags),
          }),
        );
        print(jsonText(result));
      },
    );
}

/** Reads one byte past the limit at most, which is enough to be refused. */
async function readModule(path: string): Promise<Buffer> {
  try {
    return await buffer(createReadStream(path, { end: MAX_MODULE_BYTES }));
  } catch (error) {
    throw badInput(`Cannot read ${path}: ${fileProblem(error)}.`);
  }
}
