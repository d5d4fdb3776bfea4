import { ShardlabError } from '../../../../proto/base/errors.js';
import type { Host } from '../../../../proto/host/host.js';
import type { Keyring } from '../../../../proto/host/keyring.js';
import type { Client } from '../../../client/client.js';
import type { Reply } from '../wire/reply.js';
import { RedisError } from '../wire/words.js';
import { Budget } from './budget.js';
import type { Gathering } from './gathering.js';
import { Keyspace, type OnAnswer, type Shared } from './keyspace.js';
import { Journals } from './ordering/journals.js';
import { KeyLocks } from './ordering/key-locks.js';
import { RefusedContexts } from './refused-contexts.js';
import type { Queue } from './transactions/queue.js';
import { Watch } from './transactions/watches.js';
import { WriteClock } from './write-clock.js';

const MIB = 1024 * 1024;

/** A reply, or later its bytes. */
export type Outcome = Reply | Promise<Reply | Buffer>;

/** A command that the gateway runs itself, while nothing else of its connection is under way. */
export interface GatewayCommand {
  readonly arity: number;
  /** It needs no AUTH. */
  readonly open?: boolean;
  /** After MULTI it runs at once, or is queued, which needs a `run` that gives a Reply. Else it is refused. */
  readonly inMulti?: 'runs' | 'queues';
  run(session: Session, words: Buffer[], reply: Reply): Outcome;
}

/** What the connections of one gateway share: a client for each user, with that user's token. */
export class Gateway {
  /** Hears of each answer from a node. */
  onAnswer: OnAnswer | undefined;
  /** Apart, so that those who fill one can still finish, and hold up only their own kind. */
  readonly budgets: Readonly<Record<'requests' | 'replies' | 'gathered', Budget>>;
  private readonly keyspaces = new Map<string | undefined, Keyspace>();
  readonly shared: Shared;
  private sessions = 0;

  constructor(
    readonly host: Host,
    private readonly connect: (token?: string) => Client,
    /** Whom AUTH admits. Without it, anyone may do anything. */
    readonly users?: Keyring,
  ) {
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
    const known = this.keyspaces.get(token);
    if (known) return known;
    const keyspace = new Keyspace(this.host, this.connect(token), this.shared, this.onAnswer);
    this.keyspaces.set(token, keyspace);
    this.users?.whenRevoked(token, () => {
      this.keyspaces.delete(token);
      keyspace.client.close();
    });
    return keyspace;
  }
}

/** What a connection has said about itself. */
export class Session {
  readonly id: number;
  resp3 = false;
  name: Buffer | undefined;
  hasQuit = false;
  readonly refused = new RefusedContexts();
  /** Set from MULTI until EXEC has ended. */
  queue: Queue | undefined;
  readonly watch: Watch;
  private token: string | undefined;
  private stopWatching: (() => void) | undefined;

  constructor(
    private readonly gateway: Gateway,
    readonly gathering: Gathering,
    private readonly revoked: () => void,
  ) {
    this.id = gateway.nextId();
    this.watch = new Watch(gateway.shared.watchers);
  }

  get transactionBytes(): number {
    return (this.queue?.bytes ?? 0) + this.watch.bytes;
  }

  endTransaction(): void {
    this.queue = undefined;
    this.watch.clear();
  }

  get isAdmitted(): boolean {
    return !this.gateway.users || this.token !== undefined;
  }

  get keyspace(): Keyspace {
    if (!this.isAdmitted) throw noAuth();
    return this.gateway.keyspaceOf(this.token);
  }

  /** The password is a token. A `name` must be its user's, or "default". */
  authenticate(password: Buffer, name?: Buffer): void {
    const { users } = this.gateway;
    if (!users && !name) {
      throw new RedisError(
        'ERR AUTH <password> called without any password configured for the default user. Are you sure your configuration is correct?',
      );
    }
    const token = password.toString('latin1');
    const user = users?.admit(token, 'read', 'AUTH');
    if (user instanceof ShardlabError || (name && !['default', user?.name].includes(String(name))))
      throw new RedisError('WRONGPASS invalid username-password pair or user is disabled.');
    if (!users) return;
    this.close();
    this.token = token;
    this.stopWatching = users.whenRevoked(token, this.revoked);
  }

  /** As a new connection has it. */
  reset(): void {
    this.close();
    this.refused.clear();
    this.endTransaction();
    this.resp3 = false;
    this.name = undefined;
  }

  close(): void {
    this.stopWatching?.();
    this.token = undefined;
  }
}

export function noAuth(): RedisError {
  return new RedisError('NOAUTH Authentication required.');
}
