import { Reply } from '../../../fronts/redis/wire/reply.js';
import { keyword } from '../../../fronts/redis/wire/words.js';
import { type Frame, Frames } from './frames.js';

const SCANS = ['scan', 'clusterscan'];
const DEFAULT_COUNT = 10;
/** After these, replies no longer answer commands one for one. */
const UNPAIRED = /^(p?sync|[ps]?subscribe|monitor|client reply|cluster syncslots)\b/;
const LISTS = /^(keys|mget|cluster getkeysinslot)\b/;
const SCRIPTS = /^(exec|eval|evalsha|fcall)$/;
/** The server itself answers this with an empty page, so the reply keeps its place in a pipeline. */
const EMPTY_PAGE = ['EVAL_RO', 'return {ARGV[1], {}}', '0'];

export interface TapEnds {
  toServer(bytes: Buffer): void;
  toClient(bytes: Buffer): void;
  /** The most keys that the next page of a scan may examine. */
  pageLimit(): number;
  /** Told before the reply goes out. */
  served(records: number, writes?: boolean): void;
  /** Undefined for a command that has no key. */
  writes(command: string): boolean | undefined;
}

/** How many records a reply stands for, given the number of its values. */
type Worth = { readonly writes?: boolean; records(values: number): number } | undefined;

/**
 * Watches one connection of a user's program, to count what it is served. It changes nothing but a
 * scan's COUNT, which is only a hint, so that a hold or a fault can keep a page short.
 */
export class ProgramTap {
  private readonly commands = new Frames();
  private readonly replies = new Frames();
  private readonly awaited: Worth[] = [];
  private reads = { commands: true, replies: true };

  constructor(private readonly ends: TapEnds) {}

  fromClient(bytes: Buffer): void {
    this.pass('commands', bytes, (frame) => this.command(frame), this.ends.toServer);
  }

  fromServer(bytes: Buffer): void {
    this.pass('replies', bytes, (frame) => this.reply(frame), this.ends.toClient);
  }

  private pass(
    way: 'commands' | 'replies',
    bytes: Buffer,
    read: (frame: Frame) => Buffer,
    send: (bytes: Buffer) => void,
  ): void {
    const frames = this[way];
    const out: Buffer[] = [];
    if (!this.reads[way]) out.push(frames.takeRest(), bytes);
    else if (!frames.add(bytes, (frame) => out.push(read(frame)))) {
      // It is for the server to say what is wrong with them.
      this.reads[way] = false;
      out.push(frames.takeRest());
    }
    if (out.length > 0) send(out.length === 1 ? out[0] : Buffer.concat(out));
  }

  private command({ bytes, type, leaves }: Frame): Buffer {
    const words =
      type === '*'
        ? leaves.map(([from, to]) => bytes.subarray(from, to))
        : (bytes.toString('latin1').match(/\S+/g) ?? []).map((word) => Buffer.from(word, 'latin1'));
    if (words.length === 0) return bytes;
    const [name, second] = words.slice(0, 2).map(keyword);
    const head = `${name} ${second}`;
    if (UNPAIRED.test(head)) this.reads.replies = false;
    if (SCANS.includes(name) && type === '*' && second) return this.scan(words) ?? bytes;
    const writes = SCRIPTS.test(name) || this.ends.writes(name);
    if (LISTS.test(head))
      this.expect({ writes: name === 'mget' ? false : undefined, records: (values) => values });
    else
      this.expect(
        writes === undefined && !SCANS.includes(name)
          ? undefined
          : { writes: !!writes, records: () => 1 },
      );
    return bytes;
  }

  /** Gives the command to send in its place, if any. */
  private scan(words: Buffer[]): Buffer | undefined {
    const placeOf = (option: string): number =>
      words.findLastIndex((word, at) => at > 1 && at % 2 === 0 && keyword(word) === option);
    const given =
      placeOf('count') < 0 ? DEFAULT_COUNT : Number(String(words[placeOf('count') + 1]));
    const limit = this.ends.pageLimit();
    if (limit === 0 && String(words[1]) !== '0') {
      this.expect(undefined);
      return encode([...EMPTY_PAGE, words[1]]);
    }
    const count = Math.min(given, Math.max(1, limit));
    // The keys that a filter turned down count too, and only COUNT tells how many those were.
    const examined = Math.max(placeOf('match'), placeOf('type')) > 0 ? count : 0;
    this.expect({ records: (values) => Math.max(values - 1, examined) });
    return count < given ? encode([...words, 'COUNT', String(count)]) : undefined;
  }

  private expect(worth: Worth): void {
    if (this.reads.replies) this.awaited.push(worth);
  }

  private reply({ bytes, type, leaves }: Frame): Buffer {
    const worth = type === '>' ? undefined : this.awaited.shift();
    const isDone = type !== '-' && bytes.toString('latin1', 0, 7) !== '+QUEUED';
    const records = worth && isDone ? worth.records(leaves.length) : 0;
    if (worth && records > 0) this.ends.served(records, worth.writes);
    return bytes;
  }
}

function encode(words: readonly (Buffer | string)[]): Buffer {
  return words.reduce((frame, word) => frame.bulk(word), new Reply().array(words.length)).bytes;
}
