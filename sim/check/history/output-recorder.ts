import type { Key } from '../../../proto/encoding/keys.js';
import type { SortKey } from '../../../proto/encoding/sort-keys.js';
import type { ConsumerOutput } from './history.js';
import type { Aftermath, ProgramTerms, Shown } from './program-history.js';
import type { Ledger } from './scan-recorder.js';

type Heading = ProgramTerms &
  Pick<ConsumerOutput, 'name' | 'set' | 'pushdown' | 'started' | 'isTrial'>;

/** Records what a user's own consumer reports. */
export class OutputRecorder {
  readonly output: ConsumerOutput;
  private counted = { reports: 0, records: 0 };

  constructor(
    private readonly ledger: Ledger,
    private readonly heading: Heading,
  ) {
    this.output = {
      ...heading,
      keys: { record: [], order: [], atMs: [], shown: [] },
      kills: [],
      served: [],
      end: undefined,
      survived: [],
      doubts: [],
      remarks: [],
    };
    ledger.history.outputs.push(this.output);
  }

  key(key: Key, shown?: Shown, sortKey?: SortKey): void {
    const { keys, set } = this.output;
    keys.record.push(this.ledger.recordIndex(set, key, sortKey));
    keys.order.push(this.ledger.nextOrder());
    keys.atMs.push(this.ledger.nowMs());
    keys.shown.push(shown);
  }

  /** Takes back all but the first `count` keys, as when it cuts its output file short. */
  retract(count: number): void {
    for (const column of Object.values(this.output.keys)) column.splice(count);
  }

  /** How many records the servers have sent to it. */
  servedRecords(): number {
    const { counted } = this;
    const { served } = this.output;
    while (counted.reports < served.length) counted.records += served[counted.reports++].records;
    return counted.records;
  }

  /** `text` tells of an aimed crash, as in "killed after it synced the output". */
  killed(text?: string): void {
    this.output.kills.push({ ...this.ledger.moment(), keys: this.output.keys.record.length, text });
  }

  /** `failure` says what went wrong. It is `admitted` if the program itself exited with an error. */
  ended(
    failure?: string,
    { admitted, aftermath }: { admitted?: boolean; aftermath?: Aftermath } = {},
  ): void {
    const { output } = this;
    const excused = admitted && output.mayFail && !output.isTrial;
    output.aftermath = aftermath;
    output.end = { ...this.ledger.moment(), failure, excused };
    if (excused) this.remark('It exited with an error, which is allowed here.');
  }

  doubt(text: string): void {
    this.output.doubts.push(text);
  }

  remark(text: string): void {
    this.output.remarks.push(text);
  }

  /** Another attempt, which is held to all that existed since this one began. */
  trial(): OutputRecorder {
    return new OutputRecorder(this.ledger, { ...this.heading, isTrial: true });
  }

  /** The trial was sound, so the history keeps only its crash. */
  survived(trial: OutputRecorder): void {
    trial.withdraw();
    this.output.survived.push(trial.output.kills.at(-1)?.text ?? '');
  }

  /** It is not to be judged. */
  withdraw(): void {
    const { outputs } = this.ledger.history;
    outputs.splice(outputs.indexOf(this.output), 1);
  }
}
