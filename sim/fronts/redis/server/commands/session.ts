// What clients say when they connect.
import { globTest } from '../../../../../proto/filters/patterns.js';
import { Reply } from '../../wire/reply.js';
import { integerOf, keyword, RedisError, wrongArity } from '../../wire/words.js';
import type { GatewayCommand, Session } from '../session.js';
import { info, REDIS_VERSION } from './info.js';

/** What redis-benchmark and redis-cli ask for. There are no snapshots, logs or evictions of Redis's kind. */
const CONFIG = { save: '', appendonly: 'no', databases: '1', 'maxmemory-policy': 'noeviction' };

function hello(session: Session, [version, ...words]: Buffer[]): Reply {
  const asked = version && integerOf(version, 'Protocol version is not an integer or out of range');
  if (version && asked !== 2n && asked !== 3n)
    throw new RedisError('NOPROTO unsupported protocol version');
  let name: Buffer | undefined;
  for (let i = 0; i < words.length; ) {
    const option = words[i++];
    if (keyword(option) === 'auth' && i + 2 <= words.length) {
      session.authenticate(words[i + 1], words[i]);
      i += 2;
    } else if (keyword(option) === 'setname' && i < words.length) name = words[i++];
    else throw new RedisError(`ERR Syntax error in HELLO option '${shown(option)}'`);
  }
  if (!session.isAdmitted) {
    throw new RedisError(
      'NOAUTH HELLO must be called with the client already authenticated, otherwise the HELLO AUTH <user> <pass> option can be used to authenticate the client and select the RESP protocol version at the same time',
    );
  }
  if (name) setName(session, name);
  if (version) session.resp3 = asked === 3n;
  const reply = new Reply(session.resp3).map(7);
  reply.bulk('server').bulk('redis').bulk('version').bulk(REDIS_VERSION);
  reply.bulk('proto').integer(session.resp3 ? 3 : 2);
  reply.bulk('id').integer(session.id).bulk('mode').bulk('standalone');
  return reply.bulk('role').bulk('master').bulk('modules').array(0);
}

function setName(session: Session, name: Buffer): void {
  if (name.some((byte) => byte < 0x21 || byte > 0x7e))
    throw new RedisError('ERR Client names cannot contain spaces, newlines or special characters.');
  session.name = name.length > 0 ? name : undefined;
}

function client(session: Session, [subcommand, ...words]: Buffer[], reply: Reply): Reply {
  const name = keyword(subcommand);
  const takes = ['id', 'getname', 'setname', 'setinfo'].indexOf(name);
  if (takes < 0)
    throw new RedisError(`ERR unknown subcommand '${shown(subcommand)}'. Try CLIENT HELP.`);
  if (words.length !== Math.max(0, takes - 1)) throw wrongArity(`client|${name}`);
  if (name === 'id') return reply.integer(session.id);
  if (name === 'getname') return reply.bulk(session.name);
  if (name === 'setname') setName(session, words[0]);
  return reply.status('OK');
}

function config(_: Session, [subcommand, ...globs]: Buffer[], reply: Reply): Reply {
  if (keyword(subcommand) !== 'get')
    throw new RedisError(`ERR unknown subcommand '${shown(subcommand)}'. There is only CONFIG GET`);
  if (globs.length === 0) throw wrongArity('config|get');
  const tests = globs.map((glob) => globTest(Buffer.from(keyword(glob))));
  const found = Object.entries(CONFIG).filter(([name]) =>
    tests.some((test) => test(Buffer.from(name))),
  );
  return reply.map(found.length).bulks(found.flat());
}

export function shown(word: Buffer, length = 128): string {
  return word.toString('latin1', 0, length).split('\0')[0];
}

export const SESSION_COMMANDS: Record<string, GatewayCommand> = {
  hello: { arity: -1, open: true, run: hello },
  auth: {
    arity: -2,
    open: true,
    run(session, words, reply) {
      if (words.length > 2) throw new RedisError('ERR syntax error');
      session.authenticate(words[words.length - 1], words.length === 2 ? words[0] : undefined);
      return reply.status('OK');
    },
  },
  quit: {
    inMulti: 'runs',
    arity: -1,
    open: true,
    run(session, _, reply) {
      session.hasQuit = true;
      return reply.status('OK');
    },
  },
  reset: {
    inMulti: 'runs',
    arity: 1,
    open: true,
    run(session, _, reply) {
      session.reset();
      return reply.status('RESET');
    },
  },
  ping: {
    inMulti: 'queues',
    arity: -1,
    run(_, words, reply) {
      if (words.length > 1) throw wrongArity('ping');
      return words.length === 0 ? reply.status('PONG') : reply.bulk(words[0]);
    },
  },
  echo: { arity: 2, inMulti: 'queues', run: (_, [word], reply) => reply.bulk(word) },
  select: {
    arity: 2,
    run(_, [word], reply) {
      if (integerOf(word) !== 0n) throw new RedisError('ERR DB index is out of range');
      return reply.status('OK');
    },
  },
  client: { arity: -2, run: client },
  config: { arity: -2, run: config },
  time: {
    arity: 1,
    inMulti: 'queues',
    run({ keyspace }, _, reply) {
      const micros = Math.floor(keyspace.host.now() * 1000);
      return reply.array(2).bulks([Math.floor(micros / 1e6), micros % 1e6].map(String));
    },
  },
  info,
};
