// Seeded requests over few keys and names, so that they meet. About a third are invalid.

import { tableOf } from '../../../../harness/dynamodb.js';

const THROUGHPUT = { ReadCapacityUnits: 5, WriteCapacityUnits: 5 };
export const TABLES = [
  tableOf('plain', 'id:N'),
  tableOf('blobs', 'id:B at:S', { ProvisionedThroughput: THROUGHPUT }),
  tableOf('sorted', 'id:S at:N', {
    local: { byA: ['id:S a:S', ['c']] },
    global: { byB: ['b:N at:N'], byBoth: ['a:S', 'KEYS_ONLY'] },
  }),
];

const NUMBERS = [
  ...['0', '1', '-1', '2', '1.0', '0.1', '0.2', '-2.5e-3', '1e30', '9007199254740993'],
  ...['9007199254740993.5', '-9007199254740993.5', '0.10000000000000000000000000000000000001'],
];
const SCALARS = {
  S: ['a', 'ab', 'abc', 'b', 'x y', '"\\'],
  N: NUMBERS,
  B: ['YQ==', 'YWI=', 'AA==', 'AAE='],
};
const BAD_VALUES = [
  ...[{}, { N: 'one' }, { N: '' }, { N: '1e126' }, { N: '1e-131' }, { N: '1'.repeat(39) }],
  ...[{ SS: [] }, { NS: [] }, { BS: [] }, { SS: ['a', 'a'] }, { NS: ['1', '1.0'] }],
  ...[{ BS: ['YQ==', 'YQ=='] }, { NULL: false }, { S: 'a', N: '1' }, { L: [{}] }],
  ...[{ S: 1 }, { B: 'abc' }, { BOOL: 1 }, { M: [] }, { SS: 'a' }, 'a'],
];
const NAMES = ['a', 'b', 'c', 'd', 'e'];
const COMPARISONS = 'EQ NE LT LE GT GE BETWEEN IN NULL NOT_NULL CONTAINS NOT_CONTAINS BEGINS_WITH';

export function requestsFrom(random) {
  const pick = (all) => all[Math.floor(random() * all.length)];
  const chance = (share) => random() < share;
  const maybe = (share, make) => (chance(share) ? make() : undefined);
  const some = (most, make) => Array.from({ length: 1 + Math.floor(random() * most) }, make);
  const named = (most, make) =>
    Object.fromEntries(some(most, () => pick(NAMES)).map((name) => [name, make(name)]));
  const scalar = (type = pick(['S', 'N', 'B'])) => ({ [type]: pick(SCALARS[type]) });
  const set = (type = pick(['S', 'N', 'B'])) => ({
    [`${type}S`]: [...new Set(some(3, () => pick(SCALARS[type].slice(0, 4))))],
  });
  const value = (depth = 0) => {
    if (chance(0.01)) return pick(BAD_VALUES);
    const nested = [
      () => ({ L: some(3, () => value(depth + 1)) }),
      () => ({ M: named(3, () => value(depth + 1)) }),
    ];
    const flat = [
      scalar,
      scalar,
      scalar,
      set,
      () => ({ BOOL: chance(0.5) }),
      () => ({ NULL: true }),
    ];
    return pick(depth < 2 ? [...flat, ...nested] : flat)();
  };
  /** Each name mostly has one type, so that operations on it mostly succeed. */
  const valueFor = (name) => {
    if (chance(0.08)) return value();
    const makers = {
      a: () => scalar('S'),
      b: () => scalar('N'),
      c: () => ({ L: some(3, () => value(1)) }),
      d: () => ({ M: named(3, () => value(1)) }),
      e: () => set('S'),
    };
    return (makers[name] ?? value)();
  };
  const keysOf = (table, index = table) =>
    index.KeySchema.map(({ AttributeName: name }) => [
      name,
      table.AttributeDefinitions.find(({ AttributeName }) => AttributeName === name).AttributeType,
    ]);
  const keyValue = (type, place) =>
    chance(0.02)
      ? value()
      : { [type]: pick(place === 0 ? SCALARS[type].slice(-3) : SCALARS[type]) };
  const key = (table, index) => ({
    ...Object.fromEntries(
      keysOf(table, index).flatMap(([name, type], i) =>
        chance(0.01) ? [] : [[name, keyValue(type, i)]],
      ),
    ),
    ...maybe(0.01, () => ({ extra: scalar() })),
  });
  const item = (table) => ({ ...named(7, valueFor), ...key(table) });

  /** Collects the placeholders of one request's expressions. */
  function expressions() {
    const [names, values] = [{}, {}];
    const name = (text = pick(NAMES)) => {
      if (chance(0.02)) return pick(['size', 'Name', '#none', 'id', 'at', '1a']);
      if (chance(0.7) && text !== 'at') return text;
      names[`#${text}`] = text;
      return `#${text}`;
    };
    const given = (made) => {
      if (chance(0.01)) return ':none';
      const placeholder = `:v${Object.keys(values).length}`;
      values[placeholder] = made;
      return placeholder;
    };
    const path = (head = pick(NAMES)) => {
      const steps = { c: () => `[${pick([0, 1, 2, 7])}]`, d: () => `.${name()}` };
      return (
        name(head) +
        (maybe(0.5, () => (chance(0.05) ? pick(Object.values(steps)) : steps[head])?.()) ?? '')
      );
    };
    const test = (head = pick(NAMES)) => {
      // Against a key, since dynalite takes two attributes that are both missing for equal.
      const operand = () => (chance(0.1) ? name('id') : given(valueFor(head)));
      return pick([
        () => `${path(head)} ${pick(['=', '<>'])} ${operand()}`,
        () =>
          `${path(head)} ${pick(['<', '<=', '>', '>='])} ${given(scalar(head === 'b' ? 'N' : undefined))}`,
        () =>
          `${path('b')} BETWEEN ${given(scalar('N'))} and ${given(scalar(chance(0.9) ? 'N' : 'S'))}`,
        // dynalite crashes on a path in the list that the item lacks.
        () => `${path(head)} IN (${some(3, () => given(valueFor(head))).join(', ')})`,
        () => `attribute_${pick(['', 'not_'])}exists(${chance(0.03) ? operand() : path()})`,
        () =>
          `attribute_type(${path()}, ${given({ S: pick(['S', 'N', 'L', 'M', 'SS', 'NULL', 'X']) })})`,
        () => `begins_with(${path(head)}, ${given(scalar(chance(0.8) ? 'S' : undefined))})`,
        () => `contains(${path()}, ${given(scalar())})`,
        () => `size(${path()}) ${pick(['=', '>', '<'])} ${given({ N: pick(['1', '2']) })}`,
        () =>
          chance(0.2)
            ? pick(['size(a)', 'nothing(a)', 'contains(a)', 'a', 'a = attribute_exists(b)', ''])
            : test(),
      ])();
    };
    const condition = (depth = 0) =>
      depth > 1 || chance(0.6)
        ? test()
        : pick([
            () => `${condition(depth + 1)} ${pick(['AND', 'OR', 'or'])} ${condition(depth + 1)}`,
            () => `NOT ${test()}`,
            () => `(${condition(depth + 1)})`,
          ])();
    // Never a list or a map into itself, which overflows dynalite's stack.
    const assigned = (head, target) =>
      pick([
        () => given(valueFor(head)),
        () => given(valueFor(head)),
        () => `if_not_exists(${target}, ${given(valueFor(head))})`,
        () =>
          head === 'b'
            ? `${path('b')} ${pick(['+', '-'])} ${given(valueFor('b'))}`
            : path(pick(['a', 'b', 'e'])),
        () =>
          head === 'c' ? `list_append(${name('c')}, ${given(valueFor('c'))})` : given(value()),
      ])();
    const assignment = (head, target = path(head)) => `${target} = ${assigned(head, target)}`;
    const section = () =>
      pick([
        () => `SET ${[...new Set(some(2, () => pick(NAMES)))].map((head) => assignment(head))}`,
        () => `set ${assignment('b')}`,
        () => `REMOVE ${some(2, () => path()).join(', ')}`,
        () => ((head) => `ADD ${name(head)} ${given(valueFor(head))}`)(pick(['b', 'e'])),
        () => `DELETE ${name('e')} ${given(valueFor('e'))}`,
      ])();
    const keyCondition = (keys) =>
      keys
        .slice(0, chance(0.6) ? 2 : 1)
        .map(([attribute, type], place) => {
          const [left, operand] = [() => name(attribute), () => given(keyValue(type, place))];
          if (place === 0 && chance(0.95)) return `${left()} = ${operand()}`;
          return pick([
            () => `${left()} ${pick(['=', '<', '<=', '>', '>='])} ${operand()}`,
            () => `${operand()} ${pick(['<', '>='])} ${left()}`,
            () => `${left()} BETWEEN ${operand()} AND ${operand()}`,
            () => (type === 'N' ? test() : `begins_with(${left()}, ${operand()})`),
          ])();
        })
        .join(' AND ');
    const placeholders = () => {
      if (chance(0.01)) values[pick([':spare', 'bad'])] = scalar();
      if (chance(0.01)) names[pick(['#spare', 'bad'])] = 'a';
      const unlessEmpty = (map) => (Object.keys(map).length > 0 || chance(0.01) ? map : undefined);
      return {
        ExpressionAttributeNames: unlessEmpty(names),
        ExpressionAttributeValues: unlessEmpty(values),
      };
    };
    return {
      ...{ condition, keyCondition, placeholders },
      update: () => some(2, section).join(' '),
      projection: () => some(3, () => path()).join(', '),
    };
  }

  const comparison = (name, operator = pick(COMPARISONS.split(' '))) => {
    const count = { NULL: 0, NOT_NULL: 0, BETWEEN: 2, IN: 2 }[operator] ?? 1;
    const length = chance(0.05) ? pick([0, 1, 2]) : count;
    return {
      ComparisonOperator: operator,
      AttributeValueList: Array.from({ length }, () => scalar(name === 'b' ? 'N' : 'S')),
    };
  };
  const expectation = (name) =>
    pick([
      () => comparison(name),
      () => ({ Exists: chance(0.2) }),
      () => ({ Value: scalar(), Exists: maybe(0.1, () => false) }),
    ])();
  const common = (table) => ({
    TableName: chance(0.03) ? pick(['absent', 'x', 'a b c', undefined, 7]) : table.TableName,
    ReturnConsumedCapacity: maybe(0.3, () =>
      chance(0.05) ? 'ALL' : pick(['TOTAL', 'INDEXES', 'NONE']),
    ),
  });
  const conditional = (isOlder, e) =>
    isOlder
      ? { Expected: maybe(0.4, () => named(2, expectation)) }
      : { ConditionExpression: maybe(0.4, e.condition) };
  const projected = (isOlder, e) =>
    isOlder
      ? { AttributesToGet: maybe(0.4, () => some(3, () => pick([...NAMES, 'id']))) }
      : { ProjectionExpression: maybe(0.4, e.projection) };
  const indexOf = (table) =>
    maybe(0.5, () =>
      pick([...(table.LocalSecondaryIndexes ?? []), ...(table.GlobalSecondaryIndexes ?? [])]),
    );
  const paged = (table, index, isOlder, e, filter) => ({
    IndexName: chance(0.02) ? 'absent' : index?.IndexName,
    Limit: maybe(0.4, () => (chance(0.05) ? 0 : pick([1, 2, 5]))),
    ConsistentRead: maybe(0.15, () => true),
    ...(isOlder
      ? { [filter]: maybe(0.5, () => named(2, (name) => comparison(name))) }
      : { FilterExpression: maybe(0.5, e.condition) }),
    ...(chance(0.2) ? { Select: pick(['COUNT', 'ALL_ATTRIBUTES']) } : projected(isOlder, e)),
    ...common(table),
  });
  const returning = (all) => ({ ReturnValues: maybe(0.7, () => pick(all)) });
  const makers = {
    PutItem: (table, isOlder, e) => ({
      ...common(table),
      Item: item(table),
      ...conditional(isOlder, e),
      ...returning(['NONE', 'ALL_OLD', 'ALL_OLD', 'ALL_NEW']),
    }),
    GetItem: (table, isOlder, e) => ({
      ...common(table),
      Key: key(table),
      ConsistentRead: chance(0.5),
      ...projected(isOlder, e),
    }),
    DeleteItem: (table, isOlder, e) => ({
      ...common(table),
      Key: key(table),
      ...conditional(isOlder, e),
      ...returning(['NONE', 'ALL_OLD']),
    }),
    UpdateItem: (table, isOlder, e) => ({
      ...common(table),
      Key: key(table),
      ...(isOlder
        ? {
            AttributeUpdates: named(2, (name) => ({
              Action: pick(['PUT', 'ADD', 'DELETE', undefined]),
              Value: maybe(0.85, () => valueFor(name)),
            })),
          }
        : { UpdateExpression: e.update() }),
      ...maybe(0.5, () => conditional(isOlder, e)),
      ...returning(['ALL_NEW', 'ALL_OLD', 'UPDATED_NEW', 'UPDATED_OLD']),
    }),
    Query(table, isOlder, e) {
      const index = indexOf(table);
      const keys = keysOf(table, index);
      const older = () =>
        keys.slice(0, chance(0.5) ? 2 : 1).map(([name, type], place) => [
          name,
          {
            ComparisonOperator:
              place === 0 && chance(0.95) ? 'EQ' : pick(['EQ', 'LT', 'GE', 'NE', 'BEGINS_WITH']),
            AttributeValueList: [keyValue(type, place)],
          },
        ]);
      return {
        ...(isOlder
          ? { KeyConditions: Object.fromEntries(older()) }
          : { KeyConditionExpression: e.keyCondition(keys) }),
        ScanIndexForward: maybe(0.5, () => chance(0.3)),
        ExclusiveStartKey: index ? undefined : maybe(0.2, () => key(table)),
        ...paged(table, index, isOlder, e, 'QueryFilter'),
      };
    },
    Scan: (table, isOlder, e) => ({
      ...paged(table, indexOf(table), isOlder, e, 'ScanFilter'),
      ...maybe(0.05, () =>
        pick([
          { Segment: 1 },
          { TotalSegments: 2 },
          { Segment: 2, TotalSegments: 2 },
          { Segment: 0, TotalSegments: 1 },
        ]),
      ),
    }),
    BatchGetItem: (table, isOlder) => ({
      RequestItems: {
        [table.TableName]: {
          Keys: some(4, () => key(table)),
          ...projected(isOlder, { projection: () => 'a, d.a, id' }),
        },
      },
      ReturnConsumedCapacity: maybe(0.3, () => 'TOTAL'),
    }),
    BatchWriteItem: (table) => ({
      RequestItems: {
        [table.TableName]: some(3, () =>
          chance(0.8)
            ? { PutRequest: { Item: item(table) } }
            : { DeleteRequest: { Key: key(table) } },
        ),
      },
      ReturnConsumedCapacity: maybe(0.3, () => 'TOTAL'),
    }),
    /** Mostly invalid. The few that are not make a table. */
    CreateTable(table) {
      const broken = structuredClone({ ...table, TableName: `new${Math.floor(random() * 3)}` });
      const parts = [
        broken,
        ...broken.KeySchema,
        ...broken.AttributeDefinitions,
        ...(broken.LocalSecondaryIndexes ?? []),
      ];
      const part = pick([
        broken,
        ...parts,
        ...(broken.GlobalSecondaryIndexes ?? []).flatMap((index) => [index, index.Projection]),
      ]);
      part[pick(Object.keys(part))] = pick([
        undefined,
        undefined,
        [],
        'x',
        'at',
        'RANGE',
        'HASH',
        3,
        THROUGHPUT,
      ]);
      return broken;
    },
    DescribeTable: (table) => ({ TableName: common(table).TableName }),
    ListTables: () => ({
      Limit: pick([0, 1, 2, 101, undefined]),
      ExclusiveStartTableName: pick(['blobs', 'x', undefined]),
    }),
  };
  const operations = [
    ...Object.keys(makers),
    ...'PutItem UpdateItem UpdateItem UpdateItem Query Query Query'.split(' '),
  ];
  return () => {
    const [operation, table, e] = [pick(operations), pick([...TABLES, TABLES[2]]), expressions()];
    const request = makers[operation](table, chance(0.25), e);
    const takesPlaceholders = /^(Put|Get|Delete|Update)Item|Query|Scan/.test(operation);
    return {
      operation,
      table,
      request: JSON.parse(
        JSON.stringify({ ...request, ...(takesPlaceholders && e.placeholders()) }),
      ),
    };
  };
}
