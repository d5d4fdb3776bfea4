/**
 * A batch's mutations lie end to end, and apply in order. Each is one of these bytes and a row:
 * the row to put; a key to delete, with an empty value; or the keys from the row's key up to,
 * but without, its value.
 */
export const MUTATION = { PUT: 1, DELETE: 2, DELETE_RANGE: 3 } as const;
