import { checkHistory } from '../../../../../../sim/check/check.js';
import { Recorder } from '../../../../../../sim/check/history/recorder.js';
import { OutputLog } from '../../../../../../sim/scenario/workloads/exec/output/output-log.js';
import { RowReader } from '../../../../../../sim/scenario/workloads/exec/output/row-reader.js';

/** The log of a program that exports `records`, which are pairs of a key and its bins. */
export function logOf(records = [], { isStream = false, terms = {}, rows = 1e6, ...options } = {}) {
  const recorder = new Recorder({ partitions: 8, replicas: 2, minCopies: 1 }, () => 0);
  if (options.sortBin) recorder.sortBy('users', options.sortBin);
  for (const [key, bins] of records) recorder.loaded('users', key, bins);
  const recording = recorder.output('exec', 'users', undefined, terms);
  const knows = (...record) => recorder.knows('users', ...record);
  const reader = new RowReader({ set: 'users', knows, ...options });
  const log = new OutputLog(recording, reader, { rows, bytes: 1e6 }, isStream);
  return {
    recorder,
    log,
    read(text) {
      const cutter = log.cutter();
      for (const [index, row] of [...cutter.add(text), ...cutter.end()].entries())
        log.put(index, row);
      recording.ended(log.problem);
      const keys = recording.output.keys.record.map((index) => recorder.history.records[index].key);
      return { keys, problem: log.problem, ...checkHistory(recorder.history) };
    },
  };
}
