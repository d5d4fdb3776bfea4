// What DynamoDB's tools print: items with typed values, perhaps under "Item", perhaps all in one
// document. Plain items, one a line, need nothing of this.

import { parse, stringify } from 'lossless-json';
import type { Regrouper, SetKnown } from '../../../systems/testing.js';
import { binsText } from '../../../transfer/text/json-text.js';
import { binsOfItem, recordKeyOf } from '../items/stored.js';
import { checkItem, ITEM, type Item } from '../items/values.js';
import { DynamoError } from '../wire/errors.js';
import { DEFAULT_KEY } from './data.js';

/** Rewrites a line of DynamoDB's JSON as a plain item. */
export function translator({ key = DEFAULT_KEY }: SetKnown): (line: string) => string {
  return (line) => {
    const item = /^\s*\{/.test(line) ? typedItem(line, key) : undefined;
    return item ? binsText({ ...binsOfItem(item), [key]: recordKeyOf(item[key]) }) : line;
  };
}

function typedItem(line: string, key: string): Item | undefined {
  try {
    const json = JSON.parse(line);
    const item = ITEM.read(Object.hasOwn(json, key) ? json : (json.Item ?? json), false);
    checkItem(item);
    return item[key] && item;
  } catch (error) {
    if (error instanceof SyntaxError || error instanceof DynamoError) return undefined;
    throw error;
  }
}

/** Makes a row of each item of an array, or of a reply of Scan, however that is spread over lines. */
export function regrouper({ key = DEFAULT_KEY }: SetKnown): Regrouper {
  const lines: string[] = [];
  let depth = 0;
  const end = (): string[] => {
    depth = 0;
    return lines.length > 0 ? rowsOf(lines.splice(0).join(' '), key) : [];
  };
  const add = (line: string): string[] => {
    if (lines.length === 0 && !/^\s*[[{]/.test(line)) return [line];
    lines.push(line);
    depth += depthOf(line);
    return depth > 0 ? [] : end();
  };
  return { add, end };
}

/** How many brackets a line leaves open. No string of JSON spans lines. */
function depthOf(line: string): number {
  let depth = 0;
  let inString = false;
  for (let i = 0; i < line.length; i++) {
    if (line[i] === '"') inString = !inString;
    else if (inString) i += line[i] === '\\' ? 1 : 0;
    else
      depth +=
        Number(line[i] === '{' || line[i] === '[') - Number(line[i] === '}' || line[i] === ']');
  }
  return depth;
}

function rowsOf(text: string, key: string): string[] {
  if (!/^\s*\[/.test(text) && !text.includes('"Items"')) return [text];
  try {
    const json = parse(text) as Record<string, unknown>;
    const items = Array.isArray(json) ? json : !(key in json) && json.Items;
    return Array.isArray(items) ? items.map((item) => stringify(item) as string) : [text];
  } catch {
    // Whoever reads the row says what is wrong with it.
    return [text];
  }
}
