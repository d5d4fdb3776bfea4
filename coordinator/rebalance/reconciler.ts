import { badInput, ShardlabError } from '../../proto/base/errors.js';
import { wire } from '../../proto/base/wire.js';
import type { Stage } from '../../proto/host/machine.js';
import { coalesced } from '../../proto/host/time.js';
import type { Assignment } from '../../proto/model/partition-map.js';
import { copiesNeeded } from '../../proto/model/settings.js';
import { BrokenLinks } from '../membership/broken-links.js';
import type { Member } from '../membership/member.js';
import type { Roster } from '../membership/roster.js';
import {
  answeringCopies,
  type ClusterFacts,
  ledBy,
  promoted,
  repaired,
  reunited,
  tidied,
  unstuck,
  withAlone,
  withoutCopy,
} from '../placement/assignments.js';
import { place } from '../placement/placement.js';
import type { Publisher } from '../state/publisher.js';
import { nextLearners } from './learners.js';
import { Migrations } from './migrations.js';

const { SERVING, HANDOFF, CAUGHT_UP, NEED_EPOCH, STUCK, DAMAGED } = wire.Report.Kind;

/** Moves each partition's assignment, one safe step at a time, towards where placement wants it. */
export class Reconciler {
  readonly migrations: Migrations;
  /** Has the queue and the changed partitions looked at soon. */
  readonly wake: () => void;
  /** For each partition, the nodes that should hold it, its primary first. */
  private targets: Member[][] = [];
  /** The nodes, and their zones, for which `targets` was worked out. */
  private plannedFor: string | undefined;
  private readonly changed = new Set<number>();
  private allChanged = true;
  /** For each partition, the last epoch that its primary reported to be serving. */
  private readonly servedEpoch: number[] = [];
  /** For each partition, the epoch in which its primary waits for a peer, if it does. */
  private readonly stuckEpoch = new Map<number, number>();
  /** The partitions that have too few copies to take writes. Their migrations go first. */
  private readonly urgent = new Set<number>();
  private readonly links: BrokenLinks;
  private readonly now: ClusterFacts;

  constructor(
    stage: Stage,
    private readonly publisher: Publisher,
    private readonly roster: Roster,
    private readonly foundingNodes: number,
    onProgress: () => void,
  ) {
    this.links = new BrokenLinks(stage.host);
    this.now = {
      minCopies: copiesNeeded(publisher.published),
      mayRunAlone: publisher.published.minCopies === 0,
      hasSpare: ({ inSync }) =>
        roster.members.some((member) => member.takesCopies && !inSync.includes(member.storageId)),
      healthOf: (member) => roster.healthOf(member),
      isOutdated: (member) => roster.withStorage(member)?.outdated ?? false,
      mayReturn: (member) => roster.withStorage(member)?.mayReturn ?? false,
      zoneOf: (member) => roster.withStorage(member)?.zone,
    };
    this.wake = coalesced(stage.host, () => {
      this.reconcile();
      onProgress();
    });
    this.migrations = new Migrations({
      ...stage,
      concurrentCopies: () => publisher.settings.concurrentCopies,
      sourceOf: (partition) => roster.withStorage(publisher.assignments[partition].primary),
      isBroken: (source, target) => this.links.suspicion(source.storageId, target.storageId) > 0,
      addLearner: (partition, learner) => {
        const assignment = publisher.assignments[partition];
        if (!assignment.learners.includes(learner))
          publisher.assign({ ...assignment, learners: [learner] });
      },
      promoteLearner: (partition) => {
        const assignment = promoted(publisher.assignments[partition], this.now);
        this.assign(tidied(assignment, this.wanted(partition), this.now));
      },
      changed: (partition) => {
        if (partition !== undefined) this.changed.add(partition);
        this.wake();
      },
    });
  }

  /** Nothing is left to do, and every partition is served as it is assigned. */
  get isAtRest(): boolean {
    const { assignments, isCurrent } = this.publisher;
    if (!isCurrent || this.allChanged || this.changed.size > 0 || this.migrations.size > 0)
      return false;
    return assignments.length > 0 && assignments.every((assignment) => this.isServed(assignment));
  }

  /** Its primary has reached every member in this epoch, and waits for none. */
  isServed(assignment: Assignment): boolean {
    return this.servedEpoch[assignment.partition] === assignment.epoch && !this.isStuck(assignment);
  }

  isStuck({ partition, epoch }: Assignment): boolean {
    return this.stuckEpoch.get(partition) === epoch;
  }

  rosterChanged(): void {
    this.allChanged = true;
    this.wake();
  }

  hear(report: wire.Report): void {
    const { kind, partition, epoch, members } = report;
    const assignment = this.publisher.assignments[partition];
    if (assignment?.epoch !== epoch) return; // Rule 2.
    const migration = this.migrations.of(partition);
    if (kind === SERVING) {
      this.servedEpoch[partition] = epoch;
      this.stuckEpoch.delete(partition);
      if (assignment.silent.length > 0) this.changed.add(partition);
      if (migration?.isPromoted) migration.send('served');
    } else if (kind === HANDOFF || kind === CAUGHT_UP) {
      if (kind === CAUGHT_UP && this.links.suspicion(assignment.primary, members[0]) > 0) {
        this.links.worked(assignment.primary, members[0]);
        this.allChanged = true;
      }
      if (migration?.target.storageId === members[0])
        migration.send(kind === HANDOFF ? 'handoff' : 'caught-up');
    } else if (kind === NEED_EPOCH) {
      this.blameLinks(assignment.primary, members);
      this.assign({ ...assignment, learners: [] });
    } else if (kind === STUCK) {
      this.stuckEpoch.set(partition, epoch);
      this.blameLinks(assignment.primary, members);
      this.assign(unstuck(assignment, members, this.now));
    } else if (kind === DAMAGED) {
      this.assign(withoutCopy(assignment, members[0]));
    }
    if (kind === NEED_EPOCH || kind === STUCK || kind === DAMAGED) this.changed.add(partition);
    this.wake();
  }

  move(partition: number, to: Member): void {
    const target = this.targets[partition];
    if (!target)
      throw badInput(
        `There is no partition ${partition}. They run from 0 to ${this.targets.length - 1}.`,
      );
    if (to.state !== 'active')
      throw badInput(`${to.id} is ${to.state}. Move the partition to an active node.`);
    // It takes the place of a copy in its own zone, if there is one, and else of the primary.
    const neighbour = target.find(({ zone }) => zone !== undefined && zone === to.zone);
    const replaced = target.includes(to) ? to : (neighbour ?? target[0]);
    const backups = target.filter((member) => member !== replaced);
    this.targets[partition] = [to, ...backups];
    this.changed.add(partition);
    this.wake();
  }

  /**
   * Starts every lost partition again, empty. With `older`, those that only outdated nodes hold
   * go on from the older data. Returns both kinds.
   */
  revive(older: boolean): number[] {
    const lost = this.publisher.assignments.filter((assignment) => this.isLost(assignment));
    const ready = this.roster.members.filter((member) => member.state === 'active');
    if (lost.length > 0 && ready.length === 0) {
      throw new ShardlabError('FORBIDDEN', 'No node is active. Add or restart one, then revive.');
    }
    const accepted = older ? this.acceptOlderData() : [];
    for (const { partition, epoch } of lost) {
      const home = this.targets[partition].find((member) => ready.includes(member)) ?? ready[0];
      this.assign({ ...startingEmpty(partition, [home], epoch + 1), epoch });
    }
    this.rosterChanged();
    return [...lost.map(({ partition }) => partition), ...accepted].sort((a, b) => a - b);
  }

  private acceptOlderData(): number[] {
    const { now } = this;
    const partitions = this.publisher.assignments.flatMap((assignment) => {
      const present = assignment.inSync.filter((member) => now.healthOf(member) !== 'gone');
      const waiting = present.map((member) => this.roster.withStorage(member));
      if (!present.some(now.isOutdated)) return [];
      const current = waiting.find((member) => !member?.outdated);
      if (!current) return { ...assignment, primary: present[0], inSync: [present[0]], silent: [] };
      throw new ShardlabError(
        'FORBIDDEN',
        `${current.id} has a current copy of partition ${assignment.partition}. Start it, or give ` +
          `up its data with "shardlab node remove ${current.id} --force".`,
      );
    });
    for (const assignment of partitions) this.assign(assignment);
    return partitions.map(({ partition }) => partition);
  }

  private reconcile(): void {
    const { assignments } = this.publisher;
    if (this.allChanged) this.plan();
    for (const { health, storageId } of this.roster.members)
      if (health !== 'ready') this.links.forget(storageId);
    const partitions = this.allChanged ? [...assignments.keys()] : [...this.changed];
    this.allChanged = false;
    this.changed.clear();
    for (const partition of partitions) this.step(partition);
    this.migrations.startQueued(this.urgent);
    for (const member of this.roster.members) {
      if (member.leaving && member.state !== 'left' && !this.isNeeded(member)) member.emptied();
    }
  }

  private plan(): void {
    const { assignments, published } = this.publisher;
    const placed = new Map(
      this.roster.members.filter((member) => member.placed).map((m) => [m.id, m]),
    );
    const nodes = [...placed.keys()];
    const zones = [...placed.values()].map(({ zone }) => zone);
    const layout = `${nodes} ${zones}`;
    const isFounding = assignments.length === 0;
    if (layout === this.plannedFor || (isFounding && nodes.length < this.foundingNodes)) return;
    this.plannedFor = layout;
    const holders = Array.from({ length: published.partitions }, (_, partition) => {
      if (isFounding) return [];
      const { primary, inSync, learners, staleReplicas } = assignments[partition];
      const ids: string[] = [];
      for (const member of [primary, ...inSync, ...learners, ...staleReplicas]) {
        const id = this.roster.withStorage(member)?.id;
        if (id !== undefined) ids.push(id);
      }
      return ids;
    });
    this.targets = place(holders, nodes, published.replicas, zones).map((ids) =>
      ids.map((id) => placed.get(id) as Member),
    );
    if (!isFounding) return;
    for (const [partition, members] of this.targets.entries()) {
      this.publisher.assign(startingEmpty(partition, members, 1));
    }
  }

  private step(partition: number): void {
    const wanted = this.wanted(partition);
    this.assign(repaired(this.publisher.assignments[partition], wanted, this.now));
    const assignment = this.publisher.assignments[partition];
    const migration = this.migrations.of(partition);
    // With a silent member it may not be served until another migration has replaced that one.
    if (migration?.isPromoted && (this.isLost(assignment) || assignment.silent.length > 0))
      migration.send('abort');
    // An epoch change restarts a copy, so none is made that can wait.
    if (migration?.isCopying || migration?.isPromoted) return;
    const learner = this.roster.withStorage(assignment.learners[0]);
    if (learner) {
      if (!migration) this.migrations.open(partition, learner, true);
      return;
    }
    const next = this.isLost(assignment) ? assignment : this.improved(assignment, wanted);
    this.assign(next);
    if (answeringCopies(next) < this.now.minCopies && !next.alone) this.urgent.add(partition);
    else this.urgent.delete(partition);
    const learners = this.isLost(next)
      ? []
      : nextLearners(next, this.targets[partition], this.roster.members, this.links, this.now);
    if (!migration && learners.length > 0) this.migrations.open(partition, learners[0]);
    if (migration && !learners.some(({ storageId }) => storageId === migration.target.storageId)) {
      migration.send('abort');
    }
  }

  /** The changes that can wait for a copy under way. */
  private improved(assignment: Assignment, wanted: readonly number[]): Assignment {
    const { links, now } = this;
    const heard = this.isServed(assignment) ? reunited(assignment, now) : assignment;
    // It may be the primary that is cut off from the rest, and then only its peer can make a copy.
    const better = heard.silent.find(
      (member) =>
        now.healthOf(member) === 'ready' && links.countOf(member) < links.countOf(heard.primary),
    );
    return withAlone(better ? ledBy(heard, better) : tidied(heard, wanted, now), now);
  }

  private blameLinks(primary: number, peers: readonly number[]): void {
    for (const peer of peers) {
      if ([primary, peer].some((member) => this.now.healthOf(member) !== 'ready')) continue;
      // Migrations that are queued for this link may have a better way.
      this.allChanged ||= this.links.suspicion(primary, peer) === 0;
      this.links.broke(primary, peer);
    }
  }

  private assign(assignment: Assignment): void {
    const { partition } = assignment;
    if (assignment === this.publisher.assignments[partition]) return;
    const migration = this.migrations.of(partition);
    this.publisher.assign(assignment);
    if (migration?.isCopying) migration.send('abort');
  }

  private wanted(partition: number): number[] {
    return this.targets[partition].map((member) => member.storageId);
  }

  private isLost({ inSync }: Assignment): boolean {
    return inSync.every((member) => this.now.healthOf(member) === 'gone');
  }

  private isNeeded({ storageId, gone }: Member): boolean {
    if (gone) return false;
    // It stays until the partitions that it held are served without it.
    return this.publisher.assignments.some(
      ({ partition, inSync, learners }) =>
        inSync.includes(storageId) ||
        learners.includes(storageId) ||
        this.migrations.of(partition)?.isPromoted,
    );
  }
}

function startingEmpty(
  partition: number,
  members: Member[],
  origin: number,
): Omit<Assignment, 'epoch'> {
  const inSync = members.map((member) => member.storageId);
  return {
    partition,
    primary: inSync[0],
    inSync,
    learners: [],
    staleReplicas: [],
    silent: [],
    alone: false,
    origin,
  };
}
