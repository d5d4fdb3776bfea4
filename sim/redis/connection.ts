import { fitsArity, KEY_COMMANDS } from '../../proto/redis/key-commands.js';
import { Reply } from '../../proto/redis/reply.js';
import { keyword, RedisError, wrongArity } from '../../proto/redis/words.js';
import { coalesced } from '../../proto/time.js';
import { CommandReader, ProtocolError } from './command-reader.js';
import { errorReply } from './error-reply.js';
import { KEYSPACE_COMMANDS } from './keyspace-commands.js';
import { Pipeline } from './pipeline.js';
import { type Gateway, noAuth, Session } from './session.js';
import { SESSION_COMMANDS, shown } from './session-commands.js';

/** Some clients send a whole pipeline before they read, so its replies need room to wait. */
export const BACKLOG_BYTES = 16 * 1024 * 1024;
const STRANGER_BACKLOG_BYTES = 64 * 1024;
const UNREAD_BYTES = 256 * 1024;
/** Then the other connections have their turn. */
const TURN_COMMANDS = 1024;

const GATEWAY_COMMANDS = new Map(Object.entries({ ...SESSION_COMMANDS, ...KEYSPACE_COMMANDS }));

/** A client's end of a connection: a socket, or a part of a scenario. */
export interface Link {
  write(bytes: Buffer): void;
  /** What has been written and not yet taken. Call `advance` once that has fallen to 0. */
  readonly backlogBytes: number;
  setReading(isReading: boolean): void;
  /** After what has been written. */
  end(): void;
}

/** Runs the commands of one client, and replies in their order. */
export class Connection {
  private readonly reader = new CommandReader();
  private readonly session: Session;
  private readonly pipeline: Pipeline;
  private readonly advanceSoon: () => void;
  private output: Buffer[] = [];
  private outputBytes = 0;
  /** A command that runs alone, and waits for those before it. */
  private held: (() => Reply | Promise<Reply>) | undefined;
  private isBusy = false;
  private hasInputEnded = false;
  private isClosed = false;

  constructor(
    private readonly gateway: Gateway,
    private readonly link: Link,
  ) {
    this.advanceSoon = coalesced(gateway.host, () => this.advance());
    this.session = new Session(gateway, () => this.close());
    this.pipeline = new Pipeline({
      hasRoom: () => this.hasRoom,
      advanced: this.advanceSoon,
      crash: (error) => this.crash(error),
    });
  }

  receive(bytes: Buffer): void {
    if (this.isClosed) return;
    this.reader.add(bytes);
    this.advance();
  }

  /** The client will send no more, and may still read. */
  endInput(): void {
    this.hasInputEnded = true;
    this.advance();
  }

  close(): void {
    if (this.isClosed) return;
    this.isClosed = true;
    this.session.close();
    this.link.end();
  }

  advance(): void {
    if (this.isClosed) return;
    const { link, output } = this;
    this.pipeline.collect((reply) => this.emit(reply));
    let isStarved = false;
    try {
      isStarved = this.startCommands();
    } catch (error) {
      this.crash(error);
    }
    // A copy, since a reply may be a small part of a node's message, and would keep all of it.
    if (output.length > 0) link.write(Buffer.concat(output));
    this.output = [];
    this.outputBytes = 0;
    if (this.session.hasQuit || (isStarved && this.hasInputEnded && this.pipeline.isEmpty))
      this.close();
    else link.setReading(isStarved || this.reader.unreadBytes < UNREAD_BYTES);
  }

  private get hasRoom(): boolean {
    const most = this.session.isAdmitted ? BACKLOG_BYTES : STRANGER_BACKLOG_BYTES;
    return this.link.backlogBytes + this.outputBytes < most;
  }

  /** Returns whether it stopped for lack of input. */
  private startCommands(): boolean {
    const { pipeline, session } = this;
    for (let turn = 0; turn < TURN_COMMANDS; turn++) {
      if (this.isBusy || session.hasQuit || pipeline.isFull) return false;
      if (!this.hasRoom) {
        // The link may take this turn's output at once, and then has nothing to tell.
        if (this.outputBytes > 0) break;
        return false;
      }
      if (!this.held) {
        if (!this.readCommand()) return true;
      } else if (pipeline.isEmpty) this.runHeld(this.held);
      else return false;
    }
    this.advanceSoon();
    return false;
  }

  private readCommand(): boolean {
    const { session } = this;
    let words: Buffer[] | undefined;
    try {
      words = this.reader.next(session.isAdmitted);
    } catch (error) {
      if (!(error instanceof ProtocolError)) throw error;
      this.held = () => {
        session.hasQuit = true;
        return new Reply().error(`ERR Protocol error: ${error.message}`);
      };
      return true;
    }
    if (!words) return false;
    const name = keyword(words[0]);
    const own = GATEWAY_COMMANDS.get(name);
    const onKey = KEY_COMMANDS.get(name);
    const isOnOneKey = onKey && (!own || (words.length === 2 && name !== 'mget'));
    const mayRun = session.isAdmitted && session.refused.isEmpty;
    if (isOnOneKey && mayRun && fitsArity(onKey.arity, words.length)) {
      this.pipeline.add(session.keyspace, session.resp3, words[1], { name, words: words.slice(2) });
      return true;
    }
    const run = (): Reply | Promise<Reply> => {
      const arity = (own ?? onKey)?.arity;
      if (arity === undefined) throw unknownCommand(words);
      if (!fitsArity(arity, words.length)) throw wrongArity(name);
      if (!own || !(own.open || session.isAdmitted)) throw noAuth();
      return own.run(session, words.slice(1), new Reply(session.resp3));
    };
    this.held = () => session.refused.run(words, run);
    return true;
  }

  private runHeld(run: () => Reply | Promise<Reply>): void {
    this.held = undefined;
    let reply: Reply | Promise<Reply>;
    try {
      reply = run();
    } catch (error) {
      this.emit(errorReply(error));
      return;
    }
    if (reply instanceof Reply) {
      this.emit(reply.bytes);
      return;
    }
    this.isBusy = true;
    reply
      .then(({ bytes }) => bytes, errorReply)
      .then((bytes) => {
        this.isBusy = false;
        this.emit(bytes);
        this.advance();
      })
      .catch((error) => this.crash(error));
  }

  private emit(reply: Buffer): void {
    this.output.push(reply);
    this.outputBytes += reply.length;
  }

  private crash(error: unknown): void {
    this.gateway.host.crash(error);
  }
}

function unknownCommand([name, ...words]: Buffer[]): RedisError {
  let start = '';
  for (let i = 0; i < words.length && start.length < 128; i++)
    start += `'${shown(words[i], 128 - start.length)}' `;
  return new RedisError(`ERR unknown command '${shown(name)}', with args beginning with: ${start}`);
}
