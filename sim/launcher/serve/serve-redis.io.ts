import { hostAndPort } from '../../../proto/base/endpoint.js';
import { ShardlabError } from '../../../proto/base/errors.js';
import { sleep } from '../../../proto/host/time.js';
import {
  type GatewayOptions,
  prepareCluster,
  startGateway,
} from '../../fronts/redis/server/start-gateway.io.js';
import { Service, type ServiceOptions } from './service.io.js';

const RETRY_MS = 1000;
const PASSING = ['UNREACHABLE', 'TIMEOUT', 'IN_DOUBT', 'NOT_LEADER'];

/** Makes this process a Redis gateway, until it is told to stop. It listens once the cluster serves. */
export function serveRedis(options: ServiceOptions & { coordinator: string }): Promise<void> {
  const { coordinator, access, endpoint, port, advertisePort } = options;
  const gateway = { coordinator, access, port, bind: endpoint.bind };
  const service = new Service('redis', options);
  return service.run(async () => {
    await awaitCluster(service, gateway);
    const listener = await startGateway(service.host, gateway);
    service.onStop(listener.close);
    service.health = () => ({ ready: true, state: 'active' });
    return {
      address: hostAndPort(endpoint.advertise, advertisePort ?? listener.port),
      coordinator,
    };
  });
}

async function awaitCluster({ host }: Service, gateway: GatewayOptions): Promise<void> {
  for (let told = ''; ; await sleep(host, RETRY_MS)) {
    try {
      return await prepareCluster(gateway);
    } catch (error) {
      if (!(error instanceof ShardlabError) || !PASSING.includes(error.code)) throw error;
      if (error.message !== told)
        host.log('warn', 'Waiting for the cluster', { cause: error.message });
      told = error.message;
    }
  }
}
