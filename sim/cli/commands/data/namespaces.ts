import type { Command } from 'commander';
import { durationMs } from '../../../../proto/host/time.js';
import { examples } from '../../options/options.js';
import { parseTtl } from '../../options/ttl-option.js';
import { formatTable, print, printJson } from '../../output/output.js';
import { withClient } from '../connection.js';

export function define(command: Command): void {
  command.description('List namespaces, or give one a default TTL');
  examples(command, 'namespaces', 'namespaces set cache --default-ttl 1h');

  examples(command.command('list', { isDefault: true }), 'namespaces list --json')
    .description('Show each namespace that has records or a default TTL')
    .option('--json', 'print JSON, with TTLs in seconds and -1 for never')
    .action(async ({ json }: { json?: boolean }) => {
      const all = await withClient(command, ({ admin }) => admin.catalog.namespaces());
      const rows = all.map((each) => [
        each.name,
        ttlText(each.defaultTtl),
        each.sets,
        each.records,
      ]);
      if (json) printJson(all);
      else print(formatTable(['Namespace', 'Default TTL', 'Sets', 'Records'], rows));
    });

  examples(command.command('set <namespace>'), 'namespaces set cache --default-ttl never')
    .description('Set the TTL of writes that give none; records that exist keep their expiry')
    .requiredOption('--default-ttl <duration>', 'as in 90s or 1d, or "never"', parseTtl)
    .action(async (name: string, { defaultTtl }: { defaultTtl: number }) => {
      await withClient(command, ({ admin }) => admin.catalog.setDefaultTtl(name, defaultTtl));
      print(`The default TTL of ${name} is now ${ttlText(defaultTtl)}.`);
    });
}

function ttlText(seconds: number): string {
  if (seconds <= 0) return 'never';
  const count = (unit: string): number => (seconds * 1000) / durationMs(`1${unit}`);
  const unit = ['d', 'h', 'm'].find((each) => Number.isInteger(count(each))) ?? 's';
  return `${count(unit)}${unit}`;
}
