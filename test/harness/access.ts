import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { generate } from 'selfsigned';
import { addUser } from '../../proto/os/access/users-file.io.js';
import { temporaryFolder } from './cli.js';

/** A new self-signed certificate. Gives the paths `tlsCert` and `tlsKey`. */
export async function certificate(names = 'IP:127.0.0.1') {
  const folder = temporaryFolder();
  const [tlsCert, tlsKey] = ['cert.pem', 'key.pem'].map((name) => join(folder, name));
  const altNames = names
    .split(',')
    .map((name) => name.split(':'))
    .map(([kind, value]) => (kind === 'IP' ? { type: 7, ip: value } : { type: 2, value }));
  const made = await generate([{ name: 'commonName', value: 'test' }], {
    keyType: 'ec',
    algorithm: 'sha256',
    extensions: [
      { name: 'basicConstraints', cA: true },
      { name: 'subjectAltName', altNames },
    ],
  });
  writeFileSync(tlsCert, made.cert);
  writeFileSync(tlsKey, made.private, { mode: 0o600 });
  return { tlsCert, tlsKey };
}

/**
 * What a private cluster needs, as `options` and as `flags`. It has a user named after each role,
 * whose token is in `tokens` and in `tokenFiles`.
 */
export async function privateFiles(names = undefined) {
  const folder = temporaryFolder();
  const options = { ...(await certificate(names)), users: join(folder, 'users.json') };
  const [tokens, tokenFiles] = [{}, {}];
  for (const role of ['read', 'write', 'admin', 'node']) {
    tokens[role] = addUser(options.users, { name: role, role });
    tokenFiles[role] = join(folder, `${role}.token`);
    writeFileSync(tokenFiles[role], tokens[role], { mode: 0o600 });
  }
  const { tlsCert, tlsKey, users } = options;
  const flags = ['--tls-cert', tlsCert, '--tls-key', tlsKey, '--users', users];
  return { options, flags, tokens, tokenFiles };
}
