import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { etcdOptionsOf } from '../../../../sim/cli/options/etcd-options.js';
import { temporaryFolder } from '../../../harness/cli.js';
import { tests } from '../../../harness/suite.js';

const test = tests();

function fileOf(text, mode = 0o600) {
  const path = join(temporaryFolder(), 'password');
  writeFileSync(path, text, { mode });
  return path;
}

test("etcd's password comes from a private file, and leaves the machine only under TLS", () => {
  const flags = {
    etcd: 'http://[::1]:2379',
    etcdUser: 'lab',
    etcdPasswordFile: fileOf('secret\r\n'),
  };
  const remote = 'http://etcd.test:2379';
  for (const change of [{}, { etcd: 'https://etcd.test:2379' }, { etcd: remote, insecure: true }]) {
    const { login } = etcdOptionsOf({ ...flags, ...change });
    assert.deepEqual(login, { username: 'lab', password: 'secret' });
  }
  for (const [change, advice] of [
    [{ etcd: remote }, /in the clear/],
    [{ etcd: 'http://lab:secret@etcd.test:2379' }, /give --etcd-user/],
    [{ etcdUser: 'lab:secret' }, /only the name/],
    [{ etcdUser: undefined }, /give --etcd-user/],
    [{ etcdPasswordFile: fileOf('\n') }, /the password in/],
    [{ etcdPasswordFile: fileOf('secret', 0o644) }, /chmod/],
  ]) {
    assert.throws(
      () => etcdOptionsOf({ ...flags, ...change }),
      ({ message }) => advice.test(message) && !message.includes('secret'),
    );
  }
});

test.run();
