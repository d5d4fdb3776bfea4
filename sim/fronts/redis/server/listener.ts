import type { ByteStream } from '../../../../proto/host/byte-stream.js';
import type { Timer } from '../../../../proto/host/host.js';
import type { FrontContext } from '../../front.js';
import { Connection } from './connection.js';
import { Gateway } from './gateway.js';

const MAX_CONNECTIONS = 10_000;
/** How long a connection that we have ended may take to read its last replies. */
const LINGER_MS = 10_000;

export function startGateway({
  host,
  clientOf,
  served,
}: FrontContext): (stream: ByteStream) => void {
  const gateway = new Gateway(host, clientOf, host.users);
  gateway.onAnswer = served;
  return acceptFor(gateway);
}

export function acceptFor(gateway: Gateway): (stream: ByteStream) => void {
  const { host } = gateway;
  let open = 0;
  return (stream) => {
    let linger: Timer | undefined;
    let isOpen = true;
    const close = (): void => {
      if (!isOpen) return;
      isOpen = false;
      open--;
      linger?.cancel();
      connection.close();
    };
    const destroy = (): void => {
      stream.reset();
      close();
    };
    const connection = new Connection(gateway, {
      write: (bytes) => stream.write(bytes),
      get backlogBytes() {
        return stream.backlogBytes;
      },
      setReading: (isReading) => (isReading ? stream.resume() : stream.pause()),
      end() {
        stream.end();
        // To close with input unread would reset the connection, and lose the last reply.
        stream.resume();
        if (isOpen) linger = host.after(LINGER_MS, destroy);
      },
      destroy,
    });
    stream.listen({
      data: (bytes) => connection.receive(bytes),
      end: () => connection.endInput(),
      drain: (bytes) => connection.taken(bytes),
      close,
    });
    if (++open <= MAX_CONNECTIONS) return;
    stream.write(Buffer.from('-ERR max number of clients reached\r\n'));
    connection.close();
  };
}
