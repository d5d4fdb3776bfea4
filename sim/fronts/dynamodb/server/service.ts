// From an HTTP request to its reply: who sent it, which operation it is, and what an error becomes.

import { ShardlabError } from '../../../../proto/base/errors.js';
import { NO_BYTES } from '../../../../proto/base/wire.js';
import { type Role, rankOf } from '../../../../proto/host/roles.js';
import type { Client } from '../../../client/client.js';
import type { FrontContext } from '../../front.js';
import { throttled } from '../faults/capacity.js';
import { featureOf, OPERATIONS, type Operation } from '../operations/operations.js';
import { DynamoError, invalid } from '../wire/errors.js';
import { unreadable } from '../wire/shapes.js';
import { SWEEP_MS, sweepExpired } from './expiry-sweep.js';
import { Call, Gateway } from './gateway.js';

const TARGET_PREFIX = 'DynamoDB_20120810.';
const DEFAULT_REGION = 'us-east-1';

export type Headers = Readonly<Record<string, string | string[] | undefined>>;

export interface Reply {
  readonly status: number;
  readonly body: Buffer;
}

/** A request whose headers have been accepted. */
export interface Admitted {
  readonly bytes: Operation['bytes'];
  answer(body: Buffer): Promise<Reply>;
}

export class Service {
  private readonly gateway: Gateway;
  /** The sweep has no rights of its own, and borrows those of the last user who may write. */
  private writerToken: string | undefined;
  private isSweeping = false;

  constructor(private readonly context: FrontContext) {
    this.gateway = new Gateway(context);
  }

  /** Gives a reply in its place if it is refused. No signature is checked: a token is the secret. */
  admit(headers: Headers): Admitted | Reply {
    try {
      const operation = operationOf(String(headers['x-amz-target']));
      const { keyId, region } = credentialOf(headers);
      const token = (headers['x-amz-security-token'] as string | undefined) ?? keyId;
      const client = this.clientFor(
        token,
        operation.role,
        String(headers['x-amz-target']).slice(TARGET_PREFIX.length),
      );
      return {
        bytes: operation.bytes,
        answer: (body) =>
          run(operation, new Call(this.gateway, client, body, region)).catch(replyOf),
      };
    } catch (error) {
      return replyOf(error);
    }
  }

  private clientFor(token: string, role: Role, operation: string): Client {
    const user = this.context.host.users?.admit(token, role, operation);
    if (user instanceof ShardlabError) throw user;
    if (!user || rankOf(user) >= rankOf({ ...user, role: 'write' })) this.writerToken = token;
    if (!this.isSweeping) this.sweepLater();
    return this.context.clientOf(token);
  }

  private sweepLater(): void {
    const { host, clientOf } = this.context;
    this.isSweeping = true;
    host.after(SWEEP_MS, async () => {
      const token = this.writerToken;
      const isRevoked = host.users?.admit(token, 'write', 'The sweep') instanceof ShardlabError;
      if (token !== undefined && !isRevoked)
        await sweepExpired(new Call(this.gateway, clientOf(token), NO_BYTES, DEFAULT_REGION));
      this.sweepLater();
    });
  }
}

function operationOf(target: string): Operation {
  const operation =
    target.startsWith(TARGET_PREFIX) && OPERATIONS.get(target.slice(TARGET_PREFIX.length));
  if (operation) return operation;
  const what = featureOf(target) ?? `the operation ${JSON.stringify(target.slice(0, 100))}`;
  throw new DynamoError(
    'UnknownOperationException',
    `Shardlab does not support ${what}. Nothing was applied.`,
  );
}

function credentialOf({ authorization }: Headers): { keyId: string; region: string } {
  const header = String(authorization).trim();
  if (!header.startsWith('AWS4-'))
    throw new DynamoError(
      'MissingAuthenticationTokenException',
      'Request is missing Authentication Token',
    );
  const lacking = ['Credential', 'Signature', 'SignedHeaders'].filter(
    (name) => !header.includes(`${name}=`),
  );
  if (lacking.length > 0) {
    const message = lacking
      .map((name) => `Authorization header requires '${name}' parameter.`)
      .join(' ');
    throw new DynamoError('IncompleteSignatureException', message);
  }
  const [keyId, , region = ''] = header.split('Credential=')[1].split('/');
  return { keyId, region: /^[\w-]{1,64}$/.test(region) ? region : DEFAULT_REGION };
}

async function run(operation: Operation, call: Call): Promise<Reply> {
  const reply = await operation.run(call, parsed(call.body));
  return { status: 200, body: Buffer.isBuffer(reply) ? reply : Buffer.from(JSON.stringify(reply)) };
}

function parsed(body: Buffer): object {
  let given: unknown;
  try {
    given = JSON.parse(body.toString());
  } catch {
    throw unreadable();
  }
  if (typeof given !== 'object' || given === null) throw unreadable();
  return given;
}

/** Throws what is no refusal but a bug. */
export function replyOf(error: unknown): Reply {
  const refusal = error instanceof ShardlabError ? translated(error) : error;
  if (!(refusal instanceof DynamoError)) throw error;
  return { status: refusal.status, body: Buffer.from(JSON.stringify(refusal.body)) };
}

function translated({ code, message, badInput }: ShardlabError): DynamoError {
  if (code === 'NOT_AUTHENTICATED') {
    const fix = 'Give a Shardlab token as the session token, or as the access key id.';
    return new DynamoError(
      'UnrecognizedClientException',
      `The security token included in the request is invalid. ${fix}`,
    );
  }
  if (code === 'ROLE_VIOLATION') return new DynamoError('AccessDeniedException', message);
  if (code === 'QUOTA_EXCEEDED') return throttled();
  if (code === 'TOO_MANY_INDEXES') return new DynamoError('LimitExceededException', message);
  return badInput || code === 'WRONG_TYPE'
    ? invalid(message)
    : new DynamoError('InternalServerError', message);
}
