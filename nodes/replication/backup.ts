import { wire } from '../../proto/base/wire.js';
import { headerOf } from '../../proto/host/store.js';
import type { Replica } from './replica.js';

const { APPEND, RECOVER } = wire.ReplicaRequest.Kind;

/** A backup's answer to its primary (rules 3, 4, 8 and 13). Undefined is a refusal. */
export async function answerPrimary(
  replica: Replica,
  request: wire.ReplicaRequest,
): Promise<wire.ReplicaReply.$Properties | undefined> {
  const { kind, partition, epoch, number, batch } = request;
  const { fence, complete, last } = replica.state;
  if (epoch < fence || !complete) return undefined;
  const isNew = kind === APPEND && number > last.seq;
  if (isNew && batch?.seq !== last.seq + 1) return undefined;

  if (epoch > fence) await replica.yieldTo(epoch);
  if (isNew && batch) {
    // The mutations are a view of a whole envelope, which must not stay in memory for their sake.
    const kept = headerOf(batch, Buffer.from(batch.mutations));
    await replica.commit({
      mutations: batch.mutations,
      state: { ...replica.state, fence: epoch, last: kept },
    });
  } else if (epoch > fence) {
    await replica.commit({ state: { ...replica.state, fence: epoch } });
  }
  if (kind !== RECOVER) return { kind, partition, epoch, number };
  return { kind, partition, epoch, number, last: last.seq > number ? last : headerOf(last) };
}
