// What one record, entry or member can have been at some time, given all that changed it.

/** The time between two of the history's orders. */
export interface Interval {
  readonly from: number;
  readonly to: number;
}

/** It took effect at one instant of its interval. With `to` at Infinity it need not have at all. */
export interface StateChange<State> extends Interval {
  readonly state: State;
}

export const WHOLE_RUN: Interval = { from: 0, to: Infinity };

export function overlap(one: Interval, other: Interval): boolean {
  return one.from < other.to && other.from < one.to;
}

/** Every state that may have held at some instant of `during`. */
export function statesDuring<State>(
  initial: State,
  changes: readonly StateChange<State>[],
  during: Interval,
): State[] {
  // Whatever ended before this had surely been replaced.
  let settled = -1;
  for (const { from, to } of changes) if (to < during.from && from > settled) settled = from;
  const states = changes
    .filter(({ from, to }) => from < during.to && to > settled)
    .map(({ state }) => state);
  return settled < 0 ? [initial, ...states] : states;
}

/** The interval of a request, which has no end while it is in doubt. */
export function intervalOf(request: {
  readonly invoked: { readonly order: number };
  readonly completed: { readonly order: number } | undefined;
}): Interval {
  return { from: request.invoked.order, to: request.completed?.order ?? Infinity };
}

/** Each of these intervals as a change that leaves nothing. */
export function deletions(intervals: readonly Interval[]): StateChange<undefined>[] {
  return intervals.map(({ from, to }) => ({ from, to, state: undefined }));
}
