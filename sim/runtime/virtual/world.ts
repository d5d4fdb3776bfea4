import { badInput } from '../../../proto/base/errors.js';
import type { Method } from '../../../proto/base/methods.js';
import type { Host, Stream } from '../../../proto/host/host.js';
import { Keyring, launcherUser } from '../../../proto/host/keyring.js';
import { processOf } from '../../../proto/host/served.js';
import { guarded } from '../../../proto/rpc/calls.js';
import { callingLeaders } from '../../../proto/rpc/leader-finder.js';
import { Disk } from './disks/disk.js';
import { Network } from './network.js';
import { type DiskModel, diskModel, networkModel, type VirtualOptions } from './options.js';
import { Actor, Scheduler } from './scheduler.js';
import { seededRandom } from './seeded-random.js';
import { smallLimits } from './small-limits.js';
import { Wires } from './wires.js';

/** What `Host.now()` reads when virtual time begins. */
const VIRTUAL_EPOCH_MS = Date.UTC(2030, 0, 1);
const FIRST_PORT = 3000;
const LAUNCHER_TOKEN = 'launcher';

/** One process's share of the world. */
export interface Inhabitant {
  readonly actor: Actor;
  readonly host: Host;
  readonly disk: Disk;
  /** Makes its calls with another token. */
  callerWith(token: string | undefined): Pick<Host, 'call'>;
  /** Breaks its calls, and every later one. Its timers go on. */
  disconnect(): void;
  /** After this, nothing that its code does has any effect. */
  kill(): void;
}

/** The clock, the network and the disks that simulated processes share. */
export class World {
  readonly seed: number;
  readonly scheduler = new Scheduler();
  readonly wires: Wires;
  readonly network: Network;
  readonly tune: Host['tune'];
  private readonly diskModel: DiskModel;
  private readonly startsByName = new Map<string, number>();

  constructor(private readonly options: VirtualOptions) {
    this.seed = options.seed ?? 1;
    if (!Number.isSafeInteger(this.seed)) {
      throw badInput(`A seed must be a whole number, not ${this.seed}.`);
    }
    this.tune = options.limits === 'small' ? smallLimits(this.seed) : options.tune;
    const model = networkModel(options);
    const windowBytes = this.tune?.('call window', model.windowBytes) ?? model.windowBytes;
    this.wires = new Wires(this.scheduler, { ...model, windowBytes });
    this.network = new Network(this.wires);
    this.diskModel = diskModel(options);
  }

  /** Makes a process. `crash` hears of the bugs in its code. Coordinators differ in their `seat`. */
  spawn(
    caller: string,
    crash: (error: unknown) => void,
    token = LAUNCHER_TOKEN,
    seat = 0,
  ): Inhabitant {
    const { scheduler, network } = this;
    const name = processOf(caller);
    const starts = this.startsByName.get(name) ?? 0;
    this.startsByName.set(name, starts + 1);
    const random = (use: string): (() => number) =>
      seededRandom(this.seed, `${name} ${starts} ${use}`);
    const actor = new Actor(name, crash);
    const port = network.attach(actor, random('network'));
    const model = name === 'coordinator' ? diskModel(this.options, name) : this.diskModel;
    const disk = new Disk(scheduler, actor, model, random('disk'));
    // On real processes only the coordinator is sure to get its old port back.
    const keepsPort = name === 'coordinator' || this.options.network?.keepAddresses;
    const address = `${name}:${FIRST_PORT + (keepsPort ? seat : starts)}`;
    const entries = this.options.users;
    const users = entries && new Keyring([...entries, launcherUser(LAUNCHER_TOKEN)]);
    const callerWith: Inhabitant['callerWith'] = (shown = '') => ({
      call: callingLeaders({
        after: (delayMs, run) => host.after(delayMs, run),
        call: <Request, Response, Sent>(to: string, method: Method<Request, Response, Sent>) =>
          network.call(port, to, method, { caller, token: shown }) as Stream<Sent, Response>,
      }),
    });
    const host: Host = {
      name,
      users,
      now: () => VIRTUAL_EPOCH_MS + Math.floor(scheduler.nowMs),
      elapsed: () => scheduler.nowMs,
      // Node's timers, too, wait for at least a millisecond.
      after: (delayMs, run) =>
        scheduler.at(scheduler.nowMs + Math.max(delayMs || 0, 1), actor, run),
      soon: (run) => scheduler.soon(actor, run),
      random: random('code'),
      tune: this.tune,
      serve: async (routes) => {
        network.serve(
          port,
          address,
          routes.map((route) => guarded(route, users)),
        );
        return address;
      },
      ...callerWith(token),
      listen: async (number, accept) => network.listen(port, number, accept),
      connect: (to) => network.connect(port, to),
      observe: () => {},
      gate: () => undefined,
      log: (level, message, fields) => {
        if (!actor.alive) return;
        this.options.log?.({ atMs: scheduler.nowMs, process: name, level, message, fields });
      },
      crash,
    };
    const disconnect = (): void => network.detach(port);
    const kill = (): void => {
      actor.alive = false;
      disconnect();
      disk.crash();
    };
    return { actor, host, disk, callerWith, disconnect, kill };
  }
}
