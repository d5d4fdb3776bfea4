import { badInput } from '../../../proto/base/errors.js';
import type { Client } from '../../client/client.js';
import { loadFile, loadStandardRecords } from '../../transfer/load.js';
import type { ReadOptions } from '../../transfer/text/read-options.js';
import { DEMO_SET, keyIdentity } from './compare-scans.js';

export type DemoData = { readonly records: number } | ({ readonly file: string } & ReadOptions);

/** Loads the demo's set, and gives the identity of every key that was sent to the cluster. */
export async function loadDemoData(client: Client, data: DemoData): Promise<Set<string>> {
  const keys = new Set<string>();
  const writer: Pick<Client, 'putMany'> = {
    putMany(set, records, options) {
      for (const { key } of records) keys.add(keyIdentity(key));
      return client.putMany(set, records, options);
    },
  };
  // A record that expired during the demo would count as missed.
  if ('file' in data) await loadFile(writer, DEMO_SET, data.file, { ...data, ttl: 'never' });
  else await loadStandardRecords(writer, DEMO_SET, data.records);
  if (keys.size === 0) throw badInput('There are no records to scan. Give a file that has rows.');
  return keys;
}
