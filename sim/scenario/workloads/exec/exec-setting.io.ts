// From the options of `exec` to what its program is given, and what it is held to.

import { resolve } from 'node:path';
import { badInput } from '../../../../proto/base/errors.js';
import { SetName } from '../../../../proto/encoding/keys.js';
import { type Duration, durationMs } from '../../../../proto/host/time.js';
import { decidedByRounding } from '../../../check/filters/rounding.js';
import type { ProgramTerms, Task } from '../../../check/history/program-history.js';
import { recordText } from '../../../check/story/wording.js';
import type { Access } from '../../front-parts.js';
import type { WorkloadContext } from '../workload.js';
import type { Survival } from './crashes/crash-trials.io.js';
import { frontOf } from './exec-via.js';
import { RowReader } from './output/row-reader.js';
import { boundsFor, type Setting } from './program/attempt.io.js';
import { Stage } from './program/stage.io.js';
import { TaskSets } from './task-sets.js';

/** The schema in exec.ts describes each. */
export interface ExecOptions {
  readonly command: readonly string[];
  readonly folder?: string;
  readonly via?: string;
  readonly set?: string;
  readonly output?: string;
  readonly silent?: boolean;
  readonly key?: string;
  readonly bins?: readonly string[];
  readonly match?: string;
  readonly where?: string;
  readonly deletes?: boolean;
  readonly 'copies-to'?: string;
  readonly 'copies-from'?: string;
  readonly adds?: { readonly bin: string; readonly amount: number };
  readonly sets?: { readonly bin: string; readonly value?: string | number | boolean };
  readonly survives?: Survival;
  readonly 'at-least-once'?: boolean;
  readonly 'may-fail'?: boolean;
  readonly timeout?: Duration;
  readonly tidy?: boolean;
  readonly start?: Duration;
}

export function termsOf(options: ExecOptions, set: string, context: WorkloadContext): ProgramTerms {
  const task = taskOf(options);
  if (task?.type === 'copy') {
    if (task.to === fullName(set)) throw badInput('A copy needs another set than its source.');
    if (!context.sets.map(fullName).includes(task.to))
      throw badInput(`Add the copy's set to data, as "{ set: ${task.to}, generate: 0 }".`);
  }
  const { where } = options;
  const tied = where && decidedByRounding(context.recorder.history, fullName(set), where);
  if (tied)
    throw badInput(
      `The filter cannot decide ${recordText(tied)}: it compares numbers as doubles, with 15 to 17 digits, ` +
        'and a longer number there is too close to its bound. Choose a bound that lies further from the data.',
    );
  return {
    isProgram: true,
    task,
    silent: task !== undefined && options.output === undefined,
    atLeastOnce: options['at-least-once'],
    mayFail: options['may-fail'],
    kept: options.bins,
    visible: frontOf(options.via, context.sets)?.testing?.visibleBins,
  };
}

export function settingOf(
  options: ExecOptions,
  set: string,
  context: WorkloadContext,
  access: Access,
): Omit<Setting, 'living'> {
  const { command, output, key, timeout, silent = false, tidy = false } = options;
  const { recorder, token } = context;
  const name = fullName(set);
  const task = taskOf(options);
  const keys = () =>
    recorder.history.records.flatMap((each) => (each.set === name ? [each.key] : []));
  const { translator, regrouper } = frontOf(options.via, context.sets)?.testing ?? {};
  const known = { name, key, keys };
  return {
    context,
    reader: new RowReader({
      set,
      key,
      sortBin: recorder.sortBinOf(set),
      knows: (...record) => recorder.knows(set, ...record),
      translate: translator?.(known),
      regrouper: () => regrouper?.(known),
    }),
    task: task && new TaskSets(context, name, task),
    timeoutMs: timeout === undefined ? Infinity : durationMs(timeout),
    most: boundsFor(context),
    stage: new Stage({
      command,
      folder: resolve(context.folder, options.folder ?? ''),
      set: options.set ?? set,
      output,
      prints: output === undefined && !silent,
      tidy,
      rewinds: options.survives !== undefined,
      coordinator: context.hasLibrary ? context.coordinator : undefined,
      token,
      access,
    }),
  };
}

function taskOf(options: ExecOptions): Task | undefined {
  const { deletes, adds, sets } = options;
  const to = options['copies-from'] === undefined ? options['copies-to'] : options.set;
  if (deletes) return { type: 'delete' };
  if (to !== undefined) return { type: 'copy', to: fullName(to) };
  return (adds && { type: 'add', ...adds }) ?? (sets && { type: 'set', ...sets });
}

function fullName(set: string): string {
  return String(SetName.parse(set));
}
