// Whether the faults put a user's consumer to the test, whatever else they hit.
import type { ConsumerOutput } from '../../check/history/history.js';
import { readerText } from '../../check/story/wording.js';
import { isHeld } from '../file/fault-entry.js';
import type { FaultSpan } from '../result.js';
import { type FaultsAndWork, lastsTo } from './overlap.js';

/** A sentence for each consumer that the faults missed. */
export function untestedConsumers(run: FaultsAndWork): string[] {
  if (run.faults.length === 0) return [];
  return run.history.outputs.flatMap((output) => doubtAbout(output, run) ?? []);
}

function doubtAbout(
  output: ConsumerOutput,
  { history, faults, spans }: FaultsAndWork,
): string | undefined {
  const { started, keys, kills, served, end } = output;
  if (output.isTrial || !end || end.failure !== undefined) return undefined;
  const name = readerText(output);
  const hold = output.isProgram ? ' A fault with "when: { served: 30% }" needs none of that.' : '';
  // By its last key it has read everything, even if that key is what fired the fault.
  const lastOrder = keys.order.at(-1) ?? end.order;
  const firstOrder = served[0]?.order ?? started.order;
  const during = spans.flatMap((span, index) => {
    const { order } = history.faults[index];
    const counts = span.fault.do !== 'crash-consumer' && lastsTo(span, started.atMs);
    // A program may still read by key after its last line, as to check a sample.
    const isInTime = order < lastOrder || faults[span.entry].when?.fetched !== undefined;
    return counts && isInTime ? { ...span, order } : [];
  });
  if (kills.some(({ order }) => order > firstOrder && order < lastOrder)) {
    const needed = during.some(({ entry }) => !faults[entry].optional);
    if (!needed || !during.every(({ order }) => discardedAfter(order, output))) return undefined;
    return (
      `After a crash, ${name} threw away all that it had read under the other faults. ` +
      'Fire one of them after the last crash, as in "when: { scan: 80% }".'
    );
  }
  if (spans.some(({ entry, fault }) => fault.do === 'crash-consumer' && !faults[entry].optional)) {
    return (
      `No crash hit ${name} between the start of its scan and its last key. Fire it by ` +
      'progress, as in "when: { scan: 30% }", and have it report each key as it goes.'
    );
  }
  if (during.length === 0) {
    return (
      `No fault landed while ${name} was reading. Fire one earlier, slow its scan ` +
      `with "rps", or have it report each key as it goes.${hold}`
    );
  }
  // The reset destroyed, or the race outdated, the very reply that a server was keeping from it.
  const wasHeld = ({ entry, fault }: FaultSpan): boolean =>
    isHeld(faults[entry]) && ['reset', 'race'].includes(fault.do);
  if (during.some(wasHeld)) return undefined;
  // What the nodes have sent is beyond their faults, though it may still wait in a buffer.
  const sentOrder = served.at(-1)?.order ?? lastOrder;
  if (during.some(({ fault, order }) => fault.do === 'slow-consumer' || order < sentOrder))
    return undefined;
  return (
    `The nodes had sent ${name} every record before a fault landed. Slow its scan with "rps", ` +
    `load more records, or have it report each key as it goes.${hold}`
  );
}

/** Whether it took back keys after its next crash, and kept none from between `order` and that. */
function discardedAfter(order: number, { keys, kills }: ConsumerOutput): boolean {
  const kill = kills.find((each) => each.order > order);
  if (!kill) return false;
  const kept = keys.order.filter((each) => each < kill.order);
  return kept.length < kill.keys && kept.every((each) => each < order);
}
