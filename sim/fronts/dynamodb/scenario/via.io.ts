import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { devNull, tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Via } from '../../../scenario/front-parts.js';

/** AWS has no such region, so an SDK too old to read the endpoint from here reaches nothing. */
const REGION = 'shardlab-local-1';
const MADE_UP = 'shardlab';

export const via: Via = {
  placeholders: { '{dynamodb-url}': "the DynamoDB gateway's URL" },
  needs: '"via: dynamodb"',
  hides: [],
  async open({ token, frontAddress }) {
    const url = frontAddress('dynamodb');
    // Profiles, keys, roles, containers' credentials and other endpoints all come in by such names.
    const own = Object.keys(process.env).filter((name) => /^(AWS|AMAZON|BOTO)_/i.test(name));
    const unproxied = [process.env.NO_PROXY ?? process.env.no_proxy ?? [], new URL(url).hostname]
      .flat()
      .join(',');
    const data = mkdtempSync(join(tmpdir(), 'shardlab-aws-'));
    writeFileSync(join(data, 'endpoints.json'), JSON.stringify(endpointsAt(new URL(url))));
    return {
      env: {
        ...Object.fromEntries(own.map((name) => [name, undefined])),
        AWS_ENDPOINT_URL: url,
        AWS_ENDPOINT_URL_DYNAMODB: url,
        AWS_DATA_PATH: data,
        // Or botocore would pass over that table for these two services' global endpoints.
        AWS_STS_REGIONAL_ENDPOINTS: 'regional',
        AWS_S3_US_EAST_1_REGIONAL_ENDPOINT: 'regional',
        AWS_REGION: REGION,
        AWS_DEFAULT_REGION: REGION,
        AWS_ACCESS_KEY_ID: token ?? MADE_UP,
        AWS_SECRET_ACCESS_KEY: MADE_UP,
        AWS_CONFIG_FILE: devNull,
        AWS_SHARED_CREDENTIALS_FILE: devNull,
        BOTO_CONFIG: devNull,
        // Without this, version 2 of the JavaScript SDK ignores the two above, and reads ~/.aws.
        AWS_SDK_LOAD_CONFIG: '1',
        AWS_EC2_METADATA_DISABLED: 'true',
        NO_PROXY: unproxied,
        no_proxy: unproxied,
      },
      values: { '{dynamodb-url}': url },
      close: () => rmSync(data, { recursive: true, force: true }),
    };
  },
};

/**
 * Takes the place of botocore's table of endpoints, so that a boto3 or an AWS CLI that is too old
 * to read AWS_ENDPOINT_URL also sends its requests here, whatever the region.
 */
function endpointsAt({ host, protocol }: URL): object {
  const defaults = {
    hostname: host,
    protocols: [protocol.slice(0, -1)],
    signatureVersions: ['v4'],
  };
  const partition = { partition: 'aws', dnsSuffix: host, regionRegex: '.*', regions: {}, defaults };
  return { version: 3, partitions: [{ ...partition, services: { dynamodb: { endpoints: {} } } }] };
}
