import { badInput } from '../../../proto/base/errors.js';
import { isJsonObject, type Json, type JsonObject } from '../text/json-values.js';
import { quote } from '../text/read-options.js';

/** Only so much is kept of a string, which may be a name or a large value. */
const MAX_NAME_CHARACTERS = 1024;
const MAX_LISTED = 10;

/** Follows the JSON around a list, a character at a time, to where the list opens. */
export class ListFinder {
  /** The names in the outermost objects. */
  readonly names = new Set<string>();
  /** For each open object the name that was read last, and undefined for each open array. */
  private readonly open: (string | undefined)[] = [];
  private readonly otherLists = new Set<string>();
  private isFound = false;
  private inString = false;
  private escaped = false;
  private string = '';

  /** `path` has a dot between names, and may be in any letter case. */
  constructor(private readonly path: string) {}

  /** Whether `mark` opens the list. The next mark must then be the one after the list's end. */
  opensAt(mark: string): boolean {
    const { open } = this;
    if (this.inString) this.readString(mark);
    else if (mark === '"') {
      this.inString = true;
      this.string = '';
    } else if (mark === ':' && open.length > 0) {
      open[open.length - 1] = this.string;
      if (open.length === 1 && this.names.size < MAX_LISTED) this.names.add(this.string);
    } else if (mark === '{') open.push('');
    else if (mark === '}' || mark === ']') open.pop();
    else if (mark === '[') return this.opensList();
    if (open.length > MAX_NAME_CHARACTERS)
      throw badInput('The JSON around the rows nests too deep.');
    return false;
  }

  end(): void {
    if (this.open.length > 0 || this.inString)
      throw badInput(
        'The file ends before the object around its rows is closed. Was it cut short?',
      );
    if (this.isFound) return;
    const others = [...this.otherLists].map(quote).join(', ');
    throw badInput(
      `There is no list at ${quote(this.path)}. ${others ? `There are lists at ${others}.` : 'Leave --rows out.'}`,
    );
  }

  private opensList(): boolean {
    // A list may be in each object of an outer array, as with saved pages.
    const path = this.open.filter((name) => name !== undefined).join('.');
    const isIt = path.toLowerCase() === this.path.toLowerCase();
    if (isIt) this.isFound = true;
    else this.open.push(undefined);
    if (!isIt && path && this.otherLists.size < MAX_LISTED) this.otherLists.add(path);
    return isIt;
  }

  private readString(mark: string): void {
    if (mark === '"' && !this.escaped) {
      this.inString = false;
      if (this.string.includes('\\')) this.string = unescaped(this.string);
      return;
    }
    this.escaped = !this.escaped && mark === '\\';
    if (this.string.length < MAX_NAME_CHARACTERS) this.string += mark;
  }
}

/** An object, and no spelling of one value. */
function isRow(json: Json): boolean {
  return isJsonObject(json) && Object.keys(json).some((name) => name[0] !== '$');
}

/** The paths of the lists of objects in a row, the longest list first. */
export function listsIn(row: JsonObject, above = ''): [path: string, length: number][] {
  const lists = Object.entries(row).flatMap(([name, json]): [string, number][] => {
    if (isJsonObject(json)) return listsIn(json, `${above}${name}.`);
    const isList = Array.isArray(json) && json.some(isRow);
    return isList ? [[above + name, json.length]] : [];
  });
  return lists.sort((one, other) => other[1] - one[1]);
}

function unescaped(text: string): string {
  try {
    return JSON.parse(`"${text}"`);
  } catch {
    // Cut short, so it is no name that anyone asks for.
    return text;
  }
}
