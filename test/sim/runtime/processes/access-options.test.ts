import assert from 'node:assert/strict';
import { chmodSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { readUsers } from '../../../../proto/os/access/users-file.io.js';
import { etcdOptionsOf } from '../../../../sim/cli/options/etcd-options.js';
import {
  clientAccess,
  launcherAccess,
  serviceAccess,
} from '../../../../sim/runtime/processes/access-options.io.js';
import { certificate, privateFiles } from '../../../harness/access.js';
import { temporaryFolder } from '../../../harness/cli.js';
import { tests } from '../../../harness/suite.js';

const test = tests();
const { options, tokens } = await privateFiles();
const { tlsCert, tlsKey, users } = options;
const folder = temporaryFolder();
let files = 0;

function fileOf(text, mode = 0o600) {
  const path = join(folder, `file-${++files}`);
  writeFileSync(path, text);
  chmodSync(path, mode);
  return path;
}

const copyOf = (path, mode) => fileOf(readFileSync(path), mode);
const refused = (act, message) => assert.throws(act, { code: 'PARAMETER', message });

test('listening beyond loopback needs both TLS and users, or --insecure', () => {
  const endpoint = { bind: '0.0.0.0', advertise: '127.0.0.1' };
  const token = tokens.node;
  refused(() => serviceAccess({}, endpoint), /needs TLS .* and tokens/);
  refused(() => serviceAccess({ tlsCert, tlsKey }, endpoint), /needs tokens/);
  refused(() => serviceAccess({ users, token }, endpoint), /needs TLS/);
  refused(() => serviceAccess({ ...options, token: tokens.admin }, endpoint), /role is node/);
  assert.equal(serviceAccess({ ...options, token }, endpoint).token, token);
  assert.equal(serviceAccess({ insecure: true }, endpoint).identity, undefined);
});

test('a token goes in the clear only if every coordinator is on loopback', () => {
  const token = tokens.read;
  assert.deepEqual(clientAccess({ token }, '127.0.0.1:1,localhost:2,[::1]:3'), { token });
  for (const address of ['far.test:1', '127.0.0.1:1,far.test:2', 'far.test:1,127.0.0.1:2']) {
    refused(() => clientAccess({ token }, address), /in the clear/);
    assert.deepEqual(clientAccess({ token, insecure: true }, address), { token });
  }
});

test('a secret that anyone can read is refused, and a users file that anyone can change', () => {
  const key = copyOf(tlsKey, 0o644);
  const etcd = { etcd: 'https://127.0.0.1:1', etcdCa: tlsCert, etcdCert: tlsCert };
  refused(() => launcherAccess({ tlsCert, tlsKey: key }), /can read the TLS key/);
  refused(() => etcdOptionsOf({ ...etcd, etcdKey: key }), /can read the TLS key/);
  assert.deepEqual(
    etcdOptionsOf({ ...etcd, etcdKey: tlsKey }).credentials.privateKey,
    readFileSync(tlsKey),
  );
  const tokenFile = fileOf(tokens.read, 0o644);
  refused(() => clientAccess({ tokenFile }, '127.0.0.1:1'), /can read the token file/);
  refused(() => launcherAccess({ users: copyOf(users, 0o666) }), /can change the users file/);
});

test('a wrong file is refused by its name, and no secret is repeated', async () => {
  const other = await certificate('DNS:elsewhere.test');
  const empty = fileOf('');
  refused(() => launcherAccess({ tlsCert, tlsKey: other.tlsKey }), /key.pem is not the key of/);
  refused(() => launcherAccess(other), /not valid for 127.0.0.1/);
  refused(() => launcherAccess({ tlsCert, tlsKey, tlsCa: other.tlsCert }), /not signed by/);
  refused(() => etcdOptionsOf({ etcd: 'https://127.0.0.1:1', etcdCa: users }), /no certificate/);
  refused(() => clientAccess({ tokenFile: empty }, '127.0.0.1:1'), /file-\d+ holds no token/);
  refused(() => clientAccess({ tokenFile: tokens.read }, '127.0.0.1:1'), /: Give its path.$/);
  const edited = (from, to) => fileOf(readFileSync(users, 'utf8').replace(from, to));
  refused(() => readUsers(edited('"write",', '"write",,')), /not valid JSON in line 10/);
  refused(() => readUsers(edited('"write"', '"a b"')), /"a b" cannot name a user/);
  refused(() => readUsers(fileOf(tokens.read)), /file-\d+ is not valid JSON\. "shardlab users/);
});

test.run();
