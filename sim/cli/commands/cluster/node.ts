import { existsSync } from 'node:fs';
import type { Command } from 'commander';
import { badInput } from '../../../../proto/base/errors.js';
import type { Admin } from '../../../client/admin/admin.js';
import { LAUNCHER } from '../../../launcher/launcher-methods.js';
import { callLauncher } from '../../../launcher/reach/launcher-calls.io.js';
import { addressOf, findCluster, findPeer, folderOf } from '../../../launcher/reach/location.io.js';
import { storagePath } from '../../../runtime/processes/folder/folder.io.js';
import { examples } from '../../options/options.js';
import { print, printJson } from '../../output/output.js';
import { locationOf, withClient } from '../connection.js';

interface Flags {
  zone?: string;
  json?: boolean;
  wipe?: boolean;
  force?: boolean;
  wait?: boolean;
}

export function define(command: Command): void {
  examples(
    command.description('Add, remove, kill, pause, resume or restart a node; "status" lists them'),
    'node add',
    'node kill n2',
  );

  const add = command
    .command('add')
    .description('Start a node; partitions then move to it')
    .option('--zone <name>', "its zone (default: the cluster's smallest, if it has zones)")
    .option('--json', 'print its id as JSON');
  examples(add, 'node add', 'node add --zone b').action(async ({ zone, json }: Flags) => {
    const { id } = await callLauncher(locationOf(command), LAUNCHER.addNode, { zone });
    if (json) printJson({ id });
    else print(`${id} has joined.`);
  });

  const control = (
    action: string,
    description: string,
    outcome: (flags: Flags) => string,
  ): Command =>
    examples(command.command(action), `node ${action} n2`)
      .description(description)
      .argument('<id>', 'a node, such as n2')
      .action(async (given: string, flags: Flags) => {
        const id = given.toLowerCase();
        if (id === 'coordinator')
          throw badInput(
            'That is no node. Use "shardlab coordinator" to kill or restart it, ' +
              'and "shardlab fault pause --node coordinator" to pause it.',
          );
        const location = locationOf(command);
        if (action === 'remove' && addressOf(location) && !findCluster(location).state)
          await withClient(command, ({ admin }) => removeServed(admin, id, flags));
        else await callLauncher(location, LAUNCHER.control, { process: id, action, ...flags });
        print(`${id} ${outcome(flags)}.`);
      });
  control('remove', "Move a node's partitions away, then end it", ({ wait }) =>
    wait ? 'has left' : 'is draining',
  )
    .option('--force', "give up on a silent node's data")
    .option('--no-wait', 'return once it has begun to drain');
  control('kill', 'End a node with SIGKILL', () => 'was killed');
  control('pause', 'Freeze a node with SIGSTOP', () => 'is paused');
  control('resume', 'Let a paused node run again', () => 'is running');
  control('restart', 'Kill a node if it runs, and start it again', ({ wipe }) => {
    if (findPeer(locationOf(command)))
      return wipe
        ? 'restarted empty. If it is still a primary, its replicas are emptied too'
        : 'restarted';
    const isOnDisk = existsSync(storagePath(folderOf(locationOf(command))));
    if (isOnDisk && !wipe) return 'restarted with the data on its disk';
    const cause = isOnDisk ? '' : ', because it keeps its data in memory';
    return `restarted empty${cause}. It is refilled from other copies`;
  }).option('--wipe', 'start it without its data, as an in-memory node always does');
}

/** A node that no launcher started ends by itself once it has left. */
async function removeServed(admin: Admin, id: string, { force, wait }: Flags): Promise<void> {
  await admin.removeNode(id, { force });
  if (!wait) return;
  await admin.until(({ nodes }) => nodes.some((node) => node.id === id && node.state === 'left'));
}
