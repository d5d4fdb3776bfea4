import { createRequire } from 'node:module';
import { Command } from 'commander';
import { exitWithOutput } from './standard-streams.js';
import { terminalText } from './terminal-text.js';

/**
 * One line for each command. Its file exports `define`, which fills in the description, options
 * and action. Only the file of the command that runs is loaded, so start-up stays quick.
 */
const COMMANDS: Record<string, () => Promise<{ define(command: Command): void }>> = {
  demo: () => import('./demo.js'),
  run: () => import('./run.js'),
  scenarios: () => import('./scenarios.js'),
  bench: () => import('./bench.js'),
  up: () => import('./up.js'),
  down: () => import('./down.js'),
  serve: () => import('./serve.js'),
  status: () => import('./status.js'),
  node: () => import('./node.js'),
  coordinator: () => import('./coordinator.js'),
  revive: () => import('./revive.js'),
  config: () => import('./config.js'),
  users: () => import('./users.js'),
  fault: () => import('./fault.js'),
  load: () => import('./load.js'),
  put: () => import('./put.js'),
  get: () => import('./get.js'),
  delete: () => import('./delete.js'),
  scan: () => import('./scan.js'),
  query: () => import('./query.js'),
  scans: () => import('./scans.js'),
  job: () => import('./job.js'),
  shell: () => import('./shell.js'),
  backup: () => import('./backup.js'),
  restore: () => import('./restore.js'),
  set: () => import('./set.js'),
  index: () => import('./index-command.js'),
  sets: () => import('./sets.js'),
  namespaces: () => import('./namespaces.js'),
  truncate: () => import('./truncate.js'),
  udf: () => import('./udf.js'),
  watch: () => import('./watch.js'),
  logs: () => import('./logs.js'),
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
    .description('Run a partitioned cluster, break it, and scan it exactly once.')
    .version(version)
    .configureHelp({ showGlobalOptions: true })
    .configureOutput({ outputError: (text, write) => write(terminalText(text)) })
    .showHelpAfterError('Add --help to see the usage.')
    .addHelpText('after', '\nExample:\n  shardlab up --detach && shardlab status')
    .exitOverride();
  if (words[0] === '--version') return program;
  const [named] = withLocation(new Command())
    .exitOverride()
    .configureOutput({ writeErr: () => {} })
    .parseOptions([...words, '']).operands;
  if (FOLLOWERS.includes(named)) exitWithOutput();
  const names = Object.hasOwn(COMMANDS, named) ? [named] : Object.keys(COMMANDS);
  for (const name of names) (await COMMANDS[name]()).define(program.command(name));
  return program;
}
