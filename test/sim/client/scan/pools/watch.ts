import { Client } from '../../../../../sim/client/client.js';

export async function all(results) {
  const items = [];
  for await (const item of results) items.push(item);
  return items;
}

/** Counts the client's gets from now on: those made, those begun at once, and the most under way. */
export function watchGets(client) {
  const seen = { made: 0, atStart: 0, most: 0, open: 0 };
  let startMs;
  client.get = (...given) => {
    startMs ??= client.host.elapsed();
    if (client.host.elapsed() - startMs < 1 && seen.open === seen.made) seen.atStart++;
    seen.made++;
    seen.most = Math.max(seen.most, ++seen.open);
    return Client.prototype.get.apply(client, given).finally(() => seen.open--);
  };
  return seen;
}

/** Counts, by their streams' transitions, the ranges asked for and the most asked for at once. */
export function watchRanges(client) {
  const seen = { made: 0, most: 0 };
  const open = new Map();
  client.routing.maps.publish = ({ machine, id, from, to }) => {
    if (machine !== 'stream' || (from !== 'open' && to !== 'open')) return;
    const range = id.slice(0, id.lastIndexOf('/'));
    open.set(range, (open.get(range) ?? 0) + (to === 'open' ? 1 : -1));
    seen.made = open.size;
    seen.most = Math.max(seen.most, [...open.values()].filter(Boolean).length);
  };
  return seen;
}
