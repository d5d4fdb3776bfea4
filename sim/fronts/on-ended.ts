import type { ByteStream } from '../../proto/host/byte-stream.js';

/** Calls `ended` once, when the stream closes or this end resets it. Use it before `listen`. */
export function onEnded(stream: ByteStream, ended: () => void): ByteStream {
  let isOpen = true;
  const end = (): void => {
    if (isOpen) ended();
    isOpen = false;
  };
  return {
    listen: (listener) =>
      stream.listen({
        data: (bytes) => listener.data(bytes),
        end: () => listener.end(),
        drain: (bytes) => listener.drain?.(bytes),
        close() {
          end();
          listener.close();
        },
      }),
    write: (bytes) => stream.write(bytes),
    get backlogBytes() {
      return stream.backlogBytes;
    },
    pause: () => stream.pause(),
    resume: () => stream.resume(),
    end: () => stream.end(),
    reset() {
      end();
      stream.reset();
    },
  };
}
