import { type ErrorCode, ShardlabError } from '../../../../proto/base/errors.js';

/** Aerospike's result codes, as far as we give them. */
export const RESULT = {
  OK: 0,
  SERVER: 1,
  NOT_FOUND: 2,
  GENERATION: 3,
  PARAMETER: 4,
  EXISTS: 5,
  BIN_EXISTS: 6,
  TIMEOUT: 9,
  UNAVAILABLE: 11,
  WRONG_TYPE: 12,
  TOO_BIG: 13,
  QUERY_ABORTED: 15,
  UNSUPPORTED: 16,
  NO_BIN: 17,
  OVERLOAD: 18,
  KEY_MISMATCH: 19,
  NO_NAMESPACE: 20,
  BIN_NAME: 21,
  FORBIDDEN: 22,
  NO_ELEMENT: 23,
  ELEMENT_EXISTS: 24,
  NOT_APPLICABLE: 26,
  FILTERED_OUT: 27,
  SECURITY_OFF: 52,
  BAD_CREDENTIAL: 65,
  NOT_AUTHENTICATED: 80,
  UDF: 100,
  BATCH_TOO_LARGE: 151,
  BAD_GEOJSON: 160,
  INDEX_EXISTS: 200,
  NO_INDEX: 201,
  TOO_MANY_INDEXES: 206,
} as const;

const CODES: Readonly<Record<number, ErrorCode>> = {
  [RESULT.WRONG_TYPE]: 'WRONG_TYPE',
  [RESULT.TOO_BIG]: 'TOO_BIG',
};

/** An error with a result code of its own. The wire has no room for its message, so logs and jobs show that. */
export class Refusal extends ShardlabError {
  constructor(
    readonly result: number,
    message: string,
  ) {
    super(CODES[result] ?? 'PARAMETER', message);
  }
}

export function badRequest(message: string): Refusal {
  return new Refusal(RESULT.PARAMETER, message);
}

export function unsupported(what: string): Refusal {
  return new Refusal(RESULT.UNSUPPORTED, `Shardlab has no ${what}.`);
}

export function notApplicable(message: string): Refusal {
  return new Refusal(RESULT.NOT_APPLICABLE, message);
}

/** Any other error than a ShardlabError is a bug, and is thrown again. */
export function resultOf(error: unknown): number {
  if (error instanceof Refusal) return error.result;
  if (!(error instanceof ShardlabError)) throw error;
  if (error.code === 'ABORTED' || error.code === 'STALE_REQUEST') return RESULT.TIMEOUT;
  return error.resultCode ?? RESULT.UNAVAILABLE;
}
