import type { ShardlabError } from '../base/errors.js';
import type { Method } from '../base/methods.js';
import type { ByteStream } from './byte-stream.js';
import type { Keyring } from './keyring.js';
import type { User } from './roles.js';
import type { Served } from './served.js';
import type { Store } from './store.js';
import type { Transition } from './transition.js';

/**
 * All that cluster code may know of the world. The process host is real time and gRPC; the
 * virtual host is a seeded scheduler and simulated links. No callback is ever run from within
 * the call that caused it.
 */
export interface Host {
  /** "coordinator", "client", "launcher" or a node's id. Servers see it as `Call.caller`. */
  readonly name: string;
  /** Whom `serve` admits. Without it, anyone may do anything. */
  readonly users?: Keyring;
  /** Whole milliseconds since 1970. May be skewed, and may jump either way. */
  now(): number;
  /** Milliseconds since some start. Never falls. */
  elapsed(): number;
  after(delayMs: number, run: () => void): Timer;
  /** Runs after the input that has already arrived, so that work can be gathered. */
  soon(run: () => void): void;
  /** Uniform in [0, 1). */
  random(): number;
  /** The value of a limit, if a simulation may lower it. See tunable.ts. */
  tune?(name: string, usual: number): number;
  /** Serves `routes` for as long as the process lives. Resolves to the address. */
  serve(routes: readonly Route[]): Promise<string>;
  /** Opens a call. If it cannot be made, the stream closes with UNREACHABLE. */
  call<Request, Response, Sent>(
    address: string,
    method: Method<Request, Response, Sent>,
  ): Stream<Sent, Response>;
  /**
   * Accepts byte streams on `port`, or with 0 on a free one, for as long as the process lives.
   * Resolves to the address. A byte stream carries no name, so to faults its caller is "client".
   */
  listen(port: number, accept: (stream: ByteStream) => void): Promise<string>;
  /** Opens a byte stream to "host:port". If it cannot be made, it closes. */
  connect(address: string): ByteStream;
  /** Hears of every machine transition in this process. */
  observe(transition: Transition): void;
  /** Hears what this process is about to send to a reader, so that a scenario knows whom its faults met. */
  served?(served: Served): void;
  /** Ask once for each page of a scan: the most records that a fault lets it examine. 0 is an empty page. */
  pageLimit?(caller: string): number;
  /** A promise if the effects of this transition must wait, so that a fault can land first. */
  gate(transition: Transition): Promise<void> | undefined;
  log(level: 'info' | 'warn' | 'error', message: string, fields?: object): void;
  /** Ends the process over a bug. */
  crash(error: unknown): void;
}

export interface NodeHost extends Host {
  readonly store: Store;
  /** The process's resident memory, for status only. */
  memoryBytes(): number;
  /** Reads the Lua interpreter: wasmoon's glue.wasm. */
  luaBinary(): Buffer;
  /** How long a fault keeps the entries of global indexes in their outboxes. */
  indexLagMs?(): number;
}

export interface CoordinatorHost extends Host {
  /**
   * Set if another coordinator may take over before this one knows, whose saves then never end.
   * `stall` says why nothing can be stored just now.
   */
  readonly candidacy?: { readonly stall: string | undefined };
  /** What `saveState` last made durable. */
  loadState(part?: StatePart): Buffer | undefined;
  /** Replaces a part, "state" unless given, atomically and durably. Its calls never overlap. */
  saveState(state: Buffer, part?: StatePart): Promise<void>;
}

/** What the coordinator stores. Modules are large and seldom change, so they stand apart. */
export const STATE_PARTS = ['state', 'modules'] as const;
export type StatePart = (typeof STATE_PARTS)[number];

export interface Timer {
  cancel(): void;
}

/**
 * One end of a call. Messages arrive in order. They are encoded when sent, so the sender may
 * reuse its buffers at once. Where a method takes one request, the client sends exactly one.
 */
export interface Stream<Out, In> {
  /** Call once, in the turn in which the stream was made. */
  listen(listener: StreamListener<In>): void;
  /** Always takes the message, and ignores it if the stream is closed. */
  send(message: Out): void;
  /** False while the other end lags. A bulk sender then waits for `drain`. */
  readonly writable: boolean;
  /** Holds back messages, and an orderly close behind them, until `resume`. */
  pause(): void;
  resume(): void;
  /**
   * A server ends the call, after what it has sent, with success or `error`. A client cancels
   * it. Either way this end's listener hears nothing more, not even `close`.
   */
  close(error?: ShardlabError): void;
}

export interface StreamListener<In> {
  message(message: In): void;
  /** The other end closed the call or died, or sent a malformed message. Heard at most once. */
  close(error?: ShardlabError): void;
  drain?(): void;
}

/** A call as its server sees it. */
export interface Call<Out, In> extends Stream<Out, In> {
  /** The caller's `Host.name`, or what `clientCaller` gives. */
  readonly caller: string;
  readonly token?: string;
  /** Whose token that is, if the host has `users`. */
  user?: User;
}

/** A method and its handler. Make one with `route` or `unaryRoute`. */
export interface Route {
  readonly method: Method<unknown, unknown>;
  handle(call: Call<unknown, unknown>): void;
}
