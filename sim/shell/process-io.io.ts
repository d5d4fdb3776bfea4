import { createReadStream } from 'node:fs';
import { homedir } from 'node:os';
import { addAbortSignal } from 'node:stream';
import { badInput } from '../../proto/base/errors.js';
import { aborted } from '../../proto/rpc/router.js';
import { fileProblem } from '../transfer/text/source.js';
import type { ShellIo } from './shell-io.js';

let isOutputClosed = false;

export const PROCESS_IO: ShellIo = {
  get isOutputClosed() {
    return isOutputClosed;
  },
  write: (text) =>
    // A terminal takes text at once. Without a turn of the event loop, Ctrl-C would go unread.
    new Promise((resolve) =>
      process.stdout.write(text, (error) => {
        if (error) isOutputClosed = true;
        setImmediate(resolve);
      }),
    ),
  writeNote: (text) => process.stderr.write(text),
  elapsed: () => performance.now(),
  async *read(path, signal) {
    const decoder = new TextDecoder('utf-8', { fatal: true });
    try {
      const file = path.replace(/^~(?=\/)/, homedir);
      const stream = path === '-' ? process.stdin : createReadStream(file);
      for await (const bytes of addAbortSignal(signal, stream))
        yield decoder.decode(bytes, { stream: true });
      decoder.decode();
    } catch (error) {
      if (signal.aborted) throw aborted();
      const isEncoding = (error as { code?: string }).code === 'ERR_ENCODING_INVALID_ENCODED_DATA';
      const problem = isEncoding ? 'it is not UTF-8 text. Save it as UTF-8' : fileProblem(error);
      throw badInput(`Cannot read ${path === '-' ? 'standard input' : path}: ${problem}.`);
    }
  },
};
