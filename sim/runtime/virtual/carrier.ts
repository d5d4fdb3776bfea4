import type { Method } from '../../../proto/base/methods.js';

/** One direction of one call. */
export interface Way {
  readonly method: Pick<Method<unknown, unknown>, 'service' | 'name'>;
  readonly carries: 'requests' | 'responses';
  /** The names of the processes. */
  readonly from: string;
  readonly to: string;
  /** Runs an event in the receiver's process. */
  at(atMs: number, run: () => void): void;
}

/** Has each `arrive` called through `Way.at`, in order. An opening or a close has no message. */
export type Lane = (message: unknown, arrive: () => void) => void;

/** Decides, in place of the wires, how long the messages of some calls take. */
export interface Carrier {
  /** Undefined leaves this way to the wires. */
  laneOf(way: Way): Lane | undefined;
}
