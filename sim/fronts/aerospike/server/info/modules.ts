import { ShardlabError } from '../../../../../proto/base/errors.js';
import type { PartitionMap } from '../../../../../proto/model/partition-map.js';
import { entryOf, type ModuleEntry } from '../../../../../proto/model/udf.js';
import {
  checkAdmin,
  heardOf,
  type InfoCommands,
  type InfoContext,
  type InfoRequest,
  pairsText,
} from './request.js';

/** Clients keep room for a SHA-1. */
const HASH_DIGITS = 40;
const NOT_FOUND = 'error=not_found';

export const MODULES: InfoCommands = {
  'udf-list': ({ map }) =>
    map.catalog.modules
      .map(
        ({ name, hash }) =>
          `${pairsText({ filename: `${name}.lua`, hash: hash.slice(0, HASH_DIGITS), type: 'LUA' }, ',')};`,
      )
      .join(''),
  async 'udf-get'(context, request) {
    const entry = entryIn(context.map, request);
    if (!entry) return NOT_FOUND;
    const content = (await context.client.udf.source(entry)).toString('base64');
    return `${pairsText({ gen: entry.hash.slice(0, HASH_DIGITS), type: 'LUA', content })};`;
  },
  async 'udf-put'(context, request) {
    checkAdmin(context, 'Changing a module');
    const file = request.required('filename');
    if (!file.endsWith('.lua')) return 'error=invalid_filename';
    if ((request.optional('udf-type') ?? 'LUA') !== 'LUA') return 'error=invalid_udf_type';
    const source = Buffer.from(request.required('content'), 'base64');
    try {
      const { hash } = entryOf(file, source);
      const isHeard = (): boolean => entryIn(context.map, request)?.hash === hash;
      if (!isHeard() || (await confirmedEntry(context, request))?.hash !== hash)
        await heardOf(context, context.client.udf.register(file, source), isHeard);
      return '';
    } catch (error) {
      if (!(error instanceof ShardlabError) || error.code !== 'PARAMETER') throw error;
      const [, line = '0', message = error.message] =
        /^[\w-]+\.lua:(\d+): (.*)/s.exec(error.message) ?? [];
      return pairsText({
        error: 'compile_error',
        file,
        line,
        message: Buffer.from(message).toString('base64'),
      });
    }
  },
  async 'udf-remove'(context, request) {
    checkAdmin(context, 'Changing a module');
    const entry = await confirmedEntry(context, request);
    if (entry)
      await heardOf(
        context,
        context.client.udf.remove(entry.name),
        () => !entryIn(context.map, request),
      );
    return 'ok';
  },
};

function entryIn({ catalog }: PartitionMap, request: InfoRequest): ModuleEntry | undefined {
  return catalog.modules.find(({ name }) => `${name}.lua` === request.required('filename'));
}

/** A change is skipped only on this, since the node may not have heard of one made through another. */
async function confirmedEntry(
  { client }: InfoContext,
  request: InfoRequest,
): Promise<ModuleEntry | undefined> {
  return entryIn(await client.admin.confirmedMap(), request);
}
