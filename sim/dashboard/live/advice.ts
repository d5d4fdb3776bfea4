import type { ShardlabError } from '../../../proto/base/errors.js';
import type { EventLog } from './event-log.js';

/** An error's message for the page. One that names only an address gains what to do about it. */
export function withAdvice({ code, message }: ShardlabError, log: EventLog): string {
  if (code !== 'UNREACHABLE' && code !== 'TIMEOUT') return message;
  const state = log.processOf('coordinator');
  if (state === 'ended') return 'The coordinator is down. Restart it, and try again.';
  if (state === 'paused') return 'The coordinator is paused. Resume it, and try again.';
  const cause = message.replace(/ \(E[A-Z]+\)/g, '');
  return `${cause} Heal any cut, restart or resume what is not running, and try again.`;
}
