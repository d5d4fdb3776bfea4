import { ShardlabError } from '../../proto/base/errors.js';
import type { CoordinatorHost, Host, Route, Stream } from '../../proto/host/host.js';

/** What a coordinator sees of the world for one term. Ending it is, to that coordinator, a kill. */
export class TermHost {
  readonly host: CoordinatorHost;
  routes: readonly Route[] = [];
  private readonly streams = new Set<Stream<never, unknown>>();
  private isOver = false;

  constructor(base: Host, address: string, term: Pick<CoordinatorHost, 'loadState' | 'saveState'>) {
    const whileLeading = (run: () => void) => (): void => {
      if (!this.isOver) run();
    };
    this.host = {
      ...base,
      loadState: (part) => term.loadState(part),
      saveState: (state, part) => term.saveState(state, part),
      after: (delayMs, run) => base.after(delayMs, whileLeading(run)),
      soon: (run) => base.soon(whileLeading(run)),
      call: (to, method) => this.own(base.call(to, method)),
      serve: async (routes) => {
        this.routes = routes.map((route) => ({
          ...route,
          handle: (call) => route.handle(this.own(call)),
        }));
        return address;
      },
    };
  }

  /** Breaks its calls both ways, and silences its timers. */
  end(): void {
    this.isOver = true;
    for (const stream of [...this.streams]) stream.close(steppedDown());
  }

  /** Keeps hold of a stream until either end has closed it. */
  private own<Owned extends Stream<never, unknown>>(stream: Owned): Owned {
    const [listen, close] = [stream.listen.bind(stream), stream.close.bind(stream)];
    this.streams.add(stream);
    stream.close = (error) => {
      this.streams.delete(stream);
      close(error);
    };
    stream.listen = (listener) =>
      listen({
        message: (message) => listener.message(message),
        drain: () => listener.drain?.(),
        close: (error) => {
          this.streams.delete(stream);
          listener.close(error);
        },
      });
    if (this.isOver) stream.close(steppedDown());
    return stream;
  }
}

/** Not NOT_LEADER, since what was asked may have been stored. */
function steppedDown(): ShardlabError {
  return new ShardlabError('UNREACHABLE', 'The coordinator no longer leads.');
}
