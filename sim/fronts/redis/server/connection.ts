import { coalesced } from '../../../../proto/host/time.js';
import { Reply } from '../wire/reply.js';
import { bytesOfWords } from '../wire/words.js';
import type { Share } from './budget.js';
import { CommandReader, ProtocolError } from './command-reader.js';
import { callOf, runCommand } from './commands/table.js';
import { errorReply } from './error-reply.js';
import type { Gateway } from './gateway.js';
import { Gathering } from './gathering.js';
import { Pipeline } from './ordering/pipeline.js';
import { type Outcome, Session } from './session.js';

/** Some clients send a whole pipeline before they read, so its replies need room to wait. */
export const BACKLOG_BYTES = 16 * 1024 * 1024;
const STRANGER_BACKLOG_BYTES = 64 * 1024;
const UNREAD_BYTES = 256 * 1024;
/** A larger reply is written as it is, and smaller ones are joined. */
const JOINED_BYTES = 256 * 1024;
/** A client that the gateway waits for has stalled once it takes this long to move this much. */
const STALL = { ms: 5000, bytes: 1024 * 1024 };
/** Then the other connections have their turn. */
const TURN_COMMANDS = 1024;

/** A client's byte stream, as a connection uses it. */
export interface Link {
  write(bytes: Buffer): void;
  /** What has been written and is still in memory. Call `taken` as the client takes it. */
  readonly backlogBytes: number;
  setReading(isReading: boolean): void;
  /** After what the client is being given. */
  end(): void;
  /** At once. */
  destroy(): void;
}

/** Runs the commands of one client, and replies in their order. */
export class Connection {
  private reader = new CommandReader();
  private readonly session: Session;
  private readonly pipeline: Pipeline;
  private readonly advanceSoon: () => void;
  private readonly requests: Share;
  private readonly replies: Share;
  private readonly gathering: Gathering;
  private output: Buffer[] = [];
  private outputBytes = 0;
  /** A command that runs alone, and waits for those before it. */
  private held: (() => Outcome) | undefined;
  /** The words of that command, until it ends. */
  private heldBytes = 0;
  /** Set while the gateway waits for the client to send or to read. */
  private wait: { readonly since: number; bytes: number } | undefined;
  private isBusy = false;
  private hasInputEnded = false;
  private isClosed = false;

  constructor(
    private readonly gateway: Gateway,
    private readonly link: Link,
  ) {
    this.advanceSoon = coalesced(gateway.host, () => this.advance());
    const { host, budgets } = gateway;
    const holder = {
      wake: () => this.advance(),
      hasStalled: () => this.wait !== undefined && host.elapsed() - this.wait.since >= STALL.ms,
      evict: () => {
        host.log('warn', 'Closed a stalled connection, which held memory or keys', {
          id: this.session.id,
        });
        link.destroy();
        this.close();
      },
    };
    this.requests = budgets.requests.shareOf(holder);
    this.replies = budgets.replies.shareOf(holder);
    this.gathering = new Gathering(budgets.gathered.shareOf(holder), () => this.backlogBytes);
    this.session = new Session(gateway, this.gathering, () => this.close());
    this.pipeline = new Pipeline({
      hasRoom: () => this.hasRoom,
      reserve: (bytes, isOldest) => this.replies.take(bytes, isOldest && this.backlogBytes === 0),
      advanced: this.advanceSoon,
      evict: holder.evict,
      crash: (error) => this.crash(error),
    });
  }

  receive(bytes: Buffer): void {
    if (this.isClosed) return;
    this.reader.add(bytes);
    this.taken(bytes.length);
  }

  /** This much has passed between the client and the gateway. */
  taken(bytes: number): void {
    if (this.wait) this.wait.bytes += bytes;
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
    this.pipeline.close();
    this.gathering.close();
    this.reader = new CommandReader();
    this.held = undefined;
    this.wait = undefined;
    this.advance();
  }

  private advance(): void {
    const { pipeline, link } = this;
    if (this.isClosed) {
      if (!this.isBusy) this.session.endTransaction();
      this.account();
      return;
    }
    pipeline.collect((reply) => this.emit(reply));
    let isStarved = false;
    try {
      isStarved = this.startCommands();
    } catch (error) {
      this.crash(error);
    }
    this.flush();
    this.account();
    pipeline.dispatch();
    if (this.isClosed) return;
    this.gathering.proceed();
    const isIdle = pipeline.isEmpty && !this.isBusy;
    const isOver = this.session.hasQuit || (isStarved && this.hasInputEnded && isIdle);
    // Until its replies are taken it stays open, so that they are counted.
    if (isOver && link.backlogBytes === 0) {
      this.close();
      return;
    }
    const { unreadBytes } = this.reader;
    const heldBytes = this.reader.heldBytes + this.session.transactionBytes;
    const wantsInput = !isOver && (isStarved || unreadBytes < UNREAD_BYTES);
    const isReading = wantsInput && this.requests.take(0, isStarved && isIdle);
    link.setReading(isReading);
    if (link.backlogBytes === 0 && !(isStarved && isReading && heldBytes > 0 && isIdle))
      this.wait = undefined;
    else if (!this.wait || this.wait.bytes >= STALL.bytes)
      this.wait = { since: this.gateway.host.elapsed(), bytes: 0 };
  }

  /** Tells the gateway's budgets what this connection holds. */
  private account(): void {
    const { pipeline, gathering } = this;
    const heldBytes = this.held || this.isBusy ? this.heldBytes : 0;
    this.requests.hold(
      this.reader.heldBytes + pipeline.requestBytes + heldBytes + this.session.transactionBytes,
    );
    gathering.account();
    this.replies.hold(pipeline.replyBytes + this.backlogBytes - gathering.unsentBytes);
  }

  private get backlogBytes(): number {
    return this.isClosed ? 0 : this.link.backlogBytes + this.outputBytes;
  }

  private get hasRoom(): boolean {
    return this.backlogBytes < (this.session.isAdmitted ? BACKLOG_BYTES : STRANGER_BACKLOG_BYTES);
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
      } else if (pipeline.isEmpty && this.hasRoomToEcho()) this.runHeld(this.held);
      else return false;
    }
    this.advanceSoon();
    return false;
  }

  /** A reply that the gateway gives at once is at most about as large as its command. */
  private hasRoomToEcho(): boolean {
    return this.replies.take(this.heldBytes, this.backlogBytes === 0);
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
    const call = session.isAdmitted && session.refused.isEmpty && !session.queue && callOf(words);
    if (call) this.pipeline.add(session.keyspace, session.resp3, call.key, call);
    else {
      this.heldBytes = bytesOfWords(words);
      this.held = () => runCommand(session, words);
    }
    return true;
  }

  private runHeld(run: () => Outcome): void {
    this.held = undefined;
    let reply: Outcome;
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
      .then((done) => (done instanceof Reply ? done.bytes : done), errorReply)
      .then((bytes) => {
        this.isBusy = false;
        this.gathering.end();
        if (!this.isClosed) this.emit(bytes);
        this.advance();
      })
      .catch((error) => this.crash(error));
  }

  private emit(reply: Buffer): void {
    if (reply.length >= JOINED_BYTES) {
      this.flush();
      this.link.write(reply);
      return;
    }
    this.output.push(reply);
    this.outputBytes += reply.length;
  }

  private flush(): void {
    const { output } = this;
    this.output = [];
    this.outputBytes = 0;
    if (output.length > 0) this.link.write(Buffer.concat(output));
  }

  private crash(error: unknown): void {
    this.gateway.host.crash(error);
  }
}
