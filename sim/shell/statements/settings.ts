import type { Statement } from '../language/statement.js';
import { NO_POOL, OPTION_NAMES, OPTIONS } from '../options.js';
import type { StatementContext } from './context.js';

export async function setOption(
  { option, value: text }: Statement<'set'>,
  context: StatementContext,
): Promise<void> {
  const value = OPTIONS[option].read(text);
  if (option === 'QUERY_EXECUTOR_POOL')
    context.client.usePool(value === NO_POOL ? null : context.pools.get(text));
  Object.assign(context.options, { [option]: value });
  await getOption({ kind: 'get', option }, context);
}

export function resetOption(
  { option }: Statement<'reset'>,
  context: StatementContext,
): Promise<void> {
  return setOption({ kind: 'set', option, value: String(OPTIONS[option].initial) }, context);
}

export function getOption(
  { option }: Statement<'get'>,
  { options, out }: StatementContext,
): Promise<void> {
  const names = option ? [option] : OPTION_NAMES;
  return out.say(names.map((name) => `${name} = ${options[name]}`).join('\n'));
}
