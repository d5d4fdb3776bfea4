import { wire } from '../../proto/base/wire.js';
import { type Batch, headerOf } from '../../proto/host/store.js';
import type { Envelopes } from '../../proto/rpc/envelopes.js';
import type { Replica } from './replica.js';

const { APPEND, RECOVER } = wire.ReplicaRequest.Kind;

/**
 * A backup's answer to its primary (rules 3, 4, 8 and 13). A refusal is silent. It gives a promise
 * if it must store something first, which the check of a read seldom needs.
 */
export function answerPrimary(
  replica: Replica,
  request: wire.ReplicaRequest,
  replies: Pick<Envelopes<wire.ReplicaReply.$Properties>, 'add'>,
): Promise<void> | undefined {
  const { kind, partition, epoch, number, batch } = request;
  const { fence, complete, last } = replica.state;
  if (epoch < fence || !complete) return undefined;
  const isNew = kind === APPEND && number > last.seq;
  if (isNew && batch?.seq !== last.seq + 1) return undefined;

  const shown = kind !== RECOVER ? undefined : last.seq > number ? last : headerOf(last);
  const answer = (): undefined => {
    replies.add({ kind, partition, epoch, number, last: shown }, shown?.mutations.length);
  };
  if (epoch > fence) return follow(replica, epoch, isNew ? batch : null).then(answer);
  return isNew && batch ? append(replica, epoch, batch).then(answer) : answer();
}

async function follow(replica: Replica, epoch: number, batch: Batch | null): Promise<void> {
  await replica.yieldTo(epoch);
  if (batch) await append(replica, epoch, batch);
  else await replica.commit({ state: { ...replica.state, fence: epoch } });
}

function append(replica: Replica, epoch: number, batch: Batch): Promise<void> {
  // The mutations are a view of a whole envelope, which must not stay in memory for their sake.
  const kept = headerOf(batch, Buffer.from(batch.mutations));
  return replica.commit({
    mutations: batch.mutations,
    state: { ...replica.state, fence: epoch, last: kept },
  });
}
