// When each version with a TTL expires. Only puts carry one, and a record's puts must then be sent
// one at a time, each with bins of its own, and none after one in doubt.

import { invariant } from '../../../proto/base/errors.js';
import type { Bins } from '../../../proto/encoding/values.js';
import { TTL_DEFAULT, TTL_KEEP, TTL_NEVER } from '../../../proto/model/ttl.js';
import type { History, Operation } from '../history/history.js';
import type { Moment } from '../history/moment.js';
import { ClockBounds } from './clock-bounds.js';

/** Bounds on an expiry, in a partition's time. Infinity is never. */
interface Expiry {
  readonly leastMs: number;
  readonly mostMs: number;
}

export interface Lifetime extends Expiry {
  readonly put: Operation;
  readonly bins: Bins;
  /** Undefined if the put is in doubt. */
  readonly generation: number | undefined;
}

const NEVER: Expiry = { leastMs: Infinity, mostMs: Infinity };

export class Lifetimes {
  /** For each record that was put with a TTL, its versions in order. */
  readonly byRecord = new Map<number, Lifetime[]>();
  private readonly clocks = new Map<number, ClockBounds>();
  private moments: Moment[] | undefined;

  constructor(
    private readonly history: History,
    private readonly partitionOf: (record: number) => number,
  ) {
    for (const put of history.operations) {
      const { request, outcome, record } = put;
      if (request.type !== 'put' || !request.ttl || outcome?.status === 'failed') continue;
      const versions = this.byRecord.get(record) ?? [];
      const before = versions.at(-1);
      const isInTurn = before?.generation && (before.put.completed?.order ?? 0) < put.invoked.order;
      invariant(!before || isInTurn, 'a record with a TTL is put in turn');
      const generation = outcome?.status === 'ok' ? outcome.generation : undefined;
      const { given, byDefault } = request.ttl;
      const isDefault = given === TTL_DEFAULT || given === TTL_KEEP;
      const fresh = this.expiryOf(put, isDefault ? byDefault : given);
      // A put that keeps the expiry takes the default if it finds no record.
      const mayKeep = given === TTL_KEEP && before && generation !== 1;
      const possible = !mayKeep ? [fresh] : generation ? [before] : [before, fresh];
      const leastMs = Math.min(...possible.map((expiry) => expiry.leastMs));
      const mostMs = Math.max(...possible.map((expiry) => expiry.mostMs));
      versions.push({ put, bins: request.bins, generation, leastMs, mostMs });
      this.byRecord.set(record, versions);
    }
  }

  /** Whether the version had expired, by every clock, all the way from `fromMs` to `toMs`. */
  hasExpired({ mostMs, put }: Lifetime, fromMs: number, toMs: number): boolean {
    return mostMs <= this.clocksOf(put).least(fromMs, toMs);
  }

  /** The order from which the version may be gone. Undefined if that is never, within the run. */
  mayExpireFrom({ leastMs, put }: Lifetime): number | undefined {
    this.moments ??= momentsOf(this.history);
    let [low, high] = [0, this.moments.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (this.clocksOf(put).most(this.moments[middle].atMs) >= leastMs) high = middle;
      else low = middle + 1;
    }
    if (low === this.moments.length) return undefined;
    return Math.max(put.invoked.order, this.moments[low - 1]?.order ?? 0) + 0.5;
  }

  private clocksOf({ record }: Operation): ClockBounds {
    const partition = this.partitionOf(record);
    let clocks = this.clocks.get(partition);
    if (!clocks) {
      const nodes = this.history.assignments
        .filter((assignment) => assignment.partition === partition)
        .flatMap(({ inSync }) => inSync.map(({ node }) => node));
      clocks = new ClockBounds(this.history, nodes.length > 0 ? new Set(nodes) : undefined);
      this.clocks.set(partition, clocks);
    }
    return clocks;
  }

  private expiryOf(put: Operation, ttl: number): Expiry {
    const { invoked, completed, outcome } = put;
    if (ttl === TTL_NEVER) return NEVER;
    const byMs = outcome?.status === 'ok' && completed ? completed.atMs : Infinity;
    return {
      leastMs: this.clocksOf(put).least(invoked.atMs, byMs) + ttl * 1000,
      mostMs: this.clocksOf(put).most(byMs) + ttl * 1000,
    };
  }
}

/** Every moment at which a record can have been found to be gone, in order. */
function momentsOf({ operations, scans, outputs, counts }: History): Moment[] {
  const ends = [
    ...operations.map(({ completed }) => completed),
    ...[...scans, ...outputs].map(({ end }) => end),
    ...counts,
  ];
  return ends
    .filter((moment) => moment !== undefined)
    .sort((one, other) => one.order - other.order);
}
