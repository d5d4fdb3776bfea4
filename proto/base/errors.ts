/** gRPC's status codes, as far as we use them. */
const GRPC = {
  CANCELLED: 1,
  INVALID_ARGUMENT: 3,
  DEADLINE_EXCEEDED: 4,
  NOT_FOUND: 5,
  ALREADY_EXISTS: 6,
  PERMISSION_DENIED: 7,
  RESOURCE_EXHAUSTED: 8,
  FAILED_PRECONDITION: 9,
  ABORTED: 10,
  INTERNAL: 13,
  UNAVAILABLE: 14,
  DATA_LOSS: 15,
  UNAUTHENTICATED: 16,
} as const;

/** Every error's name, with Aerospike's result code where one fits, and its gRPC status. */
export const ERROR_CODES = {
  NOT_FOUND: { resultCode: 2, grpcStatus: GRPC.NOT_FOUND },
  GENERATION: { resultCode: 3, grpcStatus: GRPC.ABORTED },
  PARAMETER: { resultCode: 4, grpcStatus: GRPC.INVALID_ARGUMENT },
  BAD_CURSOR: { resultCode: 4, grpcStatus: GRPC.INVALID_ARGUMENT },
  EXISTS: { resultCode: 5, grpcStatus: GRPC.ALREADY_EXISTS },
  MEMORY_FULL: { resultCode: 8, grpcStatus: GRPC.RESOURCE_EXHAUSTED },
  DISK_FULL: { resultCode: 8, grpcStatus: GRPC.RESOURCE_EXHAUSTED },
  /** A node's disk failed a write, and the node stops. */
  DISK_FAILED: { resultCode: 1, grpcStatus: GRPC.INTERNAL },
  TIMEOUT: { resultCode: 9, grpcStatus: GRPC.DEADLINE_EXCEEDED },
  /** A write passed its deadline, and may or may not have been applied. */
  IN_DOUBT: { resultCode: 9, grpcStatus: GRPC.DEADLINE_EXCEEDED },
  /** The partition cannot be served here or now. Clients retry. */
  PARTITION_UNAVAILABLE: { resultCode: 11, grpcStatus: GRPC.UNAVAILABLE },
  PARTITION_LOST: { resultCode: 11, grpcStatus: GRPC.DATA_LOSS },
  WRONG_TYPE: { resultCode: 12, grpcStatus: GRPC.FAILED_PRECONDITION },
  TOO_BIG: { resultCode: 13, grpcStatus: GRPC.INVALID_ARGUMENT },
  ABORTED: { resultCode: 15, grpcStatus: GRPC.CANCELLED },
  FORBIDDEN: { resultCode: 22, grpcStatus: GRPC.FAILED_PRECONDITION },
  /** The token is missing or unknown, or the server's certificate is not trusted. */
  NOT_AUTHENTICATED: { resultCode: 80, grpcStatus: GRPC.UNAUTHENTICATED },
  ROLE_VIOLATION: { resultCode: 81, grpcStatus: GRPC.PERMISSION_DENIED },
  QUOTA_EXCEEDED: { resultCode: 83, grpcStatus: GRPC.RESOURCE_EXHAUSTED },
  /** A Lua function raised an error. Its record is unchanged. */
  UDF_FAILED: { resultCode: 100, grpcStatus: GRPC.FAILED_PRECONDITION },
  /** A Lua function ran into a limit of steps, time, memory or depth. Its record is unchanged. */
  UDF_LIMIT: { resultCode: 100, grpcStatus: GRPC.RESOURCE_EXHAUSTED },
  INDEX_EXISTS: { resultCode: 200, grpcStatus: GRPC.INVALID_ARGUMENT },
  INDEX_MISSING: { resultCode: 201, grpcStatus: GRPC.INVALID_ARGUMENT },
  INDEX_NOT_READABLE: { resultCode: 203, grpcStatus: GRPC.FAILED_PRECONDITION },
  /** Another change to the set's indexes is under way. */
  INDEX_BUSY: { resultCode: undefined, grpcStatus: GRPC.FAILED_PRECONDITION },
  TOO_MANY_INDEXES: { resultCode: 206, grpcStatus: GRPC.INVALID_ARGUMENT },
  /** A job reached every record, and could not change some. */
  JOB_FAILED: { resultCode: undefined, grpcStatus: GRPC.FAILED_PRECONDITION },
  /** A write is stamped before the oldest request that its partition remembers. */
  STALE_REQUEST: { resultCode: undefined, grpcStatus: GRPC.FAILED_PRECONDITION },
  /** A connection could not be made, or broke. */
  UNREACHABLE: { resultCode: undefined, grpcStatus: GRPC.UNAVAILABLE },
  /** The coordinator that was asked is a standby, and did nothing. */
  NOT_LEADER: { resultCode: undefined, grpcStatus: GRPC.UNAVAILABLE },
  INTERNAL: { resultCode: 1, grpcStatus: GRPC.INTERNAL },
} as const;

export type ErrorCode = keyof typeof ERROR_CODES;

export function isErrorCode(name: string): name is ErrorCode {
  return Object.hasOwn(ERROR_CODES, name);
}

export interface ErrorDetails {
  partitions?: readonly number[];
  cursor?: string;
  cause?: unknown;
}

/** An expected failure. Its message names the cause and, where there is one, the fix. */
export class ShardlabError extends Error {
  override readonly name = 'ShardlabError';
  readonly code: ErrorCode;
  /** Aerospike's result code, where one fits. */
  readonly resultCode: number | undefined;
  readonly grpcStatus: number;
  /** The partitions that a scan or a write could not reach. */
  readonly partitions: readonly number[] | undefined;
  /** Where a failed scan can be resumed. */
  readonly cursor: string | undefined;

  constructor(code: ErrorCode, message: string, details: ErrorDetails = {}) {
    super(message, 'cause' in details ? { cause: details.cause } : undefined);
    this.code = code;
    this.resultCode = ERROR_CODES[code].resultCode;
    this.grpcStatus = ERROR_CODES[code].grpcStatus;
    this.partitions = details.partitions;
    this.cursor = details.cursor;
  }

  /** The write may have been applied. After any other error of one record's write, it was not. */
  get inDoubt(): boolean {
    return this.code === 'IN_DOUBT';
  }

  /** The caller was not let in, and will not be with the same credentials. */
  get denied(): boolean {
    return this.code === 'NOT_AUTHENTICATED' || this.code === 'ROLE_VIOLATION';
  }

  /** The caller's input is at fault, so trying again cannot help. Commands exit with 2. */
  get badInput(): boolean {
    return this.grpcStatus === GRPC.INVALID_ARGUMENT;
  }
}

export function badInput(message: string): ShardlabError {
  return new ShardlabError('PARAMETER', message);
}

/** The error that a node's answer stands for. */
export function errorOfFailure(failure: {
  code?: string;
  message?: string;
  inDoubt?: boolean;
}): ShardlabError {
  const { code = '', message = '', inDoubt } = failure;
  if (inDoubt) return new ShardlabError('IN_DOUBT', `The write may have been applied. ${message}`);
  return new ShardlabError(isErrorCode(code) ? code : 'INTERNAL', message);
}

/** Throws unless `condition` holds. A broken invariant is a bug, and must crash the process. */
export function invariant(condition: unknown, claim: string): asserts condition {
  if (!condition) throw new Error(`Broken invariant: ${claim}`);
}
