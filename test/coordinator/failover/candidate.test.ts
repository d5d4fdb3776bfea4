import { EventEmitter, once } from 'node:events';
import * as assert from 'uvu/assert';
import { startCoordinator } from '../../../coordinator/coordinator.js';
import { Candidate } from '../../../coordinator/failover/candidate.js';
import { COORDINATOR, QUOTAS } from '../../../proto/base/methods.js';
import { clusterShape, DEFAULT_SETTINGS } from '../../../proto/model/settings.js';
import { createProcessHost } from '../../../proto/os/process-host.io.js';
import { callUnary } from '../../../proto/rpc/calls.js';
import { failureOf, tests } from '../../harness/suite.js';

const test = tests();

test('a candidate answers as a whole coordinator during its term, and only then', async ({
  defer,
}) => {
  const news = new EventEmitter();
  const host = createProcessHost('coordinator', {
    log: (_level, message) => news.emit(message),
    crash: (error) => news.emit('error', error),
  });
  defer(() => host.close());
  const election = { campaign: async () => (await once(news, 'won'))[0] };
  const options = { shape: clusterShape({ partitions: 4 }), settings: DEFAULT_SETTINGS };
  const address = await new Candidate(host, election, async (leading) => {
    await startCoordinator(leading, options);
    return { close() {} };
  }).start();
  const codes = async () => [
    await callUnary(host, address, COORDINATOR.getStatus, {}, 5000).then(
      () => 'ok',
      ({ code }) => code,
    ),
    (await failureOf(callUnary(host, address, QUOTAS.draw, { user: 'nobody' }, 5000))).code,
  ];
  assert.equal(await codes(), ['NOT_LEADER', 'NOT_LEADER']);

  const ended = once(news, 'lost');
  news.emit('won', { number: 7, ended, loadState: () => undefined, saveState: async () => {} });
  await once(news, 'Leading');
  assert.equal(await codes(), ['ok', 'PARAMETER']);

  news.emit('lost');
  await once(news, 'No longer leading');
  assert.equal(await codes(), ['NOT_LEADER', 'NOT_LEADER']);
});

test.run();
