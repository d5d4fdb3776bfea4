import { storedForm } from '../../layout.js';
import { Reply } from '../../wire/reply.js';
import { countOf, syntaxError } from '../../wire/words.js';
import { hashOf, memberOf, sumBytes } from '../members.js';
import type { Command } from '../stored-key.js';
import { allMembers, hasMember, removeMembers, scanMembers, size } from './member-commands.js';
import { drawCountOf, drawMembers } from './random-members.js';

export const SETS = {
  sadd: (key, words, reply) => {
    const head = key.collection('set');
    const members = key.members(head);
    key.checkMembersSet();
    members.checkRoom(words.length, sumBytes(words));
    const before = head.size;
    for (const member of words) {
      const place = hashOf(member);
      if (members.get(place)) continue;
      members.put(place, { member: storedForm(member) });
      head.size++;
    }
    if (head.size > before) key.save(head);
    reply.integer(head.size - before);
  },
  srem: removeMembers('set'),
  spop: (key, words, reply, random) => {
    if (words.length > 1) throw syntaxError();
    const count = words.length > 0 ? countOf(words[0]) : 1;
    const members = drawMembers(key, key.collection('set'), count, random).map(memberOf);
    if (words.length === 0) reply.bulk(members[0]);
    else reply.set(members.length).bulks(members);
    removeMembers('set')(key, members, new Reply(), random);
  },
  srandmember: (key, words, reply, random) => {
    if (words.length > 1) throw syntaxError();
    const count = words.length > 0 ? drawCountOf(words[0]) : 1;
    const records = drawMembers(key, key.collection('set'), count, random);
    if (words.length === 0) reply.bulk(records[0] && memberOf(records[0]));
    else reply.array(records.length);
    if (words.length > 0) for (const record of records) reply.bulk(memberOf(record));
  },
  smismember: (key, words, reply) => {
    const members = key.members(key.collection('set'));
    key.examined += words.length;
    reply.array(words.length);
    const items = new Reply();
    for (const member of words) items.integer(members.get(hashOf(member)) !== undefined);
    reply.raw(items.bytes);
  },
  scard: size('set'),
  sismember: hasMember('set'),
  smembers: allMembers('set', 'set', memberOf),
  sscan: scanMembers('set'),
} satisfies Record<string, Command>;
