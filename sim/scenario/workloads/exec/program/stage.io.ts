import * as fs from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { basename, delimiter, dirname, join, resolve } from 'node:path';
import { badInput } from '../../../../../proto/base/errors.js';
import type { Access } from '../../../front-parts.js';
import { NAMING_CALLS, TRACED_CALLS } from '../crashes/system-calls.io.js';
import { fillIn } from '../exec-via.js';
import type { Launch } from './program.io.js';
import { ProgramFiles } from './program-files.io.js';

export interface StageOptions {
  readonly command: readonly string[];
  readonly folder: string;
  readonly set: string;
  readonly output: string | undefined;
  /** Its standard output is its report. */
  readonly prints: boolean;
  /** Leave nothing of it behind, outside its scratch folder either. */
  readonly tidy: boolean;
  /** Its files are put back to earlier states. */
  readonly rewinds: boolean;
  readonly coordinator: string | undefined;
  readonly token: string | undefined;
  readonly access: Access;
}

/** What a user's program finds around it, from its first start to the end of the run. */
export class Stage {
  readonly launch: Launch;
  readonly files: ProgramFiles;
  /** Where the pipe of its tracer goes. */
  readonly tracePath: string;
  /** Each traced call is slow, and to tidy up it is enough to know what the program made. */
  readonly tracedCalls: readonly string[];
  private readonly root: string;
  /** Where the user's own file of the output's name is kept meanwhile. */
  private readonly aside: string | undefined;

  constructor(private readonly options: StageOptions) {
    const { folder, access, tidy } = options;
    const [command, [named]] = [options.command, options.output ? [options.output] : []].map(
      (words) => words.map((word) => fillIn(word, access)),
    );
    if (!fs.statSync(folder, { throwIfNoEntry: false })?.isDirectory())
      throw badInput(`There is no folder ${folder} for the program to start in.`);
    this.root = fs.realpathSync(fs.mkdtempSync(join(tmpdir(), 'shardlab-exec-')));
    const [scratch, stdout, trace] = ['scratch', 'stdout', 'trace'].map((name) =>
      join(this.root, name),
    );
    fs.mkdirSync(scratch);
    const expand = (word: string): string => word.replaceAll('{scratch}', () => scratch);
    const output = named && realPath(resolve(folder, expand(named)));
    const found = output ? fs.lstatSync(output, { throwIfNoEntry: false }) : undefined;
    // It is about to be renamed, removed and put back, which a folder or a device must never be.
    if (found && !found.isFile() && (tidy || options.rewinds)) {
      fs.rmSync(this.root, { recursive: true });
      throw badInput(
        `The output ${output} is not a regular file. Name one, as in {scratch}/out. For standard output, name none.`,
      );
    }
    if (tidy && output && found) {
      this.aside = `${output}.before-${basename(this.root)}`;
      fs.renameSync(output, this.aside);
    }
    this.tracePath = trace;
    this.tracedCalls = options.rewinds ? TRACED_CALLS : NAMING_CALLS;
    this.files = new ProgramFiles(scratch, stdout, output, fs.realpathSync(folder));
    this.launch = {
      command: command.map(expand),
      folder,
      env: this.environment(scratch),
      stdout: options.prints ? stdout : undefined,
      mark: 'SHARDLAB_SCRATCH',
    };
  }

  remove(): void {
    if (this.options.tidy) {
      this.files.adoptCompanions();
      this.files.remove();
    }
    if (this.aside) fs.renameSync(this.aside, this.files.output as string);
    fs.rmSync(this.root, { recursive: true, force: true, maxRetries: 3 });
  }

  private environment(scratch: string): NodeJS.ProcessEnv {
    const { coordinator, token, set, access } = this.options;
    const home = dirname(createRequire(import.meta.url).resolve('#package/package.json'));
    const bin = join(this.root, 'bin');
    const words = [process.execPath, join(home, 'dist/bundled/sim/cli/main.js')].map(
      (word) => `'${word.replaceAll("'", "'\\''")}'`,
    );
    fs.mkdirSync(bin);
    const script = `#!/bin/sh\nexec ${words.join(' ')} "$@"\n`;
    fs.writeFileSync(join(bin, 'shardlab'), script, { mode: 0o755 });
    return {
      ...process.env,
      PATH: [bin, process.env.PATH ?? dirname(process.execPath)].join(delimiter),
      // Writes through io_uring make no system call, so a crash could not be aimed at them.
      UV_USE_IO_URING: '0',
      SHARDLAB_DIR: undefined,
      SHARDLAB_COORDINATOR: coordinator,
      SHARDLAB_TOKEN: token,
      SHARDLAB_TOKEN_FILE: undefined,
      SHARDLAB_TLS_CA: undefined,
      SHARDLAB_SET: set,
      ...access.env,
      SHARDLAB_SCRATCH: scratch,
      SHARDLAB_PROTO: join(home, 'proto'),
    };
  }
}

/** The path as the kernel reports it, though its last parts may not exist yet. */
function realPath(path: string): string {
  const folder = dirname(path);
  return join(fs.existsSync(folder) ? fs.realpathSync(folder) : realPath(folder), basename(path));
}
