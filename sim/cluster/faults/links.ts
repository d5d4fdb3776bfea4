import { ANYONE, type Direction } from '../../runtime/inject/conditions.js';
import { checkProcess, type Linked, PROCESS } from './fault-kind.js';

/** The ways in which a fault names links. */
export const LINK_FIELDS = {
  between: PROCESS.array().length(2).optional().describe('Two processes; both ways between them'),
  from: PROCESS.optional().describe('One way: what this process sends'),
  to: PROCESS.optional().describe('One way: what this process receives'),
  node: PROCESS.optional().describe('Every link of this process, both ways'),
};

export interface Links {
  readonly between?: readonly string[];
  readonly from?: string;
  readonly to?: string;
  readonly node?: string;
}

export function linksProblem({ between, from, to, node }: Links): string | undefined {
  if ([between, from ?? to, node].filter((way) => way !== undefined).length !== 1) {
    return 'Name the links in exactly one way: between two processes, from and/or to, or node.';
  }
  const [one, other] = between ?? [from, to];
  if (one === undefined || one !== other) return undefined;
  return `A link has two ends, and both are ${one}. Name two different processes.`;
}

/** The directions that a fault names. Throws if it names an unknown process. */
export function directions({ between, from, to, node }: Links, supervisor: Linked): Direction[] {
  for (const name of between ?? [from, to, node]) if (name) checkProcess(name, supervisor);
  if (!between && !node) return [{ from: from ?? ANYONE, to: to ?? ANYONE }];
  const [one, other] = between ?? [node ?? ANYONE, ANYONE];
  return [
    { from: one, to: other },
    { from: other, to: one },
  ];
}

export function describeLinks({ between, from, to, node }: Links): string {
  if (between) return `the link between ${between[0]} and ${between[1]}`;
  if (node) return `every link of ${node}`;
  if (from && to) return `the link from ${from} to ${to}`;
  return from ? `every link from ${from}` : `every link to ${to}`;
}
