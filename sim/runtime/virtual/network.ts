import { cannotListen } from '../../../proto/base/endpoint.js';
import type { Method } from '../../../proto/base/methods.js';
import type { ByteStream } from '../../../proto/host/byte-stream.js';
import type { Route, Stream } from '../../../proto/host/host.js';
import { ByteEnd } from './byte-end.js';
import { CallEnd } from './call-end.js';
import type { Actor } from './scheduler.js';
import { Port, type Traffic, type Wires } from './wires.js';

const FIRST_FREE_PORT = 40_000;

type Accept = (stream: ByteStream) => void;

/** Who listens where, and the calls between them. */
export class Network {
  private readonly servers = new Map<string, { port: Port; routes: readonly Route[] }>();
  private readonly listeners = new Map<string, { port: Port; accept: Accept }>();
  private freePort = FIRST_FREE_PORT;
  private readonly trafficByName = new Map<string, Traffic>();
  private ports = 0;

  constructor(private readonly wires: Wires) {}

  attach(actor: Actor, random: () => number): Port {
    return new Port(this.ports++, actor, random, this.traffic(actor.name));
  }

  /** Totals over all the processes that have had this name. */
  traffic(name: string): Traffic {
    const traffic = this.trafficByName.get(name) ?? { sentBytes: 0, receivedBytes: 0 };
    this.trafficByName.set(name, traffic);
    return traffic;
  }

  /** Breaks the port's calls, and every later one. */
  detach(port: Port): void {
    port.closed = true;
    for (const table of [this.servers, this.listeners])
      for (const [address, server] of table) if (server.port === port) table.delete(address);
    for (const end of port.ends) end.sever();
    port.ends.clear();
  }

  serve(port: Port, address: string, routes: readonly Route[]): void {
    if (!port.closed) this.servers.set(address, { port, routes });
  }

  listen(port: Port, number: number, accept: Accept): string {
    const address = `${port.actor.name}:${number || this.freePort++}`;
    if (this.listeners.has(address)) throw cannotListen(port.actor.name, number, 'EADDRINUSE');
    if (!port.closed) this.listeners.set(address, { port, accept });
    return address;
  }

  connect(port: Port, address: string): ByteStream {
    const client = new ByteEnd(this.wires, port);
    const listener = port.closed ? undefined : this.listeners.get(address);
    if (listener) {
      const server = new ByteEnd(this.wires, listener.port);
      client.open(server, () => listener.accept(server));
    } else client.sever();
    return client;
  }

  call(
    port: Port,
    address: string,
    method: Method<unknown, unknown>,
    { caller, token }: { caller: string; token: string },
  ): Stream<unknown, unknown> {
    const client = new CallEnd(this.wires, port, 'client', method, caller, address);
    const server = port.closed ? undefined : this.servers.get(address);
    const route = server?.routes.find(
      (served) => served.method.name === method.name && served.method.service === method.service,
    );
    if (server && route) {
      const call = new CallEnd(this.wires, server.port, 'server', route.method, caller, address);
      call.token = token;
      client.open(call, () => route.handle(call));
    } else client.bounce();
    return client;
  }
}
