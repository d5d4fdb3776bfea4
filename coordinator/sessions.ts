import { route } from '../proto/calls.js';
import { badInput, ShardlabError } from '../proto/errors.js';
import type { Call, Route } from '../proto/host.js';
import { COORDINATOR } from '../proto/methods.js';
import type { wire } from '../proto/wire.js';
import { ZONE_NAME } from '../proto/zones.js';
import type { Feed } from './feed.js';
import type { Member } from './member.js';
import type { Publisher, Subscriber } from './publisher.js';
import type { Reconciler } from './reconciler.js';
import type { Roster } from './roster.js';

export interface CoordinatorParts {
  readonly publisher: Publisher;
  readonly roster: Roster;
  readonly reconciler: Reconciler;
  readonly feed: Feed;
}

interface OpenSession {
  /** Sessions are numbered as they open. */
  readonly number: number;
  end(error: ShardlabError): void;
}

/** The coordinator's end of each node's lifeline. */
export function sessionRoute({ publisher, roster, reconciler, feed }: CoordinatorParts): Route {
  const newest = new Map<string, OpenSession>();
  let opened = 0;

  const refusalOf = (hello: wire.Hello | null, number: number): ShardlabError | undefined => {
    if (!hello || !/^[\w.-]{1,64}$/.test(hello.id) || hello.storageId === 0) {
      return badInput("A session begins with a hello that gives the node's name and storage id.");
    }
    if (hello.zone !== null && !ZONE_NAME.test(hello.zone))
      return badInput(`${hello.id} gives a zone that is no zone's name.`);
    if (hello.clusterId !== '' && hello.clusterId !== publisher.published.clusterId) {
      return new ShardlabError('FORBIDDEN', `${hello.id} holds the data of another cluster.`);
    }
    // A hello answers our first message, so its sender lived after its session opened. One from
    // an older session than the newest is therefore from a process that has been replaced.
    if (number < (newest.get(hello.id)?.number ?? 0)) return superseded();
    return undefined;
  };

  return route(
    COORDINATOR.session,
    (call: Call<wire.CoordinatorMessage.$Properties, wire.NodeMessage>) => {
      let member: Member | undefined;
      let received = 0;
      const subscriber: Subscriber = {
        get writable() {
          return call.writable;
        },
        send: (map) => call.send({ map }),
      };
      const closed = (): void => {
        publisher.unsubscribe(subscriber);
        member?.disconnected();
        member = undefined;
      };
      const session: OpenSession = {
        number: ++opened,
        end: (error) => {
          call.close(error);
          closed();
        },
      };
      const greet = (hello: wire.Hello | null): void => {
        const refusal = refusalOf(hello, session.number);
        if (refusal || !hello) {
          call.close(refusal);
          return;
        }
        newest.get(hello.id)?.end(superseded());
        newest.set(hello.id, session);
        member = roster.greet(hello);
        publisher.catchUp(subscriber);
      };
      const hear = (
        from: Member,
        { mapVersion, load, reports, transitions, replicaCounts }: wire.NodeMessage,
      ): void => {
        if (Boolean(load?.full) !== Boolean(from.load?.full)) reconciler.rosterChanged();
        from.load = load;
        if (mapVersion > 0) from.heard();
        feed.relay(transitions);
        feed.relayReplicaCounts(replicaCounts);
        for (const report of reports) reconciler.hear(report);
      };
      call.listen({
        message: (message) => {
          if (message.number !== ++received)
            session.end(new ShardlabError('UNREACHABLE', 'A message was lost.'));
          else if (member) hear(member, message);
          else greet(message.hello);
        },
        drain: () => member && publisher.catchUp(subscriber),
        close: closed,
      });
      call.send({});
    },
  );
}

function superseded(): ShardlabError {
  return new ShardlabError('ABORTED', 'The node has opened a newer session.');
}
