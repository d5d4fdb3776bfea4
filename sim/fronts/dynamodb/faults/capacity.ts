// The fault "capacity". As in DynamoDB, a request is let in while any capacity is left, and may
// then leave a debt, since only its answer tells what it cost.

import { RateLimiter } from '../../../../proto/base/rate-limiter.js';
import type { Host } from '../../../../proto/host/host.js';
import { durationMs } from '../../../../proto/host/time.js';
import { type Index, isOnDemand } from '../tables/definition.js';
import type { Table } from '../tables/table.js';
import type { Units } from '../tables/units.js';
import { DynamoError } from '../wire/errors.js';
import { PARTITION_READS, PARTITION_WRITES } from '../wire/limits.js';
import type { ActiveFaults } from './active-faults.js';

const MAX_BUCKETS = 100_000;

/** What a request will draw on. */
export interface Demand {
  readonly kind: 'reads' | 'writes';
  readonly index?: Index;
  /** Of its key. A scan has none. */
  readonly partition?: number;
}

export function throttled(ofIndex = false): DynamoError {
  const [subject, object] = ofIndex
    ? [
        'one or more global secondary indexes of the table',
        ' for the under-provisioned global secondary indexes',
      ]
    : ['the table', ''];
  return new DynamoError(
    'ProvisionedThroughputExceededException',
    `The level of configured provisioned throughput for ${subject} was exceeded. ` +
      `Consider increasing your provisioning level${object} with the UpdateTable API.`,
  );
}

function overMaximum(): DynamoError {
  return new DynamoError(
    'ThrottlingException',
    'Throughput exceeds the maximum OnDemandThroughput configured on table or index',
  );
}

export class CapacityBuckets {
  private readonly buckets = new Map<string, RateLimiter>();

  constructor(
    private readonly host: Host,
    private readonly faults: ActiveFaults,
  ) {}

  /** Throws if the request is throttled. Tell what this returns what the request has consumed. */
  admit(table: Table, { kind, index, partition }: Demand): (units: Units) => void {
    const fault = this.faults.find('capacity', table.name);
    if (!fault) return () => {};
    const burstSeconds = Math.max(1, durationMs(fault.burst ?? 0) / 1000);
    const bucketOf = (
      owner: string,
      rate: number | undefined,
      seconds = burstSeconds,
    ): RateLimiter =>
      this.bucket(`${fault.id}/${table.definition.id}/${kind}/${owner}`, rate || Infinity, seconds);
    const rateOf = ({ capacity }: Pick<Index, 'capacity'>): number | undefined =>
      capacity[kind] || capacity[kind === 'reads' ? 'maxReads' : 'maxWrites'];
    const read = index?.isGlobal ? index : undefined;
    const own = [
      read
        ? bucketOf(read.name, rateOf(read))
        : bucketOf('', fault[kind] ?? rateOf(table.definition)),
    ];
    if (partition !== undefined) {
      const rate =
        fault[`partition-${kind}`] ?? (kind === 'reads' ? PARTITION_READS : PARTITION_WRITES);
      own.push(bucketOf(`${read?.name ?? ''}/${partition}`, rate, 1));
    }
    const fed = kind === 'writes' ? table.indexes.filter(({ isGlobal }) => isGlobal) : [];
    const ofIndexes = new Map(fed.map((each) => [each.name, bucketOf(each.name, rateOf(each))]));
    const now = this.host.elapsed();
    // Paid at once, so that requests which arrive together cannot all take the last unit.
    const deposit = kind === 'reads' ? 0.5 : 1;
    const isEmpty = (bucket: RateLimiter): boolean => bucket.available(now) < deposit;
    const hasMaxima = isOnDemand(table.definition);
    if (hasMaxima && (read || !fault[kind]) && isEmpty(own[0])) throw overMaximum();
    if (own.some(isEmpty)) throw throttled(read !== undefined);
    if ([...ofIndexes.values()].some(isEmpty)) throw hasMaxima ? overMaximum() : throttled(true);
    for (const bucket of [...own, ...ofIndexes.values()]) bucket.spend(deposit, now);
    return ({ table: units, indexes = [] }) => {
      const at = this.host.elapsed();
      // A local index draws on its table.
      const local = indexes.reduce(
        (sum, [name, more]) => sum + (ofIndexes.has(name) ? 0 : more),
        0,
      );
      for (const bucket of own) bucket.spend(units + local - deposit, at);
      for (const [name, bucket] of ofIndexes)
        bucket.spend((indexes.find(([other]) => other === name)?.[1] ?? 0) - deposit, at);
    };
  }

  /** It begins full, and so again when its rate changes. */
  private bucket(name: string, rate: number, seconds: number): RateLimiter {
    let bucket = this.buckets.get(name);
    if (bucket?.rate === rate) return bucket;
    if (this.buckets.size >= MAX_BUCKETS)
      this.buckets.delete(this.buckets.keys().next().value as string);
    bucket = new RateLimiter(rate, () => rate * seconds, rate * seconds);
    this.buckets.set(name, bucket);
    return bucket;
  }
}
