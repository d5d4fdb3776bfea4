import { badInput } from '../../../../proto/base/errors.js';
import { PAGE_RECORDS } from '../../../systems/system.js';
import { type Costs, givenCosts, NO_COSTS } from '../costs/costs.js';
import { planOf, type SimulatedParameters } from '../plan.js';
import { loadOf, type Unseen } from './queue.js';

const RECORD_BYTES = 1024;
const LINK_LATENCY_MS = 0.1;
const MOST_BYTES = 2 ** 50;
/** Beyond this, a queue takes longer to level off than the simulation runs. */
const MOST_LOAD = 0.9;

/** A change to simulate, with nothing left open. */
export interface Question extends Omit<SimulatedParameters, keyof Costs>, Costs {
  readonly recordSize: number;
  readonly dataSize: number;
  readonly linkLatency: number;
  /** Models a real run on one machine: all nodes share its cores, and each pair has its own link. */
  readonly oneMachine?: { readonly cores: number };
}

/** What the user has given of the costs counts before `costs`. */
export function questionOf(parameters: SimulatedParameters, costs = NO_COSTS): Question {
  const { records, recordSize = RECORD_BYTES, linkLatency = LINK_LATENCY_MS } = parameters;
  if (records && parameters.dataSize) throw badInput('Give --records or --data-size, not both.');
  const dataSize = parameters.dataSize ?? Number(records) * recordSize;
  if (dataSize > MOST_BYTES)
    throw badInput('These records take more than 1 PiB. Give fewer, or smaller ones.');
  return { ...parameters, ...costs, ...givenCosts(parameters), recordSize, dataSize, linkLatency };
}

/** The foreground's work for a node that leads, and that holds, these shares of the partitions. */
export function foregroundOf(
  question: Question,
  leads: number,
  holds: number,
): Record<'cpu' | 'sending' | 'receiving' | 'disk', Unseen[]> {
  const { recordSize, link, disk, replicas, readCost, writeCost, sendCost } = question;
  const { readRate, writeRate, scanRate } = question;
  const [reads, writes, pages] = [readRate / 1000, writeRate / 1000, scanRate / 1000];
  const linkMs = (1000 * recordSize) / link;
  return {
    cpu: [
      { perMs: reads * holds, takesMs: readCost },
      { perMs: writes * holds, takesMs: writeCost },
      { perMs: pages * leads, takesMs: readCost + PAGE_RECORDS * sendCost },
    ],
    sending: [
      { perMs: reads * leads, takesMs: linkMs },
      { perMs: writes * leads, takesMs: (replicas - 1) * linkMs },
      { perMs: pages * leads, takesMs: PAGE_RECORDS * linkMs },
    ],
    receiving: [{ perMs: writes * holds, takesMs: linkMs }],
    disk: [{ perMs: writes * holds, takesMs: disk > 0 ? (1000 * recordSize) / disk : 0 }],
  };
}

/** Throws if the foreground alone would fill something, for then no latency could be told. */
export function checkLoad(question: Question): void {
  const { nodes: from, to, replicas, killAt, isReplacement } = planOf(question);
  const nodes = Math.min(from, to) - Number(killAt > 0 || isReplacement);
  const work = foregroundOf(question, 1 / nodes, Math.min(1, replicas / nodes));
  for (const [name, unseen] of Object.entries(work)) {
    const part = { cpu: 'CPU', disk: 'disk' }[name] ?? 'link';
    if (loadOf(unseen) < MOST_LOAD || (part === 'link' && question.oneMachine)) continue;
    throw badInput(
      `On ${nodes} ${nodes === 1 ? 'node' : 'nodes'}, the foreground alone needs ${Math.round(100 * loadOf(unseen))}% of each ${part}. ` +
        'Give more nodes, or lower --read-rate, --write-rate or --scan-rate.',
    );
  }
}
