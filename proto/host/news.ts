import type { Host } from './host.js';

/** Lets calls wait, for a bounded time, until there is something to tell about a topic. */
export class News<Topic> {
  private readonly waiters = new Set<{ readonly topic: Topic; wake(): void }>();

  constructor(private readonly host: Host) {}

  /** Resolves at the next `tell` of the topic, or after `timeoutMs`. */
  next(topic: Topic, timeoutMs: number): Promise<void> {
    return new Promise((resolve) => {
      const wake = (): void => {
        timer.cancel();
        this.waiters.delete(waiter);
        resolve();
      };
      const waiter = { topic, wake };
      const timer = this.host.after(timeoutMs, wake);
      this.waiters.add(waiter);
    });
  }

  tell(topic: Topic): void {
    for (const waiter of this.waiters) if (waiter.topic === topic) waiter.wake();
  }
}
