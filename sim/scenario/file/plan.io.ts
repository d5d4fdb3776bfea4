import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename, dirname, join, parse, resolve } from 'node:path';
import { badInput, type ShardlabError } from '../../../proto/base/errors.js';
import { PEERS } from '../../systems/peers.js';
import type { Mode } from '../result.js';
import type { STRATEGIES } from '../workloads/scan/scan.js';
import { crossCheck } from './cross-check.js';
import { quoted, suggestWord } from './nearest-word.js';
import { type Problem, parseWith } from './problems.js';
import { type ClusterSection, type Scenario, scenarioSchema } from './schema.js';
import { missingUnits } from './units.js';
import { problemsWithVariations } from './variations.js';
import { YamlSource } from './yaml-source.js';

const MAX_FILE_BYTES = 2 ** 20;
const MODES: readonly Mode[] = ['virtual', 'processes'];

/** What a run may change in its scenario. Each is a flag of `shardlab run`. */
export interface Overrides
  extends Pick<ClusterSection, 'system' | 'nodes' | 'replicas' | 'partitions' | 'storage'> {
  readonly minCopies?: number;
  /** For every scan. */
  readonly strategy?: (typeof STRATEGIES)[number];
}

/** A checked scenario, and all else that a run needs but its seed. Plain data. */
export interface Plan {
  readonly name: string;
  readonly scenario: Scenario;
  readonly mode: Mode;
  /** Where its relative paths count from. */
  readonly folder: string;
  /** The words of the command that runs it, but for the seed. Undefined if none can. */
  readonly command: readonly string[] | undefined;
}

export function builtInNames(): string[] {
  return readdirSync(libraryFolder())
    .map((file) => basename(file, '.yaml'))
    .sort();
}

/** The file of a built-in scenario. */
export function builtInPath(name: string): string {
  const names = builtInNames();
  if (names.includes(name)) return join(libraryFolder(), `${name}.yaml`);
  throw badInput(
    `${quoted(name)} is neither a file nor a built-in scenario. ${suggestWord(name, names)}`,
  );
}

/** Reads and checks a file, a built-in's name or an object. Throws if anything is wrong with it. */
export function planOf(
  given: string | Scenario,
  { mode: asked, ...options }: Overrides & { mode?: Mode } = {},
): Plan {
  if (asked !== undefined && !MODES.includes(asked))
    throw badInput(`There is no mode ${quoted(asked)}. ${suggestWord(asked, MODES)}`);
  const modeOf = (value: unknown): Mode => {
    const system = options.system ?? (value as Scenario | null)?.cluster?.system;
    return asked ?? (PEERS.some((name) => name === system) ? 'processes' : 'virtual');
  };
  if (typeof given !== 'string') {
    const [folder, mode] = [process.cwd(), modeOf(given)];
    const scenario = checked(given, mode, options, folder, objectRefusal);
    return { name: scenario.name ?? 'scenario', scenario, mode, folder, command: undefined };
  }
  const path = locate(given);
  const source = new YamlSource(path, readText(path));
  const [folder, mode] = [dirname(resolve(path)), modeOf(source.value)];
  const scenario = checked(source.value, mode, options, folder, (problems) =>
    source.refusal(problems),
  );
  const command = [...invocation(), 'run', given, ...flagsOf(options), ...modeFlag(mode)];
  return { name: scenario.name ?? parse(path).name, scenario, mode, folder, command };
}

/** The words that start Shardlab as it runs now. Whatever loads other code into it must set them. */
export function invocation(): string[] {
  const { SHARDLAB_INVOCATION: given, npm_command: npmCommand } = process.env;
  return given?.split(' ') ?? [...(npmCommand === 'exec' ? ['npx'] : []), 'shardlab'];
}

export function modeFlag(mode: Mode): string[] {
  return mode === 'virtual' ? [] : ['--mode', mode];
}

function checked(
  value: unknown,
  mode: Mode,
  overrides: Overrides,
  folder: string,
  refusal: (problems: readonly Problem[]) => ShardlabError,
): Scenario {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) {
    const message = 'A scenario is a map with "cluster", "data", "workloads" and "faults".';
    throw refusal([{ path: [], message: `${message} "shardlab scenarios chaos" prints one.` }]);
  }
  // A heading with nothing under it, as when every fault is commented out, is an empty section.
  const sections = Object.entries(value).filter(([, section]) => section !== null);
  const written = parseWith(scenarioSchema, Object.fromEntries(sections));
  if (written.problems) throw refusal(written.problems);
  const problemsOf = (whole: Scenario): Problem[] =>
    problemsWithVariations(whole, (scenario) => [
      ...crossCheck(scenario, mode),
      ...missingUnits(scenario),
      ...missingFiles(scenario, folder),
    ]);
  const parsed = parseWith(scenarioSchema, overridden(written.value, overrides));
  const problems = parsed.problems ?? problemsOf(parsed.value);
  if (problems.length === 0 && !parsed.problems) return parsed.value;

  const asWritten = new Set(problemsOf(written.value).map(({ message }) => message));
  const own = problems.filter(({ message }) => asWritten.has(message));
  if (own.length > 0) throw refusal(own);
  // The cluster's lines are what the flags replaced, so they would show other values.
  const ofCluster = problems.find(({ path }) => path[0] === 'cluster');
  const cause = ofCluster ? ` ${ofCluster.message}` : `\n${refusal(problems).message}`;
  throw badInput(`The scenario cannot run with ${flagsOf(overrides).join(' ')}.${cause}`);
}

function overridden(scenario: Scenario, overrides: Overrides): Scenario {
  const { system, nodes, replicas, partitions, storage, minCopies, strategy } = overrides;
  if (strategy && !scenario.workloads?.some(({ scan }) => scan)) {
    throw badInput('--strategy changes "scan" workloads, and the scenario has none.');
  }
  const changes = Object.entries({
    system,
    nodes,
    replicas,
    partitions,
    storage,
    'min-copies': minCopies,
  });
  const given = Object.fromEntries(changes.filter(([, value]) => value !== undefined));
  const changed = <Part extends Pick<Scenario, 'cluster' | 'workloads'>>(part: Part): Part => ({
    ...part,
    cluster: { ...part.cluster, ...given },
    workloads: part.workloads?.map((entry) =>
      entry.scan && strategy ? { scan: { ...entry.scan, strategy } } : entry,
    ),
  });
  const variations = scenario.variations?.map(changed);
  return { ...changed(scenario), ...(variations && { variations }) };
}

function flagsOf({
  system,
  nodes,
  replicas,
  partitions,
  storage,
  minCopies,
  strategy,
}: Overrides): string[] {
  const flags = { system, nodes, replicas, partitions, storage, 'min-copies': minCopies, strategy };
  return Object.entries(flags).flatMap(([flag, value]) =>
    value === undefined ? [] : [`--${flag}`, String(value)],
  );
}

function* missingFiles({ data = [] }: Scenario, folder: string): Iterable<Problem> {
  for (const [index, { file }] of data.entries()) {
    if (file === undefined || existsSync(resolve(folder, file))) continue;
    const message = `There is no file ${resolve(folder, file)}. Paths count from the scenario's folder.`;
    yield { path: ['data', index, 'file'], message };
  }
}

function objectRefusal(problems: readonly Problem[]): ShardlabError {
  const lines = problems.map(
    ({ path, message }) => `${['scenario', ...path].join('.')}: ${message}`,
  );
  return badInput(lines.join('\n'));
}

function locate(given: string): string {
  const isFile = existsSync(given) && !statSync(given).isDirectory();
  if (isFile || /[./\\]/.test(given)) return given;
  return builtInPath(given);
}

function readText(path: string): string {
  try {
    if (statSync(path).size <= MAX_FILE_BYTES) return new TextDecoder().decode(readFileSync(path));
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    const cause = { ENOENT: 'there is no such file', EISDIR: 'it is a folder' }[code ?? ''] ?? code;
    throw badInput(
      `Cannot read the scenario ${path}: ${cause}. "shardlab scenarios" lists the built-in ones.`,
    );
  }
  throw badInput(`${path} is over 1 MiB, the most for a scenario. Keep records in a data file.`);
}

function libraryFolder(): string {
  const manifest = createRequire(import.meta.url).resolve('#package/package.json');
  return join(dirname(manifest), 'sim', 'scenario', 'library');
}
