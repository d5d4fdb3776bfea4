import { ShardlabError } from '../../../proto/base/errors.js';
import type { TableDescription } from '../../client/admin/index-admin.js';
import {
  indexWarnings,
  keyBinText,
  projectionText,
  writeRateText,
} from '../../client/admin/index-text.js';
import type { Client } from '../../client/client.js';
import type { IndexRow } from './view.js';

const ASK_MS = 1000;

/** The cluster's indexes, asked for while a page is open and for each reading of the metrics. */
export class IndexList {
  rows: readonly IndexRow[] = [];
  private asking: Promise<void> | undefined;

  constructor(
    private readonly client: Client,
    isWatched: () => boolean,
  ) {
    setInterval(() => isWatched() && this.refresh(), ASK_MS);
  }

  /** Keeps the rows that it has if the coordinator does not answer. */
  refresh(): Promise<void> {
    this.asking ??= this.client.admin.indexes
      .list()
      .then(
        (tables) => {
          this.rows = tables.flatMap(rowsOf);
        },
        (error) => {
          if (!(error instanceof ShardlabError)) throw error;
        },
      )
      .finally(() => {
        this.asking = undefined;
      });
    return this.asking;
  }
}

function rowsOf({ namespace, set, localIndexes, globalIndexes }: TableDescription): IndexRow[] {
  return [...localIndexes, ...globalIndexes].map((index) => {
    const global = 'state' in index ? index : undefined;
    return {
      set: `${namespace}.${set}`,
      name: index.name,
      keys: [global?.partitionKey, index.sortKey].map(keyBinText).filter(Boolean).join(', '),
      projection: projectionText(index),
      global: global && {
        state: global.state,
        share: global.backfill.share,
        examined: global.backfill.examined,
        lagMs: global.lag.ms,
        lagEntries: global.lag.entries,
        rate: global.currentRate,
        rateText: writeRateText(global),
        warnings: indexWarnings(global),
      },
    };
  });
}
