import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';
import { createInterface } from 'node:readline';
import { ShardlabError } from '../../../../proto/base/errors.js';

export const HOST = '127.0.0.1';
const STARTS = 3;
/** The shell ends the server, even a frozen one, when its input ends: however this process dies. */
const SCRIPT = `trap '' PIPE; exec 3<&0; made=
[ "$1" ] || made=$(mktemp -d) || exit; dir=\${1:-$made}; shift
"$@" --dir "$dir" & server=$!
(read -r _ <&3; kill -9 $server) >/dev/null 2>&1 & reader=$!
echo "pid $server"; wait $server; kill $reader; [ -z "$made" ] || rm -r "$made"`;

export interface ServerStart {
  readonly command: string;
  readonly settings: Readonly<Record<string, string | number>>;
  /** By default a temporary one, which goes with the server. */
  readonly dir?: string;
  log?(line: string): void;
}

/** A redis-server or valkey-server that listens on loopback. */
export interface ServerProcess {
  readonly pid: number;
  readonly port: number;
  readonly busPort: number;
  /** Resolves to its last words. */
  readonly ended: Promise<string>;
  kill(): Promise<void>;
}

/** Resolves once it takes connections. */
export async function startServer(start: ServerStart): Promise<ServerProcess> {
  for (let attempt = 1; ; attempt++) {
    try {
      return await startOn(start, await Promise.all([freePort(), freePort()]));
    } catch (error) {
      // Another process may take a port between its choice and its use.
      if (attempt === STARTS) throw error;
    }
  }
}

function startOn(start: ServerStart, [port, busPort]: number[]): Promise<ServerProcess> {
  const { command, dir = '', log } = start;
  const settings = { ...start.settings, bind: HOST, port, 'cluster-port': busPort };
  const flags = Object.entries(settings).flatMap(([name, value]) => [`--${name}`, `${value}`]);
  const shell = spawn('/bin/sh', ['-c', SCRIPT, 'sh', dir, command, ...flags], { detached: true });
  shell.stdin.on('error', () => {});
  let lastLine = '';
  let pid = 0;
  let isReady = false;
  const exited = once(shell, 'exit');
  const ended = exited.then(() => lastLine);
  const kill = async (): Promise<void> => {
    shell.stdin.end();
    await exited;
  };
  return new Promise((resolve, reject) => {
    for (const input of [shell.stdout, shell.stderr]) {
      createInterface({ input }).on('line', (line) => {
        if (line.startsWith('pid ')) pid = Number(line.slice(4));
        else if (input === shell.stdout || !isReady) {
          lastLine = line;
          log?.(line);
        }
        isReady ||= line.includes('Ready to accept connections');
        if (isReady && pid) resolve({ pid, port, busPort, ended, kill });
      });
    }
    shell.on('close', () =>
      reject(new ShardlabError('UNREACHABLE', `${command} did not start: ${lastLine}`)),
    );
  });
}

async function freePort(): Promise<number> {
  const server = createServer().listen(0, HOST);
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}
