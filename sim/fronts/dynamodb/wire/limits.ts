/** DynamoDB's own limits. docs/clients/dynamodb.md lists them. */
export const MAX_ITEM_BYTES = 400 * 1024;
export const MAX_PARTITION_KEY_BYTES = 2048;
export const MAX_RANGE_KEY_BYTES = 1024;
export const MAX_NAME_BYTES = 65_535;
export const MAX_LEVELS = 32;
export const MAX_DIGITS = 38;
export const MAX_EXPONENT = 125;
export const MIN_EXPONENT = -130;
export const MAX_EXPRESSION_BYTES = 4096;
export const MAX_PLACEHOLDER_BYTES = 255;
export const MAX_OPERATORS = 300;
export const MAX_IN_OPERANDS = 100;
export const MAX_PAGE_BYTES = 1024 * 1024;
export const MAX_SEGMENTS = 1_000_000;
export const MAX_BATCH_KEYS = 100;
export const MAX_BATCH_WRITES = 25;
export const MAX_BATCH_BYTES = 16 * 1024 * 1024;
export const MAX_REQUEST_BYTES = 16 * 1024 * 1024;
export const MAX_TAGS = 50;
export const MAX_PROJECTED_ATTRIBUTES = 100;
export const MAX_CAPACITY_UNITS = 1_000_000_000_000;
export const READ_UNIT_BYTES = 4096;
export const WRITE_UNIT_BYTES = 1024;
/** Units a second. */
export const PARTITION_READS = 3000;
export const PARTITION_WRITES = 1000;
