import { findSet } from '../../../../proto/model/set-definitions.js';
import type { Target } from '../node/sets.js';
import { unsupported } from '../wire/results.js';
import type { Server } from './exchange.js';

/** A client begins a transaction with an ordinary write to this set. */
const TRANSACTION_MONITORS = '<ERO~MRT';

/** Refuses a set that this front does not serve, or a whole namespace that has one with a sort key. */
export function checkServed({ map }: Server, { namespace, set }: Target): void {
  if (set === TRANSACTION_MONITORS) throw unsupported('transactions');
  const { sets } = map.catalog;
  // A digest names several records of such a set. Leaving those out would lose them silently.
  const sorted =
    set === ''
      ? sets.find((each) => each.namespace === namespace)
      : findSet(sets, { namespace, set });
  if (sorted)
    throw unsupported(
      `way to show ${namespace}.${sorted.set}, which has a sort key, to Aerospike's clients`,
    );
}
