import type { Transition } from '../../../proto/host/transition.js';
import type { LauncherNews } from '../../launcher/dashboard-process.io.js';
import { counted } from '../browser/drawing/format.js';
import type { Losses } from './cluster-state.js';
import type { TimedEvent, View } from './view.js';

const EVENTS_KEPT = 100;
/** These show as changes to processes or to the membership, however they were asked for. */
const SHOWN_OTHERWISE = ['kill', 'pause', 'restart', 'add-node', 'drain'];
const MEMBERSHIP_SHOWN = ['suspect', 'draining', 'left'];

/** What has been done to the cluster, from the launcher's news, the membership and the map. */
export class EventLog {
  events: readonly TimedEvent[] = [];
  private news: LauncherNews | undefined;
  private readonly leavers = new Set<string>();

  get faults(): View['faults'] {
    return (this.news?.faults ?? []).flatMap(({ id, fault, description }) =>
      SHOWN_OTHERWISE.includes(fault.do) ? [] : { id, description },
    );
  }

  get processes(): LauncherNews['processes'] {
    return this.news?.processes ?? [];
  }

  /** How many connections a front has open, in all processes. Undefined without a launcher. */
  connectionsOf(front: string): number | undefined {
    const all = this.news?.connections;
    return all && Object.values(all).reduce((sum, each) => sum + (each[front] ?? 0), 0);
  }

  processOf(name: string): string {
    return this.processes.find((process) => process.name === name)?.state ?? 'running';
  }

  takeNews(news: LauncherNews, atMs: number): void {
    const earlier = this.news?.processes;
    this.news = news;
    for (const { name, state } of earlier ? news.processes : []) {
      const before = earlier?.find((process) => process.name === name)?.state;
      if (state === before || this.leavers.has(name)) continue;
      const start = before === 'paused' ? 'resumed' : before ? 'restarted' : 'added';
      const verb = state === 'running' ? start : state === 'ended' ? 'killed' : state;
      this.add({ atMs, text: `${name} ${verb}`, isFault: state !== 'running' });
    }
    if (!news.event || SHOWN_OTHERWISE.includes(news.event.name)) return;
    const { undone, description } = news.event;
    this.add({ atMs, text: undone ? `healed: ${description}` : description, isFault: !undone });
  }

  takeTransition({ machine, id, from, to }: Transition, atMs: number): void {
    if (machine !== 'membership' || from === '') return;
    if (MEMBERSHIP_SHOWN.includes(to)) this.add({ atMs, text: `${id} ${to}`, isFault: false });
    if (to !== 'left') return;
    this.leavers.add(id);
    // The launcher ends a leaver's process, and may have said so before the feed said why.
    const end = this.events.findLastIndex(({ text }) => text === `${id} killed`);
    if (end >= 0 && from === 'draining' && this.processOf(id) === 'ended')
      this.events = this.events.filter((_, index) => index !== end);
  }

  takeLosses({ lost, revived }: Losses, atMs: number): void {
    if (lost.length > 0)
      this.add({ atMs, text: `${counted(lost.length, 'partition')} lost`, isFault: true });
    if (revived.length > 0)
      this.add({
        atMs,
        text: `${counted(revived.length, 'partition')} revived empty`,
        isFault: false,
      });
  }

  private add(event: TimedEvent): void {
    this.events = [...this.events, event].slice(-EVENTS_KEPT);
  }
}
