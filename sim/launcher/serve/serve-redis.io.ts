import { hostAndPort } from '../../../proto/base/endpoint.js';
import { prepareCluster, startGateway } from '../../fronts/redis/server/start-gateway.io.js';
import { Service, type ServiceOptions } from './service.io.js';
import { waitFor } from './wait-for.js';

/** Makes this process a Redis gateway, until it is told to stop. It listens once the cluster serves. */
export function serveRedis(options: ServiceOptions & { coordinator: string }): Promise<void> {
  const { coordinator, access, endpoint, port, advertisePort } = options;
  const gateway = { coordinator, access, port, bind: endpoint.bind };
  const service = new Service('redis', options);
  return service.run(async () => {
    await waitFor(service.host, 'the cluster', () => prepareCluster(gateway));
    const listener = await startGateway(service.host, gateway);
    service.onStop(listener.close);
    service.health = () => ({ ready: true, state: 'active' });
    return {
      address: hostAndPort(endpoint.advertise, advertisePort ?? listener.port),
      coordinator,
    };
  });
}
