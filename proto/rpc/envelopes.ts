import type { Host } from '../host/host.js';
import { coalesced } from '../host/time.js';
import { tunable } from '../host/tunable.js';

const envelopeBytes = tunable('envelope', 256 * 1024);
/** What an item costs beside its payload, roughly. */
const ITEM_BYTES = 32;

/** Gathers the items of one turn into envelopes, since a message costs far more than an item. */
export class Envelopes<Item> {
  private items: Item[] = [];
  private bytes = 0;
  private readonly flushSoon: () => void;

  constructor(
    private readonly host: Host,
    private readonly send: (items: Item[], bytes: number) => void,
  ) {
    this.flushSoon = coalesced(host, () => this.flush());
  }

  add(item: Item, payloadBytes = 0): void {
    this.items.push(item);
    this.bytes += ITEM_BYTES + payloadBytes;
    if (this.bytes >= envelopeBytes(this.host)) this.flush();
    else this.flushSoon();
  }

  clear(): void {
    this.items = [];
    this.bytes = 0;
  }

  private flush(): void {
    const { items, bytes } = this;
    this.clear();
    if (items.length > 0) this.send(items, bytes);
  }
}
