import type { Command } from 'commander';
import { startCluster } from '../../../launcher/launch.io.js';
import {
  compareScans,
  isExact,
  type StrategyCounts,
} from '../../../scenario/demo/compare-scans.js';
import { type DemoData, loadDemoData } from '../../../scenario/demo/demo-data.js';
import { type FileFlags, fileOptions, readOptionsOf } from '../../options/file-options.js';
import { examples, integer } from '../../options/options.js';
import { formatCount, formatTable, note, paint, print, printJson } from '../../output/output.js';
import { type Progress, startProgress } from '../../output/progress.js';
import { interruption } from '../interruption.js';

interface Flags extends FileFlags {
  records: number;
  json?: boolean;
}

export function define(command: Command): void {
  command
    .description('Scan a cluster in two ways while one node joins and another is killed')
    .argument('[file]', 'a CSV, TSV, JSON or JSON Lines file, in place of generated records')
    .option('--records <count>', 'records to generate', integer(1, 5_000_000), 100_000)
    .option('--json', 'print the counts as JSON')
    .action(async (file: string | undefined, { records, json, ...reading }: Flags) => {
      // The cluster is thrown away, so a row that shares its key is no loss.
      const options = readOptionsOf({ duplicates: 'last', ...reading });
      const data = file === undefined ? { records } : { ...options, file, onNote: note };
      const { loaded, scans } = await runDemo(data);
      if (json) printJson({ loaded, scans });
      else printCounts(loaded, scans);
      if (!isExact(scans[0])) process.exitCode = 1;
    });
  for (const option of fileOptions()) command.addOption(option);
  examples(command, 'demo', 'demo airports.csv --key iata');
}

async function runDemo(data: DemoData): Promise<{ loaded: number; scans: StrategyCounts[] }> {
  const cluster = await startCluster({ nodes: 3, replicas: 2 });
  let bar: Progress | undefined;
  interruption().addEventListener('abort', () => {
    bar?.stop();
    cluster.stop().then(() => process.exit());
  });
  try {
    note(
      `Started 3 nodes, with 2 copies of each of ${formatCount(cluster.shape.partitions)} partitions`,
    );
    const keys = await loadDemoData(cluster.client(), data);
    note(`Loaded ${formatCount(keys.size)} records`);
    note('Scanning them twice at once: per partition, and per node');
    const scans = await compareScans(cluster, keys, {
      step(text) {
        bar?.stop();
        bar = undefined;
        note(text);
      },
      progress(scans) {
        bar ??= startProgress('Scanning', keys.size);
        const counts = scans.map(
          ({ strategy, delivered }) => `${strategy} ${formatCount(delivered)}`,
        );
        bar.update(scans[0].delivered, counts.join(', '));
      },
    });
    return { loaded: keys.size, scans };
  } finally {
    bar?.stop();
    await cluster.stop();
  }
}

function printCounts(loaded: number, scans: readonly StrategyCounts[]): void {
  const rows = scans.map((scan) => [
    scan.strategy,
    loaded,
    scan.delivered,
    scan.duplicates,
    scan.missing,
    isExact(scan)
      ? paint('green', 'exactly once')
      : paint('red', scan.failure ? 'failed' : 'wrong'),
  ]);
  print(
    `\n${formatTable(['SCAN', 'LOADED', 'DELIVERED', 'DUPLICATES', 'MISSING', 'RESULT'], rows)}`,
  );
  for (const { strategy, failure, unknown } of scans) {
    if (failure) print(`\nThe ${strategy} scan failed: ${failure}`);
    if (unknown > 0)
      print(`\nThe ${strategy} scan gave ${formatCount(unknown)} records that were never loaded.`);
  }
}
