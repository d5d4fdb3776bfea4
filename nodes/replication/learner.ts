import { wire } from '../../proto/base/wire.js';
import { type Batch, headerOf } from '../../proto/host/store.js';
import type { Replica } from './replica.js';

const { BEGIN, CHUNK, BATCH, END } = wire.CopyStep.Kind;

type Outcome = Pick<wire.CopyReply.$Properties, 'refused' | 'current'>;
const REFUSED: Outcome = { refused: true };

/** A learner takes one step of a copy (rules 18, 20 and 21). */
export async function takeCopyStep(replica: Replica, step: wire.CopyStep): Promise<Outcome> {
  const { state, incoming } = replica;
  if (step.epoch < state.fence) return REFUSED;
  if (step.kind === BEGIN && step.batch) return begin(replica, step.epoch, step.batch);
  if (incoming?.epoch !== step.epoch || incoming.next !== step.number) return REFUSED;
  incoming.next++;
  if (step.kind === CHUNK) {
    await replica.commit({ rows: step.rows, state });
  } else if (step.kind === BATCH && step.batch) {
    const last = headerOf(step.batch);
    await replica.commit({ mutations: step.batch.mutations, state: { ...state, last } });
  } else if (step.kind === END) {
    replica.incoming = undefined;
    await replica.commit({ state: { ...state, complete: true } });
    await replica.send({ type: 'end' });
  } else {
    return REFUSED;
  }
  return {};
}

async function begin(replica: Replica, epoch: number, header: Batch): Promise<Outcome> {
  const { complete, copyEpoch, last } = replica.state;
  if (epoch <= copyEpoch) return REFUSED;
  const current = complete && last.epoch === header.epoch && last.seq === header.seq;
  // A node at its limit takes no new partition, but may replace a copy that it holds.
  if (!complete && replica.context.host.store.full) return REFUSED;
  const kept = headerOf(header, Buffer.from(header.mutations));
  await replica.yieldTo(epoch);
  await replica.commit({
    clear: !current,
    state: { fence: epoch, complete: current, copyEpoch: epoch, last: kept },
  });
  replica.incoming = { epoch, next: 1 };
  await replica.send({ type: 'begin' });
  return { current };
}
