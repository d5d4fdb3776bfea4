import assert from 'node:assert/strict';
import { Publisher } from '../../../coordinator/state/publisher.js';
import { failureOf, tests } from '../../harness/suite.js';
import { simulate } from '../../harness/virtual.js';

const test = tests();

test('an index is said to exist only once the map shows it', ({ defer }) =>
  simulate({}, async ({ client, runtime }) => {
    const { save } = Publisher.prototype;
    defer(() => Object.assign(Publisher.prototype, { save }));
    Publisher.prototype.save = async function slowly() {
      await runtime.sleep('500ms');
      return save.call(this);
    };
    const change = { create: { name: 'aged', partitionKey: { bin: 'age', type: 'number' } } };
    const first = client.updateTable('users', change);
    await runtime.sleep('50ms');
    assert.equal((await failureOf(client.updateTable('users', change))).code, 'INDEX_EXISTS');
    assert.equal((await client.describeTable('users')).globalIndexes.length, 1);
    await first;
  }));

test.run();
