import { edgesOf } from '../../../proto/host/machine.js';
import { MACHINES } from '../../cluster/machines.js';
import type { Timeline } from '../result.js';

/** A fault counts for this long after it is undone, since the cluster reacts late. */
const AFTER_FAULT_MS = 2000;

/** How often one transition of a machine was taken. */
export interface EdgeCoverage {
  readonly machine: string;
  readonly from: string;
  readonly event: string;
  readonly to: string;
  count: number;
  /** How often it was taken under each kind of fault. */
  readonly faults: Record<string, number>;
}

/** Counts the machines' transitions over any number of runs. */
export class Coverage {
  private readonly edges = new Map<string, EdgeCoverage>();

  constructor() {
    for (const [machine, definition] of Object.entries(MACHINES)) {
      for (const edge of edgesOf(definition)) if (edge.from !== '') this.edge({ machine, ...edge });
    }
  }

  /** Every transition of every machine, reached or not. */
  get rows(): EdgeCoverage[] {
    return [...this.edges.values()];
  }

  addRun({ transitions, faults }: Timeline): this {
    const spans = faults.map(({ fault, atMs, untilMs = Number.POSITIVE_INFINITY }) => ({
      kind: fault.do,
      fromMs: atMs,
      toMs: untilMs + AFTER_FAULT_MS,
    }));
    let inForce: string[] = [];
    let lastMs = Number.NaN;
    for (const transition of transitions) {
      if (transition.from === '') continue;
      const { atMs } = transition;
      if (atMs !== lastMs) {
        inForce = [];
        for (const { kind, fromMs, toMs } of spans)
          if (fromMs <= atMs && atMs <= toMs && !inForce.includes(kind)) inForce.push(kind);
        lastMs = atMs;
      }
      const edge = this.edge(transition);
      edge.count++;
      for (const kind of inForce) edge.faults[kind] = (edge.faults[kind] ?? 0) + 1;
    }
    return this;
  }

  addRows(rows: readonly EdgeCoverage[]): void {
    for (const row of rows) {
      const edge = this.edge(row);
      edge.count += row.count;
      for (const [kind, count] of Object.entries(row.faults)) {
        edge.faults[kind] = (edge.faults[kind] ?? 0) + count;
      }
    }
  }

  private edge({ machine, from, event, to }: Omit<EdgeCoverage, 'count' | 'faults'>): EdgeCoverage {
    const name = `${machine}/${from}/${event}/${to}`;
    let edge = this.edges.get(name);
    if (!edge) {
      edge = { machine, from, event, to, count: 0, faults: {} };
      this.edges.set(name, edge);
    }
    return edge;
  }
}
