import { mkdtempSync } from 'node:fs';
import { join } from 'node:path';
import { createProcessHost } from '../../../../../proto/os/process-host.io.js';
import { checkHistory } from '../../../../../sim/check/check.js';
import { Recorder } from '../../../../../sim/check/history/recorder.js';
import { exec } from '../../../../../sim/scenario/workloads/exec/exec.js';
import { temporaryFolder } from '../../../../harness/cli.js';

const root = temporaryFolder();
export const newFolder = () => mkdtempSync(join(root, 'run-'));
export const sh = (script) => ['sh', '-c', script];

/** Runs a program as the consumer of records 1 to 3. No cluster is needed to judge its keys. */
export function start(defer, options, folder = newFolder(), isServed = true) {
  const host = createProcessHost('launcher');
  const recorder = new Recorder({ partitions: 8, replicas: 2, minCopies: 1 }, () => host.elapsed());
  for (const key of [1, 2, 3]) recorder.loaded('users', key, { v: 1 });
  const { outputs } = recorder.history;
  const serve = () =>
    recorder.served({ via: 'grpc', caller: 'client', set: 'test.users', records: 3 });
  outputs.push = (output) => {
    outputs[outputs.length] = output;
    if (isServed === true) serve();
    return outputs.length;
  };
  let progress = 0;
  let onProgress = () => {};
  const workload = exec.start(exec.schema.parse(options), {
    name: 'exec',
    host,
    hasLibrary: true,
    coordinator: '127.0.0.1:1',
    folder,
    recorder,
    store: {},
    sets: ['users'],
    keysOf: () => [1, 2, 3],
    async catchUp() {
      if (isServed === 'late') serve();
    },
    progressed(_, records) {
      progress = records;
      onProgress();
    },
  });
  defer(async () => {
    await workload.abandon();
    host.close();
  });
  return {
    workload,
    folder,
    reached: (records) =>
      new Promise((resolve) => {
        onProgress = () => progress >= records && resolve();
        onProgress();
      }),
    result: () => workload.done.then(() => checkHistory(recorder.history)),
  };
}
