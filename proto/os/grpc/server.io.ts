import type { Http2Server, ServerHttp2Stream } from 'node:http2';
import type { Socket } from 'node:net';
import {
  Metadata,
  Server,
  ServerCredentials,
  type ServerDuplexStream,
  ServerInterceptingCall,
  type ServerInterceptor,
  status,
} from '@grpc/grpc-js';
import { badInput, ShardlabError } from '../../base/errors.js';
import { MAX_MESSAGE_BYTES } from '../../base/limits.js';
import type { Method } from '../../base/methods.js';
import type { Call, Route } from '../../host/host.js';
import { type Keyring, tokenOf } from '../../host/keyring.js';
import { roleFor, type User } from '../../host/roles.js';
import { guarded } from '../../rpc/calls.js';
import { accessChanged, callerLeft, messageTooBig } from '../call-end.js';
import { FRAME_HEADER_BYTES, withHeader } from '../framed/frames.js';
import { addStandardServices } from './standard-services.io.js';
import {
  CALLER_KEY,
  CODE_KEY,
  FLOW_WINDOW_BYTES,
  GrpcStream,
  MESSAGE_KEY,
  sameBytes,
  TOKEN_KEY,
} from './stream.io.js';

/** An error travels in trailers, of which other gRPC libraries take only 8 KiB. */
const MAX_ERROR_BYTES = 1800;
/** A gRPC message has a frame's header, with this flag as its kind. */
const UNCOMPRESSED = 0;

/** Gives what takes a connection, and serves `routes`, health and reflection on it. */
export function grpcServer(
  routes: readonly Route[],
  users: Keyring | undefined,
  crash: (error: unknown) => void,
): (socket: Socket) => void {
  const server = new Server({
    'grpc.max_receive_message_length': MAX_MESSAGE_BYTES,
    'grpc.enable_channelz': 0,
    interceptors: [nameOversizedMessages],
  });
  for (const route of routes) {
    const { method, handle } = guarded(route, users);
    const accept = (duplex: ServerDuplexStream<Buffer, Buffer>): void => {
      try {
        const stream = new ServerStream(duplex, method, crash);
        handle(stream);
        if (users && stream.user) stream.endWithToken(users);
      } catch (error) {
        crash(error);
      }
    };
    server.register(`/${method.service}/${method.name}`, accept, sameBytes, sameBytes, 'bidi');
  }
  addStandardServices(
    server,
    [...new Set(routes.map(({ method }) => method.service))],
    (path, metadata) => {
      const [, service, name] = path.split('/');
      const user = users?.admit(tokenOf(metadata.get(TOKEN_KEY)[0]), roleFor(service, name), name);
      return user instanceof ShardlabError ? statusOf(user) : undefined;
    },
  );
  // Any TLS has been taken off by then.
  const { injectConnection } = server.createConnectionInjector(ServerCredentials.createInsecure());
  const [listener] = (server as unknown as ServerInternals).http2Servers.keys();
  // grpc-js applies its window option to clients only, which holds uploads to 64 KiB at a time.
  listener.updateSettings({ initialWindowSize: FLOW_WINDOW_BYTES });
  listener.on('session', (session) => session.setLocalWindowSize(FLOW_WINDOW_BYTES));
  return injectConnection;
}

interface ServerInternals {
  http2Servers: Map<Http2Server, unknown>;
}

interface CallInternals {
  /** Past the one interceptor. */
  call: { nextCall: { stream: ServerHttp2Stream; serializeMessage(bytes: Buffer): Buffer } };
}

/** grpc-js refuses these itself, with the status that our clients read as "memory is full". */
const nameOversizedMessages: ServerInterceptor = (_method, call) => {
  const sendStatus = call.sendStatus.bind(call);
  call.sendStatus = (result) => {
    if (result.code !== status.RESOURCE_EXHAUSTED || result.metadata) return sendStatus(result);
    sendStatus(statusOf(messageTooBig()));
  };
  return new ServerInterceptingCall(call);
};

function statusOf(error: ShardlabError): { code: number; details: string; metadata: Metadata } {
  const message = Buffer.from(error.message).subarray(0, MAX_ERROR_BYTES);
  const metadata = new Metadata();
  metadata.set(CODE_KEY, error.code);
  metadata.set(MESSAGE_KEY, message);
  return { code: error.grpcStatus, details: message.toString(), metadata };
}

class ServerStream extends GrpcStream<unknown, unknown> implements Call<unknown, unknown> {
  readonly caller: string;
  readonly token: string | undefined;
  user: User | undefined;
  protected override readonly headerBytes = FRAME_HEADER_BYTES;
  private readonly outside: boolean;
  private requested = false;

  constructor(
    private readonly call: ServerDuplexStream<Buffer, Buffer>,
    private readonly method: Method<unknown, unknown>,
    crash: (error: unknown) => void,
  ) {
    super(call, { outgoing: method.response, incoming: method.request, name: method.name }, crash);
    // grpc-js would copy each message into a new buffer, to put this header before it.
    (call as unknown as CallInternals).call.nextCall.serializeMessage = (bytes) =>
      withHeader(UNCOMPRESSED, bytes);
    const [caller] = call.metadata.get(CALLER_KEY);
    this.outside = caller === undefined;
    this.caller = String(caller ?? 'client');
    this.token = tokenOf(call.metadata.get(TOKEN_KEY)[0]);
    call.on('cancelled', () => this.ended(callerLeft(this.caller)));
    call.on('end', () => {
      if (!this.requested) this.refuse(badInput(`${method.name} needs a request.`));
    });
  }

  endWithToken(users: Keyring): void {
    const end = (): void => this.refuse(accessChanged());
    // grpc-js says "cancelled" however a call ends.
    this.call.on('cancelled', users.whenRevoked(this.token, end));
  }

  protected override receive(bytes: Buffer): void {
    if (this.requested && this.method.streams !== 'both') {
      this.refuse(badInput(`${this.method.name} takes only one request.`));
    }
    this.requested = true;
    super.receive(bytes);
  }

  protected hangUp(error?: ShardlabError): void {
    if (!error) this.call.end();
    // A status would wait behind what is unread, and keep it in memory. grpc-js has no way to cancel.
    else if (error.code === 'UNREACHABLE' && !this.writable)
      (this.call as unknown as CallInternals).call.nextCall.stream.destroy();
    else if (this.outside) this.call.emit('error', statusOf(error));
    // A grpc-js client drops its unread messages on any status but OK. Our callers are promised
    // those messages, so they find the error in the trailers alone.
    else this.call.end(statusOf(error).metadata);
  }
}
