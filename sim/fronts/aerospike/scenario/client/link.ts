import { ShardlabError } from '../../../../../proto/base/errors.js';
import type { ByteStream } from '../../../../../proto/host/byte-stream.js';
import type { Host } from '../../../../../proto/host/host.js';
import { ByteReader } from '../../wire/byte-reader.js';
import { FRAME, FrameReader, frameOf } from '../../wire/frames.js';
import { encodeMessage, FLAG, type Message, readMessage } from '../../wire/messages.js';

/** One connection to a node, with one request at a time. Its calls fail with UNREACHABLE if it breaks or is silent. */
export class Link {
  isOpen = true;
  private readonly stream: ByteStream;
  private readonly frames = new FrameReader();
  private wake = (): void => {};

  constructor(
    private readonly host: Host,
    readonly address: string,
    private readonly silentMs: number,
  ) {
    this.stream = host.connect(address);
    this.stream.listen({
      data: (bytes) => {
        this.frames.add(bytes);
        this.wake();
      },
      end: () => this.close(),
      close: () => this.close(),
    });
  }

  /** Sends a frame, and gives the body of the reply. */
  ask(type: number, body: Buffer): Promise<Buffer> {
    this.stream.write(frameOf(type, [body]));
    return this.next();
  }

  /** The values of the commands, in order. */
  async info(...commands: string[]): Promise<string[]> {
    const reply = await this.ask(
      FRAME.INFO,
      Buffer.from(commands.map((each) => `${each}\n`).join('')),
    );
    return reply
      .toString()
      .split('\n')
      .slice(0, -1)
      .map((line) => line.slice(line.indexOf('\t') + 1));
  }

  async single(message: Partial<Message>): Promise<Message> {
    return readMessage(new ByteReader(await this.ask(FRAME.MESSAGE, encodeMessage(message))));
  }

  /** The replies to a batch or a scan, up to and with the last. */
  async *streamed(message: Partial<Message>): AsyncGenerator<Message> {
    for (
      let body = await this.ask(FRAME.MESSAGE, encodeMessage(message));
      ;
      body = await this.next()
    ) {
      for (const reader = new ByteReader(body); reader.left > 0; ) {
        const reply = readMessage(reader);
        yield reply;
        if (reply.flags & FLAG.LAST) return;
      }
    }
  }

  close(): void {
    if (this.isOpen) this.stream.reset();
    this.isOpen = false;
    this.wake();
  }

  private async next(): Promise<Buffer> {
    for (;;) {
      const frame = this.frames.take();
      if (frame) return frame.body;
      if (!this.isOpen) throw new ShardlabError('UNREACHABLE', `${this.address} did not answer.`);
      const timer = this.host.after(this.silentMs, () => this.close());
      await new Promise<void>((resolve) => {
        this.wake = resolve;
      });
      timer.cancel();
    }
  }
}
