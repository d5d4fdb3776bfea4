import { RESULT, Refusal } from '../../wire/results.js';
import { CLUSTER } from './cluster.js';
import { DATA } from './data.js';
import { INDEXES } from './indexes.js';
import { MODULES } from './modules.js';
import { QUERIES } from './queries.js';
import { type InfoCommands, type InfoContext, InfoRequest } from './request.js';
import { TRUNCATION } from './truncation.js';

const COMMANDS: InfoCommands = {
  ...CLUSTER,
  ...DATA,
  ...INDEXES,
  ...MODULES,
  ...QUERIES,
  ...TRUNCATION,
};
const SUMMARY = [
  'node',
  'build',
  'edition',
  'version',
  'features',
  'partitions',
  'partition-generation',
  'service',
  'services',
  'statistics',
];
const MAX_COMMANDS = 256;

/** Answers each line, in order, after the line itself. */
export async function answerInfo(context: InfoContext, request: string): Promise<string> {
  const given = request.split('\n').filter((line) => line !== '');
  if (given.length > MAX_COMMANDS)
    return `ERROR:${RESULT.PARAMETER}:At most ${MAX_COMMANDS} commands fit a request.\n`;
  const lines = given.length > 0 ? given : SUMMARY;
  const { namespaces } = context;
  // A client asks for the build when it first meets a node, and for the partition map next.
  if (
    lines.some((line) => needsSurvey(new InfoRequest(line), namespaces.known)) ||
    (lines.includes('node') && lines.some((line) => line === 'build' || line === 'features'))
  )
    await namespaces.survey(context);
  else if (namespaces.isStale) void namespaces.survey(context);
  let reply = '';
  for (const line of lines) reply += `${line}\t${await answer(context, new InfoRequest(line))}\n`;
  return reply;
}

/** Its answer would be wrong if another protocol has begun a namespace since the last survey. */
function needsSurvey(request: InfoRequest, known: readonly string[]): boolean {
  const namespace = request.path[0] ?? request.optional('ns', 'namespace');
  return namespace ? !known.includes(namespace) : ['namespaces', 'sets'].includes(request.name);
}

async function answer(context: InfoContext, request: InfoRequest): Promise<string | number> {
  try {
    if (!Object.hasOwn(COMMANDS, request.name))
      throw new Refusal(RESULT.PARAMETER, 'unrecognized command');
    return await COMMANDS[request.name](context, request);
  } catch (error) {
    return `ERROR:${context.resultOf(error)}:${(error as Error).message.replace(/\s/g, ' ')}`;
  }
}
