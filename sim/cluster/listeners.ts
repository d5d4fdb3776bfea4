export interface Subscription {
  cancel(): void;
}

/** Those who want to hear of one kind of event. */
export class Listeners<Event> {
  private readonly entries = new Set<{ readonly hear: (event: Event) => void }>();

  get empty(): boolean {
    return this.entries.size === 0;
  }

  add(hear: (event: Event) => void): Subscription {
    const entry = { hear };
    this.entries.add(entry);
    return { cancel: () => void this.entries.delete(entry) };
  }

  tell(event: Event): void {
    for (const entry of this.entries) entry.hear(event);
  }
}
