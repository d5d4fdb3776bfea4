import { ShardlabError } from '../../../proto/base/errors.js';

/** What is wrong with a statement's text, and where. */
export class Mistake extends ShardlabError {
  constructor(
    problem: string,
    /** An offset into the text. */
    readonly at: number,
    /** The names of the grammar's tokens that could have stood there. */
    readonly expected: readonly string[] = [],
  ) {
    super('PARAMETER', `${problem}.`);
  }
}
