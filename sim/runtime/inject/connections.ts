import type { ByteStream } from '../../../proto/host/byte-stream.js';
import type { Host, Route } from '../../../proto/host/host.js';
import { processOf } from '../../../proto/host/served.js';
import { ConditionedCall, type FaultyConnection } from './conditioned-call.js';
import { ConditionedStream } from './conditioned-stream.js';
import type { CallFate } from './conditions.js';
import { type Conditions, covers, linkQuality, NO_CONDITIONS } from './conditions.js';
import { LinkThrottle } from './delay-queue.js';

/**
 * Applies link conditions to the calls and byte streams that one process serves. Every connection has one of our
 * processes as its server, so this needs no root, and holds for outside clients too.
 */
export class Connections {
  private readonly byCaller = new Map<string, FaultyConnection>();
  private conditions = NO_CONDITIONS;
  private holdsClients = false;
  /** By the id of each condition that holds: the requests that it has dropped or failed. */
  private spent = new Map<number, number>();

  constructor(
    private readonly host: Host,
    /** Hears of each request that is dropped or failed. */
    private readonly spoiled: (method: string) => void,
    private readonly answering: FaultyConnection['answering'],
  ) {}

  wrap(route: Route): Route {
    return {
      method: route.method,
      handle: (call) => {
        if (call.caller === 'launcher') route.handle(call);
        else new ConditionedCall(this.host, call, route, this.from(processOf(call.caller))).open();
      },
    };
  }

  wrapStream(stream: ByteStream, accept: (stream: ByteStream) => void, caller = 'client'): void {
    new ConditionedStream(this.host, stream, this.from(caller)).open(accept);
  }

  change(conditions: Conditions, holdsClients: boolean): void {
    this.holdsClients = holdsClients;
    const { name } = this.host;
    const resets = conditions.flatMap((condition) =>
      condition.kind === 'reset' && !this.spent.has(condition.id) ? [condition] : [],
    );
    this.conditions = conditions;
    this.spent = new Map(conditions.map(({ id }) => [id, this.spent.get(id) ?? 0]));
    for (const [caller, connection] of this.byCaller) {
      this.shape(caller, connection);
      const reset = resets.find((direction) => covers(direction, caller, name));
      for (const call of connection.calls) {
        if (reset?.refusesScans) call.refuseScan?.();
        if (reset && !reset.refusesScans)
          call.break(`A fault reset the connection from ${caller} to ${name}.`);
        else call.reschedule();
      }
    }
  }

  private from(caller: string): FaultyConnection {
    let connection = this.byCaller.get(caller);
    if (!connection) {
      connection = {
        inbound: new LinkThrottle(),
        outbound: new LinkThrottle(),
        calls: new Set(),
        fate: (method) => this.fate(caller, method, false),
        losesReply: (method) => this.fate(caller, method, true) !== undefined,
        answering: this.answering,
      };
      this.shape(caller, connection);
      this.byCaller.set(caller, connection);
    }
    return connection;
  }

  private shape(caller: string, { inbound, outbound }: FaultyConnection): void {
    const { conditions, host } = this;
    const isHeld = this.holdsClients && caller === 'client';
    inbound.change(linkQuality(conditions, caller, host.name), host.elapsed(), isHeld);
    outbound.change(linkQuality(conditions, host.name, caller), host.elapsed(), isHeld);
  }

  private fate(caller: string, method: string, isReply: boolean): CallFate | undefined {
    for (const condition of this.conditions) {
      if (!('count' in condition) || (condition.kind === 'lose-reply') !== isReply) continue;
      if ((condition.method ?? method) !== method || !covers(condition, caller, this.host.name))
        continue;
      const spent = this.spent.get(condition.id) ?? 0;
      if (spent >= condition.count) continue;
      this.spent.set(condition.id, spent + 1);
      this.spoiled(method);
      return condition.kind;
    }
    return undefined;
  }
}
