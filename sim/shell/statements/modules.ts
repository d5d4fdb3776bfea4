import { badInput } from '../../../proto/base/errors.js';
import { MAX_MODULE_BYTES } from '../../../proto/base/limits.js';
import type { Statement } from '../language/statement.js';
import { callOptions, type StatementContext, unlessCancelled } from './context.js';
import { byKey } from './digests.js';
import { runJob } from './jobs.js';
import { singleOf, tableOf } from './plan.js';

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
