import { ShardlabError } from '../../proto/base/errors.js';

type CleanUp = () => unknown;

/** What must be stopped once some work is over, however it ends. */
export class Scope {
  private readonly cleanUps: CleanUp[] = [];
  private closing: Promise<void> | undefined;

  /** If the scope has closed, as on Ctrl-C, cleans up at once and throws. */
  defer(cleanUp: CleanUp): void {
    if (this.closing) {
      void cleanUp();
      throw new ShardlabError('ABORTED', 'The run was stopped.');
    }
    this.cleanUps.push(cleanUp);
  }

  /** Runs `work` in a scope that closes when it ends, or when this one closes. */
  async within<Result>(work: (scope: Scope) => Promise<Result>): Promise<Result> {
    const inner = new Scope();
    this.defer(() => inner.close());
    try {
      return await work(inner);
    } finally {
      await inner.close();
    }
  }

  close(): Promise<void> {
    this.closing ??= (async () => {
      for (const cleanUp of this.cleanUps.splice(0).reverse()) await cleanUp();
    })();
    return this.closing;
  }
}
