import { badInput, ShardlabError } from '../../proto/base/errors.js';
import { COORDINATOR } from '../../proto/base/methods.js';
import type { Route } from '../../proto/host/host.js';
import { route, unaryRoute } from '../../proto/rpc/calls.js';
import type { Member } from '../membership/member.js';
import type { Subscriber } from '../state/publisher.js';
import type { CoordinatorParts } from './sessions.js';

/** What clients and operators ask of the coordinator. A change is answered once it is on disk. */
export function clientRoutes(
  { publisher, roster, reconciler, feed, permits }: CoordinatorParts,
  controllers: readonly { revived(partitions: readonly number[]): void }[],
): Route[] {
  const persisted = async <T>(answer: T): Promise<T> => {
    await publisher.flushed();
    return answer;
  };
  const checkRemovable = (member: Member): void => {
    const { replicas } = publisher.published;
    const others = roster.members.filter(
      (other) => other !== member && !other.leaving && !other.gone,
    );
    if (!member.gone && others.length < replicas) {
      throw badInput(
        `Without ${member.id}, ${others.length} of the ${replicas} nodes that the replicas need would be left. ` +
          'Add a node first.',
      );
    }
  };

  return [
    unaryRoute(COORDINATOR.getMap, async ({ knownVersion, confirmed }) => {
      if (confirmed) await publisher.confirmed();
      return publisher.published.updateFor(knownVersion);
    }),
    route(COORDINATOR.watchMap, (call) => {
      const subscriber: Subscriber = {
        get writable() {
          return call.writable;
        },
        send: (update, encoded = update) => call.send(encoded),
      };
      call.listen({
        message: ({ transitions, scans }) => {
          feed.relay(transitions);
          feed.relayScans(scans);
        },
        drain: () => publisher.catchUp(subscriber),
        close: () => publisher.unsubscribe(subscriber),
      });
      publisher.catchUp(subscriber);
    }),
    permits.command(COORDINATOR.removeNode, ({ id, force }) => {
      const member = roster.named(id);
      if (force && member.health === 'ready') {
        throw new ShardlabError(
          'FORBIDDEN',
          `${id} still answers. Remove it without force, which loses nothing.`,
        );
      }
      if (force) member.forget();
      if (!member.leaving) checkRemovable(member);
      member.drain();
      return persisted({});
    }),
    unaryRoute(COORDINATOR.forgetStorage, ({ storageId }) => {
      roster.withStorage(storageId)?.forget();
      return persisted({});
    }),
    permits.command(COORDINATOR.movePartition, ({ partition, to }) => {
      reconciler.move(partition, roster.named(to));
      return persisted({});
    }),
    permits.command(COORDINATOR.revive, async ({ older }) => {
      const partitions = reconciler.revive(older);
      for (const controller of controllers) controller.revived(partitions);
      const accepted = roster.members.filter(({ outdated }) => older && outdated);
      await publisher.flushed();
      for (const member of accepted) member.isExcused = true;
      return { partitions };
    }),
    permits.command(COORDINATOR.configure, (change) => {
      publisher.configure(change);
      reconciler.wake();
      return persisted(publisher.settings);
    }),
  ];
}
