// Where dynalite departs from DynamoDB. Each entry says what settles it, and takes away only as much
// of the two replies as that covers: it gives what is left of them, or nothing if it does not apply.

const without = (reply, ...names) =>
  Object.fromEntries(Object.entries(reply).filter(([name]) => !names.includes(name)));
/** We refuse with such a message, whatever dynalite goes on to do. */
const weRefuse =
  (pattern, applies = () => true) =>
  (met) =>
    pattern.test(met.ours.message) && applies(met) ? [{}, {}] : undefined;
const dropping = (names, applies) => (met) =>
  applies(met) ? [met.ours, met.theirs].map((reply) => without(reply, ...names)) : undefined;
const bothSucceed = ({ ours, theirs }) => !ours.error && !theirs.error;

/** Both refuse, each with such a message. */
const reworded =
  (our, their) =>
  ({ ours, theirs }) =>
    ours.error === theirs.error && our.test(ours.message) && their.test(theirs.message)
      ? [{}, {}]
      : undefined;
const RECORDED = 'Recorded from AWS by the public suite paritysuite/dynamodb-conformance';

const PREAMBLE = '1 validation error detected: ';
/** Puts both messages through `change`. */
const rewording =
  (change, applies) =>
  ({ ours, theirs, ...met }) =>
    applies(met) && ours.message && theirs.message
      ? [ours, theirs].map((reply) => ({ ...reply, message: change(reply.message) }))
      : undefined;
const isSingleWrite = ({ operation }) => /^(Put|Update|Delete)Item$/.test(operation);
const hasNewerWords = ({ operation }) => operation !== 'Scan' && operation !== 'BatchWriteItem';

export const DIFFERENCES = [
  {
    why: `${RECORDED}: a write's refusal has a preamble, and does not list its absent expressions.`,
    settle: rewording(
      (message) => message.replace(PREAMBLE, '').replace(/(?<=using expressions): .* null$/, ''),
      isSingleWrite,
    ),
  },
  {
    why: `${RECORDED}: a write reports its members in another order.`,
    settle: rewording(
      (message) =>
        message.replace(/(?<=errors detected: ).*/, (all) => all.split('; ').sort().join('; ')),
      isSingleWrite,
    ),
  },
  {
    why: `${RECORDED}: a bad value's message does not name its placeholder, and quotes it otherwise.`,
    settle: rewording(
      (message) =>
        message
          .replace(/^ExpressionAttributeValues contains invalid value: (.*) for key :\w+$/, '$1')
          .replace(/^.*Input collection .*contains duplicates\.?$/, 'duplicates')
          .replace(/(?<=numeric value): $/, ''),
      hasNewerWords,
    ),
  },
  {
    why: "ScyllaDB's tests of its DynamoDB API, which pass on AWS: two absent attributes are not equal.",
    settle: (met) => {
      const isAgainstKey = / (=|<>) #?id\b/.test(met.request.ConditionExpression);
      const failed = [met.ours, met.theirs].filter(
        ({ error }) => error === 'ConditionalCheckFailedException',
      );
      return failed.length === 1 && met.isNew && isAgainstKey ? [{}, {}] : undefined;
    },
  },
  {
    why: `${RECORDED}: a table's name that is too short breaks a constraint like any other.`,
    settle: reworded(/at 'tableName' .* equal to 3/, /^TableName must be at least 3/),
  },
  {
    why: `${RECORDED}: the message for a query's Limit quotes no value.`,
    settle: ({ ours, theirs }) =>
      theirs.message && [
        ours,
        {
          ...theirs,
          message: ours.message?.includes("at 'Limit'")
            ? theirs.message.replace("'0' at 'limit'", "at 'Limit'")
            : theirs.message,
        },
      ],
  },
  {
    why: `${RECORDED}: this message names its expression.`,
    settle: reworded(
      /^Invalid KeyConditionExpression: .* one condition per key$/,
      /one condition per key$/,
    ),
  },
  {
    why: `${RECORDED}: too many key conditions are counted against the table's keys.`,
    settle: weRefuse(/^The number of query conditions/, ({ theirs }) => theirs.error),
  },
  {
    why: "Reported from AWS by several other emulators: a query's filter may name only what its index projects.",
    settle: weRefuse(
      /does not project one or more filter attributes/,
      ({ operation }) => operation === 'Query',
    ),
  },
  {
    why: `${RECORDED}: a key that is tested for equality with a value of no key's type fails the schema.`,
    settle: reworded(/does not match schema type$/, /ComparisonOperator EQ is not valid for/),
  },
  {
    why: 'API reference, Scan: a consistent scan takes twice the capacity.',
    settle: dropping(
      ['ConsumedCapacity'],
      ({ operation, request, ours, theirs }) =>
        operation === 'Scan' &&
        request.ConsistentRead &&
        ours.ConsumedCapacity?.CapacityUnits === 2 * theirs.ConsumedCapacity?.CapacityUnits,
    ),
  },
  {
    why: 'API reference, TableDescription: it has DeletionProtectionEnabled.',
    settle: ({ ours, theirs }) => {
      const name = ['Table', 'TableDescription'].find(
        (each) => ours[each]?.DeletionProtectionEnabled === false,
      );
      return (
        name && [{ ...ours, [name]: without(ours[name], 'DeletionProtectionEnabled') }, theirs]
      );
    },
  },
  {
    why: 'Developer guide, on indexes: a write also consumes capacity for each index that it changes.',
    settle: dropping(
      ['ConsumedCapacity'],
      (met) => bothSucceed(met) && met.isWrite && met.table.GlobalSecondaryIndexes,
    ),
  },
  {
    why: 'Developer guide, "Read and write operations": a read consumes capacity even if it finds nothing.',
    settle: dropping(
      ['ConsumedCapacity'],
      ({ ours, theirs }) =>
        theirs.ConsumedCapacity?.CapacityUnits === 0 && ours.ConsumedCapacity?.CapacityUnits <= 1,
    ),
  },
  {
    why: 'API reference, Select: a local index fetches what it does not project, and each item fetched is charged whole.',
    settle: dropping(['ConsumedCapacity', 'Items', 'Count'], (met) => {
      const { IndexName, Select, ...rest } = met.request;
      const named = JSON.stringify(without(rest, 'ExpressionAttributeValues', 'KeyConditions'));
      return bothSucceed(met) && IndexName === 'byA' && /\b[bde]\b/.test(named);
    }),
  },
  {
    why: 'Developer guide, on local indexes: each item fetched from the table is rounded up to 4 KB by itself.',
    settle: dropping(
      ['ConsumedCapacity'],
      ({ request }) => request.IndexName === 'byA' && request.Select === 'ALL_ATTRIBUTES',
    ),
  },
  {
    why: 'API reference, Select: of a global index, only what it projects can be requested.',
    settle: weRefuse(/index byBoth does not project \[([b-e]|, )+\]$/),
  },
  {
    why: 'API reference, Scan: ConsistentRead is not supported on global indexes.',
    settle: weRefuse(
      /^Consistent reads are not supported/,
      ({ operation, request }) => operation === 'Scan' && /^byB/.test(request.IndexName),
    ),
  },
  {
    why: "dynalite gives its parser generator's words for a syntax error. DynamoDB names the token.",
    settle: ({ ours, theirs }) => {
      const [one, other] = [ours, theirs].map(
        ({ message }) => /^Invalid \w+: Syntax error; /.exec(message)?.[0],
      );
      return one && one === other ? [{}, {}] : undefined;
    },
  },
  {
    why: 'Developer guide, on comparisons: only numbers, strings and binary have an order.',
    settle: weRefuse(
      /operator or function: ([<>]=?|BETWEEN), operand type: (L|M|[SNB]S|BOOL|NULL)$/,
    ),
  },
  {
    why: 'API reference, UpdateItem: Attributes holds updated attributes, and is left out if there are none.',
    settle: dropping(
      ['Attributes'],
      ({ ours, theirs }) => !ours.Attributes && JSON.stringify(theirs.Attributes) === '{}',
    ),
  },
  {
    why: 'API reference, AttributeValueUpdate: with no such item, nothing happens on a delete.',
    settle: dropping(['Attributes', 'left'], ({ request, ours, theirs }) => {
      const made = theirs.left?.[0];
      const isBare = made && Object.keys(made).length === Object.keys(request.Key ?? {}).length;
      return isBare && !ours.error && ours.left.length === 0;
    }),
  },
  {
    why: 'API reference, DeleteItem: it knows no ReturnValues but NONE and ALL_OLD.',
    settle: weRefuse(/^ReturnValues can only be/, ({ operation }) => operation === 'DeleteItem'),
  },
  {
    why: 'Developer guide, on numbers: more than 38 digits are an error. dynalite stores a sum of any length.',
    settle: weRefuse(/^Attempting to store more than 38/, ({ theirs }) =>
      /"N":"[-.\d]{39}/.test(JSON.stringify(theirs.left)),
    ),
  },
  {
    why: 'API reference, Condition: NE takes lists and maps. It is no test of a key, though.',
    settle: reworded(
      /^Query key condition not supported$|not an indexable operation$/,
      /ComparisonOperator NE is not valid for [LM] /,
    ),
  },
  {
    why: 'API reference, ExpectedAttributeValue: BEGINS_WITH takes only a string or binary.',
    settle: weRefuse(/BEGINS_WITH is not valid for (?![SB] )/, ({ request }) => request.Expected),
  },
  {
    why: `${RECORDED}: each action reads the item as it was. In dynalite a copy of a set changes with it.`,
    settle: ({ request, ours, theirs }) => {
      const { UpdateExpression: text = '' } = request;
      const copy = /\b(ADD|DELETE) #?e /.test(text) && /[ ,]#?(\w) = #?e\b/.exec(text)?.[1];
      if (!copy || !bothSucceed({ ours, theirs })) return undefined;
      return [ours, theirs].map((reply) => ({
        ...reply,
        Attributes: reply.Attributes && without(reply.Attributes, copy),
        left: reply.left?.map((item) => without(item, copy)),
      }));
    },
  },
  {
    why: 'Reported from AWS: each attribute that is defined must be a key of the table or of an index.',
    settle: weRefuse(/Some AttributeDefinitions are not used/, ({ request }) => {
      const { AttributeDefinitions, ...rest } = request;
      const used = JSON.stringify(rest);
      return AttributeDefinitions.some(
        ({ AttributeName }) => !used.includes(`"AttributeName":"${AttributeName}"`),
      );
    }),
  },
];
