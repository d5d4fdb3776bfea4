import type { Method } from '../../../proto/base/methods.js';
import type { Route, Stream } from '../../../proto/host/host.js';
import { CallEnd } from './call-end.js';
import type { Actor } from './scheduler.js';
import { Port, type Traffic, type Wires } from './wires.js';

/** Who listens where, and the calls between them. */
export class Network {
  private readonly servers = new Map<string, { port: Port; routes: readonly Route[] }>();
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
    for (const [address, server] of this.servers) {
      if (server.port === port) this.servers.delete(address);
    }
    for (const end of port.ends) end.sever();
    port.ends.clear();
  }

  serve(port: Port, address: string, routes: readonly Route[]): void {
    if (!port.closed) this.servers.set(address, { port, routes });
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
