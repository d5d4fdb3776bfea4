import { startShardlab, temporaryFolder } from './cli.js';

/**
 * Starts `shardlab serve ...`, to be killed when the test ends. Resolves to what `startShardlab`
 * gives, with the addresses of its "Listening" line.
 */
export async function serve(defer, words, options = {}) {
  const started = startShardlab(['serve', ...words], { cwd: temporaryFolder(), ...options });
  defer(() => {
    started.child.kill('SIGKILL');
    return started.ended;
  });
  const { stdout } = await started.printed(/"Listening"}\n/);
  const { address, dashboard, health } = logOf(stdout).find(({ msg }) => msg === 'Listening');
  return { ...started, address, dashboard, health };
}

/** Nodes n1, n2 and so on. `wordsOf` gives more flags for each number. */
export function serveNodes(defer, coordinator, numbers, wordsOf = () => []) {
  return Promise.all(
    numbers.map((n) =>
      serve(defer, ['node', '--name', `n${n}`, '--coordinator', coordinator, ...wordsOf(n)]),
    ),
  );
}

/** The whole lines of a log. Throws unless each is JSON. */
export function logOf(stdout) {
  return stdout
    .split('\n')
    .slice(0, -1)
    .map((line) => JSON.parse(line));
}

/** Asks a served process's /ready until it is in `state`. Gives the body, with the HTTP `status`. */
export async function readiness({ health }, state) {
  for (;;) {
    const response = await fetch(`${health}/ready`);
    const body = await response.json();
    if (body.state === state) return { ...body, status: response.status };
  }
}
