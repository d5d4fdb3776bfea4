import { devNull } from 'node:os';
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
    return {
      env: {
        ...Object.fromEntries(own.map((name) => [name, undefined])),
        AWS_ENDPOINT_URL: url,
        AWS_ENDPOINT_URL_DYNAMODB: url,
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
    };
  },
};
