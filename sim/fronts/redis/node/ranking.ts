// A sorted set has each member twice: by its hash, and by its score.

import { NO_BYTES } from '../../../../proto/base/wire.js';
import { valueBinReader } from '../../../../proto/encoding/row-bins.js';
import { Double } from '../../../../proto/encoding/values.js';
import { SECTION, storedForm } from '../layout.js';
import { CannotRun } from '../wire/words.js';
import type { CollectionHead } from './head.js';
import { hashOf, type Members, memberOf, sumBytes } from './members.js';
import type { StoredKey } from './stored-key.js';

/** What fits in a sort key even if all of it is zeros. Longer members are stored by their hash from there. */
const ORDERED_BYTES = 360;
/** So those that agree in their score and in that much are sorted as they are read, up to this. */
const MAX_TIED_BYTES = 64_000_000;

/** Below this, deleting rows one by one costs less than deleting their range. */
const FEW_MEMBERS = 8;

const scoreBin = valueBinReader('score');

export function scoreOf(record: Buffer): number {
  const score = scoreBin(record);
  return score instanceof Double ? score.value : 0;
}

/** Bytes that compare as scores do. With `above`, the least that lie above all with this score. */
export function scorePlace(score: number, above = false): Buffer {
  const place = Buffer.allocUnsafe(8);
  place.writeDoubleBE(score || 0);
  if (score < 0) for (let i = 0; i < 8; i++) place[i] ^= 0xff;
  else place[0] ^= 0x80;
  if (above) place.writeBigUInt64BE(place.readBigUInt64BE() + 1n);
  return place;
}

function rankPlace(member: Buffer, score: number): Buffer {
  const tail =
    member.length > ORDERED_BYTES ? [member.subarray(0, ORDERED_BYTES), hashOf(member)] : [member];
  return Buffer.concat([scorePlace(score), ...tail]);
}

/** The members of one sorted set. Its caller saves `head`. */
export class Ranking {
  readonly head: CollectionHead;
  private readonly byScore: Members;
  private readonly byHash: Members;

  constructor(private readonly key: StoredKey) {
    this.head = key.collection('zset');
    this.byHash = key.members(this.head);
    this.byScore = key.members(this.head, SECTION.BY_SCORE);
  }

  score(member: Buffer): number | undefined {
    const record = this.byHash.get(hashOf(member));
    return record && scoreOf(record);
  }

  /** Call before the first change. A member stands in five places, where a zero counts twice. */
  checkRoom(members: readonly Buffer[]): void {
    const ordered = members.reduce((sum, { length }) => sum + Math.min(length, ORDERED_BYTES), 0);
    this.byHash.checkRoom(2 * members.length, 2 * sumBytes(members) + 5 * ordered);
  }

  put(member: Buffer, score: number, old: number | undefined): void {
    const bins = { member: storedForm(member), score: new Double(score) };
    if (old === undefined) this.head.size++;
    else this.byScore.delete(rankPlace(member, old));
    this.byHash.put(hashOf(member), bins);
    this.byScore.put(rankPlace(member, score), bins);
  }

  delete(member: Buffer, score: number): void {
    this.byHash.delete(hashOf(member));
    this.byScore.delete(rankPlace(member, score));
    this.head.size--;
  }

  /** Deletes members that follow each other by rank, lowest first. */
  deleteRun(records: readonly Buffer[]): void {
    const members = records.map(memberOf);
    const placeAt = (i: number): Buffer => rankPlace(members[i], scoreOf(records[i]));
    if (members.length < FEW_MEMBERS || members.some(({ length }) => length > ORDERED_BYTES))
      for (const place of members.map((_, i) => placeAt(i))) this.byScore.delete(place);
    else
      this.byScore.deleteRange(
        placeAt(0),
        Buffer.concat([placeAt(members.length - 1), Buffer.of(0)]),
      );
    for (const member of members) this.byHash.delete(hashOf(member));
    this.head.size -= records.length;
  }

  /** Hands over records in Redis's order, between two results of `scorePlace`, until `take` returns false. */
  read(
    range: { from?: Buffer; to?: Buffer; backward?: boolean },
    take: (record: Buffer) => boolean,
  ): void {
    let tied: { record: Buffer; member: Buffer }[] = [];
    let [tie, bytes, goesOn]: [Buffer | undefined, number, boolean] = [undefined, 0, true];
    const flush = (): void => {
      tied.sort((one, other) => (range.backward ? -1 : 1) * one.member.compare(other.member));
      goesOn = tied.every(({ record }) => take(record));
      [tied, tie, bytes] = [[], undefined, 0];
    };
    this.byScore.read(range, (record) => {
      const member = record.length > ORDERED_BYTES ? memberOf(record) : NO_BYTES;
      const start =
        member.length > ORDERED_BYTES
          ? rankPlace(member.subarray(0, ORDERED_BYTES), scoreOf(record))
          : undefined;
      if (tie && !start?.equals(tie)) flush();
      if (!start || !goesOn) return goesOn && take(record);
      tie = start;
      bytes += record.length;
      if (bytes <= MAX_TIED_BYTES) return tied.push({ record, member }) > 0;
      throw new CannotRun(
        `ERR members with one score and the same first ${ORDERED_BYTES} bytes can be ranked only up to ${MAX_TIED_BYTES} bytes. Give them other scores`,
      );
    });
    if (tie) flush();
  }

  /** The records with these ranks, lowest first. It counts its way there from the nearer end. */
  ranked([from, to]: [number, number]): Buffer[] {
    const records: Buffer[] = [];
    const backward = this.head.size - to < from;
    let skip = backward ? this.head.size - to : from;
    if (from === to) return records;
    this.read({ backward }, (record) => {
      this.key.examined++;
      return skip-- > 0 || records.push(record) < to - from;
    });
    return backward ? records.reverse() : records;
  }
}
