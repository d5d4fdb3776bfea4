import { Document, isSeq, visit } from 'yaml';
import type { Scenario } from './schema.js';

/** YAML with one line for each fault, workload and set. */
export function scenarioText(scenario: Scenario): string {
  const document = new Document(scenario, { aliasDuplicateObjects: false });
  visit(document, {
    Map(_, node, ancestors) {
      node.flow = ancestors.length > 1 && (isSeq(ancestors.at(-1)) || ancestors.length === 3);
    },
  });
  return document.toString({ lineWidth: 0 });
}
