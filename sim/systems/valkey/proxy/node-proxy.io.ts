import { once } from 'node:events';
import { type AddressInfo, createServer, type Server, type Socket } from 'node:net';
import { cannotListen } from '../../../../proto/base/endpoint.js';
import type { ByteStream } from '../../../../proto/host/byte-stream.js';
import type { Host } from '../../../../proto/host/host.js';
import { clientCaller, type Served } from '../../../../proto/host/served.js';
import { SocketStream } from '../../../../proto/os/tcp.io.js';
import type { Conditions } from '../../../runtime/inject/conditions.js';
import { Connections } from '../../../runtime/inject/connections.js';
import { ReadingLimits } from '../../../runtime/inject/reading-limits.js';
import { HOST } from '../cluster/server-process.io.js';
import { ProgramTap } from './program-tap.js';

/** With this much unsent, one end of a connection makes the other wait. */
const WINDOW_BYTES = 1024 * 1024;

/** What the proxies of one cluster know together. */
export interface Network {
  readonly host: Host;
  /** The node that calls from this address, or "client". */
  callerAt(address: string | undefined): string;
  writes(command: string): boolean | undefined;
  served(served: Served): void;
}

/** The ports that a node announces as its own. All that reaches the node crosses them, and the link faults. */
export class NodeProxy {
  /** Where the node's process listens, while it lives. */
  server: { readonly port: number; readonly busPort: number } | undefined;
  port = 0;
  busPort = 0;
  readonly limits = new ReadingLimits(true);
  /** Apart, since a hold is for a user's program alone. */
  private readonly announced: Connections;
  private readonly named: Connections;
  private readonly ports = new Map<string, Promise<number>>();
  private readonly listeners: Server[] = [];
  private readonly sockets = new Set<Socket>();
  /** The connections of a user's program. */
  private readonly programs = new Set<ByteStream>();

  constructor(
    readonly name: string,
    /** The loopback address from which the node makes its own connections. */
    readonly sourceAddress: string,
    private readonly network: Network,
  ) {
    const connections = () =>
      new Connections(
        { ...network.host, name },
        () => {},
        () => {},
      );
    this.announced = connections();
    this.named = connections();
  }

  get address(): string {
    return `${HOST}:${this.port}`;
  }

  async open(port: number): Promise<void> {
    const admit = (to: 'port' | 'busPort') => (socket: Socket) => {
      const caller = this.network.callerAt(socket.remoteAddress);
      const isProgram = to === 'port' && caller === 'client';
      const relay = (stream: ByteStream): void => {
        if (isProgram && !socket.destroyed) {
          this.programs.add(stream);
          socket.once('close', () => this.programs.delete(stream));
        }
        this.relay(stream, to, isProgram);
      };
      this.announced.wrapStream(new SocketStream(socket), relay, caller);
    };
    this.port = await this.listen(port, admit('port'));
    this.busPort = await this.listen(0, admit('busPort'));
  }

  /** A further port to the node, on which every connection is taken to come from `caller`. */
  portFor(caller: string): Promise<number> {
    const relay = (stream: ByteStream): void => this.relay(stream, 'port', false);
    const port =
      this.ports.get(caller) ??
      this.listen(0, (socket) => this.named.wrapStream(new SocketStream(socket), relay, caller));
    this.ports.set(caller, port);
    return port;
  }

  change(conditions: Conditions, holdsProgram: boolean): void {
    this.announced.change(conditions, holdsProgram);
    this.named.change(conditions, false);
  }

  /** A reply that is held stands for one that the server has yet to send, so it dies with the server. */
  serverEnded(): void {
    this.server = undefined;
    if (this.limits.isHeld) for (const stream of this.programs) stream.reset();
  }

  close(): void {
    for (const listener of this.listeners) listener.close();
    for (const socket of this.sockets) socket.destroy();
  }

  private async listen(port: number, admit: (socket: Socket) => void): Promise<number> {
    const listener = createServer({ allowHalfOpen: true, noDelay: true }, (socket) => {
      this.sockets.add(socket.on('close', () => this.sockets.delete(socket)));
      admit(socket);
    });
    this.listeners.push(listener);
    await once(listener.listen(port, HOST), 'listening').catch(({ code }) => {
      throw cannotListen(HOST, port, String(code));
    });
    // Out of file descriptors, it loses that one connection.
    return (listener.on('error', () => {}).address() as AddressInfo).port;
  }

  private relay(caller: ByteStream, to: 'port' | 'busPort', isProgram: boolean): void {
    // The port stays open while the node is dead, so that no other program can take it.
    if (!this.server) {
      caller.reset();
      return;
    }
    const server = this.network.host.connect(`${HOST}:${this.server[to]}`);
    const toServer = forwarding(caller, server);
    const toClient = forwarding(server, caller);
    const tap = isProgram ? this.tap(toServer, toClient) : undefined;
    join(caller, server, tap ? (bytes) => tap.fromClient(bytes) : toServer);
    join(server, caller, tap ? (bytes) => tap.fromServer(bytes) : toClient);
  }

  private tap(toServer: (bytes: Buffer) => void, toClient: (bytes: Buffer) => void): ProgramTap {
    const { network, limits } = this;
    const caller = clientCaller();
    return new ProgramTap({
      toServer,
      toClient,
      writes: (command) => network.writes(command),
      pageLimit: () => limits.pageLimit(caller),
      served: (records, writes) => {
        const served = { via: 'redis', caller, set: '', records, writes };
        const holds = limits.spend(served);
        network.served(
          holds.length > 0 ? { ...served, held: { server: this.name, holds } } : served,
        );
      },
    });
  }
}

function forwarding(from: ByteStream, to: ByteStream): (bytes: Buffer) => void {
  return (bytes) => {
    to.write(bytes);
    if (to.backlogBytes > WINDOW_BYTES) from.pause();
  };
}

/** Passes on to `other` what happens to `one`. */
function join(one: ByteStream, other: ByteStream, data: (bytes: Buffer) => void): void {
  let hasEnded = false;
  one.listen({
    data,
    end: () => {
      hasEnded = true;
      other.end();
    },
    // After an orderly end, what it sent last must still arrive.
    close: () => (hasEnded ? other.resume() : other.reset()),
    drain: () => one.backlogBytes <= WINDOW_BYTES && other.resume(),
  });
}
