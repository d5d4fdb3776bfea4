import { createRequire } from 'node:module';
import { Command } from 'commander';
import { exitWithOutput } from './output/standard-streams.js';
import { terminalText } from './output/terminal-text.js';

/**
 * One line for each command, under its heading in the help. Its file exports `define`, which fills in the description, options
 * and action. Only the file of the command that runs is loaded, so start-up stays quick.
 */
const COMMANDS: Record<
  string,
  Record<string, () => Promise<{ define(command: Command): void }>>
> = {
  'Test your code under faults:': {
    test: () => import('./commands/test/test.js'),
    run: () => import('./commands/test/run.js'),
    scenarios: () => import('./commands/test/scenarios.js'),
    demo: () => import('./commands/test/demo.js'),
    diff: () => import('./commands/data/diff.js'),
  },
  'Benchmark:': {
    bench: () => import('./commands/test/bench.js'),
  },
  'Run a local cluster:': {
    up: () => import('./commands/cluster/up.js'),
    down: () => import('./commands/cluster/down.js'),
    status: () => import('./commands/cluster/status.js'),
    node: () => import('./commands/cluster/node.js'),
    coordinator: () => import('./commands/cluster/coordinator.js'),
    fault: () => import('./commands/cluster/fault.js'),
    revive: () => import('./commands/cluster/revive.js'),
    config: () => import('./commands/cluster/config.js'),
    watch: () => import('./commands/cluster/watch.js'),
    logs: () => import('./commands/cluster/logs.js'),
    serve: () => import('./commands/cluster/serve.js'),
    users: () => import('./commands/cluster/users.js'),
  },
  'Work with its data:': {
    load: () => import('./commands/data/load.js'),
    put: () => import('./commands/data/put.js'),
    get: () => import('./commands/data/get.js'),
    delete: () => import('./commands/data/delete.js'),
    scan: () => import('./commands/data/scan.js'),
    query: () => import('./commands/data/query.js'),
    scans: () => import('./commands/data/scans.js'),
    job: () => import('./commands/data/job.js'),
    shell: () => import('./commands/data/shell.js'),
    backup: () => import('./commands/data/backup.js'),
    restore: () => import('./commands/data/restore.js'),
    sets: () => import('./commands/data/sets.js'),
    set: () => import('./commands/data/set.js'),
    index: () => import('./commands/data/index-command.js'),
    namespaces: () => import('./commands/data/namespaces.js'),
    truncate: () => import('./commands/data/truncate.js'),
    udf: () => import('./commands/data/udf.js'),
  },
};

/** They follow the cluster for as long as anything reads them. */
const FOLLOWERS = ['watch', 'logs'];

function withLocation(command: Command): Command {
  return command
    .option('--dir <folder>', "a local cluster's folder (default: $SHARDLAB_DIR or ./.shardlab)")
    .option('--coordinator <host:port>', 'any other cluster (default: $SHARDLAB_COORDINATOR)')
    .option('--token-file <file>', 'holds your token (default: $SHARDLAB_TOKEN is the token)')
    .option('--tls-ca <file>', 'use TLS, and trust this authority (default: $SHARDLAB_TLS_CA)')
    .option('--insecure', 'go without TLS or tokens where that would be refused');
}

export async function buildProgram(words: string[]): Promise<Command> {
  const { version } = createRequire(import.meta.url)('#package/package.json');
  const program = withLocation(new Command('shardlab'))
    .description(
      'Find out whether your export or clean-up survives a cluster that moves and fails.',
    )
    .version(version)
    .commandsGroup('Help:')
    .helpCommand(true)
    .configureHelp({ showGlobalOptions: true })
    .configureOutput({ outputError: (text, write) => write(terminalText(text)) })
    .showHelpAfterError('Add --help to see the usage.')
    .addHelpText(
      'after',
      '\nExamples:\n  shardlab test -- node export.js\n  shardlab up --detach && shardlab status',
    )
    .exitOverride();
  if (words[0] === '--version') return program;
  const [named] = withLocation(new Command())
    .exitOverride()
    .configureOutput({ writeErr: () => {} })
    .parseOptions([...words, '']).operands;
  if (FOLLOWERS.includes(named)) exitWithOutput();
  const isKnown = Object.values(COMMANDS).some((group) => Object.hasOwn(group, named));
  for (const [heading, group] of Object.entries(COMMANDS))
    for (const [name, load] of Object.entries(group))
      if (!isKnown || name === named)
        (await load()).define(program.command(name).helpGroup(heading));
  return program;
}
