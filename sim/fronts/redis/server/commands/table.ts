// Finds what a command means on its connection: to run, to be queued, or to be refused.
import { fitsArity, KEY_COMMANDS } from '../../wire/key-commands.js';
import { Reply } from '../../wire/reply.js';
import { integerOf, keyword, RedisError, syntaxError, wrongArity } from '../../wire/words.js';
import { deleteKeys } from '../ordering/deletion.js';
import { noAuth, type Outcome, type Session } from '../session.js';
import { atomically } from '../transactions/atomically.js';
import { TRANSACTION_COMMANDS } from '../transactions/multi.js';
import { Queue } from '../transactions/queue.js';
import { infoCountsKeys } from './info.js';
import { type Call, KeyCalls } from './key-calls.js';
import { KEYSPACE_COMMANDS } from './keyspace.js';
import { SESSION_COMMANDS, shown } from './session.js';
import { SET_ALGEBRA } from './set-algebra.js';
import { type KeysCommand, SEVERAL_KEYS } from './several-keys.js';

const OWN = new Map(
  Object.entries({ ...SESSION_COMMANDS, ...KEYSPACE_COMMANDS, ...TRANSACTION_COMMANDS }),
);
const ON_KEYS = new Map(Object.entries({ ...SEVERAL_KEYS, ...SET_ALGEBRA }));
const OF_CLUSTERS = /^(cluster|clusterscan|asking|readonly|readwrite)$/;
const OF_SCRIPTS = /^((eval|evalsha|fcall)(_ro)?|script|function)$/;

/** The command as a node takes it, if it is a sound one on a single key. */
export function callOf(words: Buffer[]): Call | undefined {
  const name = keyword(words[0]);
  if (name === 'memory') return usageOf(words);
  const arity = KEY_COMMANDS.get(name)?.arity;
  const isOnOneKey = !ON_KEYS.has(name) || (words.length === 2 && name !== 'mget');
  if (arity === undefined || !isOnOneKey || !fitsArity(arity, words.length)) return undefined;
  return { name, key: words[1], words: words.slice(2) };
}

function usageOf([, subcommand, key, option, count, ...rest]: Buffer[]): Call | undefined {
  const isSound =
    !option ||
    (keyword(option) === 'samples' &&
      /^\d{1,18}$/.test(count?.toString('latin1', 0, 19)) &&
      rest.length === 0);
  return key && keyword(subcommand) === 'usage' && isSound
    ? { name: 'Usage', key, words: [] }
    : undefined;
}

/** Runs any command that is not for the pipeline. It refuses by throwing. */
export function runCommand(session: Session, words: Buffer[]): Outcome {
  try {
    return session.refused.run(words, () => runAllowed(session, words));
  } catch (error) {
    // The client has sent the rest already, and none of it may run outside its transaction.
    if (keyword(words[0]) === 'multi' && words.length === 1) session.queue ??= new Queue();
    session.queue?.doom();
    throw error;
  }
}

function runAllowed(session: Session, all: Buffer[]): Outcome {
  const [name, words] = [keyword(all[0]), all.slice(1)];
  const [own, onKeys, call] = [OWN.get(name), ON_KEYS.get(name), callOf(all)];
  const arity = (own ?? onKeys ?? KEY_COMMANDS.get(name))?.arity;
  if (!call && arity === undefined) throw unknownCommand(all);
  if (arity !== undefined && !fitsArity(arity, all.length)) throw wrongArity(name);
  if (!own?.open && !session.isAdmitted) throw noAuth();
  const run = (): Outcome =>
    own
      ? own.run(session, words, new Reply(session.resp3))
      : runOnKeys(session, onKeys as KeysCommand, words);
  const { queue, watch, refused } = session;
  if (!queue || own?.inMulti === 'runs') return run();
  const staysPut = name === 'select' && String(words[0]) === '0' && refused.isEmpty;
  const queues = own?.inMulti === 'queues' && !(name === 'info' && infoCountsKeys(words));
  if (call) queue.add([call], all, watch.bytes);
  else if (onKeys) queue.add({ command: onKeys, words }, all, watch.bytes);
  else if (queues || staysPut) queue.add(run as () => Reply, all, watch.bytes);
  else
    throw new RedisError(
      `ERR '${name}' cannot be part of a transaction here. Send it outside MULTI`,
    );
  return new Reply().status('QUEUED');
}

async function runOnKeys(session: Session, command: KeysCommand, words: Buffer[]): Promise<Buffer> {
  const { keyspace, gathering, resp3 } = session;
  const [keys, { writes }] = [command.keys(words), command];
  const deleted = command.deletes ? await deleteKeys(keyspace, keys) : undefined;
  if (deleted !== undefined) return new Reply().integer(deleted).bytes;
  await atomically(keyspace, { keys, writes }, async (attempt) => {
    gathering.end();
    const reply = await command.run(new KeyCalls(session, attempt), words, new Reply(resp3));
    if (reply) gathering.add(reply.bytes, 'Use SSCAN');
  });
  return gathering.after(new Reply());
}

function unknownCommand([word, ...words]: Buffer[]): RedisError {
  const name = keyword(word);
  if (name === 'memory') return badMemory(words);
  const real = 'To test against real servers, use "shardlab up --system valkey"';
  if (OF_CLUSTERS.test(name))
    return new RedisError(`ERR This instance has cluster support disabled. ${real}`);
  if (OF_SCRIPTS.test(name)) return new RedisError(`ERR this gateway runs no scripts. ${real}`);
  let start = '';
  for (let i = 0; i < words.length && start.length < 128; i++)
    start += `'${shown(words[i], 128 - start.length)}' `;
  return new RedisError(`ERR unknown command '${shown(word)}', with args beginning with: ${start}`);
}

function badMemory([subcommand, key, option, count]: Buffer[]): RedisError {
  if (!subcommand) return wrongArity('memory');
  if (keyword(subcommand) !== 'usage')
    return new RedisError(
      `ERR unknown subcommand '${shown(subcommand)}'. There is only MEMORY USAGE`,
    );
  if (!key) return wrongArity('memory|usage');
  if (count && keyword(option) === 'samples') integerOf(count);
  return syntaxError();
}
