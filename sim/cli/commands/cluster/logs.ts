import type { Command } from 'commander';
import { folderOf, type Location } from '../../../launcher/reach/location.io.js';
import { type LogEntry, readLogs } from '../../../runtime/processes/folder/logs.io.js';
import { examples, integer } from '../../options/options.js';
import { formatTime, print } from '../../output/output.js';

interface Flags {
  follow?: boolean;
  lines?: number;
  json?: boolean;
}

export function define(command: Command): void {
  command
    .description("Print a local cluster's logs, merged by time; they outlast the cluster")
    .argument(
      '[processes...]',
      'nodes, gateways, coordinator, launcher or dashboard (default: all)',
    )
    .option('-f, --follow', 'go on printing as they grow')
    .option('-n, --lines <count>', 'start with only the last lines', integer())
    .option('--json', 'print one JSON object a line')
    .action(async (names: string[], { follow, lines, json }: Flags) => {
      const dir = folderOf(command.optsWithGlobals<Location>());
      let limit = lines ?? Infinity;
      for await (const entries of readLogs(dir, names)) {
        for (const entry of entries.slice(Math.max(0, entries.length - limit))) {
          print(json ? JSON.stringify(entry) : formatEntry(entry));
        }
        if (!follow) break;
        limit = Infinity;
      }
    });
  examples(command, 'logs', 'logs n2 --follow');
}

function formatEntry({ time, process, level, msg, pid, err, ...fields }: LogEntry): string {
  const details = Object.entries(fields).map(
    ([name, value]) => ` ${name}=${JSON.stringify(value)}`,
  );
  const line = `${formatTime(time)} ${process.padEnd(11)} ${level.padEnd(5)} ${msg}${details.join('')}`;
  return err?.stack ? `${line}\n${err.stack}` : line;
}
