import { z } from 'zod';
import { Digest, type Key, SetName } from '../../../../proto/encoding/keys.js';
import { durationMs, sleep } from '../../../../proto/host/time.js';
import type { Request } from '../../../check/history/history.js';
import { keyDrawer, startTraffic, trafficSchema } from '../../../scenario/workloads/traffic.js';
import type { WorkloadContext, WorkloadKind } from '../../../scenario/workloads/workload.js';
import { EXTENSION } from '../wire/node-requests.js';
import { Nodes } from './client/nodes.js';
import { Records, targetFields } from './client/records.js';
import { TrackedScan } from './client/scan.js';
import { loginOf } from './via.js';

/** The records that it writes by digest alone. */
const KEYLESS_RECORDS = 6;
const PAGE_PAUSE_MS = 400;
/** A scan gives up once it has had nothing but trouble for this long. */
const STALL_MS = 60_000;

const schema = trafficSchema
  .extend({
    page: z
      .int()
      .min(1)
      .optional()
      .describe("The most records that a node gives for one of a scan's pages. Default 7."),
  })
  .describe("Reads, writes and scans a set through Aerospike's protocol, until the run ends.");

type Options = z.output<typeof schema>;

/** The checkers judge it as any other client, so it may share a set with the other workloads. */
export const workload: WorkloadKind<Options> = {
  schema,
  start(options, context) {
    const timeoutMs = durationMs(options.timeout ?? '5s');
    const nodes = new Nodes(context.host, {
      seed: () => context.frontAddress(EXTENSION),
      timeoutMs,
      login: loginOf(context),
    });
    const traffic = startTraffic(
      options,
      context,
      drawer(options, context),
      () => new Records(nodes, timeoutMs),
    );
    const life = { isStopped: false, isAbandoned: false };
    const scans = async (): Promise<void> => {
      while (!life.isStopped) await scanOnce(nodes, options, context, life);
    };
    const stop = (): void => {
      life.isStopped = true;
      traffic.stop();
    };
    return {
      done: Promise.all([traffic.done, scans()]).then(() => nodes.close()),
      openEnded: true,
      stop,
      abandon() {
        stop();
        life.isAbandoned = true;
        nodes.close();
      },
    };
  },
};

function drawer(options: Options, context: WorkloadContext): () => { key: Key; request: Request } {
  const { name, random } = context;
  const set = SetName.parse(options.set);
  const drawKey = keyDrawer(options, context);
  const below = (count: number): number => Math.floor(random() * count);
  let serial = 0;
  return () => {
    const unsent = `${name} ${below(KEYLESS_RECORDS)}`;
    const key =
      random() < 0.3 ? new Digest(set.set, set.digest(unsent).toString('base64')) : drawKey();
    const bins = {
      write: `${name} #${++serial}`,
      _count: 1000 * serial,
      items: [serial, { at: 0.5 }],
    };
    const requests: Request[] = [
      { type: 'get' },
      { type: 'get' },
      { type: 'put', bins },
      { type: 'put', bins, generation: below(3) },
      { type: 'operate', changes: [{ op: 'add', bin: '_count', value: 1 }], keepsTtl: true },
      { type: 'operate', changes: [{ op: 'add', bin: '_count', value: 1 }], keepsTtl: true },
      { type: 'delete' },
    ];
    return { key, request: requests[below(requests.length)] };
  };
}

async function scanOnce(
  nodes: Nodes,
  { set, page = 7 }: Options,
  { host, name, recorder }: WorkloadContext,
  life: { readonly isStopped: boolean; readonly isAbandoned: boolean },
): Promise<void> {
  const target = SetName.parse(set);
  const recording = recorder.scan(`${name}, scan`, set);
  const fields = targetFields(target.namespace, target.set);
  const scan = new TrackedScan(nodes, { fields }, (record) => recording.delivered(record));
  for (let soundAt = host.elapsed(); !scan.isFinished; ) {
    await scan.round(life.isStopped ? Infinity : page);
    if (life.isAbandoned) return recording.stopped();
    if (!scan.trouble) soundAt = host.elapsed();
    if (host.elapsed() - soundAt > STALL_MS) return recording.failed(scan.trouble);
    if (!life.isStopped || scan.trouble) await sleep(host, PAGE_PAUSE_MS);
  }
  recording.finished();
}
