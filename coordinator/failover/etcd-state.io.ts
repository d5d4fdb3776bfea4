import { createHash } from 'node:crypto';
import type { ICompare, IKeyValue, IRequestOp } from 'etcd3';
import { badInput } from '../../proto/base/errors.js';
import { STATE_PARTS, type StatePart } from '../../proto/host/host.js';
import { type Etcd, keysUnder } from './etcd.io.js';
import { piecesOf } from './pieces.js';

/** The purpose of its writes. */
export const STORING = 'store the state';

const FORMAT = 1;
/** By default etcd takes 128 operations and 1.5 MiB in one transaction. */
const MAX_OPERATIONS = 100;
const MAX_BYTES = 768 * 1024;

/** Names the pieces that make up a part. Replacing it is what commits a save. */
interface Head {
  readonly format: number;
  /** For each piece, the save that wrote it. */
  readonly saves: number[];
  readonly sha256: string;
}

interface Stored {
  /** How often the head has been written: etcd's version of its key. */
  readonly version: number;
  readonly saves: readonly number[];
  readonly pieces: readonly Buffer[];
}

/** The right to write: the leader's key, as it was created for this term. */
export interface Fence {
  readonly key: Buffer;
  readonly term: number;
  /** etcd has refused a write, because the term is over. */
  broken(): void;
}

/**
 * The coordinator's state in etcd. A part is larger than a request may be, so it lies in pieces,
 * of which a save writes only those that changed.
 */
export class EtcdState {
  private readonly stored = new Map<StatePart, Stored>();

  constructor(
    private readonly etcd: Etcd,
    private readonly prefix: string,
    private readonly fence: Fence,
  ) {}

  /** Reads every part at one revision, and deletes the pieces of saves that were cut short. */
  async read(): Promise<void> {
    const entries = await entriesOf(this.etcd, this.prefix);
    for (const part of STATE_PARTS) this.stored.set(part, assemble(this.prefix, part, entries));
    for (const [part, { version, saves }] of this.stored) {
      const named = new Set(saves.map((save, index) => pieceKey(this.prefix, part, index, save)));
      const strays = [...entries].filter(
        ([key]) => key.startsWith(`${this.prefix}/${part}/pieces/`) && !named.has(key),
      );
      const removals = strays.map(([, entry]) => removalUnlessRewritten(entry));
      for (const batch of batchesOf(removals)) await this.write(part, version, batch);
    }
  }

  load(part: StatePart = 'state'): Buffer | undefined {
    return bytesOf(this.storedOf(part));
  }

  /** Waits for as long as etcd is down. Resolves to false if the term is over. */
  async save(bytes: Buffer, part: StatePart = 'state'): Promise<boolean> {
    const old = this.storedOf(part);
    const version = old.version + 1;
    const pieces = piecesOf(bytes);
    const saves = pieces.map((piece, index) =>
      old.pieces[index]?.equals(piece) ? old.saves[index] : version,
    );
    const head: Head = { format: FORMAT, saves, sha256: sha256(bytes) };
    const commit = put(headKey(this.prefix, part), Buffer.from(JSON.stringify(head)));
    const operations = [
      ...pieces.flatMap((piece, index) =>
        saves[index] === version ? put(pieceKey(this.prefix, part, index, version), piece) : [],
      ),
      commit,
      ...old.saves.flatMap((save, index) =>
        saves[index] === save ? [] : removal(pieceKey(this.prefix, part, index, save)),
      ),
    ];
    let expected = old.version;
    for (const batch of batchesOf(operations)) {
      if (!(await this.write(part, expected, batch))) return false;
      if (batch.includes(commit)) expected = version;
    }
    this.stored.set(part, { version, saves, pieces });
    return true;
  }

  /**
   * Rule 35. The first comparison shuts out a deposed leader. The second shuts out this leader's
   * own attempt that it gave up on, should that arrive after a later save.
   */
  private async write(part: StatePart, version: number, success: IRequestOp[]): Promise<boolean> {
    const { fence } = this;
    const head = Buffer.from(headKey(this.prefix, part));
    const compare: ICompare[] = [
      { key: fence.key, target: 'Create', result: 'Equal', create_revision: fence.term },
      { key: head, target: 'Version', result: 'Equal', version },
    ];
    const failure = [fence.key, head].map((key) => ({ request_range: { key, keys_only: true } }));
    const { succeeded, responses } = await this.etcd.insist(STORING, (client, options) =>
      client.kv.txn({ compare, success, failure }, options),
    );
    if (succeeded) return true;
    const [leader, found] = responses.map(({ response_range }) => response_range.kvs.at(0));
    const hasLandedBefore =
      Number(leader?.create_revision) === fence.term && Number(found?.version) === version + 1;
    if (!hasLandedBefore) fence.broken();
    return hasLandedBefore;
  }

  private storedOf(part: StatePart): Stored {
    return this.stored.get(part) as Stored;
  }
}

/** The state as it stands, for a coordinator that does not lead. */
export async function peekState(etcd: Etcd, prefix: string): Promise<Buffer | undefined> {
  return bytesOf(assemble(prefix, 'state', await entriesOf(etcd, prefix)));
}

async function entriesOf(etcd: Etcd, prefix: string): Promise<Map<string, IKeyValue>> {
  const { kvs } = await etcd.insist('read the state', (client, options) =>
    client.kv.range(keysUnder(`${prefix}/`), options),
  );
  return new Map(kvs.map((entry) => [String(entry.key), entry]));
}

function assemble(
  prefix: string,
  part: StatePart,
  entries: ReadonlyMap<string, IKeyValue>,
): Stored {
  const entry = entries.get(headKey(prefix, part));
  if (!entry) return { version: 0, saves: [], pieces: [] };
  const head = parseHead(entry.value);
  if (head.format !== undefined && head.format > FORMAT)
    throw badInput(`The state in etcd has format ${head.format}. Use a newer Shardlab.`);
  const saves = Array.isArray(head.saves) ? head.saves : [];
  const pieces = saves.flatMap(
    (save, index) => entries.get(pieceKey(prefix, part, index, save))?.value ?? [],
  );
  if (sha256(Buffer.concat(pieces)) !== head.sha256) {
    throw badInput(
      `What etcd holds under ${prefix}/${part} is damaged, or is not Shardlab's. Give another --etcd-prefix.`,
    );
  }
  return { version: Number(entry.version), saves, pieces };
}

function bytesOf({ version, pieces }: Stored): Buffer | undefined {
  return version > 0 ? Buffer.concat(pieces) : undefined;
}

function headKey(prefix: string, part: StatePart): string {
  return `${prefix}/${part}/head`;
}

function pieceKey(prefix: string, part: StatePart, index: number, save: number): string {
  return `${prefix}/${part}/pieces/${index}.${save}`;
}

function parseHead(bytes: Buffer): Partial<Head> {
  try {
    return JSON.parse(String(bytes)) ?? {};
  } catch {
    return {};
  }
}

function put(key: string, value: Buffer): IRequestOp {
  return { request_put: { key: Buffer.from(key), value } };
}

function removal(key: string): IRequestOp {
  return { request_delete_range: { key: Buffer.from(key) } };
}

/** The next save uses a stray's key again, and a removal that was given up on may arrive after it. */
function removalUnlessRewritten({ key, mod_revision }: IKeyValue): IRequestOp {
  const compare: ICompare[] = [{ key, target: 'Mod', result: 'Equal', mod_revision }];
  return { request_txn: { compare, success: [removal(String(key))] } };
}

function batchesOf(operations: readonly IRequestOp[]): IRequestOp[][] {
  const batches: IRequestOp[][] = [];
  let bytes = Infinity;
  for (const operation of operations) {
    const size = operation.request_put?.value?.length ?? 0;
    if (bytes + size > MAX_BYTES || batches.at(-1)?.length === MAX_OPERATIONS) {
      batches.push([]);
      bytes = 0;
    }
    batches.at(-1)?.push(operation);
    bytes += size;
  }
  return batches;
}

function sha256(bytes: Buffer): string {
  return createHash('sha256').update(bytes).digest('hex');
}
