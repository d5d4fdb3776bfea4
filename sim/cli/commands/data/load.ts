import type { Command } from 'commander';
import { badInput } from '../../../../proto/base/errors.js';
import { SetName } from '../../../../proto/encoding/keys.js';
import { peerStatus } from '../../../launcher/reach/launcher-calls.io.js';
import { findPeer } from '../../../launcher/reach/location.io.js';
import { peerWriter } from '../../../systems/peer-clusters.js';
import {
  type LoadSummary,
  loadFile,
  loadStandardRecords,
  type Writer,
} from '../../../transfer/load.js';
import { type FileFlags, fileOptions, readOptionsOf } from '../../options/file-options.js';
import { examples, integer } from '../../options/options.js';
import { ttlOption } from '../../options/ttl-option.js';
import { formatCount, formatRecords, note, print, printJson } from '../../output/output.js';
import { startProgress } from '../../output/progress.js';
import { locationOf, withClient } from '../connection.js';
import { interruption } from '../interruption.js';

interface Flags extends FileFlags {
  generate?: number;
  ttl?: number;
  json?: boolean;
}

export function define(command: Command): void {
  command
    .description("Load CSV, JSON or a database's export into a set, or generate records")
    .argument('<set>', 'a set, or namespace.set')
    .argument(
      '[file]',
      'the file, which may be gzipped, a folder of parts, or - for standard input',
    );
  for (const option of fileOptions()) command.addOption(option.conflicts('generate'));
  command
    .option('--generate <n>', 'write this many standard records instead', integer(0))
    .addOption(ttlOption("what scan wrote, else the namespace's"))
    .option('--json', 'print the result as JSON')
    .action(async (set: string, file: string | undefined, flags: Flags) => {
      const name = String(SetName.parse(set));
      if ((file === undefined) === (flags.generate === undefined)) {
        throw badInput('Give either a file (- for standard input) or --generate N.');
      }
      const startMs = performance.now();
      const warnings: string[] = [];
      const summary = await withWriter(command, (client) =>
        load(client, set, file, flags, warnings),
      );
      const seconds = Math.round(performance.now() - startMs) / 1000;
      if (flags.json) return printJson({ set: name, ...summary, warnings, seconds });
      print(`Loaded ${formatRecords(summary.loaded)} into ${name} in ${seconds.toFixed(1)} s.`);
      const bins = Object.entries(summary.types).map(
        ([bin, type]) => `${JSON.stringify(bin)} ${type}`,
      );
      if (bins.length > 0)
        print(`Bins: ${bins.slice(0, 40).join(', ')}${bins.length > 40 ? ', …' : ''}`);
    });
  examples(
    command,
    'load users users.csv --key id',
    'load zips zips.csv --key zip --type zip=string',
    'load demo --generate 100000',
  );
}

async function withWriter<Result>(
  command: Command,
  work: (writer: Writer) => Promise<Result>,
): Promise<Result> {
  if (!findPeer(locationOf(command))) return withClient(command, work);
  const { nodes } = await peerStatus(locationOf(command));
  const writer = await peerWriter(nodes.map(({ address }) => address));
  return work(writer).finally(() => writer.close());
}

async function load(
  client: Writer,
  set: string,
  file: string | undefined,
  flags: Flags,
  warnings: string[],
): Promise<LoadSummary> {
  const { generate = 0, ttl } = flags;
  const progress = startProgress('Loading', 1);
  const stop = new AbortController();
  let written = 0;
  const onWritten = (rows: number): void => {
    written = rows;
    if (file === undefined) progress.update(rows / generate, `${formatCount(rows)} records`);
  };
  // Until something may be written, Ctrl-C can simply end the process.
  const onWriting = (): void => interruption().addEventListener('abort', () => stop.abort());
  const writing = { ttl, signal: stop.signal, onWriting, onWritten };
  try {
    if (file === undefined) return await loadStandardRecords(client, set, generate, writing);
    return await loadFile(client, set, file, {
      ...readOptionsOf(flags),
      ...writing,
      onNote: (warning) => warnings.push(warning),
      onProgress: (pass, bytes, totalBytes) => {
        const share = bytes / totalBytes;
        if (pass === 'checking') progress.update(share / 3, 'checking rows');
        else progress.update((1 + 2 * share) / 3, `${formatCount(written)} records`);
      },
    });
  } finally {
    progress.stop();
    for (const warning of warnings) note(`warning: ${warning}`);
  }
}
