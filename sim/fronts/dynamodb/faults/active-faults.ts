import { createHash } from 'node:crypto';
import type { FrontContext } from '../../front.js';
import type { FaultName, FaultOf } from './kinds.js';

const MAX_REMEMBERED = 10_000;

/** How far a fault has come in choosing requests. */
interface Choosing {
  /** A request is chosen each time that this reaches 1. */
  credit: number;
  chosen: number;
  /** By the hash of a chosen request, how many of its attempts are yet to be hit. */
  readonly attemptsLeft: Map<string, number>;
}

/** The front's faults that hold now. */
export class ActiveFaults {
  private readonly choosings = new Map<number, Choosing>();

  constructor(private readonly held: FrontContext['faults']) {}

  /** The newest of this kind that applies to the table. */
  find<Name extends FaultName>(
    name: Name,
    table: string,
    applies: (fault: FaultOf<Name>) => boolean = () => true,
  ): (FaultOf<Name> & { id: number }) | undefined {
    const found = this.held().findLast(
      ({ fault }) =>
        fault.do === name &&
        ((fault as FaultOf<Name>).table ?? table) === table &&
        applies(fault as FaultOf<Name>),
    );
    return found && { ...(found.fault as FaultOf<Name>), id: found.id };
  }

  /**
   * Whether a fault hits this attempt at a request. An SDK repeats a request byte for byte, which
   * tells its attempts from other requests. The attempt after the last hit goes through.
   */
  hits(fault: Omit<FaultOf<'error-after-write'>, 'do'> & { id: number }, request: Buffer): boolean {
    const { id, share = 1, requests = Infinity, attempts = 1 } = fault;
    for (const known of this.choosings.keys())
      if (!this.held().some((each) => each.id === known)) this.choosings.delete(known);
    const choosing = this.choosings.get(id) ?? {
      credit: 1 - share,
      chosen: 0,
      attemptsLeft: new Map(),
    };
    this.choosings.set(id, choosing);
    const { attemptsLeft } = choosing;
    const hash = createHash('sha1').update(request).digest('base64');
    let left = attemptsLeft.get(hash);
    if (left === undefined) {
      choosing.credit += share;
      if (choosing.credit < 1 - 1e-9 || choosing.chosen >= requests) return false;
      choosing.credit--;
      choosing.chosen++;
      left = attempts;
    }
    if (left > 0) attemptsLeft.set(hash, left - 1);
    else attemptsLeft.delete(hash);
    if (attemptsLeft.size > MAX_REMEMBERED)
      attemptsLeft.delete(attemptsLeft.keys().next().value as string);
    return left > 0;
  }
}
