/**
 * How a partition's copies are spread over zones: over as many as there are, and then as evenly
 * as their sizes allow. Nodes and zones are numbered from 0.
 */
export class ZoneSpread {
  /** By zone: the fewest and the most copies of one partition that it may hold. */
  private readonly least: number[];
  private readonly most: number[];

  constructor(
    private readonly zoneOf: readonly number[],
    private readonly replicas: number,
  ) {
    const sizes: number[] = [];
    for (const zone of zoneOf) sizes[zone] = (sizes[zone] ?? 0) + 1;
    const upTo = (level: number): number[] => sizes.map((size) => Math.min(size, level));
    let level = 1;
    while (sum(upTo(level)) < replicas) level++;
    this.most = upTo(level);
    this.least = sum(this.most) === replicas ? this.most : upTo(level - 1);
  }

  /** Whether `node` can join `members`, and the rest of the copies still be spread. */
  admits(members: readonly number[], node: number): boolean {
    const zone = this.zoneOf[node];
    const count = this.countIn(zone, members);
    if (count >= this.most[zone] || members.includes(node)) return false;
    if (count < this.least[zone]) return true;
    const owed = sum(
      this.least.map((least, each) => Math.max(0, least - this.countIn(each, members))),
    );
    return members.length + owed < this.replicas;
  }

  /** Whether a partition that is spread stays so if `to` takes the place of `from`. */
  allowsMove(members: readonly number[], from: number, to: number): boolean {
    if (members.includes(to) || !members.includes(from)) return false;
    const [giver, taker] = [this.zoneOf[from], this.zoneOf[to]];
    return (
      giver === taker ||
      (this.countIn(giver, members) > this.least[giver] &&
        this.countIn(taker, members) < this.most[taker])
    );
  }

  /** The most even numbers of copies that the nodes can hold. Odd ones go to those who have most. */
  shares(partitions: number, holdings: readonly number[]): number[] {
    const shares = holdings.map(() => 0);
    const totals = this.least.map(() => 0);
    const fullestFirst = [...holdings.keys()].sort((a, b) => holdings[b] - holdings[a]);
    let left = partitions * this.replicas;
    for (const bound of [this.least, this.most]) {
      const hasRoom = (node: number): boolean =>
        totals[this.zoneOf[node]] < bound[this.zoneOf[node]] * partitions;
      for (let level = 0; left > 0 && fullestFirst.some(hasRoom); level++) {
        for (const node of fullestFirst) {
          if (left === 0 || shares[node] > level || !hasRoom(node)) continue;
          shares[node]++;
          totals[this.zoneOf[node]]++;
          left--;
        }
      }
    }
    return shares;
  }

  private countIn(zone: number, members: readonly number[]): number {
    let count = 0;
    for (const node of members) if (this.zoneOf[node] === zone) count++;
    return count;
  }
}

function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}
