// A UDF as `udf run` and `job run` take it.
import { Option } from 'commander';
import { badInput } from '../../../proto/base/errors.js';
import type { Udf } from '../../../proto/model/udf.js';
import { jsonValue, nearestDouble, parseJson } from '../../transfer/text/json-values.js';

export interface UdfFlags {
  args?: string;
}

export function argsOption(): Option {
  return new Option('--args <json>', 'the arguments after the record, as a JSON array');
}

export function udfOf(name: string, { args = '[]' }: UdfFlags): Udf {
  const dot = name.lastIndexOf('.');
  if (dot < 0) throw badInput(`Name the module and the function, as in "ttl.${name}".`);
  const json = parseJson(args);
  if (!Array.isArray(json)) throw badInput(`Give --args as a JSON array, as in '["visits", 1]'.`);
  return {
    module: name.slice(0, dot),
    function: name.slice(dot + 1),
    args: json.map((item) => jsonValue(item, nearestDouble)),
  };
}
