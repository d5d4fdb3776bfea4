import type { IKeyValue } from 'etcd3';
import type { Host } from '../../proto/host.js';
import { sleep } from '../../proto/time.js';
import type { Election, Term } from './election.js';
import { Etcd, type EtcdOptions } from './etcd.io.js';
import { EtcdState, peekState } from './etcd-state.io.js';

const POLL_MS = 250;

export interface ElectionOptions extends EtcdOptions {
  /** All of the cluster's keys start with it and a slash. */
  readonly prefix: string;
  /** How long a silent leader keeps its place. */
  readonly leaseSeconds: number;
}

/**
 * The leader is whoever created one key, which goes when its lease runs out. The revision that
 * created it is the term. Only etcd ends a term, so a leader stays one while etcd is down.
 */
export class EtcdElection implements Election {
  private readonly etcd: Etcd;
  private readonly key: Buffer;
  private lease: string | undefined;
  private hasResigned = false;

  constructor(
    private readonly host: Host,
    private readonly options: ElectionOptions,
    /** Throws if this coordinator should not stand with that state. */
    private readonly check: (state: Buffer | undefined) => void,
  ) {
    this.etcd = new Etcd(host, options);
    this.key = Buffer.from(`${options.prefix}/leader`);
  }

  async campaign(address: string, onLeader: (leader: string | undefined) => void): Promise<Term> {
    this.check(await peekState(this.etcd, this.options.prefix));
    for (; ; await sleep(this.host, POLL_MS)) {
      if (this.hasResigned) continue;
      let holders = await this.holders();
      if (holders?.length === 0) {
        await this.claim(address);
        holders = await this.holders();
      }
      if (!holders) continue;
      const holder = holders.at(0);
      if (holder && holder.lease === this.lease) return this.begin(holder);
      // Its own address may stand there still, from before a restart.
      const leader = holder && String(holder.value);
      onLeader(leader === address ? undefined : leader);
    }
  }

  /** Lets a standby take over at once. */
  async resign(): Promise<void> {
    this.hasResigned = true;
    await this.revoke();
  }

  private async revoke(): Promise<void> {
    const { lease } = this;
    this.lease = undefined;
    if (!lease) return;
    await this.etcd.attempt('give up the lease', async (client, options) => {
      const { TTL } = await client.leaseClient.leaseTimeToLive({ ID: lease }, options);
      if (Number(TTL) >= 0) await client.leaseClient.leaseRevoke({ ID: lease }, options);
    });
  }

  /** The leader's key, in a list of one or none. Undefined if etcd did not say. */
  private async holders(): Promise<IKeyValue[] | undefined> {
    const answer = await this.etcd.attempt('ask etcd who leads', (client, options) =>
      client.kv.range({ key: this.key }, options),
    );
    return answer?.kvs;
  }

  private async claim(address: string): Promise<void> {
    const { key } = this;
    await this.etcd.attempt('stand for election', async (client, options) => {
      const { ID } = await client.leaseClient.leaseGrant(
        { TTL: this.options.leaseSeconds },
        options,
      );
      this.lease = ID;
      await client.kv.txn(
        {
          compare: [{ key, target: 'Create', result: 'Equal', create_revision: 0 }],
          success: [{ request_put: { key, value: Buffer.from(address), lease: ID } }],
        },
        options,
      );
    });
  }

  private async begin({ create_revision, lease }: IKeyValue): Promise<Term> {
    const fence = { key: this.key, term: Number(create_revision), broken: () => {} };
    let isOver = false;
    const ended = new Promise<void>((resolve) => {
      fence.broken = resolve;
    }).then(() => {
      isOver = true;
      // No later term may build on this key, since this one's writes could still arrive.
      if (this.lease === lease) void this.revoke();
    });
    const hold = async (): Promise<void> => {
      while (!isOver) {
        const holders = (await this.etcd.renew(lease)) === false ? [] : await this.holders();
        if (holders && holders.at(0)?.create_revision !== create_revision) fence.broken();
        await sleep(this.host, POLL_MS);
      }
    };
    hold().catch((error) => this.host.crash(error));
    const state = new EtcdState(this.etcd, this.options.prefix, fence);
    await state.read();
    return {
      number: fence.term,
      ended,
      loadState: (part) => state.load(part),
      saveState: async (bytes, part) => {
        if (!(await state.save(bytes, part))) await new Promise(() => {});
      },
    };
  }
}
