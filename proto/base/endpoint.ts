import { badInput, type ShardlabError } from './errors.js';

/** Where a process's servers listen, and by what name others reach them. */
export interface Endpoint {
  /** An IP address of this machine, or 0.0.0.0 or :: for all of them. */
  readonly bind: string;
  /** A host name or an IP address. */
  readonly advertise: string;
}

export const LOOPBACK: Endpoint = { bind: '127.0.0.1', advertise: '127.0.0.1' };

/** "host:port", with an IPv6 address in brackets. */
export function hostAndPort(host: string, port: number): string {
  return `${host.includes(':') ? `[${host}]` : host}:${port}`;
}

/** The error for a server that could not listen. `reason` holds the system's code. */
export function cannotListen(bind: string, port: number, reason: string): ShardlabError {
  if (/EADDRNOTAVAIL|EAFNOSUPPORT/.test(reason))
    return badInput(`${bind} is not an address of this machine. Give another --bind.`);
  const cause = reason.includes('EADDRINUSE') ? 'is in use' : 'cannot be opened';
  return badInput(`Port ${port} ${cause}. Give another, or 0 to pick a free one.`);
}
