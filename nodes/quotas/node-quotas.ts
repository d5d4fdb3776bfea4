import type { ShardlabError } from '../../proto/base/errors.js';
import { type QuotaKind, quotaExceeded } from '../../proto/host/quota.js';
import type { User } from '../../proto/host/roles.js';
import { BackgroundAccount } from './background-account.js';
import { RequestAccount } from './request-account.js';
import { type QuotaContext, QuotaSource } from './source.js';

interface Accounts {
  readonly source: QuotaSource;
  readonly requests: RequestAccount;
  readonly background: BackgroundAccount;
}

/** What a user's scans and jobs draw on. */
export type Allowance = Readonly<Record<QuotaKind, BackgroundAccount> & { user: string }>;

/** Holds users to their quotas on one node. docs/operate/access.md says how they add up. */
export class NodeQuotas {
  private readonly accounts = {
    read: new Map<string, Accounts>(),
    write: new Map<string, Accounts>(),
  };

  constructor(private readonly context: QuotaContext) {}

  /** A call's `user` is as it was when the call opened, and its quotas may have changed since. */
  limits({ name }: User, kind: QuotaKind): boolean {
    return this.accountsOf(name, kind).source.rate < Infinity;
  }

  /** Calls `decide` once, at once or later. */
  admit(
    user: User,
    kind: QuotaKind,
    records: number,
    decide: (refusal?: ShardlabError) => void,
  ): void {
    const present = this.context.host.users?.named(user.name) ?? user;
    this.accountsOf(user.name, kind).requests.admit(records, (isAdmitted) =>
      decide(isAdmitted ? undefined : quotaExceeded(present, kind, 'Slow down, and try again.')),
    );
  }

  allowanceOf(name: string | undefined): Allowance | undefined {
    if (!name) return undefined;
    return {
      user: name,
      read: this.accountsOf(name, 'read').background,
      write: this.accountsOf(name, 'write').background,
    };
  }

  private accountsOf(name: string, kind: QuotaKind): Accounts {
    const known = this.accounts[kind].get(name);
    if (known) return known;
    const source = new QuotaSource(this.context, name, kind);
    const made = {
      source,
      requests: new RequestAccount(source),
      background: new BackgroundAccount(source),
    };
    this.accounts[kind].set(name, made);
    return made;
  }
}
