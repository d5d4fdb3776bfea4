import type { Command } from 'commander';
import { badInput } from '../../../../proto/base/errors.js';
import { LAUNCHER } from '../../../launcher/launcher-methods.js';
import { callLauncher } from '../../../launcher/reach/launcher-calls.io.js';
import { findPeer } from '../../../launcher/reach/location.io.js';
import { examples } from '../../options/options.js';
import { print } from '../../output/output.js';
import { locationOf } from '../connection.js';

export function define(command: Command): void {
  examples(command.description('Kill or restart the coordinator'), 'coordinator restart');
  const control = (action: string, description: string, outcome: string): Command =>
    examples(command.command(action), `coordinator ${action}`)
      .description(description)
      .action(async () => {
        if (findPeer(locationOf(command))) throw badInput('A real cluster has no coordinator.');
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
