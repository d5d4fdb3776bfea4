import type { Access } from '../../../../proto/os/access/access.io.js';
import { createProcessHost, type ProcessHost } from '../../../../proto/os/process-host.io.js';
import { Client } from '../../../client/client.js';
import { COMMAND_TIMEOUT_MS, prepareKeyspace } from './keyspace.js';
import { type Listener, listen } from './listener.io.js';
import { Gateway } from './session.js';

export interface GatewayOptions {
  readonly coordinator: string;
  /** Nodes that can give the map while the coordinator is down. */
  readonly seeds?: readonly string[];
  /** Its token only prepares the keyspace. Commands run under the token of their AUTH. */
  readonly access: Access;
  readonly bind: string;
  readonly port: number;
}

function clientOf({ coordinator, seeds, access }: GatewayOptions, token?: string): Client {
  const host = createProcessHost('client', { access: { token, ca: access.ca } });
  return new Client(host, { coordinator, seeds, timeout: COMMAND_TIMEOUT_MS });
}

export async function prepareCluster(options: GatewayOptions): Promise<void> {
  const client = clientOf(options, options.access.token);
  await prepareKeyspace(client).finally(() => client.close());
}

/** `host` follows the users of `options.access`. */
export function startGateway(host: ProcessHost, options: GatewayOptions): Promise<Listener> {
  const gateway = new Gateway(host, (token) => clientOf(options, token), host.users);
  return listen(gateway, { ...options, identity: options.access.identity });
}
