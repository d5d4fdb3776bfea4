import { ShardlabError } from '../../../../proto/base/errors.js';
import { DEFAULT_NAMESPACE } from '../../../../proto/encoding/keys.js';
import { hasFailed } from '../../../../proto/model/partition-map.js';
import { isOffered } from '../node/sets.js';
import { ASK, nodeRequest } from '../wire/node-requests.js';
import type { Exchange, Server } from './exchange.js';

/** Within the second that a client waits for an info command. */
const SURVEY_MS = 400;
/** How soon a client that is connected hears of a namespace that another protocol has begun. */
const STALE_MS = 10_000;
/** A real cluster's limit. Each takes more than a kilobyte in every partition map that a client gets. */
const MAX_NAMESPACES = 32;

/** A client refuses any namespace that is not listed to it, while ours exist as soon as they are written to. */
export class Namespaces {
  private readonly found = new Set<string>([DEFAULT_NAMESPACE]);
  private surveyedAt = -Infinity;

  constructor(private readonly server: Server) {}

  /** Those that have a default TTL, or have had records, and "test". */
  get known(): string[] {
    for (const { name } of this.server.map.catalog.namespaces) this.found.add(name);
    const others = [...this.found].filter((name) => name !== DEFAULT_NAMESPACE && isOffered(name));
    return [DEFAULT_NAMESPACE, ...others.sort()].slice(0, MAX_NAMESPACES);
  }

  get isStale(): boolean {
    return this.server.host.elapsed() - this.surveyedAt >= STALE_MS;
  }

  /** Asks every node, since all must list a namespace that has records on only some. */
  async survey({ client }: Exchange): Promise<void> {
    const { host, map, sets } = this.server;
    if (this.isStale) for (const namespace of this.known) sets.noteStored(host.store, namespace);
    this.surveyedAt = host.elapsed();
    const ledBy = new Map(
      map.assignments.map(({ primary, partition }) => [map.nodeOf(primary), partition]),
    );
    const asked = [...ledBy].map(async ([node, partition]) => {
      if (!node || hasFailed(node)) return;
      // An answer that comes too late for this client still counts for its next partition map.
      const { row } = await client.routing.route(nodeRequest(partition, ASK.NAMESPACES, []), {
        timeout: STALE_MS,
      });
      for (const name of row.toString().split('\n')) this.found.add(name);
    });
    const unanswered = (error: unknown): void => {
      if (!(error instanceof ShardlabError)) host.crash(error);
    };
    await new Promise<void>((resolve) => {
      const timer = host.after(SURVEY_MS, resolve);
      void Promise.all(asked.map((each) => each.catch(unanswered))).then(() => {
        timer.cancel();
        resolve();
      });
    });
  }
}
