import { createRequire } from 'node:module';

export const SHARDLAB = {
  name: 'shardlab',
  version: createRequire(import.meta.url)('#package/package.json').version as string,
  loadMethods: ['putMany'],
};
