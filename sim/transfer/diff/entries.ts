// Turns each side's records into lines, of which those of one record share their first field.
import { badInput } from '../../../proto/base/errors.js';
import { Digest, SetName } from '../../../proto/encoding/keys.js';
import { comparableText, sortKeyText } from '../text/comparable-text.js';
import { jsonText } from '../text/json-text.js';
import { shellWord } from '../text/read-options.js';
import type { Side, SideRecord } from './sides.js';

export type SideName = 'left' | 'right';

export interface MatchOptions {
  /** The bin that tells apart the records of one key, where no side defines one. */
  readonly sortKey?: string;
  /** Which set to take from a side that holds several. */
  readonly fromSet?: string;
  /** Bins to leave out. */
  readonly ignore?: readonly string[];
}

export interface Entry {
  readonly id: string;
  readonly side: SideName;
  readonly expiryMs: number | undefined;
  /** Members of a JSON object: its key, and any set and sort key. */
  readonly place: string;
  /** Each bin's name and its value's JSON, in turn and in the order of the names. */
  readonly bins: string;
}

/** JSON holds neither a tab nor this. */
export const BIN_SEPARATOR = '\u001f';

export function entryOf(line: string): Entry {
  const [id, side, expiry, place, bins] = line.split('\t');
  const expiryMs = expiry === '' ? undefined : Number(expiry);
  return { id, side: side === 'l' ? 'left' : 'right', expiryMs, place, bins };
}

/** Matches records by digest, which is all that one stored without its key has. */
export class Entries {
  /** Both sides hold sets, which are matched by name. */
  private readonly isBySet: boolean;
  private readonly names = new Map<string, SetName>();
  /** Where single sets are compared, the one name that goes into the digests of both. */
  private readonly digestName: string | undefined;

  /** `records` are the first of both sides. */
  constructor(
    private readonly sides: Readonly<Record<SideName, Side>>,
    private readonly options: MatchOptions,
    records: readonly SideRecord[],
  ) {
    const { left, right } = sides;
    this.isBySet = left.hasSets && right.hasSets;
    const keyless = records.find(({ key }) => key instanceof Digest)?.key as Digest | undefined;
    const named =
      this.wantedSet('left') ?? this.wantedSet('right') ?? records.find(({ set }) => set)?.set;
    const isOneOfSeveral = (left.hasSets || right.hasSets) && named !== undefined;
    const own = keyless?.set ?? (left.set ?? right.set)?.set ?? left.onlySet ?? right.onlySet;
    this.digestName = isOneOfSeveral ? named : own;
  }

  /** The set that is asked of a side that holds several, if one is. */
  wantedSet(side: SideName): string | undefined {
    if (!this.sides[side].hasSets) return undefined;
    const { fromSet } = this.options;
    if (fromSet !== undefined) return SetName.parse(fromSet).set;
    const other = this.sides[side === 'left' ? 'right' : 'left'];
    if (other.hasSets) return undefined;
    return this.sides[side].onlySet ?? other.set?.set ?? other.onlySet;
  }

  /** Those of one side. */
  async *lines(
    side: SideName,
    batches: AsyncIterable<readonly SideRecord[]>,
  ): AsyncGenerator<string[]> {
    const { title, hasSets } = this.sides[side];
    const wanted = this.wantedSet(side);
    const seen = new Set<string>();
    for await (const records of batches) {
      if (hasSets) for (const { set = '' } of records) seen.add(set);
      const own = wanted === undefined ? records : records.filter(({ set }) => set === wanted);
      yield own.map((record) => this.lineOf(side, record));
    }
    const isUnclear =
      wanted === undefined ? !this.isBySet && seen.size > 1 : seen.size > 0 && !seen.has(wanted);
    if (!isUnclear) return;
    const sets = [...seen].sort().slice(0, 20);
    throw badInput(
      `The records in ${title} are of ${sets.join(', ')}. Choose one set, as in --from-set ${shellWord(sets[0])}.`,
    );
  }

  private lineOf(side: SideName, { key, sortKey, bins, set = '', expiryMs }: SideRecord): string {
    const { isBySet, options } = this;
    const digest =
      key instanceof Digest
        ? key.digest
        : this.nameOf(isBySet ? set : (this.digestName ?? 'any'))
            .digest(key)
            .toString('base64');
    const sortBin = this.sortBinOf(set);
    const sorted = sortBin === undefined ? '' : sortKeyText(sortKey ?? bins[sortBin]);
    const place =
      (isBySet ? `"set":${JSON.stringify(set)},` : '') +
      (key instanceof Digest ? `"key":null,"digest":"${digest}"` : `"key":${jsonText(key)}`) +
      (sorted && `,"sortKey":${sorted}`);
    const fields: string[] = [];
    for (const name of Object.keys(bins).sort())
      if (!options.ignore?.includes(name))
        fields.push(JSON.stringify(name), comparableText(bins[name]));
    // Joined, so that the line is one flat string and holds on to nothing else.
    return [digest + sorted, side[0], expiryMs ?? '', place, fields.join(BIN_SEPARATOR)].join('\t');
  }

  private sortBinOf(set: string): string | undefined {
    const { left, right } = this.sides;
    const of = (side: Side, name: SideName): string | undefined =>
      side.sortBins.get(
        this.isBySet ? set : (side.set?.set ?? this.wantedSet(name) ?? this.digestName ?? set),
      );
    return of(left, 'left') ?? of(right, 'right') ?? this.options.sortKey;
  }

  private nameOf(set: string): SetName {
    const name = this.names.get(set) ?? new SetName('any', set);
    this.names.set(set, name);
    return name;
  }
}
