import { ShardlabError } from '../../../../../proto/base/errors.js';
import type { Host } from '../../../../../proto/host/host.js';
import { FRAME } from '../../wire/frames.js';
import { COMMAND, encodeLogin, LOGIN_FIELD } from '../../wire/login.js';
import { Link } from './link.js';

const TEND_MS = 1000;

export interface NodesOptions {
  /** Some node's address. It is asked for again at each tend. */
  seed(): string;
  readonly timeoutMs: number;
  readonly login?: { readonly user: string; readonly token: string };
}

/** A cluster as an Aerospike client knows it: from info commands alone, and up to a second late. */
export class Nodes {
  /** By partition, the address that last claimed it, and those of its backups. */
  private readonly holders: string[][] = [];
  private readonly links = new Set<Link>();
  private readonly idle = new Set<Link>();
  private tending: Promise<void> | undefined;
  private tendedAt = -Infinity;
  private isClosed = false;

  constructor(
    private readonly host: Host,
    private readonly options: NodesOptions,
  ) {}

  /** Waits for the first map, and later only has it renewed. Gives the number of partitions. */
  async tend(): Promise<number> {
    if (this.host.elapsed() - this.tendedAt >= TEND_MS || this.holders.length === 0) {
      this.tending ??= this.discover().finally(() => {
        this.tending = undefined;
        this.tendedAt = this.host.elapsed();
      });
    }
    if (this.holders.length === 0) await this.tending;
    if (this.holders.length === 0)
      throw new ShardlabError('UNREACHABLE', 'No node gave a partition map.');
    return this.holders.length;
  }

  /** Each retry goes to the next copy. Any node will do for a partition that none has claimed. */
  addressOf(partition: number, retries = 0): string {
    const holders = this.holders[partition];
    return holders[retries % holders.length] ?? this.options.seed();
  }

  /** Lends a connection, which is kept for later unless `use` fails or closes it. */
  async with<Result>(address: string, use: (link: Link) => Promise<Result>): Promise<Result> {
    if (this.isClosed) throw new ShardlabError('ABORTED', 'The client is closed.');
    const kept = [...this.idle].find((each) => each.isOpen && each.address === address);
    const link = kept ?? new Link(this.host, address, this.options.timeoutMs);
    this.idle.delete(link);
    this.links.add(link);
    try {
      if (!kept) await this.logIn(link);
      const result = await use(link);
      this.idle.add(link);
      return result;
    } catch (error) {
      link.close();
      throw error;
    } finally {
      for (const each of this.links)
        if (!each.isOpen) this.links.delete(each) && this.idle.delete(each);
    }
  }

  close(): void {
    this.isClosed = true;
    for (const link of this.links) link.close();
  }

  private async logIn(link: Link): Promise<void> {
    const { login } = this.options;
    if (!login) return;
    const fields = new Map([
      [LOGIN_FIELD.USER, Buffer.from(login.user)],
      [LOGIN_FIELD.CLEAR_PASSWORD, Buffer.from(login.token)],
    ]);
    await link.ask(FRAME.LOGIN, encodeLogin({ command: COMMAND.LOG_IN, fields }));
  }

  private async discover(): Promise<void> {
    const asked = new Set<string>();
    const visit = async (address: string): Promise<void> => {
      if (asked.size === asked.add(address).size) return;
      try {
        const [count, peers, replicas] = await this.with(address, (link) =>
          link.info('partitions', 'peers-clear-std', 'replicas'),
        );
        this.claim(address, Number(count), replicas);
        await Promise.all([...peers.matchAll(/,\[([^[\],]+)\]\]/g)].map(([, peer]) => visit(peer)));
      } catch (error) {
        if (!(error instanceof ShardlabError)) throw error;
      }
    };
    await Promise.all([this.options.seed(), ...new Set(this.holders.flat())].map(visit));
  }

  private claim(address: string, partitions: number, replicas: string): void {
    const bitmaps = replicas.split(';')[0].split(',').slice(2);
    while (this.holders.length < partitions) this.holders.push([]);
    for (const [copy, text] of bitmaps.entries()) {
      const bitmap = Buffer.from(text, 'base64');
      for (const [partition, holders] of this.holders.entries())
        if (bitmap[partition >> 3] & (0x80 >> (partition & 7))) holders[copy] = address;
    }
  }
}
