import type { ByteStream } from '../../proto/host/byte-stream.js';
import type { Host } from '../../proto/host/host.js';
import { onEnded } from './on-ended.js';

/** How long a connection that we have ended may take to read its last reply. */
export const LINGER_MS = 10_000;

export interface ConnectionLimit {
  /** Open at once, in one process. */
  readonly most: number;
  /** What one more is told. Without this it is reset. */
  readonly refusal?: string;
}

export function withinLimit(
  host: Host,
  { most, refusal }: ConnectionLimit,
  accept: (stream: ByteStream) => void,
): (stream: ByteStream) => void {
  let open = 0;
  return (stream) => {
    if (open < most) {
      open++;
      accept(onEnded(stream, () => open--));
    } else if (refusal) {
      // To close with input unread would reset the connection, and lose the refusal.
      const linger = host.after(LINGER_MS, () => stream.reset());
      stream.listen({ data: () => {}, end: () => {}, close: () => linger.cancel() });
      stream.write(Buffer.from(refusal));
      stream.end();
    } else stream.reset();
  };
}
