// The entry file of the thread that LeaseRenewer starts. It sends null once it runs, then log entries.
import { setTimeout as sleep } from 'node:timers/promises';
import { parentPort, workerData } from 'node:worker_threads';
import { Etcd } from './etcd.io.js';
import type { RenewerData } from './lease-renewer.io.js';

const RENEW_MS = 250;

const { etcd: options, hungMs } = workerData as RenewerData;
const etcd = new Etcd({ log: (...entry) => parentPort?.postMessage(entry) }, options);
let lease: string | undefined;
let heardAtMs = 0;
parentPort?.on('message', (named: string | undefined) => {
  lease = named;
  heardAtMs = performance.now();
});
parentPort?.postMessage(null);
for (; ; await sleep(RENEW_MS)) {
  if (lease && performance.now() - heardAtMs < hungMs) await etcd.renew(lease);
}
