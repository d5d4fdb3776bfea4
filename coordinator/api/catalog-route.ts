import { ShardlabError } from '../../proto/base/errors.js';
import { COORDINATOR } from '../../proto/base/methods.js';
import type { wire } from '../../proto/base/wire.js';
import type { Host, Route } from '../../proto/host/host.js';
import { type Catalog, changeCatalog, withHold, withoutHold } from '../../proto/model/catalog.js';
import { route } from '../../proto/rpc/calls.js';
import { gatherPartitions } from '../../proto/rpc/scatter-gather.js';
import type { CatalogController } from '../catalog/catalog-controller.js';
import type { Permits } from '../state/permits.js';
import type { Publisher } from '../state/publisher.js';

/** For a caller that brings no permit. */
const DEFAULT_TIMEOUT_MS = 30_000;

/** Serves ChangeCatalog. A change that deletes records is made in two steps (rule 30). */
export function catalogRoute(
  host: Host,
  publisher: Publisher,
  catalog: CatalogController,
  permits: Permits,
): Route {
  const decide = (change: wire.CatalogChange): Promise<Catalog> =>
    catalog.adopt(changeCatalog(publisher.catalog, change));

  const truncate = async (
    change: wire.CatalogChange,
    target: wire.Truncation,
    timeoutMs: number,
    hungUp: Promise<void>,
  ): Promise<Catalog> => {
    changeCatalog(publisher.catalog, change); // Refuses a change that cannot be.
    const deadlineMs = host.elapsed() + timeoutMs;
    const inTime = async (step: Promise<unknown>): Promise<void> => {
      const isDone = await new Promise<boolean>((resolve, reject) => {
        const timer = host.after(deadlineMs - host.elapsed(), () => resolve(false));
        void hungUp.then(() => resolve(false));
        step.then(() => resolve(true), reject).finally(() => timer.cancel());
      });
      if (!isDone || host.elapsed() >= deadlineMs) throw notServed();
    };
    // A partition that is down would keep the set's writes waiting in all the others.
    await inTime(gatherPartitions(host, () => publisher.published, {}, timeoutMs));
    const held = withHold(publisher.catalog, target);
    try {
      await inTime(catalog.adopt(held).then(() => catalog.applied(held.version)));
    } finally {
      // The release and the truncation go to disk in one write.
      void catalog.adopt(withoutHold(publisher.catalog, held.version));
    }
    return decide(change);
  };

  return route(COORDINATOR.changeCatalog, (call) => {
    let hangUp = (): void => {};
    const hungUp = new Promise<void>((resolve) => {
      hangUp = resolve;
    });
    call.listen({
      message: async (change) => {
        try {
          const target = change.truncate ?? change.dropSet;
          const changed = await permits.carryOut(change.permit, (leftMs = DEFAULT_TIMEOUT_MS) =>
            target ? truncate(change, target, leftMs, hungUp) : decide(change),
          );
          call.send(changed);
          call.close();
        } catch (error) {
          if (!(error instanceof ShardlabError)) throw error;
          call.close(error);
        }
      },
      close: hangUp,
    });
  });
}

function notServed(): ShardlabError {
  return new ShardlabError(
    'STALE_REQUEST',
    'Not every partition was served in time, which a truncation needs. See "shardlab status".',
  );
}
