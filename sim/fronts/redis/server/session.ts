import { ShardlabError } from '../../../../proto/base/errors.js';
import type { Reply } from '../wire/reply.js';
import { RedisError } from '../wire/words.js';
import type { Gateway } from './gateway.js';
import type { Gathering } from './gathering.js';
import type { Keyspace } from './keyspace.js';
import { RefusedContexts } from './refused-contexts.js';
import type { Queue } from './transactions/queue.js';
import { Watch } from './transactions/watches.js';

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
    readonly gateway: Gateway,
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
