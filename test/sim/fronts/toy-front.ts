// Two toy fronts, which echo what they are sent. Children load this file through NODE_OPTIONS.
import { z } from 'zod';
import type { Front } from '../../../sim/fronts/front.js';
import { FRONTS } from '../../../sim/fronts/registry.js';

const start: Front['start'] =
  ({ node, clientOf, faults }) =>
  (stream) => {
    const write = (text) => stream.write(Buffer.from(text));
    stream.listen({
      data(bytes) {
        const word = bytes.length < 8 ? String(bytes) : '';
        if (word === 'map') write(JSON.stringify(node?.map.nodes.map(({ fronts }) => fronts?.toy)));
        else if (word === 'get')
          clientOf()
            .get('toys', 1)
            .then((record) => write(record?.bins.name));
        else if (word === 'reset') stream.reset();
        else if (faults().length > 0) write(String(bytes).toUpperCase());
        else stream.write(bytes);
        if (stream.backlogBytes > 0) stream.pause();
      },
      drain: () => stream.backlogBytes === 0 && stream.resume(),
      end: () => stream.end(),
      close() {},
    });
  };

const toy: Front = {
  title: 'Toy',
  runsOn: 'node',
  connections: { most: 8 },
  start,
  problem: ({ partitions }) => (partitions === 4 ? undefined : 'It needs 4 partitions.'),
};
const webtoy: Front = {
  title: 'Web toy',
  runsOn: 'gateway',
  connections: { most: 8, refusal: 'full' },
  scheme: 'http',
  start,
  faults: {
    shout: {
      schema: z.strictObject({ do: z.literal('shout'), 'how-loud': z.number().optional() }),
      describe: () => 'shout',
    },
  },
};

Object.assign(FRONTS, { toy, webtoy });
