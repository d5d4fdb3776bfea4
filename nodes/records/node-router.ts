import type { NodeHost } from '../../proto/host/host.js';
import type { PartitionMap } from '../../proto/model/partition-map.js';
import { Router } from '../../proto/rpc/router.js';

/** Takes a node's own requests to other partitions. Few nodes ever send one. */
export class NodeRouter {
  private router: Router | undefined;
  private reroute: (() => void) | undefined;

  constructor(
    private readonly host: NodeHost,
    readonly map: PartitionMap,
  ) {}

  /** Call in the turn in which the map changes. */
  mapChanged(): void {
    this.reroute?.();
  }

  get(): Router {
    this.router ??= new Router(this.host, {
      map: this.map,
      refresh: () => {}, // The node's session keeps its map as new as it can be.
      subscribe: (listener) => {
        this.reroute = listener;
        return () => {
          this.reroute = undefined;
        };
      },
    });
    return this.router;
  }
}
