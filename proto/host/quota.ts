import { ShardlabError } from '../base/errors.js';
import type { User } from './roles.js';

export type QuotaKind = 'read' | 'write';

/** Records a second; Infinity for no limit. */
export function quotaOf(user: User | undefined, kind: QuotaKind): number {
  return (kind === 'read' ? user?.readQuota : user?.writeQuota) ?? Infinity;
}

export function quotaExceeded(user: User, kind: QuotaKind, advice: string): ShardlabError {
  const quota = `${user.name} may ${kind} ${quotaOf(user, kind)} records a second`;
  return new ShardlabError('QUOTA_EXCEEDED', `Quota exceeded: ${quota}. ${advice}`);
}

/** Refuses a scan or a job that asks for more than its user could ever have. */
export function checkRate(user: User | undefined, kind: QuotaKind, rps: number): void {
  if (user && rps > quotaOf(user, kind))
    throw quotaExceeded(user, kind, `Ask for less than ${rps}, or for no rate.`);
}
