// The CPUs and links of the simulated nodes. Three things use them. The chunks of copies are really
// sent, and are charged at full size. The foreground is only charged, at random times and at its
// full rate. Probes are really sent, and wait as an operation would, but delay nothing.
import { RECORDS, REPLICATION } from '../../../../proto/base/methods.js';
import type { wire } from '../../../../proto/base/wire.js';
import type { PartitionMap } from '../../../../proto/model/partition-map.js';
import { LINK_BUFFER_MS } from '../../../runtime/inject/delay-queue.js';
import type { Carrier, Lane, Way } from '../../../runtime/virtual/carrier.js';
import { recordsIn } from '../../../runtime/virtual/modelled-size.js';
import { foregroundOf, type Question } from './question.js';
import { Queue } from './queue.js';

/**
 * A link's buffer is finite, and a process turns to each connection in time. So a small message
 * does not wait behind a whole backlog of chunks, however long that is.
 */
const LONGEST_WAIT_MS = LINK_BUFFER_MS;

/** The shares of some time that a CPU or a link gave to each. */
export interface Use {
  readonly copies: number;
  readonly foreground: number;
}

interface Machine {
  readonly cpu: Queue;
  readonly sending: Queue;
  readonly receiving: Queue;
}

/** What a message costs. */
interface Charge {
  /** A chunk takes its turn in each queue, and all else only waits. */
  readonly isChunk: boolean;
  readonly bytes: number;
  readonly senderMs: number;
  readonly receiverMs: number;
}

const FREE: Charge = { isChunk: false, bytes: 0, senderMs: 0, receiverMs: 0 };

export class Machines implements Carrier {
  private readonly byNode = new Map<string, Machine>();
  private readonly pairLinks = new Map<string, Queue>();

  constructor(
    private readonly question: Question,
    /** What each record in a chunk stands for. */
    private readonly standInBytes: number,
    private readonly now: () => number,
    private readonly random: () => number,
  ) {}

  /** Spreads the foreground over the nodes as this map does. */
  follow({ nodes, assignments }: PartitionMap): void {
    const counts = new Map(nodes.map(({ storageId }) => [storageId, { leads: 0, holds: 0 }]));
    for (const { primary, inSync } of assignments) {
      for (const member of inSync) {
        const count = counts.get(member);
        if (count) count.holds++;
        if (count && member === primary) count.leads++;
      }
    }
    for (const { id, storageId } of nodes) {
      const { leads = 0, holds = 0 } = counts.get(storageId) ?? {};
      const { length } = assignments;
      const work = foregroundOf(this.question, leads / length, holds / length);
      for (const part of ['cpu', 'sending', 'receiving'] as const)
        this.machine(id)?.[part].setUnseen(this.now(), work[part]);
    }
  }

  /** Starts to count. What it returns tells how each CPU and each link has been used since. */
  watchUse(): () => Record<'cpu' | 'link', Use[]> {
    const fromMs = this.now();
    const cpus = (): Queue[] => [...this.byNode.values()].map(({ cpu }) => cpu);
    const links = (): Queue[] =>
      this.question.oneMachine
        ? [...this.pairLinks.values()]
        : [...this.byNode.values()].flatMap(({ sending, receiving }) => [sending, receiving]);
    const before = new Map([...cpus(), ...links()].map((queue) => [queue, queue.work(fromMs)]));
    const useOf = (queue: Queue): Use => {
      const { takenMs, unseenMs } = queue.work(this.now());
      const lengthMs = this.now() - fromMs;
      return {
        copies: (takenMs - (before.get(queue)?.takenMs ?? 0)) / lengthMs,
        foreground: (unseenMs - (before.get(queue)?.unseenMs ?? 0)) / lengthMs,
      };
    };
    return () => ({ cpu: cpus().map(useOf), link: links().map(useOf) });
  }

  laneOf(way: Way): Lane | undefined {
    const chargeOf = this.tariff(way);
    if (!chargeOf) return undefined;
    const [sender, receiver] = [this.machine(way.from), this.machine(way.to)];
    // Each stage gives the time at which a message is through it. None overtakes another.
    const stages = [
      ({ senderMs, isChunk }: Charge) =>
        this.compute(senderMs > 0 ? sender : undefined, senderMs, isChunk),
      (charge: Charge) => this.cross(way, charge),
      ({ receiverMs, isChunk }: Charge) => this.compute(receiver, receiverMs, isChunk),
    ];
    const lastMs = stages.map(() => 0);
    return (message, arrive) => {
      const charge = message === undefined ? FREE : chargeOf(message as never);
      const enter = (stage: number): void => {
        lastMs[stage] = Math.max(lastMs[stage], stages[stage](charge));
        way.at(lastMs[stage], stage === stages.length - 1 ? arrive : () => enter(stage + 1));
      };
      enter(0);
    };
  }

  /** Undefined for the calls that steer the cluster, which scaling makes far too frequent. */
  private tariff({ method, carries }: Way): ((message: never) => Charge) | undefined {
    const { recordSize, sendCost, receiveCost, readCost, writeCost } = this.question;
    const is = (other: Way['method']): boolean =>
      other.name === method.name && other.service === method.service;
    const operation = (isWrite: boolean): Charge => ({
      ...FREE,
      bytes: isWrite ? recordSize : 0,
      receiverMs: isWrite ? writeCost : readCost,
    });
    if (is(RECORDS.exchange) && carries === 'responses') {
      return ({ responses }: wire.Responses.$Properties) =>
        responses?.some(({ row }) => row?.length) ? { ...FREE, bytes: recordSize } : FREE;
    }
    if (![RECORDS.exchange, REPLICATION.replicate, REPLICATION.copy].some(is)) return undefined;
    if (carries === 'responses') return () => FREE;
    if (is(RECORDS.exchange))
      return ({ requests }: { requests: { put?: Buffer }[] }) =>
        operation(requests.some(({ put }) => put));
    if (is(REPLICATION.replicate))
      return ({ requests }: { requests: { batch?: object }[] }) =>
        operation(requests.some(({ batch }) => batch));
    return ({ steps }: { steps: { rows?: Buffer }[] }) => {
      const bytes = this.standInBytes * steps.reduce((n, { rows }) => n + recordsIn(rows), 0);
      const records = bytes / recordSize;
      return {
        isChunk: bytes > 0,
        bytes,
        senderMs: records * sendCost,
        receiverMs: records * receiveCost,
      };
    };
  }

  private compute(machine: Machine | undefined, takesMs: number, isChunk: boolean): number {
    const nowMs = this.now();
    if (!machine) return nowMs;
    const sharedMs = takesMs > 0 ? takesMs * this.crowding(machine) : 0;
    if (isChunk) return machine.cpu.take(nowMs, sharedMs);
    return nowMs + Math.min(machine.cpu.waitMs(nowMs), LONGEST_WAIT_MS) + sharedMs;
  }

  /** How many times slower a node runs because others use the same cores. */
  private crowding(own: Machine): number {
    const { oneMachine } = this.question;
    if (!oneMachine) return 1;
    let busy = 0;
    for (const other of this.byNode.values())
      if (other === own || other.cpu.waitMs(this.now()) > 0) busy++;
    return Math.max(1, busy / oneMachine.cores);
  }

  private cross(way: Way, { bytes, isChunk }: Charge): number {
    const { link, linkLatency } = this.question;
    const nowMs = this.now();
    const queues = this.linksOf(way);
    const takesMs = queues.length > 0 ? (1000 * bytes) / link : 0;
    let doneMs = nowMs;
    for (const queue of queues) {
      const waitMs = Math.min(queue.waitMs(nowMs), LONGEST_WAIT_MS);
      doneMs = Math.max(doneMs, isChunk ? queue.take(nowMs, takesMs) : nowMs + waitMs + takesMs);
    }
    return doneMs + linkLatency * (0.5 + this.random());
  }

  private linksOf({ from, to, carries }: Way): Queue[] {
    const [sender, receiver] = [this.machine(from), this.machine(to)];
    if (!this.question.oneMachine) return [sender?.sending ?? [], receiver?.receiving ?? []].flat();
    if (!sender || !receiver) return [];
    // Each server limits the calls that it serves, so replies do not wait behind requests.
    const name = `${from} ${to} ${carries}`;
    const link = this.pairLinks.get(name) ?? new Queue(this.random);
    this.pairLinks.set(name, link);
    return [link];
  }

  /** Clients are taken to be many, so that none is short of anything. */
  private machine(name: string): Machine | undefined {
    if (name === 'client') return undefined;
    const queue = (): Queue => new Queue(this.random);
    if (!this.byNode.has(name))
      this.byNode.set(name, { cpu: queue(), sending: queue(), receiving: queue() });
    return this.byNode.get(name);
  }
}
