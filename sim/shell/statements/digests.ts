import { ShardlabError } from '../../../proto/base/errors.js';
import { DIGEST_BYTES, Digest, partitionOf } from '../../../proto/encoding/keys.js';
import { literalText } from '../../../proto/filters/format.js';
import type { Selection } from '../language/statement.js';
import { checkTarget, setFor } from './catalog.js';
import { callOptions, type StatementContext, unlessCancelled } from './context.js';

/**
 * A statement that names a digest, as if it named the set and the key that have that digest.
 * As in aql, a key with no set is that of a record in no set.
 */
export async function byKey<Given extends Selection>(
  statement: Given,
  context: StatementContext,
): Promise<Given> {
  const { target, digest } = statement;
  if (statement.key !== undefined) return { ...statement, target: await setFor(target, context) };
  if (!digest) return statement;
  const { client } = context;
  await checkTarget(target, context);
  const { partitions } = await unlessCancelled(context, client.admin.map());
  const tail = `digestModulo(${2 ** 32}) == ${digest.readUInt32LE(DIGEST_BYTES - 4)}`;
  const scan = client.scan(target, {
    ...callOptions(context),
    partitions: [partitionOf(digest, partitions)],
    where: tail,
    bins: [],
  });
  const text = digest.toString('base64');
  for await (const { digest: found, namespace, set, key } of scan) {
    if (found !== text) continue;
    const where = key instanceof Digest ? tail : `key() == ${literalText(key)}`;
    return { ...statement, target: `${namespace}.${set}`, key, where };
  }
  const place = typeof target === 'string' ? target : target.namespace;
  throw new ShardlabError('NOT_FOUND', `No record has the digest ${text} in ${place}.`);
}
