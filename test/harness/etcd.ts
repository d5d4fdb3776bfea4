import { spawn } from 'node:child_process';
import { temporaryFolder } from './cli.js';
import { freePorts } from './ports.js';

/** Starts an etcd of its own on free loopback ports, to be killed when the test ends. */
export async function startEtcd(defer, { flags = [], scheme = 'http' } = {}) {
  const [client, peer] = await freePorts(2);
  const [url, peerUrl] = [`${scheme}://127.0.0.1:${client}`, `http://127.0.0.1:${peer}`];
  const words = [
    ...['--name', 'test', '--data-dir', temporaryFolder(), '--initial-cluster', `test=${peerUrl}`],
    ...['--listen-client-urls', url, '--advertise-client-urls', url],
    ...['--listen-peer-urls', peerUrl, '--initial-advertise-peer-urls', peerUrl],
    ...flags,
  ];
  let child;
  let ended;
  const start = () =>
    new Promise((resolve, reject) => {
      let log = '';
      child = spawn('etcd', words, { stdio: ['ignore', 'ignore', 'pipe'] }).on('error', reject);
      ended = new Promise((end) => child.on('close', end));
      ended.then(() => reject(new Error(`etcd ended: ${log}`)));
      child.stderr.on('data', (text) => {
        log += text;
        if (log.includes('ready to serve client requests')) resolve();
      });
    });
  const kill = () => {
    child.kill('SIGKILL');
    return ended;
  };
  defer(kill);
  await start();
  return { url, start, kill };
}
