// A sorted set has each member twice: by its hash, and by its score.

import { valueBinReader } from '../../../../proto/encoding/row-bins.js';
import { Double } from '../../../../proto/encoding/values.js';
import { SECTION, storedForm } from '../layout.js';
import type { CollectionHead } from './head.js';
import { hashOf, type Members, memberOf, sumBytes } from './members.js';
import type { StoredKey } from './stored-key.js';

/** What fits in a sort key even if all of it is zeros. Longer members go by their hash from there. */
const ORDERED_BYTES = 360;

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
  readonly byScore: Members;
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

  /** Deletes members that follow each other by rank. */
  deleteRun(records: readonly Buffer[]): void {
    const [first, last] = [records[0], records[records.length - 1]].map((record) =>
      rankPlace(memberOf(record), scoreOf(record)),
    );
    for (const record of records) this.byHash.delete(hashOf(memberOf(record)));
    this.byScore.deleteRange(first, Buffer.concat([last, Buffer.of(0)]));
    this.head.size -= records.length;
  }

  /** The records with these ranks, lowest first. It counts its way there from the nearer end. */
  ranked([from, to]: [number, number]): Buffer[] {
    const records: Buffer[] = [];
    const backward = this.head.size - to < from;
    let skip = backward ? this.head.size - to : from;
    if (from === to) return records;
    this.byScore.read({ backward }, (record) => {
      this.key.examined++;
      return skip-- > 0 || records.push(record) < to - from;
    });
    return backward ? records.reverse() : records;
  }
}
