import { keyword } from '../../wire/words.js';
import type { Keyspace } from '../keyspace.js';
import type { GatewayCommand } from '../session.js';
import { countKeys } from './keyspace.js';

/** The release whose replies we give. Clients choose their commands by it. */
export const REDIS_VERSION = '7.0.0';

const INFO = {
  Server: [`redis_version:${REDIS_VERSION}`, 'redis_mode:standalone', 'server_name:shardlab'],
  Persistence: ['loading:0'],
  Replication: ['role:master'],
  Cluster: ['cluster_enabled:0'],
};

/** A plain INFO counts none: clients send it as they connect, and must not wait for every partition. */
export function infoCountsKeys(words: readonly Buffer[]): boolean {
  return words.some((word) => /^(keyspace|all|everything)$/.test(keyword(word)));
}

/** Tools that dump or copy a server learn from this which databases have keys. */
async function keyspaceSection(keyspace: Keyspace): Promise<string> {
  const keys = await countKeys(keyspace);
  if (keys === 0) return section('Keyspace', []);
  const expires = Math.min(keys, await countKeys(keyspace, '$.voidTime() > 0'));
  return section('Keyspace', [`db0:keys=${keys},expires=${expires},avg_ttl=0`]);
}

function section(title: string, lines: readonly string[]): string {
  return [`# ${title}`, ...lines, ''].join('\r\n');
}

export const info: GatewayCommand = {
  arity: -1,
  inMulti: 'queues',
  run(session, words, reply) {
    const asked = words.map(keyword);
    const wantsAll =
      asked.length === 0 || asked.some((name) => /^(all|default|everything)$/.test(name));
    const sections = Object.entries(INFO).flatMap(([title, lines]) =>
      wantsAll || asked.includes(title.toLowerCase()) ? section(title, lines) : [],
    );
    if (!infoCountsKeys(words)) return reply.bulk(sections.join('\r\n'));
    const { keyspace } = session;
    return keyspace.locks.holding({ keys: new Map(), allKeys: 'between-groups' }, async () =>
      reply.bulk([...sections, await keyspaceSection(keyspace)].join('\r\n')),
    );
  },
};
