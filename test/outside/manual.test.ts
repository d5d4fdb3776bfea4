// Types the commands of the README and the guides into a shell. A comment that begins with "fails"
// expects exit code 1, and "prints N" that output.
import assert from 'node:assert/strict';
import { exec } from 'node:child_process';
import { readFileSync, symlinkSync } from 'node:fs';
import { delimiter, join, resolve } from 'node:path';
import { BINARY, shardlab, temporaryFolder } from '../harness/cli.js';
import { freePorts } from '../harness/ports.js';
import { tests } from '../harness/suite.js';

const test = tests();
const TIME_LIMIT_MS = 600_000;

const linesOf = (path) =>
  [...readFileSync(path, 'utf8').matchAll(/```sh\n(.*?)\n```/gs)].flatMap(([, block]) =>
    block.split('\n'),
  );

async function type(line, options) {
  const { code, stdout, stderr } = await new Promise((done) => {
    exec(`set -o pipefail; ${line}`, { shell: 'bash', ...options }, (error, stdout, stderr) =>
      done({ code: error ? error.code : 0, stdout, stderr }),
    );
  });
  assert.equal(code, /# fails/.test(line) ? 1 : 0, `${line}\n${stdout}${stderr}`);
  const expected = /# prints (.*)/.exec(line)?.[1];
  if (expected) assert.equal(stdout.trim(), expected, line);
}

test(
  "the README's commands work",
  async () => {
    const [install, ...others] = linesOf('README.md');
    // CI has run the first, which would replace the packages under this test.
    assert.match(install, /^npm ci /);
    assert.ok(others.length > 0);
    for (const line of others) await type(line);
  },
  TIME_LIMIT_MS,
);

for (const name of ['launch', 'test-a-program', 'size-a-migration']) {
  test(
    `the commands of the guide ${name} work`,
    async ({ defer }) => {
      const cwd = temporaryFolder();
      symlinkSync(resolve('docs'), join(cwd, 'docs'));
      symlinkSync(BINARY, join(cwd, 'shardlab'));
      defer(() => shardlab(['down'], { cwd }));
      const env = { ...process.env, PATH: cwd + delimiter + process.env.PATH, TMPDIR: cwd };
      const [port] = await freePorts(1);
      const lines = linesOf(`docs/start/${name}.md`);
      assert.ok(lines.length > 0);
      for (const line of lines) await type(line.replaceAll('6380', port), { cwd, env });
    },
    TIME_LIMIT_MS,
  );
}

test.run();
