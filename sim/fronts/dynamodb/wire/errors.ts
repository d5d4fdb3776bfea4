// DynamoDB's errors. Programs match on their names and often on their wording, so the wording
// throughout this front is the service's own, slips included. Where its regions differ, it is
// that of most.

const CORAL = 'com.amazon.coral.service';
const SERVICE = 'com.amazonaws.dynamodb.v20120810';

/** What precedes each name in `__type`. */
const PREFIXES = {
  ValidationException: 'com.amazon.coral.validate',
  SerializationException: CORAL,
  UnknownOperationException: CORAL,
  MissingAuthenticationTokenException: CORAL,
  IncompleteSignatureException: CORAL,
  UnrecognizedClientException: CORAL,
  AccessDeniedException: CORAL,
  ThrottlingException: 'com.amazon.coral.availability',
  ServiceUnavailable: 'com.amazon.coral.availability',
  ConditionalCheckFailedException: SERVICE,
  ResourceNotFoundException: SERVICE,
  ResourceInUseException: SERVICE,
  TableNotFoundException: SERVICE,
  LimitExceededException: SERVICE,
  ProvisionedThroughputExceededException: SERVICE,
  InternalServerError: SERVICE,
} as const;

export type ErrorName = keyof typeof PREFIXES;

const STATUSES: Partial<Record<ErrorName, number>> = {
  InternalServerError: 500,
  ServiceUnavailable: 503,
};

export class DynamoError extends Error {
  constructor(
    override readonly name: ErrorName,
    message = '',
    /** What its body holds beside the name and the message. */
    readonly fields: object = {},
  ) {
    super(message);
  }

  get status(): number {
    return STATUSES[this.name] ?? 400;
  }

  get body(): object {
    const isCapital =
      this.name === 'SerializationException' || this.name === 'AccessDeniedException';
    const message = this.message ? { [isCapital ? 'Message' : 'message']: this.message } : {};
    return { __type: `${PREFIXES[this.name]}#${this.name}`, ...message, ...this.fields };
  }
}

/** Scan and BatchWriteItem still refuse a request in the words that all operations once had. */
export class TwiceWorded extends DynamoError {
  constructor(
    message: string,
    readonly olderMessage: string,
  ) {
    super('ValidationException', message);
  }
}

export function invalid(message: string): DynamoError {
  return new DynamoError('ValidationException', message);
}

export function invalidParameter(message: string): DynamoError {
  return invalid(`One or more parameter values were invalid: ${message}`);
}

export function notFound(detail?: string): DynamoError {
  const message = `Requested resource not found${detail ? `: ${detail}` : ''}`;
  return new DynamoError('ResourceNotFoundException', message);
}

export function inUse(detail: string): DynamoError {
  const message = `Attempt to change a resource which is still in use: ${detail}`;
  return new DynamoError('ResourceInUseException', message);
}

/** Runs `check`, and gives any ValidationException of it other words. */
export function reworded<Result>(
  check: () => Result,
  reword: (message: string) => string,
  rewordOlder = reword,
): Result {
  try {
    return check();
  } catch (error) {
    if (!(error instanceof DynamoError) || error.name !== 'ValidationException') throw error;
    const older = error instanceof TwiceWorded ? error.olderMessage : error.message;
    throw new TwiceWorded(reword(error.message), rewordOlder(older));
  }
}

export function inOlderWords<Result>(check: () => Result): Result {
  try {
    return check();
  } catch (error) {
    throw error instanceof TwiceWorded ? invalid(error.olderMessage) : error;
  }
}
