import { ShardlabError } from '../../../../../proto/base/errors.js';
import { NO_BYTES } from '../../../../../proto/base/wire.js';
import { scanPrefix } from '../../../../../proto/encoding/keys.js';
import { INDEX_KINDS, indexedValue } from '../../node/index-range.js';
import { EXTENSION } from '../../wire/node-requests.js';
import { badRequest, RESULT, Refusal } from '../../wire/results.js';
import { entryName, INDEX_TYPES, type Index, indexesIn } from '../indexes.js';
import {
  checkNamespace,
  heardOf,
  type InfoCommands,
  type InfoContext,
  type InfoRequest,
  pairsText,
} from './request.js';

/** A real node's limits. */
const MAX_INDEXES = 256;
const MAX_NAME_BYTES = 63;
const MAX_BIN_BYTES = 15;

const list: InfoCommands[string] = ({ map }, request) => {
  const only = request.path[0] ?? request.optional('ns', 'namespace');
  const indexes = indexesIn(map.catalog).filter(
    ({ namespace }) => namespace === (only ?? namespace),
  );
  const lines = indexes.map(({ namespace, name, set, bin, type, kind, context, expression }) =>
    pairsText(
      {
        ns: namespace,
        indexname: name,
        set: set || 'NULL',
        bin,
        type,
        indextype: kind,
        context: context || 'NULL',
        exp: expression || 'NULL',
        state: 'RW',
      },
      ':',
    ),
  );
  return lines.map((line) => `${line};`).join('');
};

const status: InfoCommands[string] = (context, request) => {
  if (!named(context, request)) throw new Refusal(RESULT.NO_INDEX, 'no index');
  return pairsText({ load_pct: 100, load_time: 0 });
};

export const INDEXES: InfoCommands = {
  sindex: (context, request) => (request.path.length > 1 ? status : list)(context, request),
  'sindex-list': list,
  'sindex-stat': status,
  'sindex-exists': (context, request) => String(named(context, request) !== undefined),
  async 'sindex-create'(context, request) {
    const index = definitionOf(context, request);
    const others = indexesIn(context.map.catalog).filter(
      ({ namespace, name }) => namespace === index.namespace && name !== index.name,
    );
    if (others.length >= MAX_INDEXES)
      throw new Refusal(RESULT.TOO_MANY_INDEXES, `A namespace has at most ${MAX_INDEXES} indexes.`);
    await swap(context, index, 'after').catch((error) => {
      if (!(error instanceof ShardlabError) || error.code !== 'GENERATION') throw error;
      throw new Refusal(RESULT.INDEX_EXISTS, 'An index with that name has another definition.');
    });
    return 'OK';
  },
  async 'sindex-delete'(context, request) {
    const index = named(context, request);
    if (index) await swap(context, index, 'before');
    return 'OK';
  },
};

function named({ map }: InfoContext, request: InfoRequest): Index | undefined {
  const [namespace = request.required('ns', 'namespace'), name = request.required('indexname')] =
    request.path;
  return indexesIn(map.catalog).find(
    (index) => index.namespace === namespace && index.name === name,
  );
}

/** The index exists on that side of the change. */
async function swap(context: InfoContext, index: Index, side: 'before' | 'after'): Promise<void> {
  const version = await context.client.admin.catalog.swapEntry({
    extension: EXTENSION,
    name: entryName(index.namespace, index.name),
    before: NO_BYTES,
    after: NO_BYTES,
    [side]: Buffer.from(JSON.stringify(index)),
  });
  await heardOf(context, Promise.resolve(), () => context.map.catalog.version >= version);
}

function definitionOf(context: InfoContext, request: InfoRequest): Index {
  const namespace = checkNamespace(context, request.required('ns', 'namespace'));
  const [name, set] = [request.required('indexname'), request.optional('set') ?? ''];
  scanPrefix(namespace, set); // Refuses a bad name.
  const data = request.optional('indexdata')?.split(',');
  const bin = data?.[0] ?? request.optional('bin') ?? '';
  const type = (data?.[1] ?? request.required('type')).toLowerCase();
  const kind = INDEX_KINDS.find(
    (each) => each === (request.optional('indextype') ?? 'default').toLowerCase(),
  );
  const [path, expression] = [request.optional('context'), request.optional('exp')].map((text) =>
    text ? Buffer.from(text, 'base64') : undefined,
  );
  if (!kind || !Object.hasOwn(INDEX_TYPES, type)) throw badRequest('The index has no such type.');
  if (Buffer.byteLength(name) > MAX_NAME_BYTES || /[:/]/.test(name))
    throw badRequest(`An index's name has up to ${MAX_NAME_BYTES} bytes, and no colon or slash.`);
  if (Buffer.byteLength(bin) > MAX_BIN_BYTES || (bin === '') === !expression)
    throw badRequest(
      `An index is on an expression, or on a bin whose name has up to ${MAX_BIN_BYTES} bytes.`,
    );
  indexedValue(bin, path, expression); // Refuses what a query would.
  return {
    format: 1,
    namespace,
    name,
    set,
    bin,
    type,
    kind,
    context: path?.toString('base64') ?? '',
    expression: expression?.toString('base64') ?? '',
  };
}
