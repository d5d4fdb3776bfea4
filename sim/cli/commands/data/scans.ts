import type { Command } from 'commander';
import { badInput } from '../../../../proto/base/errors.js';
import type { ScanChange } from '../../../../proto/model/scan-terms.js';
import type { ScanAdmin, ScanStatus } from '../../../client/admin/scan-admin.js';
import { examples, integer } from '../../options/options.js';
import { priorityOption } from '../../options/priority-option.js';
import { formatTable, print, printJson } from '../../output/output.js';
import { withClient } from '../connection.js';

interface Flags extends ScanChange {
  json?: boolean;
  active?: boolean;
}

export function define(command: Command): void {
  command.description('List, abort or change the scans of every client');
  examples(command, 'scans list', 'scans set 4k2j9x --rps 500');
  const ask = <Result>(work: (scans: ScanAdmin) => Promise<Result>): Promise<Result> =>
    withClient(command, ({ admin }) => work(admin.scans));
  const subcommand = (usage: string, description: string, example: string): Command =>
    examples(command.command(usage), example)
      .description(description)
      .option('--json', 'print the result as JSON');

  subcommand('list', 'Show the scans that run, and the last that ended', 'scans list --active')
    .option('--active', 'leave out those that have ended')
    .action(async ({ json, active }: Flags) => {
      const all = await ask((scans) => scans.list());
      const listed = [...all.filter(isActive), ...(active ? [] : all.filter((s) => !isActive(s)))];
      if (json) printJson(listed);
      else print(listed.length > 0 ? scanTable(listed) : 'No scans.');
    });

  subcommand('show <id>', 'Show one scan, node by node', 'scans show 4k2j9x').action(
    async (id: string, { json }: Flags) => {
      const scan = await ask((scans) => scans.show(id));
      if (json) printJson(scan);
      else print(`${scanTable([scan])}\n\n${nodeTable(scan)}`);
    },
  );

  subcommand('abort <id>', 'End a scan; its consumer gets a cursor', 'scans abort 4k2j9x').action(
    async (id: string, { json }: Flags) => {
      const scan = await ask((scans) => scans.abort(id));
      if (json) printJson(scan);
      else print(`Aborted scan ${id}.`);
    },
  );

  subcommand('set <id>', "Change a scan's rate or priority", 'scans set 4k2j9x --priority high')
    .option('--rps <n>', 'records a second, or 0 or "unlimited"', rate)
    .addOption(priorityOption())
    .action(async (id: string, { json, rps, priority }: Flags) => {
      if (rps === undefined && priority === undefined)
        throw badInput('Give --rps, --priority or both.');
      const scan = await ask((scans) => scans.set(id, { rps, priority }));
      if (json) printJson(scan);
      else print(scanTable([scan]));
    });
}

function rate(text: string): number {
  return /^(none|unlimited)$/i.test(text) ? Infinity : integer()(text) || Infinity;
}

function isActive({ state }: ScanStatus): boolean {
  return state !== 'ended' && state !== 'aborted';
}

function scanTable(scans: readonly ScanStatus[]): string {
  return formatTable(
    ['Scan', 'Set', 'State', 'Priority', 'Rate', 'Workers', 'Records', 'Partitions done', 'Time'],
    scans.map((scan) => [
      scan.id,
      `${scan.namespace}.${scan.set ?? '*'}`,
      scan.state,
      scan.priority,
      scan.rps ?? 'unlimited',
      scan.workers,
      scan.records,
      scan.partitionsDone,
      `${(scan.elapsedMs / 1000).toFixed(1)}s`,
    ]),
  );
}

function nodeTable({ nodes }: ScanStatus): string {
  return formatTable(
    ['Node', 'State', 'Workers', 'Records', 'Partitions done'],
    nodes.map((work) => [work.node, work.state, work.workers, work.records, work.partitionsDone]),
  );
}
