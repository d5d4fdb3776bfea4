/** Stands for every process, at one end of a direction. */
export const ANYONE = '*';

/** Traffic from one process to another. Ends are node ids, gateways, "coordinator", "client" or ANYONE. */
export interface Direction {
  readonly from: string;
  readonly to: string;
  /** Processes that ANYONE does not stand for. */
  readonly except?: readonly string[];
}

export type CallFate = 'drop' | 'fail' | 'lose-reply';

/** One thing that is wrong with the world. */
export type Condition =
  | ({ readonly kind: 'cut' } & Direction)
  | ({ readonly kind: 'delay'; readonly delayMs: number } & Direction)
  | ({ readonly kind: 'bandwidth'; readonly bytesPerSecond: number } & Direction)
  /** Breaks the calls that `from` has open to `to`, once, when the condition first holds. */
  | ({ readonly kind: 'reset'; readonly refusesScans?: boolean } & Direction)
  /** Each server counts for itself, from its start or the condition's. */
  | ({
      readonly kind: CallFate;
      /** Any, unless given. */
      readonly method?: string;
      readonly count: number;
    } & Direction)
  /** Each server cuts its clients off once it has served a user's program this much. */
  | {
      readonly kind: 'hold';
      readonly name: string;
      readonly of: 'records' | 'scans' | 'writes' | 'gets';
      /** For a gateway, through which all of it goes. */
      readonly records: number;
      readonly perNode: number;
      /** In a real cluster, it begins only once so many servers have served that much. Default 1. */
      readonly servers?: number;
    }
  | { readonly kind: 'short-pages'; readonly records: number; readonly steady?: boolean }
  | { readonly kind: 'skew'; readonly process: string; readonly offsetMs: number }
  | { readonly kind: 'full'; readonly process: string }
  /** Keeps the entries of global indexes in the outboxes of a node, or of ANYONE. */
  | { readonly kind: 'index-lag'; readonly process: string; readonly lagMs: number }
  /** One of a front's own faults, which only that front understands. */
  | { readonly kind: 'front'; readonly process: string; readonly fault: { readonly do: string } };

/** All that is wrong at present. An id is never used again, so a process can tell what is new. */
export type Conditions = readonly (Condition & { readonly id: number })[];

export const NO_CONDITIONS: Conditions = [];

export function covers(direction: Direction, from: string, to: string): boolean {
  const matches = (end: string, name: string): boolean =>
    end === ANYONE ? !direction.except?.includes(name) : end === name;
  return matches(direction.from, from) && matches(direction.to, to);
}

/** What overlapping conditions add up to, in one direction. */
export interface LinkQuality {
  readonly cut: boolean;
  readonly delayMs: number;
  /** Infinity if there is no limit. */
  readonly bytesPerSecond: number;
}

/** Delays add up, and the lowest bandwidth holds. */
export function linkQuality(conditions: Conditions, from: string, to: string): LinkQuality {
  const quality = { cut: false, delayMs: 0, bytesPerSecond: Infinity };
  for (const condition of conditions) {
    if (!('from' in condition) || !covers(condition, from, to)) continue;
    if (condition.kind === 'cut') quality.cut = true;
    if (condition.kind === 'delay') quality.delayMs += condition.delayMs;
    if (condition.kind === 'bandwidth') {
      quality.bytesPerSecond = Math.min(quality.bytesPerSecond, condition.bytesPerSecond);
    }
  }
  return quality;
}

/** How far a process's clock is ahead. Skews add up. */
export function clockOffsetMs(conditions: Conditions, process: string): number {
  let offsetMs = 0;
  for (const condition of conditions) {
    if (condition.kind === 'skew' && condition.process === process) offsetMs += condition.offsetMs;
  }
  return Math.round(offsetMs);
}

/** How long a node holds back the entries of global indexes. Lags add up. */
export function indexLagMs(conditions: Conditions, process: string): number {
  let lagMs = 0;
  for (const condition of conditions) {
    if (condition.kind === 'index-lag' && [ANYONE, process].includes(condition.process))
      lagMs += condition.lagMs;
  }
  return lagMs;
}
