import type { Timer } from '../../../proto/host/host.js';
import { EventQueue } from './event-queue.js';

/** Whose code an event runs: one process, from its start to its end. */
export class Actor {
  alive = true;
  /** While it is paused: the events that have come due. */
  parked: ScheduledEvent[] | undefined;

  constructor(
    readonly name: string,
    /** Hears of what its code throws, or leaves rejected. */
    readonly crash: (error: unknown) => void,
  ) {}
}

class ScheduledEvent implements Timer {
  // Declared only, which spares each event a second pass that sets its fields to undefined.
  declare atMs: number;
  declare order: number;
  declare readonly actor: Actor;
  declare run: (() => void) | undefined;

  constructor(atMs: number, order: number, actor: Actor, run: () => void) {
    this.atMs = atMs;
    this.order = order;
    this.actor = actor;
    this.run = run;
  }

  cancel(): void {
    this.run = undefined;
  }
}

/** Virtual time: the events of all processes, in one order. */
export class Scheduler {
  nowMs = 0;
  /** The events run so far. */
  events = 0;
  /** Whose event ran last. The microtasks that follow an event are its actor's too. */
  current: Actor | undefined;
  private readonly queue = new EventQueue<ScheduledEvent>();
  private nextOrder = 0;

  at(atMs: number, actor: Actor, run: () => void): Timer {
    const event = new ScheduledEvent(atMs, this.nextOrder++, actor, run);
    this.queue.add(event);
    return event;
  }

  soon(actor: Actor, run: () => void): void {
    this.queue.append(new ScheduledEvent(this.nowMs, this.nextOrder++, actor, run));
  }

  pause(actor: Actor): void {
    actor.parked ??= [];
  }

  /** What came due meanwhile runs now, late, and ahead of anything newer. */
  resume(actor: Actor): void {
    const parked = actor.parked ?? [];
    actor.parked = undefined;
    for (const [index, event] of parked.entries()) {
      event.atMs = this.nowMs;
      event.order = index - parked.length;
      this.queue.add(event);
    }
  }

  /** Runs the next event, unless there is none or it lies beyond `limitMs`. */
  step(limitMs: number): 'ran' | 'idle' | 'late' {
    for (let event = this.queue.first; event; event = this.queue.first) {
      const { actor, run } = event;
      if (!run || !actor.alive) {
        this.queue.removeFirst();
        continue;
      }
      if (event.atMs > limitMs) return 'late';
      this.queue.removeFirst();
      this.nowMs = event.atMs;
      if (actor.parked) {
        actor.parked.push(event);
        continue;
      }
      this.events++;
      this.current = actor;
      try {
        run();
      } catch (error) {
        actor.crash(error);
      }
      return 'ran';
    }
    return 'idle';
  }
}
