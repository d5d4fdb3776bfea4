import type { Host } from '../../../../proto/host/host.js';
import { RESULT, resultOf } from './results.js';

const QUIET_MS = 1000;
/** The results that do not tell their cause. */
const VAGUE: readonly number[] = [RESULT.PARAMETER, RESULT.UNSUPPORTED, RESULT.UDF, RESULT.SERVER];

/** Gives a function like `resultOf` that also logs the cause of a vague result, once a second at most. */
export function loggingResults(host: Host): (error: unknown) => number {
  let loggedAt = -Infinity;
  return (error) => {
    const result = resultOf(error);
    if (VAGUE.includes(result) && host.elapsed() - loggedAt >= QUIET_MS) {
      loggedAt = host.elapsed();
      host.log('warn', 'Refused an Aerospike request', { result, cause: (error as Error).message });
    }
    return result;
  };
}
