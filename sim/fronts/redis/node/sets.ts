import { storedForm } from '../layout.js';
import { allMembers, hasMember, removeMembers, scanMembers, size } from './member-commands.js';
import { hashOf, memberOf, sumBytes } from './members.js';
import type { Command } from './stored-key.js';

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
  scard: size('set'),
  sismember: hasMember('set'),
  smembers: allMembers('set', 'set', memberOf),
  sscan: scanMembers('set'),
} satisfies Record<string, Command>;
