import * as assert from 'uvu/assert';
import { z } from 'zod';
import { bytesPerSecond } from '../../../../proto/base/byte-rate.js';
import { FAULTS, parseFault } from '../../../../sim/cluster/faults/faults.js';
import { failureOf, tests } from '../../../harness/suite.js';

const test = tests();

test('every fault is filed under its own name, and it and its fields are described', () => {
  for (const [name, { schema }] of Object.entries(FAULTS)) {
    const { description, properties, additionalProperties } = z.toJSONSchema(schema);
    const { do: verb, ...fields } = properties;
    assert.equal([verb.const, additionalProperties], [name, false]);
    assert.ok(description, name);
    for (const [field, shape] of Object.entries(fields)) assert.ok(shape.description, field);
  }
});

test('a wrong fault is bad input that names the cause', async () => {
  for (const [fault, cause] of [
    [null, 'needs "do"'],
    [{ do: 'toString' }, 'no fault "toString"'],
    [{ do: 'kill' }, 'node: missing'],
    [{ do: 'kill', node: 'n1', wipe: true }, 'wipe'],
    [{ do: 'cut' }, 'exactly one way'],
    [{ do: 'cut', between: ['n1', 'n2'], from: 'n3' }, 'exactly one way'],
    [{ do: 'cut', between: ['n1', 'n1'] }, 'two different'],
    [{ do: 'delay', node: 'n1', by: 'soon' }, 'not a duration'],
    [{ do: 'delay', node: 'n1', by: -1 }, 'not a duration'],
    [{ do: 'bandwidth', node: 'n1', limit: 0 }, 'not a bandwidth'],
    [{ do: 'drop', method: 'Teleport' }, 'Replicate'],
    [{ do: 'fail', method: 'Scan', count: 0 }, 'count'],
    [{ do: 'skew', node: 'n1', by: '-9999d' }, 'at most'],
    [{ do: 'restart', node: 'coordinator', wipe: true }, 'Only a node'],
  ]) {
    const error = await failureOf(() => parseFault(fault));
    assert.ok(error.badInput, error.message);
    assert.match(error.message, cause);
  }
});

test('bandwidths are read in bytes and in bits, and an ambiguous one is refused', async () => {
  const rates = [900, '900', '500KB', '500kb', '2MiB/s', '1Gbit', '1.5 Mbps', '2MBps', '64B'];
  assert.equal(
    rates.map(bytesPerSecond),
    [900, 900, 500_000, 500_000, 2_097_152, 125_000_000, 187_500, 2_000_000, 64],
  );
  assert.match((await failureOf(() => bytesPerSecond('10Mb'))).message, '10MB or 10Mbit');
});

test.run();
