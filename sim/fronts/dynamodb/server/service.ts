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
  private readonly clients = new Map<string | undefined, Client>();
  /** The sweep has no rights of its own, and borrows those of the last user who may write. */
  private writer: Client | undefined;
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

  private clientFor(given: string, role: Role, operation: string): Client {
    const { users } = this.context.host;
    const user = users?.admit(given, role, operation);
    if (user instanceof ShardlabError) throw user;
    const token = users && given;
    const client = this.clients.get(token) ?? this.context.client({ token });
    if (!this.clients.has(token)) {
      this.clients.set(token, client);
      users?.whenRevoked(token, () => {
        this.clients.delete(token);
        if (this.writer === client) this.writer = undefined;
        client.close();
      });
    }
    if (!user || rankOf(user) >= rankOf({ ...user, role: 'write' })) this.writer = client;
    if (!this.isSweeping) this.sweepLater();
    return client;
  }

  private sweepLater(): void {
    this.isSweeping = true;
    this.context.host.after(SWEEP_MS, async () => {
      if (this.writer)
        await sweepExpired(new Call(this.gateway, this.writer, NO_BYTES, DEFAULT_REGION));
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
