import { badInput, ShardlabError } from '../../proto/base/errors.js';
import { COORDINATOR } from '../../proto/base/methods.js';
import type { wire } from '../../proto/base/wire.js';
import type { Call, Host, Route } from '../../proto/host/host.js';
import { RoundTrips } from '../../proto/host/round-trips.js';
import { outdatedFolder } from '../../proto/model/node-health.js';
import { ZONE_NAME } from '../../proto/model/zones.js';
import { route } from '../../proto/rpc/calls.js';
import { ClockPoll } from '../membership/clock-poll.js';
import type { Member } from '../membership/member.js';
import type { Roster } from '../membership/roster.js';
import type { Reconciler } from '../rebalance/reconciler.js';
import type { CommitMarks } from '../state/commit-marks.js';
import type { Permits } from '../state/permits.js';
import type { Publisher, Subscriber } from '../state/publisher.js';
import type { Feed } from './feed.js';

const TIME_INTERVAL_MS = 1000;

export interface CoordinatorParts {
  readonly host: Host;
  readonly permits: Permits;
  readonly publisher: Publisher;
  readonly roster: Roster;
  readonly reconciler: Reconciler;
  readonly feed: Feed;
  readonly marks: CommitMarks;
}

interface OpenSession {
  /** Sessions are numbered as they open. */
  readonly number: number;
  tellTime(): void;
  end(error: ShardlabError): void;
}

/** The coordinator's end of each node's lifeline. */
export function sessionRoute(
  { host, publisher, roster, reconciler, feed, marks }: CoordinatorParts,
  onOlderState: () => void,
): Route {
  const clocks = new ClockPoll(host);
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

  /** Rule 32. Once no partition counts on them, older copies do no harm: they are refilled. */
  const isOutdated = (storageId: number, commit: number): boolean =>
    commit < marks.of(storageId) &&
    publisher.published.assignments.some(
      ({ inSync, learners }) => inSync.includes(storageId) || learners.includes(storageId),
    );

  return route(
    COORDINATOR.session,
    (call: Call<wire.CoordinatorMessage.$Properties, wire.NodeMessage>) => {
      let member: Member | undefined;
      let received = 0;
      let toldTimeMs = 0;
      const trips = new RoundTrips(host);
      const subscriber: Subscriber = {
        get writable() {
          return call.writable;
        },
        send: (update, map = update) => call.send({ map }),
      };
      const closed = (): void => {
        publisher.unsubscribe(subscriber);
        member?.disconnected();
        member = undefined;
      };
      const session: OpenSession = {
        number: ++opened,
        tellTime: () => {
          if (!member || !call.writable) return;
          toldTimeMs = host.elapsed();
          const voters = roster.members.flatMap(({ id, state }) => (state === 'left' ? [] : id));
          const commitMark = marks.of(member.storageId);
          call.send({ trip: trips.next(), time: clocks.majority(voters), commitMark });
        },
        end: (error) => {
          call.close(error);
          closed();
        },
      };
      const greet = ({ hello, commit, clockMs }: wire.NodeMessage, ageMs: number): void => {
        const refusal = refusalOf(hello, session.number);
        if (refusal || !hello) {
          call.close(refusal);
          return;
        }
        if (!publisher.hasMade(hello.mapEra, hello.mapVersion)) {
          onOlderState();
          return;
        }
        newest.get(hello.id)?.end(superseded());
        newest.set(hello.id, session);
        const known = roster.withStorage(hello.storageId);
        if (known && !known.gone && !known.isExcused && isOutdated(hello.storageId, commit)) {
          known.keepOut(hello.address);
          call.close(new ShardlabError('PARTITION_UNAVAILABLE', outdatedFolder(hello.id)));
          return;
        }
        member = roster.greet(hello);
        member.damaged = hello.damaged;
        clocks.read(member.id, clockMs, ageMs);
        // The new clock may make a majority, which a node must hear before the two serve together.
        for (const each of newest.values()) each.tellTime();
        publisher.catchUp(subscriber);
      };
      const hear = (
        from: Member,
        {
          mapVersion,
          load,
          reports,
          transitions,
          replicaCounts,
          commit,
          clockMs,
        }: wire.NodeMessage,
        ageMs: number,
      ): void => {
        clocks.read(from.id, clockMs, ageMs);
        if (host.elapsed() - toldTimeMs >= TIME_INTERVAL_MS) session.tellTime();
        marks.raise(from.storageId, commit, ageMs);
        if (Boolean(load?.full) !== Boolean(from.load?.full)) reconciler.rosterChanged();
        from.load = load;
        if (mapVersion > 0) from.heard();
        feed.relay(transitions);
        feed.relayReplicaCounts(replicaCounts);
        for (const report of reports) reconciler.hear(report);
      };
      call.listen({
        message: (message) => {
          const ageMs = trips.receive(message.trip);
          if (message.number !== ++received)
            session.end(new ShardlabError('UNREACHABLE', 'A message was lost.'));
          else if (member) hear(member, message, ageMs);
          else greet(message, ageMs);
        },
        drain: () => member && publisher.catchUp(subscriber),
        close: closed,
      });
      call.send({ trip: trips.next() });
    },
  );
}

function superseded(): ShardlabError {
  return new ShardlabError('ABORTED', 'The node has opened a newer session.');
}
