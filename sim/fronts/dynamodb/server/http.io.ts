// HTTP over the host's byte streams. Node's server only parses and frames here: it opens no port and
// sets no timer, so this runs in virtual time too.

import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import { Duplex } from 'node:stream';
import crc32 from 'crc-32';
import type { ByteStream } from '../../../../proto/host/byte-stream.js';
import type { Host, Timer } from '../../../../proto/host/host.js';
import type { FrontContext } from '../../front.js';
import { DynamoError } from '../wire/errors.js';
import { MAX_ITEM_BYTES, MAX_REQUEST_BYTES } from '../wire/limits.js';
import { Allowance, type Share } from './allowance.js';
import { type Admitted, type Reply, replyOf, Service } from './service.js';

const MAX_PIPELINED = 16;
/** A smaller body is read at once, however many large ones wait. */
const FREE_BODY_BYTES = 64 * 1024;
const BODIES_BYTES = 64 * 1024 * 1024;
const ITEMS_BYTES = 128 * 1024 * 1024;
const PAGES_BYTES = 256 * 1024 * 1024;
/** How long a client may take to send a body, or to read a reply. */
const TRANSFER_MS = 60_000;
const IDLE_MS = 300_000;
/** Up to here, copying a body behind its headers costs less than a second write. */
const JOINED_BYTES = 64 * 1024;
const HEALTHY = Buffer.from('healthy: shardlab');

/** A byte stream as the socket that Node's server expects. */
class Connection extends Duplex {
  /** Requests that are not answered yet. Each is given what it must let go of if this closes. */
  readonly open = new Set<() => void>();
  private timer: Timer;
  private written: (() => void) | undefined;

  constructor(
    private readonly host: Host,
    private readonly stream: ByteStream,
  ) {
    super();
    this.timer = host.after(IDLE_MS, () => this.destroy());
    stream.listen({
      data: (bytes) => this.push(bytes) || stream.pause(),
      end: () => this.push(null),
      close: () => this.destroy(),
      drain: () => this.checkWritten(),
    });
  }

  /** Closes it unless this is called again within `limitMs`. */
  expect(limitMs: number): void {
    this.timer.cancel();
    if (!this.destroyed) this.timer = this.host.after(limitMs, () => this.destroy());
  }

  override _read(): void {
    this.stream.resume();
  }

  override _writev(chunks: { chunk: Buffer }[], done: () => void): void {
    const parts = chunks.map(({ chunk }) => chunk);
    const isLarge = parts.some(({ length }) => length > JOINED_BYTES);
    for (const part of isLarge ? parts : [Buffer.concat(parts)]) this.stream.write(part);
    this.written = done;
    this.checkWritten();
  }

  override _final(done: () => void): void {
    this.stream.end();
    done();
  }

  override _destroy(error: Error | null, done: (error: Error | null) => void): void {
    this.timer.cancel();
    if (!(this.writableFinished && this.readableEnded)) this.stream.reset();
    for (const release of this.open) release();
    done(error);
  }

  private checkWritten(): void {
    if (this.stream.backlogBytes > 0) return;
    const { written } = this;
    this.written = undefined;
    written?.();
  }
}

export function startGateway(context: FrontContext): (stream: ByteStream) => void {
  const { host } = context;
  const service = new Service(context);
  const bodies = new Allowance(BODIES_BYTES);
  // Apart, so that pages which wait for a node keep no single item waiting.
  const [items, pages] = [new Allowance(ITEMS_BYTES), new Allowance(PAGES_BYTES)];

  const serve = (request: IncomingMessage, response: ServerResponse): void => {
    const connection = request.socket as unknown as Connection;
    const held: Share[] = [];
    let work: Promise<unknown> = Promise.resolve();
    const release = (): void => {
      if (!connection.open.delete(release)) return;
      connection.expect(connection.open.size > 0 ? TRANSFER_MS : IDLE_MS);
      // A client that hangs up has not freed what its request is still using.
      void work.then(() => held.forEach((share) => void share.free()));
    };
    if (connection.open.add(release).size > MAX_PIPELINED) return void connection.destroy();
    response.on('finish', release);
    const send = (reply: Reply): void => {
      connection.expect(TRANSFER_MS);
      respond(host, response, reply);
    };
    const admitted = admit(service, request);
    if (!('answer' in admitted)) return void send(admitted);
    const answer = (body: Buffer): void => {
      connection.expect(IDLE_MS);
      const share = (admitted.bytes ? pages : items).take(admitted.bytes ?? MAX_ITEM_BYTES, () => {
        if (connection.destroyed) return;
        const answered = (reply: Reply): void => {
          share.resize(reply.body.length);
          send(reply);
        };
        work = admitted
          .answer(body)
          .then(answered)
          .catch((error) => host.crash(error));
      });
      held.push(share);
    };
    const read = (): void => {
      connection.expect(TRANSFER_MS);
      readBody(request, (body) => (body ? answer(body) : send(tooLarge())));
    };
    const bytes = Number(request.headers['content-length'] ?? MAX_REQUEST_BYTES);
    if (bytes <= FREE_BODY_BYTES) read();
    else held.push(bodies.take(bytes, read));
  };

  const server = createServer({ keepAliveTimeout: 0, requireHostHeader: false }, serve);
  return (stream) => void server.emit('connection', new Connection(host, stream));
}

function admit(service: Service, { method, headers }: IncomingMessage): Admitted | Reply {
  // Only a browser sends this, and no web page may use a port that trusts whoever reaches it.
  if (headers.origin !== undefined) {
    const refusal = new DynamoError('AccessDeniedException', 'Web pages may not use this port.');
    return { ...replyOf(refusal), status: 403 };
  }
  if (method === 'GET') return { status: 200, body: HEALTHY };
  if (method !== 'POST')
    return { ...replyOf(new DynamoError('UnknownOperationException')), status: 404 };
  return Number(headers['content-length']) > MAX_REQUEST_BYTES
    ? tooLarge()
    : service.admit(headers);
}

/** Gives undefined for a body that is too large, and drops the rest of it. */
function readBody(request: IncomingMessage, take: (body: Buffer | undefined) => void): void {
  const chunks: Buffer[] = [];
  let bytes = 0;
  request.on('data', (chunk: Buffer) => {
    bytes += chunk.length;
    if (bytes <= MAX_REQUEST_BYTES) chunks.push(chunk);
    else if (bytes - chunk.length <= MAX_REQUEST_BYTES) take(undefined);
  });
  request.on('end', () => {
    if (bytes <= MAX_REQUEST_BYTES && !request.socket.destroyed)
      take(Buffer.concat(chunks.splice(0)));
  });
}

function tooLarge(): Reply {
  const refusal = new DynamoError(
    'ValidationException',
    'The request is larger than 16 MB. Send less at once.',
  );
  return { ...replyOf(refusal), status: 413 };
}

function respond(host: Host, response: ServerResponse, { status, body }: Reply): void {
  const id = Array.from({ length: 4 }, () =>
    Math.floor(host.random() * 36 ** 8)
      .toString(36)
      .padStart(8, '0'),
  );
  response.sendDate = false;
  response.writeHead(status, {
    'Content-Type': body === HEALTHY ? 'text/plain' : 'application/x-amz-json-1.0',
    'Content-Length': body.length,
    'x-amzn-RequestId': id.join('').toUpperCase(),
    'x-amz-crc32': crc32.buf(body) >>> 0,
  });
  response.end(body);
}
