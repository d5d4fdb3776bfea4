import type { Via } from '../../../scenario/front-parts.js';
import type { WorkloadContext } from '../../../scenario/workloads/workload.js';
import { WORKLOADS_USER } from '../../../systems/system.js';
import { EXTENSION } from '../wire/node-requests.js';

export function loginOf({ token }: WorkloadContext): { user: string; token: string } | undefined {
  return token === undefined ? undefined : { user: WORKLOADS_USER, token };
}

export const via: Via = {
  placeholders: { '{aerospike-port}': "a node's port for Aerospike's clients" },
  needs: '"via: aerospike"',
  hides: [],
  async open(context) {
    const address = context.frontAddress(EXTENSION);
    const login = loginOf(context);
    return {
      env: {
        AEROSPIKE_HOSTS: address,
        AEROSPIKE_USER: login?.user,
        AEROSPIKE_PASSWORD: login?.token,
        // A file of the user's own could give the client other policies than the program sets.
        AEROSPIKE_CLIENT_CONFIG_URL: undefined,
      },
      values: { '{aerospike-port}': address.split(':')[1] },
    };
  },
};
