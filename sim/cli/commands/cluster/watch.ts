import type { Command } from 'commander';
import { ShardlabError } from '../../../../proto/base/errors.js';
import { type ReceivedEvent, readFeed } from '../../../launcher/reach/feed-reader.io.js';
import { accessTo, findCluster } from '../../../launcher/reach/location.io.js';
import { examples } from '../../options/options.js';
import { formatCount, formatTime, note, print } from '../../output/output.js';
import { locationOf, withClient } from '../connection.js';

const MACHINES = ['membership', 'migration', 'replica', 'scan', 'stream', 'job', 'index'];

export function define(command: Command): void {
  command
    .description("Print the cluster's events as they happen, until it stops or you press Ctrl-C")
    .addOption(
      command
        .createOption('--machine <names...>', "only these machines' transitions")
        .choices(MACHINES),
    )
    .option('--json', 'print every event whole, one JSON object a line')
    .action(async ({ machine, json }: { machine?: string[]; json?: boolean }) => {
      const findFeed = (): Promise<string> =>
        withClient(command, async ({ admin }) => (await admin.status()).feed);
      const first = await findFeed();
      const feed = findCluster(locationOf(command)).state ? first : findFeed;
      let lastSummary = '';
      for await (const event of readFeed(
        feed,
        () => stillRuns(command),
        accessTo(locationOf(command)),
      )) {
        if (machine && !(event.type === 'transition' && machine.includes(event.machine))) continue;
        if (json) print(JSON.stringify(event));
        else if (event.type === 'transition') print(formatTransition(event));
        else if (event.type === 'status' && summarise(event) !== lastSummary) {
          lastSummary = summarise(event);
          print(`${formatTime(Date.now())} ${'cluster'.padEnd(11)} ${lastSummary}`);
        }
      }
      note('The cluster has stopped.');
    });
  examples(command, 'watch', 'watch --machine membership migration --json');
}

async function stillRuns(command: Command): Promise<boolean> {
  try {
    await withClient(command, ({ admin }) =>
      admin.status().catch((error: ShardlabError) => {
        // A coordinator that is down may return.
        if (error.denied) throw error;
      }),
    );
    return true;
  } catch (error) {
    if (error instanceof ShardlabError && !error.denied) return false;
    throw error;
  }
}

function formatTransition(event: ReceivedEvent & { type: 'transition' }): string {
  const { at, process, machine, partition, node, source, target, from, to } = event;
  const subject = [
    typeof partition === 'number' && `partition ${partition}`,
    node,
    source && `from ${source}`,
    target && `to ${target}`,
  ];
  const about = [machine, ...subject.filter(Boolean)].join(' ');
  return `${formatTime(at)} ${process.padEnd(11)} ${about}: ${from || 'start'} → ${to} (${event.event})`;
}

function summarise({
  settled,
  nodes,
  migrations,
  lost,
  underReplicated,
  unavailable,
}: ReceivedEvent & { type: 'status' }): string {
  const active = nodes.filter(({ state }) => state === 'active').length;
  const losses = lost?.length ? `, ${formatCount(lost.length)} partitions lost` : '';
  const shortfalls = [
    [underReplicated, 'short of copies'],
    [unavailable?.length, 'unavailable'],
  ] as const;
  const troubles = shortfalls.map(([count, what]) =>
    count ? `, ${formatCount(count)} ${what}` : '',
  );
  const motion = settled ? 'settled' : `${formatCount(migrations ?? 0)} migrations`;
  return `${active} active nodes, ${motion}${troubles.join('')}${losses}`;
}
