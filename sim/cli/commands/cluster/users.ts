import { closeSync, rmSync, writeFileSync } from 'node:fs';
import { type Command, Option } from 'commander';
import { badInput } from '../../../../proto/base/errors.js';
import { ROLES, type User } from '../../../../proto/host/roles.js';
import { createPrivate } from '../../../../proto/os/access/guarded-file.io.js';
import {
  addUser,
  changeUser,
  newToken,
  readUsers,
  removeUser,
} from '../../../../proto/os/access/users-file.io.js';
import { examples, integer } from '../../options/options.js';
import { formatTable, note, print, printJson } from '../../output/output.js';

type Terms = Omit<User, 'name'>;
type Flags<More = unknown> = { users: string } & More;

export function define(command: Command): void {
  command.description("Edit a cluster's users file. Running servers follow it within a second");
  examples(
    command,
    'users add ada --role admin --users users.json',
    'users list --users users.json',
  );
  const subcommand = (usage: string, description: string): Command =>
    command
      .command(usage)
      .description(description)
      .addOption(
        new Option('--users <file>', 'the users file').env('SHARDLAB_USERS').makeOptionMandatory(),
      );

  const add = subcommand('add <name>', 'Add a user, and write a new token to a private file');
  withTerms(add, integer(1), true)
    .option('--out <file>', 'where the token goes, - for standard output (default: NAME.token)')
    .action(addWithToken);
  examples(add, 'users add etl --role write --write-quota 5000 --users users.json');

  const set = subcommand('set <name>', "Change a user's role or quotas; `unlimited` lifts one");
  withTerms(set, (text) => (text === 'unlimited' ? Infinity : integer(1)(text)), false).action(
    (name: string, { users, ...change }: Flags<Partial<Terms>>) => {
      if (Object.keys(change).length === 0)
        throw badInput('Give --role, --read-quota or --write-quota.');
      changeUser(users, name, change);
      note(`Changed ${name}.`);
    },
  );
  examples(set, 'users set etl --write-quota unlimited --users users.json');

  const remove = subcommand('remove <name>', 'Remove a user, whose open calls then end');
  remove.action((name: string, { users }: Flags) => {
    removeUser(users, name);
    note(`Removed ${name}.`);
  });
  examples(remove, 'users remove etl --users users.json');

  const list = subcommand('list', 'List the users')
    .option('--json', 'print JSON')
    .action(listUsers);
  examples(list, 'users list --users users.json');
}

function withTerms(command: Command, quota: (text: string) => number, isNew: boolean): Command {
  return command
    .addOption(
      new Option('--role <role>', 'what it may do').choices(ROLES).makeOptionMandatory(isNew),
    )
    .option('--read-quota <rps>', 'records that it may read a second, in the whole cluster', quota)
    .option('--write-quota <rps>', 'records that it may write a second', quota);
}

function addWithToken(name: string, flags: Flags<Terms & { out?: string }>): void {
  const { users, out = `${name.replaceAll('/', '_')}.token`, ...terms } = flags;
  if (out === '-') {
    print(addUser(users, { name, ...terms }));
    return;
  }
  // The token is written first, so that no user is left without one.
  const token = newToken();
  const file = createPrivate(out, 'Delete it, or give another --out.');
  try {
    writeFileSync(file, `${token}\n`);
    addUser(users, { name, ...terms }, token);
  } catch (error) {
    rmSync(out);
    throw error;
  } finally {
    closeSync(file);
  }
  note(`Added ${name}. The token is in ${out}.`);
}

function listUsers({ users: path, json }: Flags<{ json?: boolean }>): void {
  const users = readUsers(path).map(({ name, role, readQuota = null, writeQuota = null }) => ({
    name,
    role,
    readQuota,
    writeQuota,
  }));
  if (json) printJson(users);
  else {
    print(
      formatTable(
        ['user', 'role', 'read quota', 'write quota'],
        users.map((user) => Object.values(user).map((value) => value ?? 'unlimited')),
      ),
    );
  }
}
