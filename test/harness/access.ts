import { execFileSync } from 'node:child_process';
import { chmodSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { addUser } from '../../proto/access/users-file.io.js';
import { temporaryFolder } from './cli.js';

/** A new self-signed certificate. Gives the paths `tlsCert` and `tlsKey`. */
export function certificate(names = 'IP:127.0.0.1') {
  const folder = temporaryFolder();
  const [tlsCert, tlsKey] = ['cert.pem', 'key.pem'].map((name) => join(folder, name));
  const words = 'req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -noenc -subj /CN=test';
  const files = ['-addext', `subjectAltName=${names}`, '-out', tlsCert, '-keyout', tlsKey];
  execFileSync('openssl', [...words.split(' '), ...files], { stdio: 'pipe' });
  chmodSync(tlsKey, 0o600);
  return { tlsCert, tlsKey };
}

/**
 * What a private cluster needs, as `options` and as `flags`. It has a user named after each role,
 * whose token is in `tokens` and in `tokenFiles`.
 */
export function privateFiles(names = undefined) {
  const folder = temporaryFolder();
  const options = { ...certificate(names), users: join(folder, 'users.json') };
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
