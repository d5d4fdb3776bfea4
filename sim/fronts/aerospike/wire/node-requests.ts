// What the node that a client asks sends on to a partition's primary, and what that answers.
import { DIGEST_BYTES } from '../../../../proto/encoding/keys.js';
import type { Routed } from '../../../../proto/rpc/router.js';
import { ByteReader } from './byte-reader.js';

export const EXTENSION = 'aerospike';

/** The first byte of a request. */
export const ASK = {
  /** A client's message on one record. The answer is the reply to it. */
  RECORD: 1,
  /** A client's read that also renews the record's TTL. */
  RENEWAL: 2,
  SEGMENT: 3,
  /** The namespaces in all of the node's store, with a line for each. */
  NAMESPACES: 4,
} as const;

export function nodeRequest(
  partition: number,
  kind: number,
  parts: readonly Buffer[],
  writes = false,
): Routed {
  const body = Buffer.concat([Buffer.of(kind), ...parts]);
  return { partition, extension: { name: EXTENSION, body, writes } };
}

export interface SegmentRequest {
  /** A digest, or nothing for the partition's start. */
  readonly after: Buffer;
  readonly records: number;
  /** The client's scan, as a message without its partitions. */
  readonly query: Buffer;
}

export interface Segment {
  /** The digest to go on after. Undefined if the partition is finished. */
  readonly to: Buffer | undefined;
  /** The records that were looked at. */
  readonly examined: number;
  readonly count: number;
  /** `count` messages, ready for the client. */
  readonly messages: Buffer;
}

export function segmentRequest(
  partition: number,
  { after, records, query }: SegmentRequest,
): Routed {
  const head = Buffer.of(0, 0, 0, 0, after.length);
  head.writeUInt32BE(records);
  return nodeRequest(partition, ASK.SEGMENT, [head, after, query]);
}

export function parseSegmentRequest(content: Buffer): SegmentRequest {
  const reader = new ByteReader(content);
  const [records, after] = [reader.number(4), reader.take(reader.number(1))];
  return { records, after, query: reader.take(reader.left) };
}

export function encodeSegment({ to, examined, count, messages }: Segment): Buffer {
  const head = Buffer.alloc(9, to ? 1 : 0);
  head.writeUInt32BE(examined, 1);
  head.writeUInt32BE(count, 5);
  return Buffer.concat(to ? [head, to, messages] : [head, messages]);
}

export function parseSegment(answer: Buffer): Segment {
  const reader = new ByteReader(answer);
  const [goesOn, examined, count] = [reader.number(1), reader.number(4), reader.number(4)];
  const to = goesOn ? Buffer.from(reader.take(DIGEST_BYTES)) : undefined;
  return { to, examined, count, messages: reader.take(reader.left) };
}
