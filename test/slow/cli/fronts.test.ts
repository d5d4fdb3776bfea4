import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:net';
import * as assert from 'uvu/assert';
import { createProcessHost } from '../../../proto/os/process-host.io.js';
import { certificate } from '../../harness/access.js';
import { preloading, shardlab, temporaryFolder } from '../../harness/cli.js';
import { serve } from '../../harness/served.js';
import { tests } from '../../harness/suite.js';

const test = tests();
const NODE_OPTIONS = preloading(new URL('../../sim/fronts/toy-front.js', import.meta.url));

/** The first reply, or "closed". */
function ask(address, text, ca = undefined) {
  const host = createProcessHost('client', { access: { ca } });
  const stream = host.connect(address.replace(/^https?:\/\//, ''));
  stream.write(Buffer.from(text));
  return new Promise((resolve) => {
    const close = () => resolve('closed');
    stream.listen({ data: (bytes) => resolve(String(bytes)), end: close, close });
  }).finally(() => host.close());
}

test('up gives each front its flag, its status, its faults and TLS', async ({ defer }) => {
  const env = { NODE_OPTIONS, SHARDLAB_DIR: temporaryFolder() };
  const run = (...words) => shardlab(words, { env });
  defer(() => run('down'));
  const { tlsCert, tlsKey } = await certificate();
  const ca = readFileSync(tlsCert, 'utf8');
  const up = ['up', '-d', '--json', '--nodes', 2, '--tls-cert', tlsCert, '--tls-key', tlsKey];
  assert.match((await run(...up, '--toy-port', 0)).stderr, '--toy-port: It needs 4 partitions.');
  const taken = createServer().listen(0, '127.0.0.1');
  defer(() => taken.close());
  await once(taken, 'listening');
  const refused = await run(...up, '--partitions', 4, '--toy-port', taken.address().port);
  assert.match(refused.stderr, /--toy-port: Port \d+ is in use/);

  const started = await run(...up, '--partitions', 4, '--toy-port', 0, '--webtoy-port', 0);
  const { toy, webtoy, nodes, dashboard } = JSON.parse(started.stdout);
  assert.ok(dashboard);
  assert.match(webtoy, /^https:\/\/127\.0\.0\.1:\d+$/);
  assert.equal([await ask(toy, 'hey', ca), await ask(toy, 'in the clear')], ['hey', 'closed']);
  assert.is((await run('fault', 'shout', '--how-loud', 0.5)).code, 0);
  assert.is(await ask(webtoy, 'hey', ca), 'HEY');

  await run('fault', 'kill', 'webtoy');
  await run('node', 'kill', nodes.find((node) => node.toy === toy).id);
  const status = JSON.parse((await run('status', '--json')).stdout);
  assert.equal([status.webtoy, status.webtoyPid], [webtoy, undefined]);
  assert.equal([await ask(webtoy, 'hey', ca), await ask(status.toy, 'hey', ca)], ['closed', 'hey']);
});

test('serve runs a front on a node, and as a gateway', async ({ defer }) => {
  const options = { env: { NODE_OPTIONS } };
  const shape = ['--nodes', 1, '--replicas', 1, '--partitions', 4];
  const { address } = await serve(defer, ['coordinator', ...shape], options);
  const cluster = ['--coordinator', address];
  await serve(defer, ['node', '--name', 'n1', '--toy-port', 0, ...cluster], options);
  const gateway = await serve(defer, ['webtoy', ...cluster], options);
  const status = await shardlab(['status', '--wait', '--json', ...cluster], options);
  const { toy } = JSON.parse(status.stdout);
  assert.equal([await ask(toy, 'map'), await ask(gateway.address, 'hey')], [`["${toy}"]`, 'hey']);
});

test.run();
