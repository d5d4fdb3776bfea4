import { badInput } from '../../../proto/base/errors.js';
import type { Scenario } from '../file/schema.js';
import { type Consumer, ConsumerWorkload } from './consumer.js';
import type { PlannedWorkload } from './running-workloads.js';
import { workloadOf } from './workloads.js';

/** The scenario's workloads, each with a name. `consumer` takes the place of the first scan. */
export function planWorkloads(
  { workloads = [], data = [] }: Scenario,
  consumer?: Consumer,
): PlannedWorkload[] {
  const entries = workloads.map(workloadOf);
  // Triggers follow the user's own program if there is one, since that is what is being tested.
  const hasProgram = entries.some(({ kind }) => kind.needsProcesses);
  const planned = entries.map(({ name, kind, options }, index): PlannedWorkload => {
    const alike = entries.flatMap((other, at) => (other.name === name ? at : []));
    return {
      name: alike.length > 1 ? `${name} ${alike.indexOf(index) + 1}` : name,
      kind,
      options,
      leads: !consumer && (kind.needsProcesses || !hasProgram),
    };
  });
  if (!consumer) return planned;
  const place = workloads.findIndex(({ scan }) => scan !== undefined);
  const { set = data.at(0)?.set, rps, strategy = 'per-partition' } = workloads[place]?.scan ?? {};
  // Such a scenario expects that strategy's violations, and would excuse them in the consumer.
  if (strategy !== 'per-partition') {
    throw badInput(
      `A consumer cannot replace a scan with the strategy ${strategy}. Choose another scenario, ` +
        "or give the strategy to the consumer's own client.scan().",
    );
  }
  if (set === undefined)
    throw badInput('A consumer needs a set to read. Give the scenario "data".');
  const kind: PlannedWorkload['kind'] = {
    start: (_, context) => new ConsumerWorkload(consumer, { set, rps }, context),
  };
  const own = { name: 'consumer', kind, options: undefined, leads: true };
  return place < 0 ? [...planned, own] : planned.with(place, own);
}
