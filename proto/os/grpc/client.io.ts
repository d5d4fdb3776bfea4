import { isIP } from 'node:net';
import { checkServerIdentity, createSecureContext, type SecureContext } from 'node:tls';
import {
  type ChannelOptions,
  Client,
  type ClientDuplexStream,
  credentials,
  Metadata,
  type StatusObject,
  status,
} from '@grpc/grpc-js';
import { isErrorCode, ShardlabError } from '../../base/errors.js';
import { MAX_MESSAGE_BYTES } from '../../base/limits.js';
import { type Method, RECORDS } from '../../base/methods.js';
import type { Stream } from '../../host/host.js';
import { type Access, trustOf } from '../access/access.io.js';
import { cannotReach } from '../call-end.js';
import {
  CALLER_KEY,
  CODE_KEY,
  FLOW_WINDOW_BYTES,
  GrpcStream,
  MESSAGE_KEY,
  sameBytes,
  TOKEN_KEY,
} from './stream.io.js';

const IDLE_CONNECTION_MS = 30_000;

const CHANNEL_OPTIONS: ChannelOptions = {
  'grpc.max_receive_message_length': MAX_MESSAGE_BYTES,
  'grpc-node.flow_control_window': FLOW_WINDOW_BYTES,
  'grpc.keepalive_time_ms': 10_000,
  'grpc.keepalive_timeout_ms': 20_000,
  'grpc.initial_reconnect_backoff_ms': 50,
  'grpc.max_reconnect_backoff_ms': 250,
  'grpc.use_local_subchannel_pool': 1,
  // A proxy variable would capture loopback too.
  'grpc.enable_http_proxy': 0,
  // Only the caller knows whether a message may be sent twice.
  'grpc.enable_retries': 0,
  'grpc.enable_channelz': 0,
  'grpc.service_config_disable_resolution': 1,
};

interface Connection {
  readonly client: Client;
  readonly calls: Set<ClientDuplexStream<Buffer, Buffer>>;
  idle?: NodeJS.Timeout;
}

/** A host's outgoing calls, and the connections that they share. */
export class GrpcClient {
  /** The connections that take new calls. */
  private readonly current = new Map<string, Connection>();
  private readonly open = new Set<Connection>();
  private trust: SecureContext | undefined;
  private closed = false;

  constructor(
    private readonly caller: string,
    private readonly crash: (error: unknown) => void,
    private readonly access: Access,
  ) {}

  call<Request, Response, Sent>(
    address: string,
    method: Method<Request, Response, Sent>,
  ): Stream<Sent, Response> {
    // Scans get a connection of their own, so that small messages never queue behind them.
    const key = method.name === RECORDS.scan.name ? `${address} ${method.name}` : address;
    const connection = this.current.get(key) ?? this.connect(key, address);
    const metadata = new Metadata();
    metadata.set(CALLER_KEY, this.caller);
    if (this.access.token) metadata.set(TOKEN_KEY, `Bearer ${this.access.token}`);
    const path = `/${method.service}/${method.name}`;
    const duplex = connection.client.makeBidiStreamRequest(path, sameBytes, sameBytes, metadata);
    clearTimeout(connection.idle);
    connection.calls.add(duplex);
    duplex.on('status', ({ code }: StatusObject) => {
      connection.calls.delete(duplex);
      // The next call dials afresh, instead of failing while this connection backs off.
      if (code === status.UNAVAILABLE || this.closed) this.retire(key, connection);
      if (connection.calls.size > 0) return;
      if (this.current.get(key) !== connection) this.release(key, connection);
      else {
        connection.idle = setTimeout(() => this.release(key, connection), IDLE_CONNECTION_MS);
        connection.idle.unref();
      }
    });
    const stream = new ClientStream(duplex, address, method, this.crash);
    if (this.closed) duplex.cancel();
    return stream;
  }

  /** Breaks every call, and every later one. */
  close(): void {
    this.closed = true;
    for (const [key, connection] of this.current) {
      if (connection.calls.size === 0) this.release(key, connection);
    }
    for (const { calls } of this.open) for (const call of calls) call.cancel();
  }

  private connect(key: string, address: string): Connection {
    const client = this.access.ca
      ? this.dialTls(address)
      : new Client(`dns:${address}`, credentials.createInsecure(), CHANNEL_OPTIONS);
    const connection: Connection = { client, calls: new Set() };
    this.current.set(key, connection);
    this.open.add(connection);
    return connection;
  }

  private dialTls(address: string): Client {
    const host = address.replace(/:\d+$|[[\]]/g, '');
    this.trust ??= createSecureContext({ ca: trustOf(this.access) });
    const secure = credentials.createFromSecureContext(this.trust, {
      checkServerIdentity: (_name, certificate) => checkServerIdentity(host, certificate),
    });
    // grpc-js would send an IP address as the server's name, which TLS forbids.
    const name = isIP(host) ? { 'grpc.ssl_target_name_override': 'shardlab' } : {};
    return new Client(`dns:${address}`, secure, { ...CHANNEL_OPTIONS, ...name });
  }

  private retire(key: string, connection: Connection): void {
    if (this.current.get(key) === connection) this.current.delete(key);
  }

  private release(key: string, connection: Connection): void {
    this.retire(key, connection);
    this.open.delete(connection);
    clearTimeout(connection.idle);
    connection.client.close();
  }
}

class ClientStream<Sent, Response> extends GrpcStream<Sent, Response> {
  constructor(
    private readonly call: ClientDuplexStream<Buffer, Buffer>,
    address: string,
    method: Method<unknown, Response, Sent>,
    crash: (error: unknown) => void,
  ) {
    super(call, { outgoing: method.request, incoming: method.response, name: method.name }, crash);
    // The status says it all, and a broken call gives "error" and then "end" as well.
    call.on('error', () => {});
    call.on('status', (result: StatusObject) => {
      const error = errorOf(result, address);
      if (result.code === status.OK) call.on('end', () => this.ended(error));
      else this.ended(error);
    });
  }

  protected hangUp(): void {
    this.call.cancel();
  }
}

function errorOf(result: StatusObject, address: string): ShardlabError | undefined {
  const code = String(result.metadata.get(CODE_KEY)[0]);
  if (isErrorCode(code)) {
    return new ShardlabError(code, String(result.metadata.get(MESSAGE_KEY)[0] ?? result.details));
  }
  if (result.code === status.OK) return undefined;
  const doubt =
    /Last error: (?:Error[^:]*: )?(.*certificate.*?)\.? *(?:Resolution note.*)?$/is.exec(
      result.details,
    )?.[1];
  return cannotReach(address, doubt ?? result.details);
}
