import { simulate } from '../../harness/virtual.js';

/** `call(name, key, ...args)` runs a function of `source`, which is registered as "m". */
export function withModule(source, body, options = {}) {
  const logs = [];
  const log = (entry) => logs.push(JSON.stringify(entry));
  return simulate({ partitions: 4, log, ...options }, async (context) => {
    const { udf } = context.client;
    await udf.register('m.lua', source);
    const call = (name, key, ...args) =>
      udf.execute('s', key, { module: 'm', function: name, args }, { keepDoubles: true });
    const evaluate = (text, key = 1) => call('evaluate', key, text);
    return body({ ...context, call, evaluate, logs });
  });
}

export const EVALUATE =
  'function evaluate(rec, text) return load("local rec = ...; " .. text)(rec) end';
