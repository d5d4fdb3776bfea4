import type { ShardlabError } from '../base/errors.js';
import type { Method } from '../base/methods.js';
import type { Call, Host, Stream } from '../host/host.js';
import { Envelopes } from './envelopes.js';

export interface ChannelOwner<Item, Sent, Response> {
  envelope(items: Item[]): Sent;
  receive(response: Response): void;
  /** The stream broke. What was sent and not answered may or may not have arrived. */
  broke(error: ShardlabError | undefined): void;
}

/** A long-lived stream of envelopes to one address, opened whenever there is something to send. */
export class Channel<Item, Sent, Response> {
  private stream: Stream<Sent, Response> | undefined;
  private readonly envelopes: Envelopes<Item>;

  constructor(
    private readonly host: Host,
    readonly address: string,
    private readonly method: Method<unknown, Response, Sent>,
    private readonly owner: ChannelOwner<Item, Sent, Response>,
  ) {
    this.envelopes = new Envelopes(host, (items) => this.open().send(owner.envelope(items)));
  }

  get writable(): boolean {
    return this.stream?.writable ?? true;
  }

  send(item: Item, payloadBytes = 0): void {
    this.envelopes.add(item, payloadBytes);
  }

  /** Drops what is unsent, and the stream. */
  close(): void {
    this.envelopes.clear();
    this.stream?.close();
    this.stream = undefined;
  }

  private open(): Stream<Sent, Response> {
    if (this.stream) return this.stream;
    this.stream = this.host.call(this.address, this.method);
    this.stream.listen({
      message: (response) => this.owner.receive(response),
      close: (error) => {
        this.close();
        this.owner.broke(error);
      },
    });
    return this.stream;
  }
}

/** The server's end of a channel. It stops reading while the caller does not read its answers. */
export function answerChannel<Request, Answer, Sent>(
  host: Host,
  call: Call<Sent, Request>,
  envelope: (answers: Answer[]) => Sent,
  receive: (request: Request, answers: Envelopes<Answer>) => void,
): void {
  const answers = new Envelopes<Answer>(host, (items) => {
    call.send(envelope(items));
    if (!call.writable) call.pause();
  });
  call.listen({
    message: (request) => receive(request, answers),
    close: () => answers.clear(),
    drain: () => call.resume(),
  });
}
