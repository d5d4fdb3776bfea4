import { Listeners } from '../listeners.js';
import type { Landing } from './fault-kind.js';
import { type Fault, kindOf, parseFault } from './faults.js';

/** A fault that has landed. */
export interface FaultHandle {
  /** Counts from 1 within a cluster. */
  readonly id: number;
  readonly fault: Fault;
  /** Such as "cut the link between n1 and n3". */
  readonly description: string;
  /** It holds until undone. Otherwise it happened once, and `undo` does nothing. */
  readonly lasting: boolean;
  /** The node that `add-node` made. */
  readonly node?: string;
  /** The nodes that `fail-zone` hit. */
  readonly nodes?: readonly string[];
  /** Takes back this fault and no other. May be called again. */
  undo(): Promise<void>;
}

export interface FaultEvent {
  readonly type: 'landed' | 'undone';
  readonly handle: FaultHandle;
}

/** Applies faults to a cluster, and keeps track of those that still hold. */
export class Injector {
  readonly events = new Listeners<FaultEvent>();
  private readonly holding = new Set<FaultHandle>();
  private nextId = 1;

  constructor(private readonly apply: (fault: Fault) => Promise<Landing>) {}

  async inject(given: Fault): Promise<FaultHandle> {
    const fault = parseFault(given);
    const { description, undo, node, nodes } = await this.apply(fault);
    let undoing: Promise<void> | undefined;
    const takeBack = async (): Promise<void> => {
      if (!undo) return;
      await undo();
      this.holding.delete(handle);
      this.events.tell({ type: 'undone', handle });
    };
    const handle: FaultHandle = {
      id: this.nextId++,
      fault,
      description,
      lasting: kindOf(fault.do).lasting,
      node,
      nodes,
      undo: () => {
        undoing ??= takeBack().catch((error) => {
          undoing = undefined;
          throw error;
        });
        return undoing;
      },
    };
    if (undo) this.holding.add(handle);
    this.events.tell({ type: 'landed', handle });
    return handle;
  }

  active(): FaultHandle[] {
    return [...this.holding];
  }

  /** Tries every undo, even if one fails. */
  async heal(): Promise<void> {
    const results = await Promise.allSettled(this.active().map((handle) => handle.undo()));
    for (const result of results) if (result.status === 'rejected') throw result.reason;
  }
}
