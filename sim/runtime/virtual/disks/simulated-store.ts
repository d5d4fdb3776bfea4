import { DISK_PAGE_BYTES } from '../../../../nodes/storage/disk-pages.js';
import { PageStore, SCRUB_MS } from '../../../../nodes/storage/page-store.js';
import type { ShardlabError } from '../../../../proto/base/errors.js';
import type { Host } from '../../../../proto/host/host.js';
import type { Change } from '../../../../proto/host/store.js';
import { every } from '../../../../proto/host/time.js';
import { tunable } from '../../../../proto/host/tunable.js';
import { recordsIn } from '../modelled-size.js';
import type { VirtualOptions } from '../options.js';
import type { Disk } from './disk.js';
import type { SimulatedDatabase } from './simulated-database.js';

const pageBytes = tunable('disk page', DISK_PAGE_BYTES);

/** The store that a node has on a real disk, with its pages and checksums, on a simulated one. */
export class SimulatedStore extends PageStore {
  /** The rows that are committed and in no write yet, which is what the next costs the disk. */
  private readonly owed: { bytes: number };
  private readonly host: Host;
  private isScrubbing = false;

  constructor(
    database: SimulatedDatabase,
    { host, disk }: { readonly host: Host; readonly disk: Disk },
    private readonly options: Pick<VirtualOptions, 'copiedRecordBytes' | 'storeLimitBytes'>,
  ) {
    const owed = { bytes: 0 };
    super(
      {
        entries: (start, end) => database.entries(start, end),
        entriesBackward: (start, end) => database.entriesBackward(start, end),
        keys: (start, end) => database.keys(start, end),
        slice: (start) => database.slice(start),
        write: (edits) => {
          const { bytes } = owed;
          owed.bytes = 0;
          return disk.write(bytes, () => database.apply(edits));
        },
        refresh: () => {},
      },
      database.verify(),
      { limitBytes: options.storeLimitBytes, pageBytes: pageBytes(host) },
    );
    this.owed = owed;
    this.host = host;
    if (database.wasHarmed) this.startScrubbing();
  }

  override commit(partition: number, change: Change): Promise<void> {
    const { rows, mutations } = change;
    const { copiedRecordBytes } = this.options;
    this.owed.bytes +=
      copiedRecordBytes === undefined
        ? (rows?.length ?? 0) + (mutations?.length ?? 0)
        : recordsIn(rows) * copiedRecordBytes;
    return super.commit(partition, change);
  }

  /** On a disk that no fault has harmed, scrubbing would cost time and find nothing. */
  startScrubbing(): void {
    if (!this.isScrubbing) every(this.host, SCRUB_MS, () => this.scrub());
    this.isScrubbing = true;
  }

  protected nextTurn(): Promise<void> {
    return new Promise((resolve) => this.host.soon(resolve));
  }

  /** A simulated disk fails no write, so this is a bug. */
  protected failureOf(cause: unknown): ShardlabError {
    throw cause;
  }
}
