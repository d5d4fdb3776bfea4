import { type NodeOptions, type RunningNode, startNode } from '../../nodes/node.js';
import { badInput, ShardlabError } from '../../proto/base/errors.js';
import type { ByteStream } from '../../proto/host/byte-stream.js';
import type { Host, NodeHost } from '../../proto/host/host.js';
import { clientCaller } from '../../proto/host/served.js';
import type { Duration } from '../../proto/host/time.js';
import { Client } from '../client/client.js';
import { withinLimit } from './connection-limit.js';
import type { FrontContext } from './front.js';
import { onEnded } from './on-ended.js';
import { type FrontAddresses, fronts } from './registry.js';

/** The fronts that one process serves, each with the ports to try in turn. */
export type PortChoices = Readonly<Record<string, readonly number[]>>;

/** What a process gives its fronts, besides its host. */
export interface FrontProcess {
  readonly coordinator: string;
  /** Nodes that can give the map while the coordinator is down. */
  readonly seeds?: readonly string[];
  readonly ports: PortChoices;
  readonly hasTls?: boolean;
  /** Makes calls under the process's name, with this token in place of its own. */
  callerWith(token: string | undefined): Pick<Host, 'call'> & { close?(): void };
  /** A client has connected to a front (1), or has gone (-1). */
  connected?(front: string, change: 1 | -1): void;
  faultsOf?(front: string): ReturnType<FrontContext['faults']>;
}

/** Opens the ports, so that their addresses can be told. Connections are reset until `start`. */
async function listen(
  host: Host,
  process: FrontProcess,
): Promise<{ addresses: FrontAddresses; start(node?: RunningNode): void }> {
  const { ports, hasTls, connected } = process;
  const wanted = fronts().filter(({ name }) => name in ports);
  const accepts = new Map<string, (stream: ByteStream) => void>();
  const addresses: Record<string, string> = {};
  for (const { name, scheme } of wanted) {
    const accept = (stream: ByteStream): void => {
      connected?.(name, 1);
      (accepts.get(name) ?? turnAway)(
        connected ? onEnded(stream, () => connected(name, -1)) : stream,
      );
    };
    for (const port of ports[name]) {
      const address = await host.listen(port, accept).catch((error) => {
        if (!(error instanceof ShardlabError)) throw error;
        if (port === ports[name].at(-1)) throw badInput(`--${name}-port: ${error.message}`);
      });
      if (!address) continue;
      addresses[name] = scheme ? `${scheme}${hasTls ? 's' : ''}://${address}` : address;
      break;
    }
  }
  return {
    addresses,
    start(node) {
      for (const { name, start, timeout, connections } of wanted) {
        const faults = () => process.faultsOf?.(name) ?? [];
        const served: FrontContext['served'] = (what) =>
          host.served?.({ caller: clientCaller(), ...what, via: name });
        const clientOf = clientsOfUsers(host, process, timeout);
        const accept = start({ host, node, clientOf, faults, served });
        accepts.set(name, withinLimit(host, connections, accept));
      }
    },
  };
}

function clientsOfUsers(
  host: Host,
  process: FrontProcess,
  timeout: Duration | undefined,
): FrontContext['clientOf'] {
  const { coordinator, seeds } = process;
  const clients = new Map<string | undefined, Client>();
  return (given) => {
    const token = host.users && given;
    const known = clients.get(token);
    if (known) return known;
    const { call, close } = process.callerWith(token);
    const client = new Client({ ...host, call, close }, { coordinator, seeds, timeout });
    clients.set(token, client);
    host.users?.whenRevoked(token, () => {
      clients.delete(token);
      client.close();
    });
    return client;
  };
}

function turnAway(stream: ByteStream): void {
  stream.reset();
}

export async function startGateway(
  host: Host,
  process: FrontProcess,
): Promise<{ address: string; fronts: FrontAddresses }> {
  const { addresses, start } = await listen(host, process);
  start();
  return { address: addresses[host.name], fronts: addresses };
}

export async function startNodeWithFronts(
  host: NodeHost,
  options: NodeOptions & FrontProcess,
): Promise<RunningNode & { fronts: FrontAddresses }> {
  const seeds: string[] = [];
  const { addresses, start } = await listen(host, { ...options, seeds });
  const extensions = Object.fromEntries(
    fronts().flatMap(({ name, extension }) => (extension ? [[name, extension]] : [])),
  );
  const node = await startNode(host, { ...options, extensions, fronts: addresses });
  seeds.push(node.address);
  start(node);
  return { ...node, fronts: addresses };
}
