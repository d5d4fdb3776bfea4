import type { Figure, Parameter } from '../../benchmark.js';

/** Milliseconds of a node's CPU. */
export interface Costs {
  /** For one record of a copy. */
  readonly sendCost: number;
  readonly receiveCost: number;
  /** For one operation, on each node that holds the record. */
  readonly readCost: number;
  readonly writeCost: number;
}

export interface CostParameters extends Partial<Costs> {
  /** The path of a file. */
  readonly calibration?: string;
}

export const NO_COSTS: Costs = { sendCost: 0, receiveCost: 0, readCost: 0, writeCost: 0 };
const COST_NAMES = Object.keys(NO_COSTS) as (keyof Costs)[];

const PURPOSES: Record<keyof Costs, string> = {
  sendCost: 'to send a record',
  receiveCost: 'to receive a record',
  readCost: 'for a read, on each copy',
  writeCost: 'for a write, on each copy',
};

export const COST_PARAMETERS: Record<string, Parameter> = {
  ...Object.fromEntries(
    COST_NAMES.map((name) => [
      name,
      { meaning: `simulated CPU time ${PURPOSES[name]}, as in 2us`, unit: 'short time', most: 100 },
    ]),
  ),
  calibration: {
    meaning: 'a file of those four costs, which --calibrate writes and other runs read',
    unit: 'text',
  },
};

/** The costs that the user has given one by one. */
export function givenCosts(parameters: CostParameters): Partial<Costs> {
  return Object.fromEntries(
    COST_NAMES.flatMap((name) => (name in parameters ? [[name, parameters[name]]] : [])),
  );
}

/** None if the CPU is free. */
export function costFigures(costs: Costs): Record<string, Figure> {
  if (COST_NAMES.every((name) => costs[name] === 0)) return {};
  return Object.fromEntries(
    COST_NAMES.map((name) => [
      name,
      { label: `CPU ${PURPOSES[name]}`, unit: 'ns', value: costs[name] * 1e6 },
    ]),
  );
}
