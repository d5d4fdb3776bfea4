import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { promisify } from 'node:util';
import { BINARY, shardlab, temporaryFolder } from '../harness/cli.js';
import { tests } from '../harness/suite.js';

const test = tests();

test('the steps in docs/clients/grpc.md list the services and scan a partition', async ({
  defer,
}) => {
  const blocks = [...readFileSync('docs/clients/grpc.md', 'utf8').matchAll(/```sh\n(.*?)```/gs)];
  const [start, findNode, scan, stop] = blocks.map(([, block]) => block);
  const env = { ...process.env, SHARDLAB_DIR: temporaryFolder(), SHARDLAB_COORDINATOR: undefined };
  defer(() => shardlab(['down'], { env }));
  const script = [
    'set -eo pipefail',
    `shardlab() { "${process.execPath}" "${BINARY}" "$@"; }`,
    start + findNode,
    'grpcurl -plaintext "$NODE" grpc.health.v1.Health/Check',
    'echo ====',
    `{ ${scan} } | jq -s .`,
    'echo ====',
    'shardlab scan users --format ndjson | jq -s .',
    stop,
  ];
  const { stdout } = await promisify(execFile)('bash', ['-c', script.join('\n')], { env });
  const [listing, frames, records] = stdout.split('====\n');

  assert.match(listing, /^shardlab\.Coordinator$.*^shardlab\.Records$.*"SERVING"/ms);
  const segments = JSON.parse(frames).flatMap((frame) => frame.segments);
  assert.equal(segments.at(-1).status, 'DONE');
  const keys = segments
    .flatMap((segment) => segment.records ?? [])
    .map(({ key }) => Number(key.integer));
  const expected = JSON.parse(records).flatMap(({ key, partition }) =>
    partition === 7 ? key : [],
  );
  assert.ok(expected.length > 0);
  assert.deepEqual(keys.sort(), expected.sort());
});

test.run();
