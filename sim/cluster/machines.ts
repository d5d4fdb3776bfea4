import { indexMachine } from '../../coordinator/catalog/index-machine.js';
import { jobMachine } from '../../coordinator/catalog/job-machine.js';
import { membershipMachine } from '../../coordinator/membership/membership-machine.js';
import { migrationMachine } from '../../coordinator/rebalance/migration-machine.js';
import { replicaMachine } from '../../nodes/replication/replica-machine.js';
import { scanMachine, streamMachine } from '../client/scan/scan-machine.js';

/** Every machine in a cluster, by the name that transitions, triggers and the docs use. */
export const MACHINES = {
  membership: membershipMachine,
  migration: migrationMachine,
  replica: replicaMachine,
  scan: scanMachine,
  stream: streamMachine,
  job: jobMachine,
  index: indexMachine,
};
