import { max, quantile } from 'simple-statistics';
import type { Transition } from '../../../proto/host/transition.js';
import { cost, type Figure, type Sample } from '../benchmark.js';

const STATES = ['queued', 'copying', 'handoff', 'cleanup'];

/**
 * The time that migrations spent in each state, and each partition's longest write pause: a
 * handoff, or the time from one primary stepping down until the next one served.
 */
export function stateTimes(transitions: readonly Transition[]): Sample {
  const spent = new Map(STATES.map((state): [string, number[]] => [state, []]));
  const enteredAt = new Map<string, number>();
  const unservedSince = new Map<number, number>();
  const pauses = new Map<number, number>();
  const paused = (partition: number, ms: number): unknown =>
    pauses.set(partition, Math.max(ms, pauses.get(partition) ?? 0));

  for (const { machine, id, from, to, at, partition = 0 } of transitions.toSorted(
    (one, other) => one.at - other.at,
  )) {
    if (machine === 'migration') {
      const ms = at - (enteredAt.get(id) ?? at);
      enteredAt.set(id, at);
      spent.get(from)?.push(ms);
      if (from === 'handoff') paused(partition, ms);
    } else if (machine === 'replica' && from === 'primary') {
      unservedSince.set(partition, at);
    } else if (machine === 'replica' && to === 'primary' && unservedSince.has(partition)) {
      paused(partition, at - (unservedSince.get(partition) as number));
      unservedSince.delete(partition);
    }
  }
  const spread = (name: string, label: string, values: number[]): [string, Figure][] =>
    values.length === 0
      ? []
      : [
          [`${name}.p50`, cost(`${label}, median`, 'ms', quantile(values, 0.5))],
          [`${name}.worst`, cost(`${label}, worst`, 'ms', max(values))],
        ];
  return {
    figures: Object.fromEntries([
      ...[...spent].flatMap(([state, values]) =>
        spread(`state.${state}`, `Time in ${state}`, values),
      ),
      ...spread('writePause', "A partition's write pause", [...pauses.values()]),
    ]),
    writePauses: [...pauses]
      .sort(([one], [other]) => one - other)
      .map(([partition, ms]) => ({ partition, ms })),
  };
}
