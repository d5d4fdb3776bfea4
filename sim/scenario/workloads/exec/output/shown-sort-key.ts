import { badInput } from '../../../../../proto/base/errors.js';
import { exactNumber } from '../../../../../proto/encoding/decimals.js';
import { type SortKey, sortKeyType } from '../../../../../proto/encoding/sort-keys.js';
import type { Value } from '../../../../../proto/encoding/values.js';
import { shows } from '../../../../check/checkers/shown-values.js';
import type { Shown } from '../../../../check/history/program-history.js';

const NUMBER = /^-?\d{1,80}(\.\d{1,200})?(e[-+]?\d{1,3})?$/i;

/** The sort key in a row of output, and the bins that the row shows beside its two keys. */
export function splitSortKey(
  row: Shown | undefined,
  bin: string,
  isKnown: (sortKey: SortKey) => boolean,
): { sortKey: SortKey; shown: Shown } {
  const { form = 'flat', bins = {}, keyFields = [] } = row ?? {};
  const names = Object.keys(bins);
  const name = names.includes(bin)
    ? bin
    : names.find((each) => each.toLowerCase() === bin.toLowerCase());
  const given = name === undefined ? undefined : bins[name];
  if (name === undefined || sortKeyType(given) === undefined)
    throw badInput(
      `It lacks the sort key "${bin}". Print both keys of each record, as JSON or CSV.`,
    );
  // Text has no types, so it means the sort key that the record really has.
  const known = (typeof given === 'string' ? readingsOf(given) : []).find(
    (each) => shows(given, each as Value, form === 'text') && isKnown(each),
  );
  const sortKey = known ?? (given as SortKey);
  const { [name]: _, ...others } = bins;
  if (form === 'nested') return { sortKey, shown: { form, bins } };
  return { sortKey, shown: { form, bins: others, keyFields: [...keyFields, name] } };
}

function readingsOf(text: string): SortKey[] {
  const unguarded = text.replace(/^'/, '');
  const [, base64 = text] = /^\{"\$bytes":"(.*)"\}$/.exec(text) ?? [];
  return [
    text,
    unguarded,
    ...(NUMBER.test(unguarded) ? [exactNumber(unguarded)] : []),
    Buffer.from(base64, 'base64'),
    Buffer.from(text, 'hex'),
    Buffer.from(text),
  ].filter((each) => sortKeyType(each) !== undefined);
}
