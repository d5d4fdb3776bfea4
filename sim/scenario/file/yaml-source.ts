import { type Document, isMap, isNode, isScalar, isSeq, LineCounter, parseDocument } from 'yaml';
import { badInput, type ShardlabError } from '../../../proto/base/errors.js';
import type { Path, Problem } from './problems.js';

const MAX_SHOWN_COLUMNS = 160;
const MAX_SHOWN_PROBLEMS = 5;

/** A YAML text that can point at the line of any value in it. */
export class YamlSource {
  readonly value: unknown;
  private readonly lines = new LineCounter();
  private readonly document: Document;
  private readonly text: string;

  constructor(
    private readonly file: string,
    saved: string,
  ) {
    const text = saved.replace(/\r\n?/g, '\n');
    this.text = text;
    if (text.includes('\0')) throw badInput(`${file} is not UTF-8 text. Save it as UTF-8.`);
    const options = { lineCounter: this.lines, prettyErrors: false, merge: true };
    this.document = parseDocument(text, { ...options, logLevel: 'error' });
    const [error] = this.document.errors;
    if (error) {
      const cause =
        error.code === 'MULTIPLE_DOCS' ? 'A file holds only one scenario' : error.message;
      throw badInput(this.pointAt(error.pos[0], `This is not valid YAML. ${cause}.`));
    }
    try {
      this.value = this.document.toJS();
    } catch (cause) {
      throw badInput(`${file}: This is not valid YAML. ${(cause as Error).message}.`);
    }
  }

  /** The error that lists `problems`, each with its line. */
  refusal(problems: readonly Problem[]): ShardlabError {
    const shown = problems
      .slice(0, MAX_SHOWN_PROBLEMS)
      .map(({ path, message }) => this.pointAt(this.offsetOf(path), message));
    const more = problems.length - shown.length;
    return badInput([...shown, ...(more > 0 ? [`And ${more} more.`] : [])].join('\n'));
  }

  /** Where `path` is written, or else as much of it as is. */
  private offsetOf(path: Path): number {
    let node: unknown = this.document.contents;
    let offset = this.document.contents?.range?.[0] ?? 0;
    for (const step of path) {
      const pair = isMap(node)
        ? node.items.find(({ key }) => isScalar(key) && String(key.value) === step)
        : undefined;
      node = isSeq(node) ? node.items[Number(step)] : pair?.value;
      const place = pair?.key ?? node;
      if (!isNode(place)) break;
      offset = place.range?.[0] ?? offset;
    }
    return offset;
  }

  private pointAt(offset: number, message: string): string {
    const { line, col } = this.lines.linePos(offset);
    const text = this.text.split('\n')[line - 1]?.trimEnd() ?? '';
    const heading = `${this.file}, line ${line}: ${message}${pastingHint(text)}`;
    if (text === '' || text.length > MAX_SHOWN_COLUMNS) return heading;
    return `${heading}\n  ${text.replace(/\p{Cc}/gu, ' ')}\n  ${' '.repeat(col - 1)}^`;
  }
}

/** What comes along when a scenario is copied from a page, and YAML's own message does not name. */
function pastingHint(line: string): string {
  if (line.startsWith('```')) return ' Remove the lines of the Markdown fence.';
  return line.includes('\u00a0') ? ' The line has a no-break space. Type a plain one.' : '';
}
