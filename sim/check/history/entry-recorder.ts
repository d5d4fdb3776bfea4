import type { Key } from '../../../proto/encoding/keys.js';
import type { Bins } from '../../../proto/encoding/values.js';
import type { Addition, EntryHistory, EntryId, EntryQuestion, EntryRead, Span } from './entries.js';
import type { Outcome } from './history.js';
import type { Moment } from './moment.js';

type Complete = (status: Outcome['status']) => void;

export interface ReadRecorder {
  delivered(entry: EntryId, bins: Bins): void;
  /** It said that it had delivered everything. */
  finished(): void;
}

/** Records what is done to some entries. Call each method before its request is sent. */
export class EntryRecorder {
  constructor(
    readonly history: EntryHistory,
    private readonly moment: () => Moment,
  ) {}

  /** Without `bins`, a delete. Call what this returns once the answer is in. */
  write(entry: EntryId, bins: Bins | undefined, ttl?: number): Complete {
    const write = { ...entry, bins, ttl, invoked: this.moment(), completed: undefined };
    return this.begin(this.history.writes, write);
  }

  /** Additions that are sent together, and so apply in this order. */
  pipeline(key: Key, length: number): ((answer: number | 'failed' | 'in-doubt') => void)[] {
    let follows: Addition | undefined;
    return Array.from({ length }, () => {
      const invoked = this.moment();
      const addition: Addition = { key, follows, invoked, completed: undefined, sum: undefined };
      const complete = this.begin(this.history.additions, addition);
      follows = addition;
      return (answer) => {
        if (typeof answer === 'number') addition.sum = answer;
        complete(typeof answer === 'number' ? 'ok' : answer);
      };
    });
  }

  read(question: EntryQuestion): ReadRecorder {
    const started = this.moment();
    const read: EntryRead = { ...question, started, deliveries: [], finished: undefined };
    this.history.reads.push(read);
    return {
      delivered: (entry, bins) =>
        read.deliveries.push(Object.assign({}, entry, { bins }, this.moment())),
      finished: () => {
        read.finished = this.moment();
      },
    };
  }

  private begin<Request extends Span>(requests: Request[], request: Request): Complete {
    requests.push(request);
    return (status) => {
      if (status === 'ok') request.completed = this.moment();
      if (status === 'failed') requests.splice(requests.indexOf(request), 1);
    };
  }
}
