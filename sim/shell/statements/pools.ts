import { badInput } from '../../../proto/base/errors.js';
import { Double } from '../../../proto/encoding/values.js';
import type { Expression } from '../../../proto/filters/expression.js';
import { formatFilter } from '../../../proto/filters/format.js';
import { settingName } from '../../client/scan/pools/pool-settings.js';
import { evaluate } from '../language/constants.js';
import type { Statement } from '../language/statement.js';
import { NO_POOL, OPTIONS } from '../options.js';
import type { StatementContext } from './context.js';

export async function createPool(
  { name, settings, condition }: Statement<'createPool'>,
  context: StatementContext,
): Promise<void> {
  if (!(await holds(condition, context))) return;
  if (OPTIONS.QUERY_EXECUTOR_POOL.read(name) === NO_POOL)
    throw badInput(`To SET, ${name} means no pool. Choose another name.`);
  const values = settings.map(([setting, expression]) => {
    const value = resultOf(expression, context);
    const plain = value instanceof Double ? value.value : value;
    return [setting, typeof plain === 'bigint' ? Number(plain) : plain] as const;
  });
  context.pools.create(name, values);
  await context.out.say('OK, 1 pool created.');
}

export async function dropPool(
  { name, condition }: Statement<'dropPool'>,
  context: StatementContext,
): Promise<void> {
  if (!(await holds(condition, context))) return;
  const { pools, options, client } = context;
  pools.drop(name);
  if (options.QUERY_EXECUTOR_POOL === name) {
    options.QUERY_EXECUTOR_POOL = NO_POOL;
    client.usePool(null);
  }
  await context.out.say('OK, 1 pool dropped.');
}

export function showPools(_: unknown, { pools, client, out }: StatementContext): Promise<void> {
  return out.list(
    pools.list().map(({ name, settings }) => ({
      name,
      chosen: name === client.pool,
      ...Object.fromEntries(
        Object.entries(settings).map(([setting, value]) => [
          settingName(setting).replaceAll('-', '_'),
          value === Infinity ? null : value,
        ]),
      ),
    })),
  );
}

async function holds(condition: Expression | null, context: StatementContext): Promise<boolean> {
  if (!condition || resultOf(condition, context) === true) return true;
  await context.out.say('OK, nothing done: the condition is false.');
  return false;
}

function resultOf(expression: Expression, { pools }: StatementContext): unknown {
  const result = evaluate(expression, (name) => pools.exists(name));
  if (result !== undefined) return result;
  throw badInput(
    `${formatFilter(expression)} has no value. Look for a wrong type or a division by zero.`,
  );
}
