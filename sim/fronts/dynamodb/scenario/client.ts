import { ShardlabError } from '../../../../proto/base/errors.js';
import type { ByteStream } from '../../../../proto/host/byte-stream.js';
import type { Host } from '../../../../proto/host/host.js';
import { DynamoError, type ErrorName } from '../wire/errors.js';

const TIMEOUT_MS = 30_000;

/** A kept-alive connection, and what takes the next bytes that arrive on it, or its end. */
interface Line {
  readonly stream: ByteStream;
  hear(bytes?: Buffer): void;
}

/** A DynamoDB client over a host's byte streams, so that it also runs in virtual time. It never retries. */
export class DynamoClient {
  private readonly address: string;
  private readonly lines = new Set<Line>();
  private readonly idle = new Set<Line>();

  constructor(
    private readonly host: Pick<Host, 'connect' | 'after'>,
    url: string,
    private readonly token = 'shardlab',
  ) {
    this.address = new URL(url).host;
  }

  /** Rejects with the DynamoError of an error reply, or with IN_DOUBT if there is no reply. */
  async call<Reply = object>(operation: string, request: object): Promise<Reply> {
    const { status, body } = await this.post(operation, JSON.stringify(request));
    const reply = JSON.parse(body.toString() || '{}');
    if (status === 200) return reply;
    const { __type: type, message, Message, ...fields } = reply;
    throw new DynamoError(type.split('#')[1] as ErrorName, message ?? Message, fields);
  }

  close(): void {
    for (const line of this.lines) this.drop(line);
  }

  private post(operation: string, json: string): Promise<{ status: number; body: Buffer }> {
    const [line = this.connect()] = this.idle;
    this.idle.delete(line);
    const head = [
      'POST / HTTP/1.1',
      `Host: ${this.address}`,
      'Content-Type: application/x-amz-json-1.0',
      `X-Amz-Target: DynamoDB_20120810.${operation}`,
      'X-Amz-Date: 20000101T000000Z',
      `Authorization: AWS4-HMAC-SHA256 Credential=${this.token}/20000101/us-east-1/dynamodb/aws4_request, SignedHeaders=host, Signature=0`,
      `Content-Length: ${Buffer.byteLength(json)}`,
    ];
    line.stream.write(Buffer.from(`${head.join('\r\n')}\r\n\r\n${json}`));
    return new Promise((resolve, reject) => {
      const timer = this.host.after(TIMEOUT_MS, () => this.drop(line));
      const chunks: Buffer[] = [];
      let [received, bodyAt, end] = [0, 0, Infinity];
      line.hear = (bytes) => {
        if (!bytes) {
          timer.cancel();
          return reject(new ShardlabError('IN_DOUBT', 'The connection is closed.'));
        }
        chunks.push(bytes);
        received += bytes.length;
        if (bodyAt === 0) {
          const [text] = /^.*?\r\n\r\n/s.exec(Buffer.concat(chunks).toString('latin1')) ?? [];
          if (!text) return;
          bodyAt = text.length;
          end = bodyAt + Number(/^content-length: (\d+)/im.exec(text)?.[1]);
        }
        if (received < end) return;
        const whole = Buffer.concat(chunks.splice(0));
        timer.cancel();
        this.idle.add(line);
        resolve({ status: Number(whole.toString('latin1', 9, 12)), body: whole.subarray(bodyAt) });
      };
    });
  }

  private connect(): Line {
    const line: Line = { stream: this.host.connect(this.address), hear() {} };
    const drop = (): void => this.drop(line);
    line.stream.listen({ data: (bytes) => line.hear(bytes), end: drop, close: drop });
    this.lines.add(line);
    return line;
  }

  private drop(line: Line): void {
    this.lines.delete(line);
    this.idle.delete(line);
    line.stream.reset();
    line.hear();
  }
}
