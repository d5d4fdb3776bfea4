import { lacksUnit } from '../../../proto/base/byte-rate.js';
import type { Problem } from './problems.js';
import type { Scenario } from './schema.js';

/** The bandwidths that are bare numbers. Version 1 reads them as bytes a second. */
export function bareRates({ cluster, faults = [] }: Scenario): Problem[] {
  return [
    ...bare(['cluster', 'migration', 'copy-bandwidth'], cluster?.migration?.['copy-bandwidth']),
    ...bare(['cluster', 'links', 'bandwidth'], cluster?.links?.bandwidth),
    ...faults.flatMap((fault, at) =>
      fault.do === 'bandwidth' ? bare(['faults', at, 'limit'], fault.limit) : [],
    ),
  ];
}

/** From version 2, every size and bandwidth needs its unit. */
export function missingUnits(scenario: Scenario): Problem[] {
  if (scenario.version !== 2) return [];
  const chunkSize = scenario.cluster?.migration?.['chunk-size'];
  return [...bareRates(scenario), ...bare(['cluster', 'migration', 'chunk-size'], chunkSize)];
}

function bare(path: Problem['path'], value: number | string | undefined): Problem[] {
  if (value === undefined || !lacksUnit(value)) return [];
  return [{ path, message: `Give ${value} a unit, as in ${value}B, ${value}KB or ${value}MB.` }];
}
