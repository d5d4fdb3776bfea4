import { once } from 'node:events';
import { type AddressInfo, connect, createServer, isIP, type Server, type Socket } from 'node:net';
import { connect as connectTls, createServer as createTlsServer, TLSSocket } from 'node:tls';
import { cannotListen } from '../base/endpoint.js';
import { Backlog, type ByteListener, type ByteStream } from '../host/byte-stream.js';
import type { Host } from '../host/host.js';
import { type Access, trustOf } from './access/access.io.js';

/** A little above what a front serves, so that it can tell those past its limit why. */
const MAX_CONNECTIONS = 10_100;
/** A socket tells nothing of a write until all of it is gone, so a large one goes in pieces. */
const PIECE_BYTES = 256 * 1024;
const HANDSHAKE_MS = 10_000;
const SOCKET = { allowHalfOpen: true, noDelay: true, keepAlive: true };

/** A host's sockets: TCP, with TLS if `access` has it. */
export class Tcp {
  private readonly servers: Server[] = [];
  private readonly sockets = new Set<Socket>();
  private isClosed = false;

  constructor(
    private readonly access: Access,
    private readonly log: Host['log'],
  ) {}

  /** Resolves to the port. With TLS, `protocols` are those that ALPN may choose. */
  async listen(
    bind: string,
    port: number,
    admit: (socket: Socket) => void,
    protocols?: string[],
  ): Promise<number> {
    const { identity } = this.access;
    const tls = { ...identity, handshakeTimeout: HANDSHAKE_MS, ALPNProtocols: protocols };
    const server = identity
      ? createTlsServer({ ...SOCKET, ...tls }, admit)
      : createServer(SOCKET, admit);
    server.maxConnections = MAX_CONNECTIONS;
    server.on('tlsClientError', (_, socket: Socket) => socket.destroy());
    server.on('connection', (socket: Socket) => this.own(socket));
    await once(server.listen(port, bind), 'listening').catch(({ code }) => {
      throw cannotListen(bind, port, String(code));
    });
    server.on('error', ({ message }) => this.log('warn', 'Lost a connection', { message }));
    this.servers.push(server);
    return (server.address() as AddressInfo).port;
  }

  connect(address: string): Socket {
    const colon = address.lastIndexOf(':');
    const host = address.slice(0, colon).replace(/^\[|\]$/g, '');
    const options = { ...SOCKET, host, port: Number(address.slice(colon + 1)) };
    const { access } = this;
    // A proxy may route by this name, which Node sends only when told to.
    const servername = isIP(host) ? undefined : host;
    const socket = access.ca
      ? connectTls({ ...options, servername, ca: trustOf(access) })
      : connect(options);
    this.own(socket);
    return socket.setNoDelay();
  }

  close(): void {
    this.isClosed = true;
    for (const server of this.servers) server.close();
    for (const socket of this.sockets) socket.destroy();
  }

  private own(socket: Socket): void {
    this.sockets.add(socket.on('close', () => this.sockets.delete(socket)));
    if (this.isClosed) socket.destroy();
  }
}

export class SocketStream implements ByteStream {
  private readonly backlog = new Backlog(PIECE_BYTES);
  private listener: ByteListener | undefined;
  private isBlocked = false;
  private isEnding = false;

  constructor(private readonly socket: Socket) {
    socket.on('error', () => socket.destroy());
  }

  listen(listener: ByteListener): void {
    this.listener = listener;
    this.socket
      .on('data', (bytes: Buffer) => this.listener?.data(bytes))
      .on('end', () => this.listener?.end())
      .on('close', () => this.listener?.close());
  }

  write(bytes: Buffer): void {
    if (this.isEnding || this.socket.destroyed) return;
    this.backlog.add(bytes);
    this.pump();
  }

  get backlogBytes(): number {
    return this.backlog.bytes;
  }

  pause(): void {
    this.socket.pause();
  }

  resume(): void {
    this.socket.resume();
  }

  end(): void {
    this.isEnding = true;
    this.pump();
  }

  reset(): void {
    const { socket } = this;
    this.listener = undefined;
    // Node can send a reset only on an open, plain socket. On any other the peer sees an early end.
    if (socket instanceof TLSSocket || socket.connecting || !socket.writable) socket.destroy();
    else socket.resetAndDestroy();
  }

  /** Returns how many bytes the socket took at once. */
  private pump(): number {
    const { socket, backlog } = this;
    let taken = 0;
    while (backlog.bytes > 0 && !this.isBlocked && socket.writable) {
      let isAwaited = false;
      socket.write(backlog.piece, (error) => {
        if (!isAwaited || error) return;
        this.isBlocked = false;
        const bytes = backlog.pass() + this.pump();
        this.listener?.drain?.(bytes);
      });
      isAwaited = this.isBlocked = socket.writableLength > 0;
      if (!isAwaited) taken += backlog.pass();
    }
    if (this.isEnding && backlog.bytes === 0 && socket.writable) socket.end();
    return taken;
  }
}
