import type { Key } from '../../../proto/encoding/keys.js';
import type { Value } from '../../../proto/encoding/values.js';
import type { Expression } from '../../../proto/filters/expression.js';
import type { GlobalIndexDefinition, WriteRate } from '../../../proto/model/global-indexes.js';
import type { ScanTarget } from '../../client/scan/scan-options.js';
import type { OptionName } from '../options.js';
import type { SecondaryIndex } from '../secondary-indexes.js';

/** The records that a statement is about. */
export interface Selection {
  readonly target: ScanTarget;
  /** The WHERE clause, as a filter's text. */
  readonly where?: string;
  /** If the clause is just "PK = key". */
  readonly key?: Key;
  /** If it is just "PK IN (keys)". */
  readonly keys?: readonly Key[];
  /** In place of all those, if it names a digest. `byKey` turns it into them. */
  readonly digest?: Buffer;
}

interface UdfCall {
  readonly module: string;
  readonly function: string;
  readonly args: (Value | null)[];
}

/** A bin's name, or null for PK. */
export type ColumnName = string | null;

/** What each kind of statement holds. */
export interface Statements {
  select: Selection & {
    readonly bins?: readonly ColumnName[];
    readonly limit?: number;
    /** Only how many there are. */
    readonly counts?: true;
  };
  explain: Statements['select'];
  insert: {
    readonly target: ScanTarget;
    readonly key: Key;
    readonly bins: readonly (readonly [string, Value | null])[];
  };
  delete: Selection;
  register: { readonly path: string };
  remove: { readonly module: string };
  execute: Selection & { readonly udf: UdfCall };
  aggregate: Statements['execute'];
  describeModule: { readonly module: string };
  kill: { readonly id: string };
  wait: { readonly id: string };
  showQueries: object;
  showNamespaces: object;
  showSets: object;
  showBins: object;
  showModules: object;
  truncate: { readonly target: ScanTarget };
  createIndex: { readonly set: string; readonly index: GlobalIndexDefinition };
  /** In one of aql's own forms. */
  declareIndex: {
    readonly target: ScanTarget;
    readonly index: Omit<SecondaryIndex, 'namespace' | 'set'>;
  };
  alterIndex: { readonly target: ScanTarget; readonly name: string; readonly writeRate: WriteRate };
  dropIndex: { readonly target: ScanTarget; readonly name: string };
  showIndexes: { readonly target?: ScanTarget; readonly name?: string };
  createPool: {
    readonly name: string;
    readonly settings: readonly (readonly [string, Expression])[];
    readonly condition: Expression | null;
  };
  dropPool: { readonly name: string; readonly condition: Expression | null };
  showPools: object;
  set: { readonly option: OptionName; readonly value: string };
  get: { readonly option?: OptionName };
  reset: { readonly option: OptionName };
  print: { readonly text: string };
  run: { readonly path: string };
  help: { readonly topic?: string };
  quit: object;
}

export type Statement<Kind extends keyof Statements = keyof Statements> = {
  [Each in Kind]: { readonly kind: Each } & Statements[Each];
}[Kind];
