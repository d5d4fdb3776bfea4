// A correct store, written apart from the checker's model, whose clients overlap and lose answers.
import { Recorder } from '../../../sim/check/history/recorder.js';

/** Applies `request` to `state`, and gives the next state and the outcome. */
export function respond(state, request) {
  const generation = state?.generation ?? 0;
  if (request.type === 'get') return [state, { status: 'ok', generation, bins: state?.bins }];
  if (request.generation !== undefined && request.generation !== generation) {
    return [state, { status: 'failed', code: 'GENERATION' }];
  }
  if (request.type === 'delete')
    return [undefined, { status: 'ok', generation: 0, existed: !!state }];
  const outcome = { status: 'ok', generation: generation + 1 };
  if (request.type === 'put') return [{ generation: generation + 1, bins: request.bins }, outcome];
  const [{ op, bin, value }] = request.changes;
  const held = state?.bins[bin];
  const bins = { [bin]: op === 'set' || held === undefined ? value : held + value };
  return [
    { generation: generation + 1, bins: { ...state?.bins, ...bins } },
    { ...outcome, bins },
  ];
}

/** `pick(n)` gives a number below n. Without `unique`, writes often repeat each other's values. */
export function simulate(pick, { operations, keys, overlap, doubtOneIn, unique, scans = 0 }) {
  const recorder = new Recorder({ partitions: 8, replicas: 2, minCopies: 1 }, () => 0);
  const store = new Map();
  for (let key = 0; key < keys; key++) {
    if (pick(4) === 0) continue;
    store.set(key, { generation: 1, bins: { v: -1 } });
    recorder.loaded('s', key, { v: -1 });
  }
  function* operation(serial) {
    const key = pick(keys);
    const v = unique ? serial : pick(2);
    const generation = pick(4) === 0 ? pick(4) : undefined;
    const operate = (op, bin, value) => ({
      type: 'operate',
      changes: [{ op, bin, value }],
      generation,
    });
    const request = [
      { type: 'get' },
      { type: 'get' },
      { type: 'put', bins: { v }, generation },
      { type: 'put', bins: { v, count: pick(2) }, generation },
      { type: 'delete', generation },
      operate('add', 'count', 1),
      operate('append', 'log', `${v};`),
      operate(pick(4) === 0 ? 'set' : 'append', 'log', `${v};`),
    ][pick(8)];
    const complete = recorder.invoke('c', 's', key, request);
    const doubted = request.type !== 'get' && pick(doubtOneIn) === 0;
    yield;
    if (doubted) {
      complete({ status: 'in-doubt', code: 'IN_DOUBT' });
      if (pick(2) === 0) return;
      for (let wait = pick(6); wait > 0; wait--) yield;
    }
    const [state, outcome] = respond(store.get(key), request);
    store.set(key, state);
    yield;
    if (!doubted) complete(outcome);
  }
  function* scan() {
    const recording = recorder.scan('scan', 's');
    for (let key = 0; key < keys; key++) {
      const state = store.get(key);
      if (pick(Math.ceil(keys / 20)) === 0) yield;
      if (state) recording.delivered({ key, ...state });
    }
    recording.finished();
  }
  const running = [];
  for (let started = 0; started < operations || running.length > 0; ) {
    if (started < operations && running.length <= pick(overlap)) {
      if (scans && started % Math.ceil(operations / scans) === 0) running.push(scan());
      running.push(operation(started++));
    }
    const at = pick(running.length);
    if (running[at].next().done) running.splice(at, 1);
  }
  return recorder.history;
}
