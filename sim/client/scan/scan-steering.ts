import { SCANS } from '../../../proto/base/methods.js';
import { RateLimiter } from '../../../proto/base/rate-limiter.js';
import type { wire } from '../../../proto/base/wire.js';
import type { Host, Stream, Timer } from '../../../proto/host/host.js';
import { every } from '../../../proto/host/time.js';
import {
  changeTerms,
  firstTerms,
  rateOf,
  type ScanChange,
  type ScanTerms,
  SILENCE_SECONDS,
  supersedes,
} from '../../../proto/model/scan-terms.js';
import type { ScanSpec } from './scan-options.js';

const RENEW_MS = (SILENCE_SECONDS * 1000) / 3;

/**
 * A scan's rate and priority, kept in step with its nodes. A Follow stream to each holds the scan's
 * place there between requests, and brings an operator's changes. The ticket is repeated, so that
 * a node can tell a slow consumer from a client that is frozen or cut off.
 */
export class ScanSteering {
  terms: ScanTerms;
  /** The rate of the whole scan is held here, where all nodes' records meet. */
  readonly pace: RateLimiter;
  /** The nodes that have been asked, by address. Each has a stream unless that broke. */
  private readonly nodes = new Map<
    string,
    Stream<wire.ScanTicket.$Properties, wire.ScanTerms> | undefined
  >();
  /** The nodes that had no room when they were last asked. */
  private readonly refusers = new Set<string>();
  private isFollowing: boolean;
  private renewal: Timer | undefined;

  constructor(
    private readonly host: Host,
    id: string,
    private readonly spec: ScanSpec,
    private readonly onChange: () => void,
  ) {
    const { rps, priority, limit } = spec;
    this.terms = changeTerms(firstTerms(id), { rps, priority });
    this.pace = new RateLimiter(rps);
    // A plain page is mostly over after one request to a node, which a stream would double.
    this.isFollowing = limit === Infinity || rps < Infinity || this.terms.priority !== 0;
  }

  change(change: ScanChange): void {
    this.hear(changeTerms(this.terms, change));
  }

  hear(terms: ScanTerms): void {
    if (!supersedes(terms, this.terms)) return;
    this.terms = terms;
    this.pace.change(rateOf(terms), this.host.elapsed());
    this.tell();
    this.onChange();
  }

  /** A request is about to go to this address. */
  asking(address: string): void {
    if (!this.nodes.get(address)) this.nodes.set(address, this.follow(address));
  }

  /** The scan has proved to be no short one. */
  lasts(): void {
    if (this.isFollowing) return;
    this.isFollowing = true;
    for (const address of this.nodes.keys()) this.asking(address);
  }

  /**
   * While one node refuses the scan, it keeps no idle place on the others. Two scans could
   * otherwise each hold the place that the other waits for.
   */
  setRefused(node: string, isRefused: boolean): void {
    const wasWaiting = this.refusers.size > 0;
    if (isRefused) this.refusers.add(node);
    else this.refusers.delete(node);
    if (wasWaiting !== this.refusers.size > 0) this.tell();
  }

  stop(): void {
    this.renewal?.cancel();
    for (const stream of this.nodes.values()) stream?.close();
    this.nodes.clear();
  }

  private follow(address: string): Stream<wire.ScanTicket.$Properties, wire.ScanTerms> | undefined {
    if (!this.isFollowing) return undefined;
    this.renewal ??= every(this.host, RENEW_MS, () => this.tell());
    const stream = this.host.call(address, SCANS.follow);
    stream.listen({
      message: (terms) => this.hear(terms),
      close: () => this.nodes.delete(address),
    });
    stream.send(this.ticket());
    return stream;
  }

  private tell(): void {
    for (const stream of this.nodes.values()) stream?.send(this.ticket());
  }

  private ticket(): wire.ScanTicket.$Properties {
    const { namespace, set } = this.spec;
    return { terms: this.terms, target: `${namespace}.${set}`, waiting: this.refusers.size > 0 };
  }
}
