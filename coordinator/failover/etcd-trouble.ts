/** Why etcd fails a request. Only `silent` may pass by itself. */
export type Trouble = 'full' | 'denied' | 'refused' | 'silent';

/** The cause and the way out. They name no address, since /ready tells them to anyone. */
export const TROUBLE_TEXTS: Record<Trouble, string> = {
  full:
    'etcd is at its space quota. Free some with "etcdctl compact" and "etcdctl defrag", ' +
    'then run "etcdctl alarm disarm".',
  denied:
    'etcd does not admit the coordinator. Give --etcd-user and --etcd-password-file, ' +
    'for a user who may read and write the keys under --etcd-prefix.',
  refused:
    'etcd refuses requests of the size that its defaults allow. ' +
    'Raise its --max-request-bytes and --max-txn-ops.',
  silent: "etcd does not answer. Start it or reconnect it; the coordinator's log has the error.",
};

/** etcd's status codes are too coarse for this, and its client library goes by the messages too. */
export function troubleOf({ message }: Error): Trouble {
  if (/database space exceeded/.test(message)) return 'full';
  if (/authentication failed|permission denied|user name is empty/.test(message)) return 'denied';
  return /request is too large|too many operations/.test(message) ? 'refused' : 'silent';
}
