import { badInput } from '../../../proto/base/errors.js';
import { createProcessHost } from '../../../proto/os/process-host.io.js';
import { Client } from '../../client/client.js';
import { fronts } from '../../fronts/registry.js';
import { startGateway } from '../../fronts/start-fronts.js';
import { frontAccess } from '../../runtime/processes/gateway-role.io.js';
import { Service, type ServiceOptions } from './service.io.js';
import { waitFor } from './wait-for.js';

type Options = ServiceOptions & { readonly coordinator: string };

/** Makes this process a front's gateway, until it is told to stop. It listens once it is prepared. */
export function serveGateway(name: string, options: Options): Promise<void> {
  const { coordinator, access, port, advertisePort } = options;
  const service = new Service(name, options);
  return service.run(async () => {
    await prepareFront(name, service, options);
    const process = { coordinator, ports: { [name]: [port] }, ...frontAccess(name, access) };
    const { address } = await startGateway(service.host, process);
    service.health = () => ({ ready: true, state: 'active' });
    return { address: address.replace(/\d+$/, (own) => `${advertisePort ?? own}`), coordinator };
  });
}

/** Waits for as long as the cluster does not serve. Refuses one that the front cannot serve. */
export async function prepareFront(
  name: string,
  { host }: Service,
  { coordinator, access: { token, ca } }: Options,
): Promise<void> {
  const front = fronts().find((each) => each.name === name);
  await waitFor(host, 'the cluster', async () => {
    const client = new Client(createProcessHost(name, { access: { token, ca } }), { coordinator });
    try {
      const problem = front?.problem?.({ partitions: await client.routing.partitions() });
      if (problem) throw badInput(problem);
      await front?.prepare?.(client);
    } finally {
      client.close();
    }
  });
}
