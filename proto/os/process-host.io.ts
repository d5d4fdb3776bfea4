import type { Socket } from 'node:net';
import { type Endpoint, hostAndPort, LOOPBACK } from '../base/endpoint.js';
import type { Host } from '../host/host.js';
import { callingLeaders } from '../rpc/leader-finder.js';
import { type Access, followUsers, type Guard } from './access/access.io.js';
import { callServer } from './call-port.io.js';
import { FramedCall } from './framed/client.io.js';
import { GrpcClient } from './grpc/client.io.js';
import { SocketStream, Tcp } from './tcp.io.js';

/** The longest delay that `setTimeout` takes. */
const MAX_TIMER_MS = 2 ** 31 - 1;

export interface ProcessHost extends Host {
  /** For the process's other servers. */
  readonly guard: Guard;
  /** Breaks its calls and stops its servers. Its timers no longer keep the process alive. */
  close(): void;
}

export interface ProcessHostOptions extends Partial<Pick<Host, 'log' | 'crash'>> {
  /** Where `serve` listens. By default a free port. */
  readonly port?: number;
  /** By default it shows no token, uses no TLS and admits anyone. */
  readonly access?: Access;
  /** By default loopback. */
  readonly endpoint?: Endpoint;
  /** The port in the address that `serve` gives. By default the one on which it listens. */
  readonly advertisePort?: number;
  /** Calls to this coordinator go to the leader that it knows, which may be another. */
  readonly followLeaderOf?: string;
}

/** The Host of real time and gRPC. By default it logs nothing, and throws a bug as uncaught. */
export function createProcessHost(name: string, options: ProcessHostOptions = {}): ProcessHost {
  const { port = 0, endpoint = LOOPBACK, log = () => {}, crash = throwUncaught } = options;
  const { access = {} } = options;
  const { users, stop: stopFollowing } = followUsers(access, log);
  const guard = { identity: access.identity, users };
  const client = new GrpcClient(name, crash, access);
  const tcp = new Tcp(access, log);
  const caller = { caller: name, token: access.token };
  const timers = new Set<NodeJS.Timeout>();
  let closed = false;
  const host: ProcessHost = {
    name,
    users,
    guard,
    now: Date.now,
    elapsed: () => performance.now(),
    after(delayMs, run) {
      let timer: NodeJS.Timeout;
      const wait = (leftMs: number): void => {
        const fire = (): void => {
          timers.delete(timer);
          if (leftMs > MAX_TIMER_MS) wait(leftMs - MAX_TIMER_MS);
          else run();
        };
        timer = setTimeout(fire, Math.min(Math.max(leftMs, 0), MAX_TIMER_MS));
        if (closed) timer.unref();
        else timers.add(timer);
      };
      wait(delayMs);
      return {
        cancel() {
          timers.delete(timer);
          clearTimeout(timer);
        },
      };
    },
    soon: (run) => void setImmediate(run),
    random: Math.random,
    async serve(routes) {
      const bound = await tcp.listen(endpoint.bind, port, callServer(routes, users, crash), ['h2']);
      return hostAndPort(endpoint.advertise, options.advertisePort ?? bound);
    },
    call: callingLeaders(
      {
        call: (address, method) =>
          method.isFramed
            ? new FramedCall(tcp.connect(address), address, method, caller, crash)
            : client.call(address, method),
        after: (delayMs, run) => host.after(delayMs, run),
      },
      options.followLeaderOf,
    ),
    async listen(port, accept) {
      const admit = (socket: Socket): void => accept(new SocketStream(socket));
      return hostAndPort(endpoint.advertise, await tcp.listen(endpoint.bind, port, admit));
    },
    connect: (address) => new SocketStream(tcp.connect(address)),
    observe: () => {},
    gate: () => undefined,
    log,
    crash,
    close() {
      closed = true;
      stopFollowing();
      client.close();
      tcp.close();
      for (const timer of timers) timer.unref();
    },
  };
  return host;
}

function throwUncaught(error: unknown): void {
  process.nextTick(() => {
    throw error;
  });
}
