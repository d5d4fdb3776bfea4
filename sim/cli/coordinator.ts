import type { Command } from 'commander';
import { callLauncher } from '../cluster/processes/launcher-calls.io.js';
import { LAUNCHER } from '../cluster/processes/launcher-methods.js';
import { locationOf } from './connection.js';
import { examples } from './options.js';
import { print } from './output.js';

export function define(command: Command): void {
  examples(command.description('Kill or restart the coordinator'), 'coordinator restart');
  const control = (action: string, description: string, outcome: string): Command =>
    examples(command.command(action), `coordinator ${action}`)
      .description(description)
      .action(async () => {
        await callLauncher(locationOf(command), LAUNCHER.control, {
          process: 'coordinator',
          action,
        });
        print(outcome);
      });
  control('kill', 'End it with SIGKILL', 'The coordinator was killed. Reads and writes go on.');
  control(
    'restart',
    'Kill it if it runs, and start it from its stored state',
    'The coordinator restarted.',
  );
}
