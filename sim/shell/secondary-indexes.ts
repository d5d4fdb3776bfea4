import type { Catalog } from '../../proto/model/catalog.js';
import type { Client } from '../client/client.js';

/** An index as aql declares it. Its name belongs to its namespace. */
export interface SecondaryIndex {
  readonly namespace: string;
  readonly name: string;
  /** Empty for all sets. */
  readonly set: string;
  readonly bin: string;
  /** "numeric", "string", "blob" or "geo2dsphere". */
  readonly type: string;
  /** "default", "list", "mapkeys" or "mapvalues". */
  readonly kind: string;
}

/** A front keeps these for its clients, whose queries need them. The shell's own need none. */
export interface SecondaryIndexes {
  list(catalog: Catalog): SecondaryIndex[];
  /** Changes nothing if that very index exists. */
  create(client: Client, index: SecondaryIndex): Promise<void>;
  /** `index` is one that `list` gave. */
  drop(client: Client, index: SecondaryIndex): Promise<void>;
}
