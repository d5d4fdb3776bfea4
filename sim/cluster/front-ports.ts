import { badInput } from '../../proto/base/errors.js';
import { type ClusterShape, wholeNumber } from '../../proto/model/settings.js';
import type { Front } from '../fronts/front.js';
import { type FrontPorts, fronts } from '../fronts/registry.js';
import type { PortChoices } from '../fronts/start-fronts.js';
import type { ClusterProcess } from '../runtime/runtime.js';

const MAX_PORT = 65_535;
const PORTS_TRIED = 100;

type WantedFront = Front & { readonly name: string; readonly port: number };

/** Refuses a bad port. With `shape`, it also refuses a front whose outside clients cannot use that. */
export function wantedFronts(options: FrontPorts, shape?: ClusterShape): WantedFront[] {
  return fronts().flatMap((front) => {
    const port = options[`${front.name}Port`];
    if (port === undefined) return [];
    const problem = shape && front.problem?.(shape);
    if (problem) throw badInput(`--${front.name}-port: ${problem}`);
    return { ...front, port: wholeNumber(`${front.name}-port`, port, 0, MAX_PORT) };
  });
}

/** The ports that a cluster's processes take for its fronts. */
export class FrontPortPlan {
  /** The nodes, in the order in which they first started. */
  private readonly order: string[] = [];

  constructor(readonly wanted: readonly WantedFront[]) {}

  /**
   * A process keeps its port across a restart. A gateway or the first node takes the very port
   * that was given, since a client that found another server there would use that one. A later
   * node takes the next that is free and is not kept for a node that is down.
   */
  choicesFor(
    name: string,
    runsOn: Front['runsOn'],
    latest: ReadonlyMap<string, ClusterProcess | undefined>,
  ): PortChoices {
    if (runsOn === 'node' && !this.order.includes(name)) this.order.push(name);
    const offset = this.order.indexOf(name);
    const own = this.wanted.filter((front) =>
      runsOn === 'node' ? front.runsOn === 'node' : front.name === name,
    );
    const kept = [...latest.values()].flatMap((each) => Object.values(each?.fronts ?? {}));
    const choices = own.map(({ name: front, port }) => {
      const before = latest.get(name)?.fronts?.[front];
      if (before) return [front, [portOf(before)]];
      if (port === 0 || offset <= 0) return [front, [port]];
      const next = Array.from({ length: PORTS_TRIED }, (_, i) => port + offset + i).filter(
        (each) => each <= MAX_PORT && !kept.map(portOf).includes(each),
      );
      if (next.length > 0) return [front, next];
      throw badInput(
        `--${front}-port: no port above ${port} is left for ${name}. Give a lower one.`,
      );
    });
    return Object.fromEntries(choices);
  }
}

function portOf(address: string): number {
  return Number(address.slice(address.lastIndexOf(':') + 1));
}
