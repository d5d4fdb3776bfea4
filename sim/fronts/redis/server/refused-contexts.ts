// Some commands change the meaning of those after them. Clients carry on when one is refused, as
// redis-cli does after SELECT, and a pipeline has sent the rest already. The connection stays open,
// since a client that reconnects would send the rest again, with no context at all.
import { keyword, RedisError } from '../wire/words.js';

interface Context {
  /** Both take the start of a command: its first words in lower case, each followed by a space. */
  readonly begins: RegExp;
  readonly ends?: RegExp;
  /** Commands that mean the same within it and without. */
  readonly allows?: RegExp;
  /** Only an ending that succeeds counts. */
  readonly mustSucceed?: boolean;
  readonly code?: string;
  readonly why: string;
}

const LOGIN = /^(auth|hello (\S* )*auth) /;
/** Clients send these when they connect, and would connect for ever if they failed. */
const NO_DATA = /^(auth|hello|select|client|info|ping|echo) /;
const ALWAYS = /^(quit|reset|exec|discard) /;
/** Enough for HELLO 3 SETNAME name AUTH. */
const START_WORDS = 5;

const CONTEXTS: readonly Context[] = [
  {
    begins: /^select (?!0 $)/,
    ends: /^select 0 $/,
    allows: NO_DATA,
    mustSucceed: true,
    why: 'SELECT was refused: there is only database 0. Send SELECT 0 to use that',
  },
  {
    begins: LOGIN,
    ends: LOGIN,
    allows: NO_DATA,
    mustSucceed: true,
    code: 'NOAUTH',
    why: "AUTH was refused. Give a user's token, or no password if the cluster has no users",
  },
  {
    begins: /^[ps]?subscribe /,
    ends: /^[ps]?unsubscribe /,
    why: 'SUBSCRIBE was refused: there are no channels. Send RESET, or connect again',
  },
  {
    begins: /^(monitor|p?sync) /,
    why: 'MONITOR or SYNC was refused. Send RESET, or connect again',
  },
  {
    // The client has lost count of the replies, so CLIENT REPLY ON does not mend it.
    begins: /^client reply (off|skip) /,
    why: 'CLIENT REPLY was refused: every command gets a reply. Connect again without it',
  },
  {
    begins: /^client tracking on /,
    ends: /^client tracking off /,
    allows: NO_DATA,
    why: 'CLIENT TRACKING was refused, so a cache would go stale. Send CLIENT TRACKING OFF',
  },
];

/** The contexts that one connection has asked for in vain. Nothing runs in them. */
export class RefusedContexts {
  private readonly open = new Set<Context>();

  get isEmpty(): boolean {
    return this.open.size === 0;
  }

  /** Runs a command unless a context forbids it. `command` refuses by throwing. */
  run<Result>(words: readonly Buffer[], command: () => Result): Result {
    const start = words
      .slice(0, START_WORDS)
      .map((word) => `${keyword(word).replace(/\s/g, '_')} `)
      .join('');
    let result: Result;
    try {
      this.check(start);
      result = command();
    } catch (error) {
      for (const context of CONTEXTS) {
        if (context.begins.test(start)) this.open.add(context);
        else if (!context.mustSucceed && context.ends?.test(start)) this.open.delete(context);
      }
      throw error;
    }
    for (const context of this.open) if (context.ends?.test(start)) this.open.delete(context);
    return result;
  }

  clear(): void {
    this.open.clear();
  }

  private check(start: string): void {
    if (ALWAYS.test(start)) return;
    const contexts = [...this.open];
    if (contexts.some(({ ends }) => ends?.test(start))) return;
    const obstacle = contexts.find(({ allows }) => !allows?.test(start));
    if (obstacle)
      throw new RedisError(`${obstacle.code ?? 'ERR'} not run, because ${obstacle.why}`);
  }
}
