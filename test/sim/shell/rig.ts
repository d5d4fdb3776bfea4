import { badInput, ShardlabError } from '../../../proto/base/errors.js';
import { SECONDARY_INDEXES } from '../../../sim/fronts/aerospike/server/index-changes.js';
import { Shell } from '../../../sim/shell/shell.js';
import { simulate } from '../../harness/virtual.js';

const NEVER = new AbortController().signal;

/**
 * Runs `body` with a shell on a virtual cluster. `files` holds texts by path. `script(text)` and
 * `typed(text)` run text as a script or as one statement at the prompt, and give `{ out, notes }`.
 * `rows(text)` gives the rows of a statement's JSON output.
 */
export function withShell(options, body) {
  return simulate({ nodes: 2, ...options }, (simulation) => {
    const { client, runtime } = simulation;
    const files = {};
    const seen = { out: '', notes: '' };
    const io = {
      write: async (text) => {
        seen.out += text;
      },
      writeNote: (text) => {
        seen.notes += text;
      },
      elapsed: () => runtime.elapsedMs,
      async *read(path) {
        if (!(path in files)) throw badInput(`Cannot read ${path}.`);
        yield files[path];
      },
    };
    const shell = new Shell(client, io, SECONDARY_INDEXES);
    const observed = async (work) => {
      Object.assign(seen, { out: '', notes: '' });
      await work().catch((error) => {
        if (!(error instanceof ShardlabError)) throw error;
        shell.report(error);
      });
      return { out: seen.out.replace(/\(\d+\.\d{3} secs\)/g, '(… secs)'), notes: seen.notes };
    };
    const script = (text, signal = NEVER) => observed(() => shell.runScript([text], '', signal));
    const typed = (text, signal = NEVER) =>
      observed(() => shell.run({ text, line: 1, column: 1 }, signal));
    const rows = async (text) => {
      const { out } = await script(`SET OUTPUT JSON; ${text}`);
      shell.options.OUTPUT = 'TABLE';
      const [found, [{ Status, Message }]] = JSON.parse(out);
      if (Status !== 0) throw new Error(Message);
      return found;
    };
    return body({ ...simulation, shell, io, seen, files, script, typed, rows });
  });
}
