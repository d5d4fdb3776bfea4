import { BlockList, isIP } from 'node:net';
import { resolve } from 'node:path';
import { type Endpoint, LOOPBACK } from '../../../proto/base/endpoint.js';
import { badInput, ShardlabError } from '../../../proto/base/errors.js';
import { Keyring } from '../../../proto/host/keyring.js';
import type { Access } from '../../../proto/os/access/access.io.js';
import {
  isAnchored,
  isValidFor,
  readCertificates,
  readIdentity,
} from '../../../proto/os/access/certificates.io.js';
import { readSecret } from '../../../proto/os/access/guarded-file.io.js';
import { newToken, readUsers } from '../../../proto/os/access/users-file.io.js';

/** Who a client is, and whom it trusts. What is not given comes from the environment. */
export interface Credentials {
  /** By default the content of `tokenFile`, else SHARDLAB_TOKEN. */
  readonly token?: string;
  /** By default SHARDLAB_TOKEN_FILE. */
  readonly tokenFile?: string;
  /** Use TLS, and trust the certificates in this file, or "system". By default SHARDLAB_TLS_CA. */
  readonly tlsCa?: string;
  /** Let a token leave this machine without TLS. */
  readonly insecure?: boolean;
}

/** The paths of the files that make a cluster private. */
export interface ServerAccessOptions {
  /** Serve with TLS, under this certificate and `tlsKey`. */
  readonly tlsCert?: string;
  readonly tlsKey?: string;
  /** What signed the certificates of the cluster. By default `tlsCert` itself. */
  readonly tlsCa?: string;
  /** Admit only the users in this file. */
  readonly users?: string;
}

/** For calls to `address`. `local` is the state of a cluster that was found in its folder. */
export function clientAccess(
  options: Credentials,
  address: string,
  local?: { readonly ca?: string },
): Access {
  const token = tokenOf(options);
  if (local) return { token, ca: local.ca };
  const path = options.tlsCa || process.env.SHARDLAB_TLS_CA;
  if (path) return { token, ca: readCa(path) };
  const hosts = address.split(',').map((one) => one.replace(/:\d+$|[[\]]/g, ''));
  if (!token || isInsecure(options) || hosts.every(isLoopback)) return { token };
  throw badInput(
    `The token would travel to ${address} in the clear. Give --tls-ca, or --insecure to allow that.`,
  );
}

/** For a launcher and its processes, which share a new token that is never written down. */
export function launcherAccess(options: ServerAccessOptions): Access {
  const access = serverAccess(options, LOOPBACK.advertise);
  return access.usersFile ? { ...access, token: newToken(), isLaunched: true } : access;
}

/** For a process that is started by hand. A node gives the `coordinator` that it joins. */
export function serviceAccess(
  options: ServerAccessOptions & Credentials & { readonly coordinator?: string },
  { bind, advertise }: Endpoint,
): Access {
  const tlsCa = options.tlsCa || process.env.SHARDLAB_TLS_CA;
  const access = serverAccess({ ...options, tlsCa }, advertise);
  const { identity, usersFile } = access;
  if (!isLoopback(bind) && !(identity && usersFile) && !isInsecure(options)) {
    const lacks = [!identity && 'TLS (--tls-cert, --tls-key)', !usersFile && 'tokens (--users)'];
    throw badInput(
      `Listening on ${bind} needs ${lacks.filter(Boolean).join(' and ')}. ` +
        'Pass --insecure to go without, on a network that you trust.',
    );
  }
  const token =
    options.coordinator && !identity
      ? clientAccess(options, options.coordinator).token
      : tokenOf(options);
  if (!usersFile) {
    if (token) throw badInput('A token was given, but no --users to check the tokens of others.');
    return access;
  }
  if (new Keyring(readUsers(usersFile)).admit(token, 'node', '') instanceof ShardlabError) {
    throw badInput(
      `Give --token-file or SHARDLAB_TOKEN, with the token of a user in ${usersFile} whose role is node.`,
    );
  }
  return { ...access, token };
}

function serverAccess(options: ServerAccessOptions, advertise: string): Access {
  const { tlsCert, tlsKey, tlsCa, users } = options;
  for (const [name, path] of Object.entries({ tlsCert, tlsKey, tlsCa, users })) {
    // An unset shell variable must not open the cluster.
    const isPath = typeof path === 'string' && (path !== '' || name === 'tlsCa');
    if (path !== undefined && !isPath) throw badInput(`${name} must be the path of a file.`);
  }
  const usersFile = users && resolve(users);
  if (usersFile) readUsers(usersFile);
  if (!tlsCert && !tlsKey && !tlsCa) return { usersFile };
  if (!tlsCert || !tlsKey) throw badInput('To serve with TLS, give both --tls-cert and --tls-key.');
  const { cert, key } = readIdentity(tlsCert, tlsKey);
  if (!isValidFor(cert, advertise))
    throw badInput(`${tlsCert} is not valid for ${advertise}. Add that to its subjectAltName.`);
  const ca = tlsCa ? readCa(tlsCa) : cert;
  if (ca !== 'system' && !isAnchored(cert, ca)) {
    throw badInput(
      `${tlsCert} is not signed by ${tlsCa || 'itself'}. Give its authority's certificate with --tls-ca.`,
    );
  }
  return { usersFile, identity: { cert, key }, ca };
}

function tokenOf({ token, tokenFile }: Credentials): string | undefined {
  const { SHARDLAB_TOKEN, SHARDLAB_TOKEN_FILE } = process.env;
  const path = tokenFile || (SHARDLAB_TOKEN ? undefined : SHARDLAB_TOKEN_FILE);
  if (token !== undefined) return checkToken(token);
  if (path) return checkToken(readSecret(path, 'the token file'), path);
  return SHARDLAB_TOKEN ? checkToken(SHARDLAB_TOKEN, 'SHARDLAB_TOKEN') : undefined;
}

/** `source` names where the text came from. */
export function checkToken(text: string, source = 'The option "token"'): string {
  if (typeof text === 'string' && /^[!-~]{1,512}$/.test(text.trim())) return text.trim();
  throw badInput(
    `${source} holds no token. A token is one word, as "shardlab users add" writes it.`,
  );
}

function readCa(path: string): string {
  return path === 'system' ? path : readCertificates(path);
}

export function isInsecure({ insecure }: Credentials): boolean {
  return insecure ?? /^(1|true|yes|on)$/i.test(process.env.SHARDLAB_INSECURE ?? '');
}

export function isLoopback(host: string): boolean {
  if (!isIP(host)) return host.toLowerCase() === 'localhost';
  const loopback = new BlockList();
  loopback.addSubnet('127.0.0.0', 8);
  loopback.addAddress('::1', 'ipv6');
  return loopback.check(host, isIP(host) === 6 ? 'ipv6' : 'ipv4');
}
