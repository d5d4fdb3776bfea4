import { builtInNames, planOf } from '../../sim/scenario/file/plan.io.js';

/** The built-in scenarios that need no outside server. */
export function ownBuiltIns() {
  return builtInNames().filter((name) => !planOf(name).scenario.cluster?.system);
}
