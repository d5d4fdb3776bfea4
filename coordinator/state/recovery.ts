import { ShardlabError } from '../../proto/base/errors.js';
import { COORDINATOR } from '../../proto/base/methods.js';
import type { wire } from '../../proto/base/wire.js';
import type { Call, Host, Route } from '../../proto/host/host.js';
import {
  type Assignment,
  type MapUpdate,
  NOBODY,
  type NodeEntry,
} from '../../proto/model/partition-map.js';
import { route, unaryRoute } from '../../proto/rpc/calls.js';
import type { Publisher } from './publisher.js';

/** Epochs and versions go on this far above the highest that was found, past any that was not. */
const MARGIN = 1000;

/**
 * Rule 33: the coordinator's state is older than a node's map, so it decides nothing until it has
 * rebuilt the newest map from what the nodes know. A primary stores its assignment before it leads,
 * and comes from the in-sync set before. So an assignment is the last that took effect once none of
 * its in-sync members knows a later one.
 */
export class Recovery {
  /** The newest map, but for its assignments. */
  private outline: MapUpdate;
  private readonly assignments: Assignment[];
  private readonly answered = new Set<string>();
  private readonly givenUp = new Set<number>();
  private hasNewerMap = false;

  constructor(
    private readonly host: Host,
    private readonly publisher: Publisher,
    private readonly recovered: (map: MapUpdate) => void,
  ) {
    this.outline = publisher.loaded;
    this.assignments = [...publisher.loaded.assignments];
  }

  /** All that it serves. Any other call gets `refusal`. */
  routes(): Route[] {
    const giveUp = (storageId: number | undefined): wire.Empty.$Properties => {
      if (storageId === undefined) throw this.refusal();
      this.givenUp.add(storageId);
      this.host.soon(() => this.review());
      return {};
    };
    return [
      route(COORDINATOR.session, (call) => this.ask(call)),
      unaryRoute(COORDINATOR.getPermit, () => ({})),
      unaryRoute(COORDINATOR.forgetStorage, ({ storageId }) => giveUp(storageId)),
      unaryRoute(COORDINATOR.removeNode, ({ id, force }) =>
        giveUp(this.awaited().find((node) => force && node.id === id)?.storageId),
      ),
    ];
  }

  refusal(): ShardlabError {
    const ids = this.awaited().map(({ id }) => id);
    return new ShardlabError(
      'UNREACHABLE',
      "The coordinator's state is an older copy than the nodes know, so it is rebuilding the map " +
        `from them. It waits for ${ids.join(', ') || 'the nodes'}. Start any that is down, or give ` +
        `up its data with "shardlab node remove ${ids[0] ?? 'ID'} --force".`,
    );
  }

  private ask(call: Call<wire.CoordinatorMessage.$Properties, wire.NodeMessage>): void {
    call.listen({
      message: ({ hello }) => {
        if (hello) this.hear(hello);
      },
      close: () => {},
    });
    call.send({ wantsMap: true });
  }

  private hear({ id, clusterId, knownMap }: wire.Hello): void {
    if (clusterId !== '' && clusterId !== this.outline.clusterId) return;
    this.answered.add(id);
    // A map that the older state has made says nothing of what happened after it was copied.
    if (knownMap && !this.publisher.hasMade(knownMap.era, knownMap.version)) {
      if (!this.hasNewerMap || knownMap.version > this.outline.version) this.outline = knownMap;
      this.hasNewerMap = true;
      for (const assignment of knownMap.assignments) {
        const { partition, epoch } = assignment;
        if (epoch > (this.assignments[partition]?.epoch ?? 0))
          this.assignments[partition] = assignment;
      }
    }
    this.review();
  }

  private awaited(): NodeEntry[] {
    const members = new Set(this.assignments.flatMap(({ inSync }) => inSync));
    return this.nodes().filter(
      ({ id, storageId, gone }) => members.has(storageId) && !gone && !this.answered.has(id),
    );
  }

  private nodes(): NodeEntry[] {
    return this.outline.nodes.map((node) => ({
      ...node,
      gone: node.gone || this.givenUp.has(node.storageId),
      leaving: node.leaving,
    }));
  }

  private review(): void {
    if (!this.hasNewerMap) return;
    if (this.awaited().length > 0) {
      this.host.log('warn', this.refusal().message);
      return;
    }
    const { published, assignments: decided } = this.publisher;
    const assignments = Array.from({ length: published.partitions }, (_, partition) => {
      const { epoch, ...found } = this.assignments[partition] ?? NOT_FOUND;
      const above = Math.max(epoch, decided[partition]?.epoch ?? 0) + MARGIN;
      return { ...found, partition, epoch: above, learners: [], alone: false };
    });
    const version = Math.max(this.outline.version, published.version) + MARGIN;
    this.recovered({ ...this.outline, version, nodes: this.nodes(), assignments });
  }
}

/** The state was from before partitions were handed out, and no node has this one. It is lost. */
const NOT_FOUND = {
  epoch: 0,
  primary: NOBODY,
  inSync: [NOBODY],
  staleReplicas: [],
  silent: [],
  origin: 1,
};
