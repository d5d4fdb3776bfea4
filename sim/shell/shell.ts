import { badInput, ShardlabError } from '../../proto/base/errors.js';
import type { Client } from '../client/client.js';
import { ExecutorPools } from '../client/scan/pools/executor-pools.js';
import { Mistake } from './language/mistake.js';
import { parseStatement } from './language/parse.js';
import type { Statement, Statements } from './language/statement.js';
import type { StatementText } from './language/statement-reader.js';
import { failureOf, LocatedError } from './located-error.js';
import { initialOptions } from './options.js';
import { printableLines } from './output/printable.js';
import { Printer } from './output/printer.js';
import { statusOf } from './output/row-format.js';
import { statementsOf } from './script.js';
import type { SecondaryIndexes } from './secondary-indexes.js';
import type { ShellIo } from './shell-io.js';
import { showBins, showNamespaces, showSets, truncate } from './statements/catalog.js';
import type { StatementContext } from './statements/context.js';
import { help } from './statements/help.js';
import {
  alterIndex,
  createIndex,
  declareIndex,
  dropIndex,
  showIndexes,
} from './statements/indexes.js';
import { waitJob } from './statements/jobs.js';
import {
  aggregate,
  describeModule,
  execute,
  register,
  remove,
  showModules,
} from './statements/modules.js';
import { createPool, dropPool, showPools } from './statements/pools.js';
import { killQuery, showQueries } from './statements/queries.js';
import { deleteFrom, explain, insert, select } from './statements/records.js';
import { getOption, resetOption, setOption } from './statements/settings.js';

const MAX_RUN_NESTING = 16;

/** With nobody to read them, these can be left out and nothing is lost. */
const ONLY_PRINTS = /^(select|explain|show\w+|describe\w+|aggregate|print|get|help)$/;

const WRITES = /^(insert|delete|execute|wait)$/;

/** A new statement is a rule in grammar.peggy, a line here and one in help.ts. */
type Handlers = {
  [Kind in keyof Statements]: (
    statement: Statement<Kind>,
    context: StatementContext,
  ) => Promise<void>;
};

/** Runs statements, and keeps what lasts from one to the next: the options and the pools. */
export class Shell {
  readonly options = initialOptions();
  readonly pools = new ExecutorPools();
  /** QUIT has run. */
  hasQuit = false;
  /** A script goes on after a failure, as in aql. */
  keepsGoing = false;
  /** The first that it went on after. */
  failure: ShardlabError | undefined;
  private nesting = 0;
  private readonly caughtUp = { isNeeded: false, indexes: new Set<number>() };

  private readonly handlers: Handlers = {
    select,
    explain,
    insert,
    delete: deleteFrom,
    register,
    remove,
    execute,
    aggregate,
    describeModule,
    kill: killQuery,
    wait: waitJob,
    showQueries,
    showNamespaces,
    showSets,
    showBins,
    showModules,
    truncate,
    createIndex,
    declareIndex,
    alterIndex,
    dropIndex,
    showIndexes,
    createPool,
    dropPool,
    showPools,
    set: setOption,
    get: getOption,
    reset: resetOption,
    print: ({ text }, { out }) => out.say(text),
    help,
    run: ({ path }, { signal }) => this.runNested(path, signal),
    quit: async () => {
      this.hasQuit = true;
    },
  };

  constructor(
    readonly client: Client,
    private readonly io: ShellIo,
    private readonly secondaryIndexes?: SecondaryIndexes,
  ) {}

  /** Runs a file, or standard input for "-", up to its first failure, which it throws. */
  runFile(path: string, signal: AbortSignal): Promise<void> {
    return this.runScript(this.io.read(path, signal), path === '-' ? '' : path, signal);
  }

  /** As `runFile`, for text in pieces. `name` goes into errors. */
  async runScript(
    pieces: AsyncIterable<string> | Iterable<string>,
    name: string,
    signal: AbortSignal,
  ): Promise<void> {
    for await (const statement of statementsOf(pieces, name)) {
      await this.run(statement, signal, name).catch((error) => {
        const canGoOn =
          error instanceof ShardlabError && !signal.aborted && !this.io.isOutputClosed;
        if (!this.keepsGoing || !canGoOn) throw error;
        this.report(error);
        this.failure ??= error;
      });
      if (this.hasQuit) return;
    }
  }

  /** Runs one statement, of the named script or else from the prompt. */
  async run(text: StatementText, signal: AbortSignal, script?: string): Promise<void> {
    const { client, pools, options, io } = this;
    const out = new Printer(io, options, signal);
    const inScript = script !== undefined;
    try {
      if (signal.aborted) throw cancelled();
      if (options.ECHO && inScript) await out.say(text.text);
      const statement = parseStatement(text.text);
      if (statement instanceof Mistake) throw statement;
      if (io.isOutputClosed && statement.kind !== 'quit') {
        if (ONLY_PRINTS.test(statement.kind)) return;
        throw new ShardlabError(
          'ABORTED',
          'The output was closed, so the script ends before this.',
        );
      }
      const { caughtUp } = this;
      if (WRITES.test(statement.kind)) {
        caughtUp.isNeeded = true;
        caughtUp.indexes.clear();
      }
      await this.handle(statement, {
        client,
        pools,
        options,
        io,
        secondaryIndexes: this.secondaryIndexes,
        out,
        signal,
        inScript,
        caughtUp,
      });
    } catch (error) {
      if (!(error instanceof ShardlabError)) throw error;
      const isCancelled =
        signal.aborted && error.code === 'ABORTED' && !(error instanceof LocatedError);
      throw failureOf(isCancelled ? cancelled() : error, text, script);
    }
  }

  /** Prints an error as aql does. */
  report(error: ShardlabError): void {
    this.io.writeNote(printableLines(`Error: (${statusOf(error)}) ${error.message}\n`));
  }

  private handle<Kind extends keyof Statements>(
    statement: Statement<Kind>,
    context: StatementContext,
  ): Promise<void> {
    return this.handlers[statement.kind](statement, context);
  }

  private async runNested(path: string, signal: AbortSignal): Promise<void> {
    if (this.nesting >= MAX_RUN_NESTING)
      throw badInput(`RUN nests more than ${MAX_RUN_NESTING} deep. Does ${path} run itself?`);
    this.nesting++;
    try {
      await this.runFile(path, signal);
    } finally {
      this.nesting--;
    }
  }
}

function cancelled(): ShardlabError {
  return new ShardlabError('ABORTED', 'Cancelled.');
}
