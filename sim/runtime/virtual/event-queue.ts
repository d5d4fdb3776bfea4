export interface Ordered {
  readonly atMs: number;
  /** Breaks ties, so that events of one instant run in the order in which they were made. */
  readonly order: number;
}

/** A binary heap. Every simulated event passes through it, hence the inlined comparisons. */
export class EventQueue<Event extends Ordered> {
  private readonly heap: Event[] = [];

  get first(): Event | undefined {
    return this.heap.length > 0 ? this.heap[0] : undefined;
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
