import type { ScanTarget } from '../../client/scan/scan-options.js';
import { printable } from '../../shell/output/printable.js';
import { note } from './output.js';

/** A set needs no creating, so a mistyped name is an empty set and no error. */
export function noteEmpty(target: ScanTarget): void {
  const name = typeof target === 'string' ? target : `The namespace ${target.namespace}`;
  note(`${printable(name)} has no records. "shardlab sets" lists the sets.`);
}
