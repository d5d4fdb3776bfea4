import { ShardlabError } from '../../../proto/base/errors.js';
import type { Client } from '../../client/client.js';
import type { ExecutorPools } from '../../client/scan/pools/executor-pools.js';
import type { Options } from '../options.js';
import type { Printer } from '../output/printer.js';
import type { SecondaryIndexes } from '../secondary-indexes.js';
import type { ShellIo } from '../shell-io.js';

/** What a statement runs with. */
export interface StatementContext {
  readonly client: Client;
  readonly pools: ExecutorPools;
  readonly options: Options;
  readonly io: ShellIo;
  readonly secondaryIndexes: SecondaryIndexes | undefined;
  readonly out: Printer;
  /** Ctrl-C. */
  readonly signal: AbortSignal;
  /** In a script a statement waits for the job that it starts. */
  readonly inScript: boolean;
  /** Whether this shell has written, and the global indexes that it has waited for since. */
  readonly caughtUp: { readonly isNeeded: boolean; readonly indexes: Set<number> };
}

/** The options of a client's call. */
export function callOptions({ options, signal }: StatementContext): {
  timeout: number | undefined;
  signal: AbortSignal;
} {
  return { timeout: options.TIMEOUT || undefined, signal };
}

/** Lets Ctrl-C end the wait for a call that cannot be taken back. */
export function unlessCancelled<Result>(
  { signal }: StatementContext,
  call: Promise<Result>,
  /** What the user should know, if the call changes something. */
  doubt?: string,
): Promise<Result> {
  return new Promise((resolve, reject) => {
    const cancel = (): void =>
      reject(new ShardlabError(doubt ? 'IN_DOUBT' : 'ABORTED', `Cancelled. ${doubt ?? ''}`));
    if (signal.aborted) cancel();
    signal.addEventListener('abort', cancel);
    call.then(resolve, reject).finally(() => signal.removeEventListener('abort', cancel));
  });
}
