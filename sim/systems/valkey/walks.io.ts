// The ways in which a job goes through every key of a real cluster.

import { badInput, ShardlabError } from '../../../proto/base/errors.js';
import type { DataRecord, Walk, WalkOptions } from '../system.js';
import type { KeyClient } from './client/key-client.io.js';
import { KeyLayout, type Words } from './client/key-layout.js';
import type { Binary } from './cluster/binary.io.js';
import { EACH_PRIMARY } from './promises.js';

/** A primary that is yet to be finished: its address, a slot that it had, and its cursor. */
type Place = readonly [address: string, slot: number, cursor: string];
type Page = [cursor: Buffer, names: Buffer[]];

/** Without a strategy, every way that the server has. */
export function walksOf(client: KeyClient, binary: Binary, options: WalkOptions): Walk[] {
  const { set, match = '*', count, strategy } = options;
  if (strategy === 'per-partition' && !binary.hasClusterScan)
    throw badInput(
      `${binary.title} has no CLUSTERSCAN, which came with Valkey 9.1. Give the strategy per-node.`,
    );
  const { router } = client;
  const layout = new KeyLayout(set);
  const terms: Words = [
    'MATCH',
    `${layout.prefix.replace(/[*?[\\]/g, '\\$&')}${match}`,
    'COUNT',
    count,
  ];

  /** A key that is gone by the time that it is read is left out. */
  const recordsOf = async (names: readonly Buffer[]): Promise<DataRecord[]> => {
    const found = await Promise.all(names.map((name) => client.read(name)));
    return found.flatMap((held, at) => {
      const key = layout.keyOf(names[at]);
      return held && key !== undefined ? [{ key, ...held }] : [];
    });
  };

  /** The primaries take turns. One that fails is tried again, until another has its slots. */
  const eachPrimary: Walk['page'] = async (cursor) => {
    const places: Place[] = cursor
      ? JSON.parse(cursor)
      : (await router.primaries()).map(([address, slot]) => [address, slot, '0']);
    const [[address, slot, from], ...others] = places;
    const page = await router.sendTo(address, ['SCAN', from, ...terms]).catch(() => undefined);
    if (!page) {
      await router.refresh();
      const heir = await router.ownerOf(slot);
      if (heir === address) throw new ShardlabError('UNREACHABLE', `${address} does not answer.`);
      return { records: [], cursor: JSON.stringify([...others, [heir, slot, '0']]) };
    }
    const [next, names] = page as Page;
    const left = String(next) === '0' ? others : [...others, [address, slot, String(next)]];
    return {
      records: await recordsOf(names),
      cursor: left.length > 0 ? JSON.stringify(left) : undefined,
    };
  };

  /** Its cursor has a hash tag, and goes where a key would. */
  const clusterScan: Walk['page'] = async (cursor = '0') => {
    const [page] = await router.send(cursor, [['CLUSTERSCAN', cursor, ...terms]], true);
    const [next, names] = page as Page;
    return {
      records: await recordsOf(names),
      cursor: String(next) === '0' ? undefined : String(next),
    };
  };

  return [
    ...(strategy === 'per-partition' ? [] : [{ name: EACH_PRIMARY, page: eachPrimary }]),
    ...(strategy !== 'per-node' && binary.hasClusterScan
      ? [{ name: 'CLUSTERSCAN', page: clusterScan }]
      : []),
  ];
}
