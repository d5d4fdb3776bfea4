// What was done through the Redis gateway. Times are the history's orders.

export interface RedisHistory {
  readonly changes: RedisChange[];
  readonly walks: RedisWalk[];
  readonly additions: RedisAddition[];
  readonly pairs: RedisPair[];
}

/** One that failed for certain is left out. One that has not `completed` may apply at any time. */
export interface RedisChange {
  /** A collection's key. For the keys themselves, the glob that matches them, which ends in *. */
  readonly key: string;
  readonly member: string;
  /** Undefined for a removal, and empty where a walk shows no value. */
  readonly value: string | undefined;
  readonly invoked: number;
  completed: number | undefined;
}

/** All the pages of a SCAN, SSCAN, HSCAN or ZSCAN, or one reply with all members. */
export interface RedisWalk {
  readonly command: string;
  readonly key: string;
  /** The one member that it asked for, if not all. */
  readonly only?: string;
  /** It was made after the faults were healed and the changes had ended. */
  readonly final?: boolean;
  readonly started: number;
  readonly deliveries: {
    readonly member: string;
    readonly value: string;
    readonly order: number;
  }[];
  finished: number | undefined;
}

/** A command that adds 1 to something that began at 0, and replies with the sum. */
export interface RedisAddition {
  readonly key: string;
  readonly invoked: number;
  /** The addition before it in its pipeline. */
  readonly follows: RedisAddition | undefined;
  reply: { readonly sum: number; readonly order: number } | undefined;
}

/** Two values that one command read, and that every write sets alike. */
interface RedisPair {
  readonly key: string;
  readonly values: readonly unknown[];
}
