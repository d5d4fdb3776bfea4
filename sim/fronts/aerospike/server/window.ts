const MOST_REQUESTS = 256;
const MOST_BYTES = 2 * 1024 * 1024;

/** How many requests of one batch or scan may be on their way, if each answer has about `bytes`. */
export function windowFor(wanted: number, bytes: number): number {
  return Math.max(2, Math.min(wanted, MOST_REQUESTS, Math.floor(MOST_BYTES / (bytes + 1))));
}
