import { badInput } from '../../../proto/base/errors.js';
import { MAX_MODULE_BYTES } from '../../../proto/base/limits.js';
import type { Statement } from '../language/statement.js';
import type { ResultRow } from '../output/row-format.js';
import { checkTarget } from './catalog.js';
import { callOptions, type StatementContext, unlessCancelled } from './context.js';
import { byKey } from './digests.js';
import { runJob } from './jobs.js';
import { singleOf, tableOf } from './plan.js';
import { selected } from './records.js';

export async function register(
  { path }: Statement<'register'>,
  context: StatementContext,
): Promise<void> {
  let source = '';
  for await (const text of context.io.read(path, context.signal)) {
    source += text;
    if (source.length > MAX_MODULE_BYTES)
      throw badInput(`${path} is too large. A module has at most ${MAX_MODULE_BYTES} bytes.`);
  }
  const call = context.client.udf.register(path.slice(path.lastIndexOf('/') + 1), source);
  await unlessCancelled(context, call, 'The module may still be added.');
  await context.out.say('OK, 1 module added.');
}

export async function remove(
  { module }: Statement<'remove'>,
  context: StatementContext,
): Promise<void> {
  const call = context.client.udf.remove(module);
  await unlessCancelled(context, call, 'The module may still be removed.');
  await context.out.say('OK, 1 module removed.');
}

export async function showModules(_: unknown, context: StatementContext): Promise<void> {
  const modules = await unlessCancelled(context, context.client.udf.list());
  await context.out.list(
    modules.map(({ name, hash, bytes }) => ({ filename: `${name}.lua`, hash, bytes, type: 'LUA' })),
  );
}

export async function describeModule(
  { module }: Statement<'describeModule'>,
  context: StatementContext,
): Promise<void> {
  const { udf } = context.client;
  const entry = await unlessCancelled(context, udf.entry(module));
  const source = await unlessCancelled(context, udf.source(entry));
  const { name, hash } = entry;
  await context.out.list([
    { filename: `${name}.lua`, hash, type: 'LUA', content: source.toString() },
  ]);
}

export async function aggregate(
  given: Statement<'aggregate'>,
  context: StatementContext,
): Promise<void> {
  const { udf, ...selection } = await byKey(given, context);
  await checkTarget(selection.target, context);
  const withBins = { ...context, options: { ...context.options, NO_BINS: false } };
  const records = selected({ ...selection, kind: 'select' }, withBins);
  async function* rows(): AsyncGenerator<ResultRow[]> {
    for await (const values of context.client.udf.aggregate(records, udf, callOptions(context)))
      yield values.map((value) => new Map([[udf.function, value]]));
  }
  await context.out.stream(rows());
}

export async function execute(
  given: Statement<'execute'>,
  context: StatementContext,
): Promise<void> {
  const statement = await byKey(given, context);
  const { target, udf } = statement;
  const single = singleOf(statement, await tableOf(statement, context));
  if (typeof target !== 'string' || !single) return runJob(statement, { udf }, context);
  const { key, sortKey } = single;
  const options = { ...callOptions(context), keepDoubles: true, sortKey };
  const returned = await context.client.udf.execute(target, key, udf, options);
  await context.out.list([{ [udf.function]: returned }]);
}
