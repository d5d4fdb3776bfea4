import type { ByteStream } from '../../../../proto/host/byte-stream.js';
import type { Timer } from '../../../../proto/host/host.js';
import { LINGER_MS } from '../../connection-limit.js';
import type { FrontContext } from '../../front.js';
import { Connection } from './connection.js';
import { Gateway } from './gateway.js';

export function startGateway({
  host,
  clientOf,
  served,
  faults,
}: FrontContext): (stream: ByteStream) => void {
  const gateway = new Gateway(host, clientOf, host.users, faults);
  gateway.onAnswer = served;
  return acceptFor(gateway);
}

export function acceptFor(gateway: Gateway): (stream: ByteStream) => void {
  const { host } = gateway;
  return (stream) => {
    let linger: Timer | undefined;
    let isOpen = true;
    const close = (): void => {
      if (!isOpen) return;
      isOpen = false;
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
  };
}
