import { partitionOf, SetName } from '../../../proto/encoding/keys.js';

/** Which of the sample's keys, the numbers from 0, were loaded and have not been lost since. */
export class SampleKeys {
  /** Both are by key. */
  private readonly partitions: number[] = [];
  readonly isHeld: boolean[] = [];
  held = 0;

  get lost(): number {
    return this.isHeld.length - this.held;
  }

  /** The keys from `first` up to `end` have been written. */
  add(set: string, partitionCount: number, first: number, end: number): void {
    const name = SetName.parse(set);
    for (let key = first; key < end; key++) {
      this.partitions[key] ??= partitionOf(name.digest(key), partitionCount);
      if (!this.isHeld[key]) this.held++;
      this.isHeld[key] = true;
    }
  }

  lose(partitions: readonly number[]): void {
    const lost = new Set(partitions);
    this.partitions.forEach((partition, key) => {
      if (!this.isHeld[key] || !lost.has(partition)) return;
      this.isHeld[key] = false;
      this.held--;
    });
  }

  clear(): void {
    this.partitions.length = 0;
    this.isHeld.length = 0;
    this.held = 0;
  }
}
