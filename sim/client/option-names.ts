import { badInput } from '../../proto/base/errors.js';

/** Refuses an option that `subject` does not have: ignoring it would drop a condition or a bound. */
export function checkOptionNames(subject: string, options: object, names: readonly string[]): void {
  for (const [name, value] of Object.entries(options)) {
    if (value !== undefined && !names.includes(name))
      throw badInput(`${subject} has no option "${name}". It has ${names.join(', ')}.`);
  }
}
