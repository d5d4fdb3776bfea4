import { parentPort, workerData } from 'node:worker_threads';
import fc from 'fast-check';
import { ShardlabError } from '../../proto/base/errors.js';
import { ProtocolError } from '../../sim/fronts/redis/server/command-reader.js';
import { Mistake } from '../../sim/shell/language/mistake.js';
import { mutantsOf, mutated } from './mutate.js';
import { PARSERS } from './parsers.js';

const isRefusal = (error) =>
  error instanceof ShardlabError
    ? error.badInput
    : error instanceof ProtocolError || error instanceof Mistake;

const { folder, seed, numRuns } = workerData;
for (const [name, { samples, read }] of Object.entries(PARSERS)) {
  const outcomes = { name, taken: 0, refused: 0 };
  for (const sample of samples) await read(Buffer.from(sample), folder);
  const inputs = mutantsOf(samples.map((sample) => Buffer.from(sample).toString('latin1')));
  const property = fc.asyncProperty(inputs, async (input) => {
    try {
      await read(Buffer.from(mutated(input), 'latin1'), folder);
      outcomes.taken++;
    } catch (error) {
      if (!isRefusal(error)) throw error;
      outcomes.refused++;
    }
  });
  await fc.assert(property, { seed, numRuns, includeErrorInReport: true });
  parentPort.postMessage(outcomes);
}
