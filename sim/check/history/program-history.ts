// What the history holds of a user's own program, beside the keys that it reported.

import type { Bins, Value } from '../../../proto/encoding/values.js';

/** The bins on one line of a program's output. */
export interface Shown {
  /** Under "bins", among the line's other fields, or as the cells of a table, which have no types. */
  readonly form: 'nested' | 'flat' | 'text';
  readonly bins: Record<string, Value | null>;
  /** The fields that held the key and any sort key, and so are not among `bins`. */
  readonly keyFields?: readonly string[];
}

/** What a program is to do to each record that it is meant for. */
export type Task =
  | { readonly type: 'delete' }
  /** `to` is "namespace.set". */
  | { readonly type: 'copy'; readonly to: string }
  | { readonly type: 'add'; readonly bin: string; readonly amount: number }
  /** Without a value, any will do that the record did not have. */
  | { readonly type: 'set'; readonly bin: string; readonly value?: Value };

/** The client that writes under the fault `race`, always while the program is held. */
export const RACER = 'the application';

/** What a program claims, and so what it is held to. */
export interface ProgramTerms {
  /** It is a process of its own, and not a function. */
  readonly isProgram?: boolean;
  readonly task?: Task;
  /** It may report no records at all, and is then judged by its task alone. */
  readonly silent?: boolean;
  readonly atLeastOnce?: boolean;
  /** It may end with an error, and then its output counts for nothing. */
  readonly mayFail?: boolean;
  /** The only bins that its lines must have. */
  readonly kept?: readonly string[];
  /** The only bins that its protocol shows. */
  readonly visible?: readonly string[];
}

/** What the sets of its task held once it had ended: each record's index, bins and expiry. */
export type Aftermath = readonly (readonly [record: number, bins: Bins, expiryMs?: number])[];
