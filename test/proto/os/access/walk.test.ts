// Walks every RPC and every route of a private cluster, as callers who must be refused.
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { get as getInClear } from 'node:http';
import { request } from 'node:https';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { text } from 'node:stream/consumers';
import { Client, credentials, Metadata, status } from '@grpc/grpc-js';
import { loadSync } from '@grpc/proto-loader';
import { protoPath as HEALTH } from 'grpc-health-check';
import * as assert from 'uvu/assert';
import { WebSocket } from 'ws';
import { COORDINATOR, method, RECORDS, REPLICATION } from '../../../../proto/base/methods.js';
import { wire } from '../../../../proto/base/wire.js';
import { ROLES } from '../../../../proto/host/roles.js';
import { newToken, removeUser } from '../../../../proto/os/access/users-file.io.js';
import { createProcessHost } from '../../../../proto/os/process-host.io.js';
import { callUnary, unaryRoute } from '../../../../proto/rpc/calls.js';
import { addUser, connect, startCluster } from '../../../../sim/index.js';
import {
  clientAccess,
  launcherAccess,
} from '../../../../sim/runtime/processes/access-options.io.js';
import { certificate, privateFiles } from '../../../harness/access.js';
import { temporaryFolder } from '../../../harness/cli.js';
import { failureOf, tests } from '../../../harness/suite.js';

const test = tests();
const { options, tokens } = await privateFiles('IP:127.0.0.1,DNS:localhost');
const ca = readFileSync(options.tlsCert);
const dir = temporaryFolder();
const shape = { nodes: 1, replicas: 1, partitions: 16 };
const cluster = await startCluster({ ...options, ...shape, dir, dashboard: true });
const { feed } = await cluster.status();
const weakerThan = (role) => ROLES.slice(0, ROLES.indexOf(role));

/** Every RPC of the .proto files, ours and those of health and reflection. */
function everyRpc() {
  const entry = createRequire(import.meta.url).resolve('@grpc/reflection');
  const reflection = join(dirname(entry), '../proto/grpc/reflection');
  const files = [
    ...readdirSync('proto').filter((name) => name.endsWith('.proto')),
    ...['v1', 'v1alpha'].map((version) => join(reflection, version, 'reflection.proto')),
    HEALTH,
  ];
  return Object.values(loadSync(files, { includeDirs: ['proto'] }))
    .filter((definition) => !definition.format)
    .flatMap((service) => Object.values(service).map(({ path }) => path));
}

/** The manual is what the servers are held to: the role of each `name` in its table. */
function documentedRoles() {
  const rows = readFileSync('docs/operate/access.md', 'utf8').matchAll(/^\| `(\w+)` \|(.*)\|$/gm);
  const roles = new Map();
  for (const [, role, cells] of [...rows].filter(([, role]) => ROLES.includes(role)))
    for (const [, name] of cells.matchAll(/`([^`]+)`/g)) roles.set(name, role);
  return roles;
}

/** The status of a plain gRPC call with an empty request. OK as soon as anything is answered. */
function call(client, path, token) {
  const metadata = new Metadata();
  if (token) metadata.set('authorization', `Bearer ${token}`);
  const same = (bytes) => bytes;
  const stream = client.makeBidiStreamRequest(path, same, same, metadata);
  stream.end(Buffer.alloc(0));
  return new Promise((resolve) => {
    stream.on('data', () => resolve(status.OK)).on('error', () => {});
    stream.on('status', ({ code }) => resolve(code));
  }).finally(() => stream.cancel());
}

async function web(verb, path, authorization, body = undefined) {
  const headers = { 'content-type': 'application/json', ...(authorization && { authorization }) };
  const sent = request(cluster.dashboard + path, { method: verb, ca, headers, agent: false });
  const [response] = await once(sent.end(body), 'response');
  return { code: response.statusCode, headers: response.headers, body: await text(response) };
}

function openSocket(url, token) {
  const headers = token ? { authorization: `Bearer ${token}` } : {};
  const socket = new WebSocket(url, { ca, headers });
  return new Promise((resolve) => {
    socket.on('message', () => resolve(socket)).on('error', ({ message }) => resolve(message));
  });
}

test('every RPC is refused with no token, a wrong one and each weaker role', async ({ defer }) => {
  const { launcher } = JSON.parse(readFileSync(join(dir, 'cluster.json'), 'utf8'));
  const addresses = [launcher, ...cluster.processes()].map(({ address }) => address);
  const named = { 'grpc.ssl_target_name_override': 'localhost', 'grpc.enable_http_proxy': 0 };
  const servers = addresses.map((address) => new Client(address, credentials.createSsl(ca), named));
  for (const server of servers) defer(() => server.close());
  const roles = documentedRoles();
  const paths = everyRpc();
  assert.ok(paths.length > 40);
  // These would wait for more, or act on an empty request. Other tests call them as they should be.
  const notTried = /Launcher\/(Stop|AddNode)$|Replication|Reflection/;
  for (const path of paths) {
    const role = roles.get(path.split('.').at(-1));
    assert.ok(role, `docs/operate/access.md gives no role for ${path}`);
    let serving = 0;
    for (const server of servers) {
      const bare = await call(server, path, undefined);
      if (bare === status.UNIMPLEMENTED) continue;
      serving++;
      assert.is(bare, status.UNAUTHENTICATED, `${path} with no token`);
      assert.is(await call(server, path, newToken()), status.UNAUTHENTICATED, `${path}, wrong`);
      for (const weak of weakerThan(role))
        assert.is(await call(server, path, tokens[weak]), status.PERMISSION_DENIED, path + weak);
      if (notTried.test(path)) continue;
      const code = await call(server, path, tokens[role]);
      assert.not.ok([status.UNAUTHENTICATED, status.PERMISSION_DENIED].includes(code), path);
    }
    // Only the launcher of a Valkey or Redis cluster has a peer to describe.
    assert.is(serving > 0, !path.endsWith('/DescribePeer'), `Who serves ${path}?`);
  }
  assert.equal(cluster.crashes, []);
});

test('a framed call is refused as its RPC is', async ({ defer }) => {
  const node = (await cluster.status()).nodes[0].address;
  const roles = documentedRoles();
  const methods = [RECORDS, REPLICATION, COORDINATOR].flatMap(Object.values);
  const framed = methods.filter(({ isFramed }) => isFramed);
  assert.is(framed.length, 4);
  for (const method of framed) {
    const service = method.service.split('.').at(-1);
    const codeWith = (access) => {
      const host = createProcessHost('guest', { access });
      defer(() => host.close());
      const stream = host.call(service === 'Coordinator' ? cluster.coordinator : node, method);
      stream.send({});
      return new Promise((resolve) =>
        stream.listen({ message: () => resolve('ok'), close: (error) => resolve(error?.code) }),
      );
    };
    const withToken = (token) => codeWith(clientAccess({ tlsCa: options.tlsCert, token }, ''));
    assert.is(await codeWith({}), 'UNREACHABLE');
    assert.is(await withToken(undefined), 'NOT_AUTHENTICATED');
    assert.is(await withToken(newToken()), 'NOT_AUTHENTICATED');
    for (const weak of weakerThan(roles.get(`${service}/${method.name}`)))
      assert.is(await withToken(tokens[weak]), 'ROLE_VIOLATION', `${method.name} as ${weak}`);
  }
});

test('an RPC with no stated role is refused to everybody', async ({ defer }) => {
  const host = createProcessHost('n1', { access: launcherAccess(options) });
  defer(() => host.close());
  const added = method('Records/Added', 'neither', wire.Empty, wire.Empty);
  const address = await host.serve([unaryRoute(added, () => ({}))]);
  assert.is((await failureOf(callUnary(host, address, added, {}, 5000))).code, 'ROLE_VIOLATION');
});

test('every route and socket is refused with no token, a wrong one and a weaker role', async () => {
  const routes = [...documentedRoles()].filter(([name]) => /^(GET|POST) /.test(name));
  assert.is(routes.length, 4);
  const basic = (token) => `Basic ${btoa(`anyone:${token}`)}`;
  const others = [
    ['GET /unheard-of', 'read'],
    ['HEAD /metrics', 'read'],
    ['GET /actions', 'admin'],
    ['PUT /unheard-of', 'admin'],
  ];
  for (const [name, role] of [...routes, ...others]) {
    const [verb, path] = name.replace('/N', '/0').split(' ');
    const body = verb === 'POST' ? '{"do":"heal"}' : undefined;
    const bare = await web(verb, path, undefined, body);
    assert.is(bare.code, 401, name);
    assert.match(bare.headers['www-authenticate'], 'Basic');
    for (const shown of [(token) => `Bearer ${token}`, basic]) {
      assert.is((await web(verb, path, shown(newToken()), body)).code, 401, name);
      for (const weak of weakerThan(role))
        assert.is((await web(verb, path, shown(tokens[weak]), body)).code, 403, name);
      const { code } = await web(verb, path, shown(tokens[role]), body);
      assert.is(code < 300, !others.some(([other]) => other === name) || verb === 'HEAD', name);
    }
  }
  for (const url of [feed, `${feed}/summary`, `${cluster.dashboard}/view`]) {
    assert.match(url, /^(wss|https):/);
    assert.match(await openSocket(url, undefined), '401');
    assert.match(await openSocket(url, newToken()), '401');
    (await openSocket(url, tokens.read)).terminate();
  }
});

test('nothing answers in the clear, and a client refuses a stranger', async ({ defer }) => {
  for (const url of [feed, cluster.dashboard])
    await failureOf(once(getInClear(url.replace(/^\w+/, 'http')), 'response'));
  const codeWith = async (more) => {
    const client = connect({ coordinator: cluster.coordinator, token: tokens.read, ...more });
    defer(() => client.close());
    return client.admin.status().then(
      () => 'ok',
      ({ code }) => code,
    );
  };
  assert.is(await codeWith({ tlsCa: options.tlsCert }), 'ok');
  assert.is(await codeWith({}), 'UNREACHABLE');
  assert.is(await codeWith({ tlsCa: (await certificate()).tlsCert }), 'NOT_AUTHENTICATED');
  assert.is(await codeWith({ tlsCa: 'system' }), 'NOT_AUTHENTICATED');

  const other = await certificate('DNS:elsewhere.test');
  const [cert, key] = [other.tlsCert, other.tlsKey].map((path) => readFileSync(path, 'utf8'));
  const misnamed = createProcessHost('n1', { access: { identity: { cert, key } } });
  defer(() => misnamed.close());
  const coordinator = await misnamed.serve([]);
  assert.is(await codeWith({ coordinator, tlsCa: other.tlsCert }), 'NOT_AUTHENTICATED');
});

test('a user can be added to a running cluster, and removal ends open calls', async () => {
  const token = addUser(options.users, { name: 'guest', role: 'write' });
  const client = cluster.client({ token });
  const eventually = async (attempt) => {
    for (;;) {
      const outcome = await attempt();
      if (outcome) return outcome;
      await new Promise((resolve) => setTimeout(resolve, 50));
    }
  };
  await eventually(() => client.put('users', 1, { a: 1 }).catch(() => false));
  const closed = [];
  for (const url of [feed, `${cluster.dashboard}/view`]) {
    const socket = await eventually(() => openSocket(url, token).then((it) => it.on && it));
    closed.push(once(socket, 'close'));
  }
  removeUser(options.users, 'guest');
  await Promise.all(closed);
  const error = await eventually(() =>
    client.get('users', 1).then(
      () => false,
      (error) => error,
    ),
  );
  assert.is(error.resultCode, 80);
});

test('the cluster stops', async () => {
  await cluster.stop();
  assert.equal(cluster.crashes, []);
});

test.run();
