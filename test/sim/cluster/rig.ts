import { method } from '../../../proto/base/methods.js';
import { sleep } from '../../../proto/host/time.js';
import { route } from '../../../proto/rpc/calls.js';
import { Driver } from '../../../sim/runtime/virtual/driver.io.js';
import { World } from '../../../sim/runtime/virtual/world.js';

const TEXT = { encode: (text, writer) => writer.raw(Buffer.from(text)), decode: String };

/** A method whose messages are plain text. */
export const TALK = method('Test/Talk', 'both', TEXT, TEXT);

/** A virtual world with no cluster in it. */
export function bareWorld(options = {}) {
  const world = new World(options);
  const driver = new Driver(world.scheduler);
  const crashes = [];
  const spawn = (name) => world.spawn(name, (error) => crashes.push([name, error.message]));
  const { host } = spawn('launcher');
  const run = (work, limitMs = 3_600_000) => driver.run(work, limitMs);
  const pass = (delayMs) => run(() => sleep(host, delayMs));
  return { world, driver, crashes, spawn, host, run, pass };
}

/** Listens to a stream. `heard` gets its messages and its close, and `times` when each came. */
export function tap(host, stream, onNews = () => {}) {
  const end = { stream, heard: [], times: [], drains: 0 };
  const note = (news) => {
    end.heard.push(news);
    end.times.push(host.elapsed());
    onNews(news, end);
  };
  stream.listen({
    message: note,
    close: (error) => note(`closed ${error?.code ?? 'OK'}`),
    drain: () => end.drains++,
  });
  return end;
}

/** Serves TALK. `calls` gets the server's end of each call. */
export async function serveTalk(host, onNews) {
  const calls = [];
  const address = await host.serve([route(TALK, (call) => calls.push(tap(host, call, onNews)))]);
  const dial = (caller, onReply) => tap(caller, caller.call(address, TALK), onReply);
  return { address, calls, dial };
}

/** Sends kilobyte messages until the stream pushes back. Returns how many it took. */
export function flood(stream) {
  let count = 0;
  for (; stream.writable && count < 100_000; count++) stream.send('x'.repeat(1024));
  return count;
}
