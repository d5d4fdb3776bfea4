import type { CheckResult } from './findings.js';
import type { Aftermath, History } from './history.js';

/** Holds a history against every guarantee. */
export declare function checkHistory(history: History, aftermath?: Aftermath): CheckResult;
