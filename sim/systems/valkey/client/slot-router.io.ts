import { setTimeout } from 'node:timers/promises';
import slotOf from 'cluster-key-slot';
import { Redis, ReplyError } from 'ioredis';
import { ShardlabError } from '../../../../proto/base/errors.js';
import { SLOTS } from '../cluster/node-report.js';
import type { Words } from './key-layout.js';

const RETRY_MS = 50;
const DEFAULT_TIMEOUT_MS = 30_000;
/** A node that is slower than this to greet is passed over, with nothing sent to it. */
const GREETING_MS = 1000;
/** The server did nothing, and may soon be able to. */
const PASSING = /^(TRYAGAIN|CLUSTERDOWN|LOADING|MASTERDOWN|READONLY|BUSY) /;

export interface RouterOptions {
  /** The addresses of the nodes. */
  seeds(): readonly string[];
  /** The port by which to reach the node that announces this address. By default its own. */
  portOf?(address: string): Promise<number | undefined>;
  readonly timeoutMs?: number;
}

/**
 * Sends a key's commands to the node that has its slot. Unlike the usual clients, it never sends
 * a write again that may have been applied, so that a history can say which were.
 */
export class SlotRouter {
  private readonly owners = new Array<string | undefined>(SLOTS);
  private readonly connections = new Map<string, Promise<Redis>>();
  private readonly timeoutMs: number;
  private refreshing: Promise<void> | undefined;
  private isClosed = false;

  constructor(private readonly options: RouterOptions) {
    this.timeoutMs = options.timeoutMs ?? DEFAULT_TIMEOUT_MS;
  }

  /** Runs the commands as one transaction. Resolves to their replies, with strings as bytes. */
  async send(key: Buffer | string, commands: Words[], isRepeatable: boolean): Promise<unknown[]> {
    const slot = slotOf(key);
    const deadlineMs = performance.now() + this.timeoutMs;
    let asked: string | undefined;
    let cause = '';
    while (!this.isClosed && performance.now() < deadlineMs) {
      const address = asked ?? (await this.ownerOf(slot));
      let isSent = false;
      try {
        const redis = await this.connection(address);
        isSent = true;
        return await transact(redis, commands, asked !== undefined);
      } catch (error) {
        cause = (error as Error).message;
        const [word, , named] = cause.split(' ');
        asked = word === 'ASK' ? named : undefined;
        if (word === 'MOVED') this.owners[slot] = named;
        if (word === 'MOVED' || word === 'ASK') continue;
        if (error instanceof ReplyError && !PASSING.test(cause))
          throw new ShardlabError(word === 'WRONGTYPE' ? 'WRONG_TYPE' : 'FORBIDDEN', cause);
        const refreshed = this.refresh();
        if (isSent && !isRepeatable && !(error instanceof ReplyError))
          throw new ShardlabError('IN_DOUBT', `No reply came from ${address}: ${cause}`);
        await refreshed;
      }
    }
    throw new ShardlabError('TIMEOUT', `No node served slot ${slot} in time: ${cause}`);
  }

  /** One attempt, at one node. */
  async sendTo(address: string, words: Words): Promise<unknown> {
    try {
      return (await transact(await this.connection(address), [words], false))[0];
    } catch (error) {
      throw new ShardlabError('UNREACHABLE', `${address} failed: ${(error as Error).message}`);
    }
  }

  /** Each primary's address and its first slot, as some node sees them now. */
  async primaries(): Promise<[address: string, slot: number][]> {
    await this.refresh();
    if (this.owners.includes(undefined))
      throw new ShardlabError('UNREACHABLE', 'No node knows the owner of every slot.');
    const addresses = new Set(this.owners as string[]);
    return [...addresses].map((address) => [address, this.owners.indexOf(address)]);
  }

  async ownerOf(slot: number): Promise<string> {
    if (!this.owners[slot]) await this.refresh();
    return this.owners[slot] ?? this.options.seeds()[0];
  }

  /** Never rejects, and takes a while, so that a retry does not spin. */
  refresh(): Promise<void> {
    const learn = async (): Promise<void> => {
      const asked = this.options.seeds().map((seed) => this.sendTo(seed, ['CLUSTER', 'SLOTS']));
      const ranges = await Promise.any(asked).catch(() => []);
      for (const [first, last, [host, port]] of ranges as [number, number, [Buffer, number]][])
        this.owners.fill(`${host}:${port}`, first, last + 1);
    };
    const pause = this.owners[0] ? setTimeout(RETRY_MS) : undefined;
    this.refreshing ??= Promise.resolve(pause)
      .then(learn)
      .then(() => (this.owners[0] ? undefined : setTimeout(RETRY_MS)))
      .finally(() => {
        this.refreshing = undefined;
      });
    return this.refreshing;
  }

  close(): void {
    this.isClosed = true;
    for (const connection of this.connections.values())
      connection.then((redis) => redis.disconnect()).catch(() => {});
  }

  private connection(address: string): Promise<Redis> {
    const known = this.connections.get(address);
    if (known) return known;
    const forget = (): void => {
      if (this.connections.get(address) === opened) this.connections.delete(address);
    };
    const opened = this.open(address, forget);
    opened.catch(forget);
    this.connections.set(address, opened);
    return opened;
  }

  private async open(address: string, ended: () => void): Promise<Redis> {
    const [host, announced] = address.split(':');
    const { portOf = async () => Number(announced) } = this.options;
    const port = await portOf(address);
    if (this.isClosed || port === undefined) throw new Error('The node cannot be reached.');
    const redis = new Redis({
      ...{ host, port, protocol: 2, retryStrategy: null, commandTimeout: this.timeoutMs },
      ...{ enableReadyCheck: false, disableClientInfo: true, disconnectTimeout: 0 },
    });
    redis.on('error', () => {}).on('end', ended);
    const late = globalThis.setTimeout(
      () => redis.disconnect(),
      Math.max(GREETING_MS, this.timeoutMs / 5),
    );
    await redis.ping().finally(() => clearTimeout(late));
    return redis;
  }
}

async function transact(redis: Redis, commands: Words[], isAsking: boolean): Promise<unknown[]> {
  const isSeveral = commands.length > 1;
  const all = [
    ...(isAsking ? [['ASKING']] : []),
    ...(isSeveral ? [['MULTI'], ...commands, ['EXEC']] : commands),
  ];
  // The first error is the redirection, and EXEC's only says that there was one.
  const replies = await Promise.all(
    all.map(([name, ...words]) => redis.callBuffer(String(name), words)),
  );
  const results = isSeveral ? (replies.at(-1) as unknown[]) : replies.slice(-1);
  const failure = results.find((result) => result instanceof Error);
  if (failure) throw failure;
  return results;
}
