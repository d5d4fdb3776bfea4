import type { IKeyValue, ITxnRequest } from 'etcd3';
import { badInput } from '../../proto/base/errors.js';
import type { Host } from '../../proto/host/host.js';
import { sleep } from '../../proto/host/time.js';
import type { Election, LeaderTerm } from './election.js';
import { Etcd, type EtcdOptions } from './etcd.io.js';
import { EtcdState, peekState, STORING } from './etcd-state.io.js';
import { TROUBLE_TEXTS } from './etcd-trouble.js';
import { LeaseRenewer } from './lease-renewer.io.js';

const POLL_MS = 250;
const PROBING = 'write to etcd';
const PROBE_MS = 1000;
const PROBE_TIMEOUT_MS = 5000;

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
  private readonly renewer: LeaseRenewer;
  private hasResigned = false;

  constructor(
    private readonly host: Host,
    private readonly options: ElectionOptions,
    /** Throws if this coordinator should not stand with that state. */
    private readonly check: (state: Buffer | undefined) => void,
  ) {
    this.etcd = new Etcd(host, options);
    this.key = Buffer.from(`${options.prefix}/leader`);
    this.renewer = new LeaseRenewer(host, options, options.leaseSeconds * 1000);
    this.probe().catch((error) => host.crash(error));
  }

  get trouble(): string | undefined {
    const trouble = this.etcd.trouble(STORING) ?? this.etcd.trouble(PROBING);
    return trouble && TROUBLE_TEXTS[trouble];
  }

  async campaign(
    address: string,
    onLeader: (leader: string | undefined) => void,
  ): Promise<LeaderTerm> {
    this.check(await peekState(this.etcd, this.options.prefix));
    await this.renewer.started;
    for (; ; await sleep(this.host, POLL_MS)) {
      if (this.hasResigned) continue;
      let holders = await this.holders();
      if (holders?.length === 0) {
        await this.claim(address);
        holders = await this.holders();
      }
      if (!holders) continue;
      const holder = holders.at(0);
      if (holder && holder.lease === this.renewer.lease) return this.begin(holder);
      if (holder) await this.revoke();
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

  /**
   * An idle coordinator would not learn that etcd takes no writes. So it keeps sending one whose
   * condition never holds, which etcd checks against its quota and the user's rights all the same.
   */
  private async probe(): Promise<never> {
    const { etcd, key } = this;
    const write: ITxnRequest = {
      compare: [{ key, target: 'Version', result: 'Less', version: 0 }],
      success: [{ request_put: { key } }],
    };
    for (let hasPassed = false; ; await sleep(this.host, PROBE_MS)) {
      const answer = await etcd.attempt(
        PROBING,
        (client, options) => client.kv.txn(write, options),
        PROBE_TIMEOUT_MS,
      );
      if (answer) hasPassed = true;
      if (!hasPassed && etcd.trouble(PROBING) === 'denied') throw badInput(TROUBLE_TEXTS.denied);
    }
  }

  private async revoke(): Promise<void> {
    const { lease } = this.renewer;
    if (!lease) return;
    this.renewer.hold(undefined);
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
      this.renewer.hold(ID);
      await client.kv.txn(
        {
          compare: [{ key, target: 'Create', result: 'Equal', create_revision: 0 }],
          success: [{ request_put: { key, value: Buffer.from(address), lease: ID } }],
        },
        options,
      );
    });
  }

  private async begin({ create_revision, lease }: IKeyValue): Promise<LeaderTerm> {
    const fence = { key: this.key, term: Number(create_revision), broken: () => {} };
    let isOver = false;
    const ended = new Promise<void>((resolve) => {
      fence.broken = resolve;
    }).then(() => {
      isOver = true;
      // No later term may build on this key, since this one's writes could still arrive.
      if (this.renewer.lease === lease) void this.revoke();
    });
    const watch = async (): Promise<void> => {
      while (!isOver) {
        const holders = await this.holders();
        if (holders && holders.at(0)?.create_revision !== create_revision) fence.broken();
        await sleep(this.host, POLL_MS);
      }
    };
    watch().catch((error) => this.host.crash(error));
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
