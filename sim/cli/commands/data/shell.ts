import { homedir } from 'node:os';
import { join } from 'node:path';
import { type Command, Option } from 'commander';
import { ShardlabError } from '../../../../proto/base/errors.js';
import { fronts } from '../../../fronts/registry.js';
import { LocatedError } from '../../../shell/located-error.js';
import { PROCESS_IO } from '../../../shell/process-io.io.js';
import { PromptHistory } from '../../../shell/prompt/history.io.js';
import { Prompt } from '../../../shell/prompt/prompt.io.js';
import { Shell } from '../../../shell/shell.js';
import { examples } from '../../options/options.js';
import { note } from '../../output/output.js';
import { withClient } from '../connection.js';
import { interruption } from '../interruption.js';

interface Flags {
  command?: string[];
  file?: string[];
  json?: boolean;
  keepGoing?: boolean;
}

export function define(command: Command): void {
  const all = (value: string, earlier: string[] = []): string[] => [...earlier, value];
  command
    .description("Run statements in aql's language, at a prompt or from a script")
    .option('-c, --command <statements>', 'run these and exit; may be repeated', all)
    .addOption(
      new Option('-f, --file <path>', 'run this script and exit; may be repeated')
        .argParser(all)
        .conflicts('command'),
    )
    .option('-k, --keep-going', 'go on after a statement fails, as aql does')
    .option('--json', 'begin with SET OUTPUT JSON')
    .action((flags: Flags) =>
      withClient(command, (client) => {
        const shell = new Shell(
          client,
          PROCESS_IO,
          fronts().find((front) => front.secondaryIndexes)?.secondaryIndexes,
        );
        shell.keepsGoing = flags.keepGoing ?? false;
        if (flags.json) shell.options.OUTPUT = 'JSON';
        const isScript = flags.command || flags.file || !process.stdin.isTTY;
        return isScript ? runScripts(shell, flags) : runPrompt(shell);
      }),
    );
  examples(
    command,
    'shell',
    'shell -c "SELECT * FROM test.users WHERE age > 70 LIMIT 5"',
    'shell -f setup.aql',
  );
}

async function runScripts(shell: Shell, { command, file = ['-'] }: Flags): Promise<void> {
  const signal = interruption();
  try {
    if (command) await shell.runScript([command.join('\n')], '', signal);
    else for (const path of file) if (!shell.hasQuit) await shell.runFile(path, signal);
  } catch (error) {
    if (!(error instanceof ShardlabError)) throw error;
    shell.report(error);
    shell.failure ??= error;
    const couldGoOn = !shell.keepsGoing && !signal.aborted && !PROCESS_IO.isOutputClosed;
    if (!command && couldGoOn && error instanceof LocatedError)
      note('The script stopped there. With --keep-going it goes on, as in aql.');
  }
  if (shell.failure) process.exitCode ??= shell.failure.badInput ? 2 : 1;
}

function runPrompt(shell: Shell): Promise<void> {
  const path = process.env.SHARDLAB_HISTORY ?? join(homedir(), '.shardlab_history');
  const output = process.stdout.isTTY ? process.stdout : process.stderr;
  note(`Connected to ${shell.client.admin.coordinator}. HELP lists the statements.`);
  const prompt = new Prompt(shell, { input: process.stdin, output }, new PromptHistory(path, note));
  process.on('SIGINT', () => prompt.interrupt());
  return prompt.run();
}
