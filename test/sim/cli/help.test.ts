import assert from 'node:assert/strict';
import { buildProgram } from '../../../sim/cli/program.js';
import { tests } from '../../harness/suite.js';

const test = tests();
const allOf = (command) => [command, ...command.commands.flatMap(allOf)];
const nameOf = (command) => (command.parent ? `${nameOf(command.parent)} ` : '') + command.name();

function examplesOf(command) {
  let help = '';
  command.configureOutput({ writeOut: (text) => (help += text) }).outputHelp();
  return help.match(/(?<=^ {2})shardlab .*/gm) ?? [];
}

/** The command that a line would run, once its options and arguments have been parsed. */
async function reachedBy(line) {
  const all = line.match(/'[^']*'|"[^"]*"|\S+/g).slice(1);
  const end = all.findIndex((word) => /^[|<>&#]/.test(word));
  const words = all
    .slice(0, end < 0 ? undefined : end)
    .map((word) => word.replace(/^['"]|['"]$/g, ''));
  const program = await buildProgram(words);
  let reached;
  for (const command of allOf(program).filter(({ commands }) => commands.length === 0))
    command.action(() => {
      reached = command;
    });
  await program.parseAsync(words, { from: 'user' });
  return reached;
}

test("every command's help has an example of it, which it takes", async () => {
  const commands = allOf(await buildProgram([]));
  assert.ok(commands.length > 50);
  const without = [];
  for (const command of commands) {
    const reached = [];
    for (const line of examplesOf(command)) reached.push(nameOf(await reachedBy(line)));
    if (!reached.some((name) => name.startsWith(nameOf(command)))) without.push(nameOf(command));
  }
  assert.deepEqual(without, []);
});

test.run();
