import type { Command } from 'commander';
import type { ElectionOptions } from '../../../coordinator/failover/etcd-election.io.js';
import { badInput } from '../../../proto/base/errors.js';
import { readCertificates, readIdentity } from '../../../proto/os/access/certificates.io.js';
import { readSecret } from '../../../proto/os/access/guarded-file.io.js';
import { isInsecure, isLoopback } from '../../runtime/processes/access-options.io.js';
import { duration } from './options.js';

export interface EtcdFlags {
  etcd?: string;
  etcdPrefix?: string;
  etcdLease?: number;
  etcdCa?: string;
  etcdCert?: string;
  etcdKey?: string;
  etcdUser?: string;
  etcdPasswordFile?: string;
  readonly insecure?: boolean;
}

export function withEtcdOptions(command: Command): Command {
  return command
    .option('--etcd <url,...>', 'elect a leader through etcd, and keep the state there')
    .option('--etcd-prefix <key>', 'tells clusters that share an etcd apart (default: /shardlab)')
    .option('--etcd-lease <duration>', 'how long a silent leader leads (default: 3s)', duration)
    .option('--etcd-ca <file>', "the authority that signed etcd's certificate")
    .option('--etcd-cert <file>', 'a client certificate for etcd')
    .option('--etcd-key <file>', "that certificate's key")
    .option('--etcd-user <name>', 'log in to etcd as this user')
    .option(
      '--etcd-password-file <file>',
      'holds the password (default: $SHARDLAB_ETCD_PASSWORD is it)',
    );
}

export function etcdOptionsOf(flags: EtcdFlags): ElectionOptions | undefined {
  const { etcd, etcdPrefix = '/shardlab', etcdLease = 3000 } = flags;
  if (etcd === undefined) {
    if (Object.keys(flags).some((name) => name.startsWith('etcd')))
      throw badInput('The --etcd-… options need --etcd URL.');
    return undefined;
  }
  const urls = etcd.split(',').map((url) => url.trim().replace(/\/$/, ''));
  // The text is not repeated, since a URL may hold a password.
  if (
    !urls.every((url) => /^https?:\/\/([\w.-]+|\[[\da-f:]+\]):\d+$/i.test(url) && URL.canParse(url))
  )
    throw badInput(
      '--etcd takes URLs such as http://10.0.0.5:2379, with commas between. For a user, give --etcd-user.',
    );
  if (!/^\/?[\w.-]+(\/[\w.-]+)*$/.test(etcdPrefix))
    throw badInput(`--etcd-prefix takes a path such as /shardlab/blue, not "${etcdPrefix}".`);
  const leaseSeconds = etcdLease / 1000;
  if (!Number.isInteger(leaseSeconds) || leaseSeconds < 2 || leaseSeconds > 600)
    throw badInput('--etcd-lease takes whole seconds, from 2s to 10m.');
  const [credentials, login] = [credentialsOf(urls, flags), loginOf(urls, flags)];
  return { urls, prefix: etcdPrefix, leaseSeconds, credentials, login };
}

/** No flag takes the password itself, since anyone on the machine can read a command line. */
function loginOf(urls: readonly string[], flags: EtcdFlags): ElectionOptions['login'] {
  const { etcdUser: username, etcdPasswordFile: file } = flags;
  const password = file
    ? readSecret(file, "etcd's password file").replace(/\r?\n$/, '')
    : process.env.SHARDLAB_ETCD_PASSWORD;
  if (!username && !password && !file) return undefined;
  if (username?.includes(':'))
    throw badInput('--etcd-user takes only the name. Put the password in --etcd-password-file.');
  if (!username || !password) {
    throw badInput(
      'To log in to etcd, give --etcd-user, and the password in --etcd-password-file or SHARDLAB_ETCD_PASSWORD.',
    );
  }
  const exposed = urls.find(
    (url) => /^http:/i.test(url) && !isLoopback(new URL(url).hostname.replace(/[[\]]/g, '')),
  );
  if (exposed && !isInsecure(flags)) {
    throw badInput(
      `The password would travel to ${exposed} in the clear. Give https URLs, or --insecure to allow that.`,
    );
  }
  return { username, password };
}

function credentialsOf(
  urls: readonly string[],
  { etcdCa, etcdCert, etcdKey }: EtcdFlags,
): ElectionOptions['credentials'] {
  if (!etcdCa && !etcdCert && !etcdKey) return undefined;
  if (!etcdCa || !etcdCert !== !etcdKey || !urls.every((url) => url.startsWith('https:'))) {
    throw badInput(
      'For TLS to etcd, give https URLs and --etcd-ca, and both or neither of --etcd-cert and --etcd-key.',
    );
  }
  const identity = etcdCert && etcdKey ? readIdentity(etcdCert, etcdKey) : undefined;
  return {
    rootCertificate: Buffer.from(readCertificates(etcdCa)),
    certChain: identity && Buffer.from(identity.cert),
    privateKey: identity && Buffer.from(identity.key),
  };
}
