import { ShardlabError } from '../../../../proto/base/errors.js';
import type { Key } from '../../../../proto/encoding/keys.js';
import type { SortKey } from '../../../../proto/encoding/sort-keys.js';
import type { Bins } from '../../../../proto/encoding/values.js';
import { Evidence } from '../../../check/evidence/evidence.js';
import { wantedBy } from '../../../check/filters/wanted.js';
import type { ConsumerOutput, Request } from '../../../check/history/history.js';
import { RACER } from '../../../check/history/program-history.js';
import type { RecordClient } from '../../../check/history/record-client.js';
import { plus, sameValue } from '../../../check/history/same-bins.js';
import { countText } from '../../../check/story/wording.js';
import { inParallel } from '../../../systems/in-parallel.js';
import type { WorkloadContext } from '../workload.js';

const BIN = 'raced';
const WRITES_AT_ONCE = 64;
/** Each turn takes another record of every so many, and so some of any page. */
const STRIDE = 3;
/** How many records that a clean-up spares are tried as the model for renewing one. */
const MODELS = 20;
/** So that no sum of the program's own comes to the same. */
const LEAP = 1_000_000;

const NO_RENEWAL = 'No write could renew its records, so they were deleted instead.';

interface Loaded {
  readonly record: number;
  readonly key: Key;
  readonly sortKey: SortKey | undefined;
  readonly bins: Bins;
}

interface Writes {
  /** What it does to the records. */
  readonly verb: string;
  readonly requests: readonly (readonly [Loaded, Request])[];
}

/** Writes to the records that a held program has read, before it can act on them. */
export class RacingApplication {
  private turns = 0;
  private client: RecordClient | undefined;

  constructor(
    private readonly context: WorkloadContext,
    private readonly program: ConsumerOutput,
  ) {}

  /** It deletes if it is told to, or knows no change that the program must respect. */
  async write(deletes: boolean, all: boolean): Promise<string> {
    const { recorder, store } = this.context;
    const { set } = this.program;
    const loaded = recorder.history.records.flatMap(({ set: its, key, sortKey, loaded }, record) =>
      its === set && loaded ? { record, key, sortKey, bins: loaded.bins } : [],
    );
    this.turns++;
    const { verb, requests: possible }: Writes = (deletes ? undefined : this.changes(loaded)) ?? {
      verb: 'delete',
      requests: loaded.map((record) => [record, { type: 'delete' }]),
    };
    const requests = possible.filter((_, index) => all || index % STRIDE === this.turns % STRIDE);
    this.client ??= store.unheld ?? store.client(RACER);
    const { client } = this;
    await inParallel(WRITES_AT_ONCE, requests.values(), async ([{ key, sortKey }, request]) => {
      const outcome = await recorder.perform(RACER, client, set, key, request, sortKey);
      if (outcome.status !== 'ok')
        throw new ShardlabError(
          'FORBIDDEN',
          `A write of the application ended in ${outcome.code}.`,
        );
    });
    return `${verb} ${countText(requests.length, 'record')}`;
  }

  private changes(loaded: readonly Loaded[]): Writes | undefined {
    const { task, visible } = this.program;
    if (task?.type === 'delete') return this.renewals(loaded);
    if (!task || task.type === 'copy') return undefined;
    const each = (verb: string, request: (bins: Bins) => Request): Writes => ({
      verb,
      requests: loaded.map((record) => [record, request(record.bins)]),
    });
    if (!visible)
      return each(`add the bin "${BIN}" to`, () => ({
        type: 'operate',
        changes: [{ op: 'add', bin: BIN, value: 1 }],
      }));
    // Its protocol would show no further bin.
    if (task.type !== 'add') return undefined;
    return each(`raise "${task.bin}" of`, (bins) => ({
      type: 'put',
      bins: { ...bins, [task.bin]: plus(bins[task.bin], LEAP * this.turns) },
    }));
  }

  /** Gives records that a clean-up is meant for the values of one that it is not meant for. */
  private renewals(loaded: readonly Loaded[]): Writes | undefined {
    const evidence = new Evidence(this.context.recorder.history, {});
    const wanted = wantedBy(evidence, this.program.pushdown ?? {}, { from: 0, to: Infinity });
    const meets = (record: number, bins: Bins) => wanted(record, { generation: 1, bins });
    const models = loaded.filter(({ record, bins }) => meets(record, bins) === false);
    models.length = Math.min(models.length, MODELS);
    const sortBin = this.context.recorder.sortBinOf(this.program.set);
    const all = loaded.flatMap((each): [Loaded, Request][] => {
      const { record, key, bins } = each;
      if (!meets(record, bins)) return [];
      // A bin that repeats the key may be a table's key attribute.
      const keys = Object.entries(bins).filter(
        ([bin, value]) => bin === sortBin || sameValue(value, key),
      );
      const renewed = models
        .map((model) => ({ ...model.bins, ...Object.fromEntries(keys) }))
        .find((candidate) => meets(record, candidate) === false);
      return renewed ? [[each, { type: 'put', bins: renewed }]] : [];
    });
    if (all.length > 0) return { verb: 'renew', requests: all };
    if (!this.program.remarks.includes(NO_RENEWAL)) this.program.remarks.push(NO_RENEWAL);
    return undefined;
  }
}
