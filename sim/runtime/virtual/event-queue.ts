export interface Ordered {
  readonly atMs: number;
  /** Breaks ties, so that events of one instant run in the order in which they were made. */
  readonly order: number;
}

/**
 * A binary heap, and a list of the events that are due at once, which are half of all. Every
 * simulated event passes through it, hence the inlined comparisons.
 */
export class EventQueue<Event extends Ordered> {
  private readonly heap: Event[] = [];
  private readonly due: Event[] = [];

  get first(): Event | undefined {
    if (this.isFirstDue) return this.due[0];
    return this.heap.length > 0 ? this.heap[0] : undefined;
  }

  /** As `add`, for an event that follows all that were added this way. */
  append(event: Event): void {
    this.due.push(event);
  }

  add(event: Event): void {
    const { heap } = this;
    let index = heap.length;
    while (index > 0) {
      const parent = (index - 1) >> 1;
      if (!before(event, heap[parent])) break;
      heap[index] = heap[parent];
      index = parent;
    }
    heap[index] = event;
  }

  removeFirst(): void {
    if (this.isFirstDue) this.due.shift();
    else this.removeRoot();
  }

  private get isFirstDue(): boolean {
    const { due, heap } = this;
    return due.length > 0 && (heap.length === 0 || before(due[0], heap[0]));
  }

  private removeRoot(): void {
    const { heap } = this;
    const last = heap.pop();
    if (!last || heap.length === 0) return;
    let index = 0;
    for (let child = 1; child < heap.length; child = 2 * index + 1) {
      if (child + 1 < heap.length && before(heap[child + 1], heap[child])) child++;
      if (!before(heap[child], last)) break;
      heap[index] = heap[child];
      index = child;
    }
    heap[index] = last;
  }
}

function before(one: Ordered, other: Ordered): boolean {
  return one.atMs < other.atMs || (one.atMs === other.atMs && one.order < other.order);
}
