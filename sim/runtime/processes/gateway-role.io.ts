import { invariant } from '../../../proto/base/errors.js';
import type { Access } from '../../../proto/os/access/access.io.js';
import { createProcessHost } from '../../../proto/os/process-host.io.js';
import { type FrontProcess, startGateway } from '../../fronts/start-fronts.js';
import { instrument } from '../inject/instrument.js';
import type { ProcessRole } from './control-messages.js';

export const play: ProcessRole = async (base, spec, { access }, watcher, connected) => {
  invariant(spec.role === 'gateway', 'a process is started in the role that it was forked for');
  const { host, applyFaults, forFronts } = instrument(base, spec.faultState, watcher);
  const process = { ...spec, ...forFronts, ...frontAccess(spec.name, access), connected };
  return { serving: await startGateway(host, process), applyFaults };
};

export function frontAccess(
  name: string,
  { ca, identity }: Access,
): Pick<FrontProcess, 'hasTls' | 'callerWith'> {
  return {
    hasTls: Boolean(identity),
    callerWith: (token) => createProcessHost(name, { access: { token, ca } }),
  };
}
