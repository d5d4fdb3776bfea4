import { badInput } from '../../proto/base/errors.js';
import type { wire } from '../../proto/base/wire.js';
import type { Stage } from '../../proto/host/machine.js';
import { every } from '../../proto/host/time.js';
import type { MemberHealth } from '../placement/assignments.js';
import type { Publisher } from '../state/publisher.js';
import { Member, type MemberContext, TICK_MS } from './member.js';

/** The cluster's nodes, in the order of their names. */
export class Roster {
  members: Member[] = [];
  private byStorage = new Map<number, Member>();
  private readonly context: MemberContext;

  constructor(
    stage: Stage,
    private readonly publisher: Publisher,
    onChange: () => void,
  ) {
    this.context = {
      ...stage,
      rebuildDelayMs: () => publisher.settings.rebuildDelayMs,
      // A newcomer replaces a node whose storage is gone. Placing both would move copies twice.
      makeRoom: () => {
        for (const member of this.members) if (member.gone && member.placed) member.release();
      },
      changed: () => {
        this.byStorage = new Map(this.members.map((member) => [member.storageId, member]));
        publisher.setNodes(this.members.map((member) => member.entry));
        onChange();
      },
    };
  }

  /** Takes up the stored nodes, and starts to listen for silence. */
  start(): void {
    const { published } = this.publisher;
    const holders = new Set(
      published.assignments.flatMap(({ inSync, staleReplicas }) => [...inSync, ...staleReplicas]),
    );
    this.members = published.nodes.map((entry) => {
      const placed = !entry.leaving && (entry.state === 'active' || holders.has(entry.storageId));
      return new Member(this.context, entry, placed);
    });
    this.context.changed();
    for (const member of this.members) member.start();
    every(this.context.host, TICK_MS, () => {
      for (const member of this.members) member.tick();
    });
  }

  withStorage(storageId: number): Member | undefined {
    return this.byStorage.get(storageId);
  }

  healthOf(storageId: number): MemberHealth {
    return this.byStorage.get(storageId)?.health ?? 'gone';
  }

  named(id: string): Member {
    const member = this.members.find((other) => other.id === id);
    if (member) return member;
    throw badInput(
      `There is no node "${id}". The nodes are ${this.members.map((other) => other.id).join(', ')}.`,
    );
  }

  greet(hello: wire.Hello): Member {
    const { id, address, storageId, zone, durable, fronts } = hello;
    const known = this.members.find((member) => member.id === id);
    if (known) {
      known.greeted(hello);
      return known;
    }
    const entry = { id, address, storageId, zone, state: 'joining', gone: false, leaving: false };
    const member = new Member(this.context, { ...entry, durable, fronts }, false);
    this.members = [...this.members, member].sort(
      (a, b) => a.id.length - b.id.length || (a.id < b.id ? -1 : 1),
    );
    this.context.changed();
    member.start();
    return member;
  }
}
