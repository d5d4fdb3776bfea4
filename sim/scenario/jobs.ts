import { badInput } from '../../proto/errors.js';
import type { Job } from './crew.js';
import type { Scenario } from './schema.js';
import { type Consumer, ConsumerWorkload } from './workloads/consumer.js';
import { workloadOf } from './workloads/workloads.js';

/** The scenario's workloads, each with a name. `consumer` takes the place of the first scan. */
export function jobsOf({ workloads = [], data = [] }: Scenario, consumer?: Consumer): Job[] {
  const entries = workloads.map(workloadOf);
  // Triggers follow the user's own program if there is one, since that is what is being tested.
  const hasProgram = entries.some(({ kind }) => kind.needsProcesses);
  const jobs = entries.map(({ name, kind, options }, index): Job => {
    const alike = entries.flatMap((other, at) => (other.name === name ? at : []));
    return {
      name: alike.length > 1 ? `${name} ${alike.indexOf(index) + 1}` : name,
      kind,
      options,
      leads: !consumer && (kind.needsProcesses || !hasProgram),
    };
  });
  if (!consumer) return jobs;
  const place = workloads.findIndex(({ scan }) => scan !== undefined);
  const { set = data.at(0)?.set, rps } = workloads[place]?.scan ?? {};
  if (set === undefined)
    throw badInput('A consumer needs a set to read. Give the scenario "data".');
  const kind: Job['kind'] = {
    start: (_, context) => new ConsumerWorkload(consumer, { set, rps }, context),
  };
  const own = { name: 'consumer', kind, options: undefined, leads: true };
  return place < 0 ? [...jobs, own] : jobs.with(place, own);
}
