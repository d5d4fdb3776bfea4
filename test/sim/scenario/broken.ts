import * as assert from 'uvu/assert';
import { explain } from '../../../sim/index.js';

/** Puts a bug into a class's method until the test ends. `wrap` gets the original first. */
export function breakMethod(defer, { prototype }, name, wrap) {
  const original = prototype[name];
  prototype[name] = function (...given) {
    return wrap.call(this, original.bind(this), ...given);
  };
  defer(() => {
    prototype[name] = original;
  });
}

export function assertFails(result, kind, message = /./) {
  assert.is(result.verdict, 'fail');
  const found = result.violations.some((each) => each.kind === kind && message.test(each.message));
  assert.ok(found, explain(result));
}
