import type { Catalog } from '../../../../../proto/model/catalog.js';
import { RESULT, Refusal } from '../../wire/results.js';
import { checkedIndex, createIndex, swapIndex } from '../index-changes.js';
import { type Index, indexesIn } from '../indexes.js';
import {
  checkNamespace,
  heardOf,
  type InfoCommands,
  type InfoContext,
  type InfoRequest,
  pairsText,
} from './request.js';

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
  if (!named(context.map.catalog, request)) throw new Refusal(RESULT.NO_INDEX, 'no index');
  return pairsText({ load_pct: 100, load_time: 0 });
};

export const INDEXES: InfoCommands = {
  sindex: (context, request) => (request.path.length > 1 ? status : list)(context, request),
  'sindex-list': list,
  'sindex-stat': status,
  'sindex-exists': (context, request) => String(named(context.map.catalog, request) !== undefined),
  async 'sindex-create'(context, request) {
    const index = definitionOf(context, request);
    await heardOfVersion(context, await createIndex(context.client, index));
    return 'OK';
  },
  async 'sindex-delete'(context, request) {
    // This node may not have heard yet of an index that another has just created.
    const index = named((await context.client.admin.confirmedMap()).catalog, request);
    if (index) await heardOfVersion(context, await swapIndex(context.client, index, 'before'));
    return 'OK';
  },
};

function named(catalog: Catalog, request: InfoRequest): Index | undefined {
  const [namespace = request.required('ns', 'namespace'), name = request.required('indexname')] =
    request.path;
  return indexesIn(catalog).find((index) => index.namespace === namespace && index.name === name);
}

function heardOfVersion(context: InfoContext, version: number): Promise<unknown> {
  return heardOf(context, Promise.resolve(), () => context.map.catalog.version >= version);
}

function definitionOf(context: InfoContext, request: InfoRequest): Index {
  const data = request.optional('indexdata')?.split(',');
  return checkedIndex({
    namespace: checkNamespace(context, request.required('ns', 'namespace')),
    name: request.required('indexname'),
    set: request.optional('set') ?? '',
    bin: data?.[0] ?? request.optional('bin') ?? '',
    type: (data?.[1] ?? request.required('type')).toLowerCase(),
    kind: (request.optional('indextype') ?? 'default').toLowerCase(),
    context: request.optional('context'),
    expression: request.optional('exp'),
  });
}
