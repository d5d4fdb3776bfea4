import type { Host } from '../../../proto/host/host.js';
import type { Client } from '../../client/client.js';
import type { Folder } from './folder.js';

/** What backup and restore need of the world. */
export interface BackupContext {
  readonly client: Client;
  readonly folder: Folder;
  readonly clock: Pick<Host, 'now' | 'elapsed' | 'after' | 'tune'>;
}
