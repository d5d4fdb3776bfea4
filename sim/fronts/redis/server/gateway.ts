import type { Host } from '../../../../proto/host/host.js';
import type { Keyring } from '../../../../proto/host/keyring.js';
import type { Client } from '../../../client/client.js';
import type { FrontContext } from '../../front.js';
import { Budget } from './budget.js';
import { Keyspace, type OnAnswer, type Shared } from './keyspace.js';
import { Journals } from './ordering/journals.js';
import { KeyLocks } from './ordering/key-locks.js';
import { Repeats } from './repeats.js';
import { WriteClock } from './write-clock.js';

const MIB = 1024 * 1024;

/** What the connections of one gateway share. */
export class Gateway {
  /** Hears of each answer from a node. */
  onAnswer: OnAnswer | undefined;
  /** Apart, so that those who fill one can still finish, and hold up only their own kind. */
  readonly budgets: Readonly<Record<'requests' | 'replies' | 'gathered', Budget>>;
  private readonly keyspaces = new WeakMap<Client, Keyspace>();
  readonly shared: Shared;
  readonly repeats: Repeats;
  private sessions = 0;

  constructor(
    readonly host: Host,
    private readonly clientOf: FrontContext['clientOf'],
    /** Whom AUTH admits. Without it, anyone may do anything. */
    readonly users?: Keyring,
    faults: FrontContext['faults'] = () => [],
  ) {
    this.repeats = new Repeats(() => host.random(), faults);
    this.shared = {
      locks: new KeyLocks(),
      journals: new Journals(host),
      watchers: new Map(),
      writes: new WriteClock(),
    };
    this.budgets = {
      requests: new Budget(host, 32 * MIB),
      replies: new Budget(host, 64 * MIB),
      gathered: new Budget(host, 32 * MIB),
    };
  }

  nextId(): number {
    return ++this.sessions;
  }

  keyspaceOf(token?: string): Keyspace {
    const client = this.clientOf(token);
    const known = this.keyspaces.get(client);
    if (known) return known;
    const keyspace = new Keyspace(this.host, client, this.shared, this.onAnswer);
    this.keyspaces.set(client, keyspace);
    return keyspace;
  }
}
