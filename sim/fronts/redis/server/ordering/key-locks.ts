// Keeps the clients of one gateway from seeing half of what is done to several keys. A request joins
// the queues of all its keys at once, so no two wait for each other.

/** What is done under a ticket. */
export interface Intent {
  /** By the key's bytes as Latin-1: whether it is written. */
  readonly keys: ReadonlyMap<string, boolean>;
  /** It looks at all keys: while no command on several keys writes, or while none writes at all. */
  readonly allKeys?: 'between-groups' | 'at-rest';
}

export interface Ticket {
  /** Somebody waits behind it. */
  isWanted(): boolean;
  /** Call once, and only after it is granted. */
  release(): void;
}

const [WRITES, SPANS] = [1, 2];
const MODES = [0, WRITES, SPANS, WRITES | SPANS];
/** No key has these names, which are not in Latin-1. Writers take them as one key, and commands on all keys as many. */
const ALL_KEYS = { 'between-groups': '\u0100', 'at-rest': '\u0101' };

interface Lock {
  readonly name: string;
  /** How many hold it in each mode. */
  readonly held: number[];
  readonly waiting: { readonly mode: number; readonly granted: () => void }[];
}

/** Commands on one key need no lock against each other, since their node runs each atomically. */
function admits({ held }: Lock, mode: number): boolean {
  return MODES.every((other) => held[other] === 0 || (mode | other) !== (WRITES | SPANS));
}

export class KeyLocks {
  private readonly locks = new Map<string, Lock>();

  /** Calls `granted` once it has all the locks, which may be within this call. */
  take({ keys, allKeys }: Intent, granted: (ticket: Ticket) => void): void {
    const claims: [Lock, number][] = [];
    const spans = keys.size > 1 ? SPANS : 0;
    let missing = 1;
    const grantOne = (): void => {
      if (--missing > 0) return;
      granted({
        isWanted: () => claims.some(([lock]) => lock.waiting.length > 0),
        release: () => this.release(claims),
      });
    };
    const claim = (name: string, mode: number): void => {
      const lock = this.locks.get(name) ?? { name, held: [0, 0, 0, 0], waiting: [] };
      this.locks.set(name, lock);
      claims.push([lock, mode]);
      if (lock.waiting.length === 0 && admits(lock, mode)) lock.held[mode]++;
      else {
        missing++;
        lock.waiting.push({ mode, granted: grantOne });
      }
    };
    let writes = false;
    for (const [name, isWritten] of keys) {
      claim(name, spans | (isWritten ? WRITES : 0));
      writes ||= isWritten;
    }
    if (writes) claim(ALL_KEYS['at-rest'], WRITES);
    if (writes && spans) claim(ALL_KEYS['between-groups'], WRITES);
    if (allKeys) claim(ALL_KEYS[allKeys], SPANS);
    grantOne();
  }

  async holding<Result>(intent: Intent, work: () => Promise<Result>): Promise<Result> {
    const ticket = await new Promise<Ticket>((resolve) => this.take(intent, resolve));
    try {
      return await work();
    } finally {
      ticket.release();
    }
  }

  private release(claims: readonly [Lock, number][]): void {
    const grants: (() => void)[] = [];
    for (const [lock, mode] of claims) {
      const { held, waiting } = lock;
      held[mode]--;
      for (; waiting.length > 0 && admits(lock, waiting[0].mode); waiting.shift()) {
        held[waiting[0].mode]++;
        grants.push(waiting[0].granted);
      }
      if (held.every((count) => count === 0)) this.locks.delete(lock.name);
    }
    for (const grant of grants) grant();
  }
}

export function intentOf(keys: readonly Buffer[], writes: boolean): Intent {
  return { keys: new Map(keys.map((key) => [key.toString('latin1'), writes])) };
}
