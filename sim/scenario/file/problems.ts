import { z } from 'zod';
import { quoted, suggestWord } from './nearest-word.js';

export type Path = readonly PropertyKey[];

/** Something wrong with a scenario, and where in it. */
export interface Problem {
  readonly path: Path;
  readonly message: string;
}

const TYPE_WORDS: Record<string, string> = {
  object: 'a map of names and values',
  array: 'a list',
  tuple: 'a list',
  string: 'text',
  number: 'a number',
  int: 'a whole number',
  boolean: 'true or false',
};

/** Parses `input`, with complaints in a scenario author's words. */
export function parseWith<T>(
  schema: z.ZodType<T>,
  input: unknown,
): { value: T; problems?: undefined } | { problems: Problem[] } {
  const parsed = schema.safeParse(input, { error: complaint });
  if (parsed.success) return { value: parsed.data };
  // A misspelt name also leaves the right one missing, and is the better complaint of the two.
  const issues = parsed.error.issues.flatMap(innermost);
  const unknown = issues.filter((issue) => issue.code === 'unrecognized_keys');
  const problems = [...unknown, ...issues.filter((issue) => issue.code !== 'unrecognized_keys')];
  return {
    problems: problems.map((issue) => ({
      path: issue.code === 'unrecognized_keys' ? [...issue.path, issue.keys[0]] : issue.path,
      message: issue.message,
    })),
  };
}

/** Of a union's alternatives, blames the only one that has the input's type. */
function innermost(issue: z.core.$ZodIssue): z.core.$ZodIssue[] {
  if (issue.code !== 'invalid_union') return [issue];
  const fitting = issue.errors.filter(
    (errors) => !errors.some((each) => each.code === 'invalid_type' && each.path.length === 0),
  );
  if (fitting.length !== 1) return [issue];
  return fitting[0].flatMap((each) => innermost({ ...each, path: [...issue.path, ...each.path] }));
}

function complaint(issue: z.core.$ZodRawIssue): string | undefined {
  const last = issue.path?.findLast((step) => typeof step === 'string');
  const name = last === undefined ? 'This' : `"${String(last)}"`;
  const given = quoted(issue.input);
  switch (issue.code) {
    case 'unrecognized_keys': {
      const valid = issue.inst instanceof z.ZodObject ? Object.keys(issue.inst.shape) : [];
      return `${quoted(issue.keys[0])} is unknown here. ${suggestWord(issue.keys[0], valid)}`;
    }
    case 'invalid_value':
      return wrongWord(name, issue.input, issue.values.map(String));
    case 'invalid_union': {
      if (!(issue.inst instanceof z.ZodDiscriminatedUnion)) {
        return issue.input === undefined ? `${name} is missing.` : `${name} cannot be ${given}.`;
      }
      const key = issue.inst.def.discriminator;
      const valid = [...issue.inst._zod.propValues[key]].map(String);
      return wrongWord(`"${key}"`, (issue.input as Record<string, unknown>)[key], valid);
    }
    case 'invalid_type':
      if (issue.input === undefined) return `${name} is missing.`;
      return `${name} must be ${TYPE_WORDS[issue.expected] ?? issue.expected}, not ${given}.`;
    case 'too_big':
      return bound(name, issue.inclusive ? 'at most' : 'below', issue.maximum, issue);
    case 'too_small':
      return bound(name, issue.inclusive ? 'at least' : 'above', issue.minimum, issue);
    default:
      return undefined;
  }
}

function wrongWord(name: string, word: unknown, valid: readonly string[]): string {
  if (word === undefined) return `${name} is missing. The choices are ${valid.join(', ')}.`;
  return `${name} cannot be ${quoted(word)}. ${suggestWord(word, valid)}`;
}

function bound(
  name: string,
  relation: string,
  limit: number | bigint,
  { input }: { input?: unknown },
): string {
  if (typeof input === 'number') return `${name} must be ${relation} ${limit}, not ${input}.`;
  return `${name} must have ${relation} ${limit} ${Array.isArray(input) ? 'entries' : 'characters'}.`;
}
