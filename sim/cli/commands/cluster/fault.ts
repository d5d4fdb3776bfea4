import { type Command, Option } from 'commander';
import { z } from 'zod';
import { badInput } from '../../../../proto/base/errors.js';
import type { wire } from '../../../../proto/base/wire.js';
import { FAULTS, type FaultName, kindOf, parseFault } from '../../../cluster/faults/faults.js';
import { LAUNCHER } from '../../../launcher/launcher-methods.js';
import { callLauncher } from '../../../launcher/reach/launcher-calls.io.js';
import { bandwidth, duration, examples, integer } from '../../options/options.js';
import { formatTable, note, print, printJson } from '../../output/output.js';
import { locationOf } from '../connection.js';

type Field = z.core.JSONSchema.JSONSchema;
type Applied = wire.AppliedFaults['faults'][number];

/** Values for the examples in the help. */
const SAMPLES: Record<string, string> = {
  node: 'n2',
  partition: '7',
  to: 'n2',
  by: '200ms',
  limit: '500KB',
  method: 'Scan',
  zone: 'a',
};

export function define(command: Command): void {
  command.description('Apply a fault to the running cluster, list faults, or undo them');
  examples(
    command,
    'fault cut n1 n3 --for 2s',
    'fault delay --from n1 --to n2 --by 200ms',
    'fault heal',
  );
  for (const name of Object.keys(FAULTS)) defineFault(command.command(name), name as FaultName);

  examples(command.command('list'), 'fault list')
    .description('Show the faults that hold')
    .option('--json', 'print JSON')
    .action(async ({ json }: { json?: boolean }) => {
      const { faults } = await callLauncher(locationOf(command), LAUNCHER.listFaults, {});
      if (json) printJson(faults.map(asJson));
      else if (faults.length === 0) note('No fault holds.');
      else
        print(
          formatTable(
            ['ID', 'FAULT'],
            faults.map((fault) => [fault.id ?? 0, fault.description ?? '']),
          ),
        );
    });

  const undo = async (id?: number): Promise<void> => {
    const { faults } = await callLauncher(locationOf(command), LAUNCHER.undoFaults, { id });
    for (const fault of faults) print(`Undid fault ${fault.id}: ${fault.description}.`);
    if (faults.length === 0) note('No fault holds.');
  };
  examples(command.command('undo'), 'fault undo 1')
    .description('Undo one fault')
    .argument('<id>', 'as "fault list" shows it', integer(1, 2 ** 32 - 1))
    .action((id: number) => undo(id));
  examples(command.command('heal'), 'fault heal')
    .description('Undo every fault')
    .action(() => undo());
}

function sampleOf({ type, enum: choices }: Field): string {
  return String(choices?.[0] ?? (type === 'integer' || type === 'number' ? 10 : 'VALUE'));
}

/** A fault's options are the fields of its schema, so a new fault needs nothing here. */
function defineFault(command: Command, name: FaultName): void {
  const { schema, lasting } = kindOf(name);
  const { description = '', properties = {}, required = [] } = z.toJSONSchema(schema);
  command.description(description);
  for (const [field, shape] of Object.entries(properties)) {
    if (field !== 'do') command.addOption(optionFor(field, shape as Field));
  }
  if ('between' in properties)
    command.argument('[processes...]', 'short for --node (one) or --between (two)');
  else if ('node' in properties) command.argument('[node]', 'short for --node');
  if (lasting) command.option('--for <duration>', 'undo it after this long', duration);
  command.option('--json', 'print JSON');
  const sample = required
    .filter((field) => field !== 'do')
    .map((field) => `--${field} ${SAMPLES[field] ?? sampleOf(properties[field] as Field)}`);
  examples(
    command,
    ['fault', name, ...('between' in properties ? ['n1 n2'] : []), ...sample].join(' '),
  );

  command.action(async () => {
    const { for: forMs, json, ...flags } = command.opts();
    const given = command.options.filter((option) => option.attributeName() in flags);
    const fields = Object.fromEntries(
      given.map((each) => [each.name(), flags[each.attributeName()]]),
    );
    const { args } = command;
    const named =
      args.length === 0 ? {} : args.length === 1 ? { node: args[0] } : { between: args };
    const twice = Object.keys(named).find((field) => field in fields);
    if (twice) throw badInput(`Give either --${twice} or "${args.join(' ')}", not both.`);
    const fault = JSON.stringify(parseFault({ do: name, ...fields, ...named }));
    const applied = await callLauncher(locationOf(command), LAUNCHER.applyFault, {
      json: fault,
      forMs,
    });
    if (json) return printJson(asJson(applied));
    print(
      `Fault ${applied.id}: ${applied.description}${forMs === undefined ? '' : `, for ${forMs} ms`}.`,
    );
    if (lasting && forMs === undefined) note(`Undo it with: shardlab fault undo ${applied.id}`);
  });
}

function optionFor(field: string, { type, description, enum: choices }: Field): Option {
  if (type === 'boolean') return new Option(`--${field}`, description);
  if (type === 'integer')
    return new Option(`--${field} <number>`, description).argParser(integer());
  if (type === 'number') return new Option(`--${field} <number>`, description).argParser(Number);
  if (type === 'array') {
    return new Option(`--${field} <names...>`, description).argParser<string[]>(
      (text, earlier = []) => [...earlier, ...text.split(/[\s,]+/).filter(Boolean)],
    );
  }
  const option = new Option(`--${field} <value>`, description);
  // In a program a bare number is bytes a second. Typed, it could be anything.
  if (field === 'limit')
    return option.argParser((text) => {
      bandwidth(text);
      return text;
    });
  return choices ? option.choices(choices.map(String)) : option;
}

function asJson({ id, json, description, lasting }: Applied): object {
  return { id, fault: JSON.parse(json ?? '{}'), description, lasting };
}
