import { ShardlabError } from '../../../../proto/base/errors.js';
import type { Host } from '../../../../proto/host/host.js';
import type { SetCount } from '../../../../proto/model/catalog.js';
import type { Client } from '../../../client/client.js';
import type { Table } from '../tables/table.js';

const TIMEOUT_MS = 2000;
/** A count that takes longer than this is kept for twenty times as long as it took. */
const QUICK_MS = 250;
const KEPT_TIMES = 20;

/** For DescribeTable. DynamoDB's own figures are up to six hours old. */
export class ItemCounts {
  private counts: readonly SetCount[] = [];
  private keptUntilMs = 0;

  constructor(private readonly host: Host) {}

  async of(
    { set }: Table,
    client: Client,
  ): Promise<Pick<SetCount, 'records' | 'bytes'> | undefined> {
    const startedMs = this.host.elapsed();
    if (startedMs >= this.keptUntilMs) {
      this.counts = await client.admin.catalog.sets({ timeout: TIMEOUT_MS }).catch((error) => {
        if (!(error instanceof ShardlabError)) throw error;
        return this.counts;
      });
      const tookMs = this.host.elapsed() - startedMs;
      if (tookMs > QUICK_MS) this.keptUntilMs = startedMs + KEPT_TIMES * tookMs;
    }
    return this.counts.find((count) => count.namespace === set.namespace && count.set === set.set);
  }
}
