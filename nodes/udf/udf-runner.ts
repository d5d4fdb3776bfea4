import { ShardlabError } from '../../proto/base/errors.js';
import { wire } from '../../proto/base/wire.js';
import { stampRecord } from '../../proto/encoding/record-format.js';
import type { NodeHost } from '../../proto/host/host.js';
import { coalesced } from '../../proto/host/time.js';
import { TTL_DEFAULT, TTL_KEEP } from '../../proto/model/ttl.js';
import { checkDefined, type UdfCall } from '../../proto/model/udf.js';
import type { PartitionCatalog } from '../records/partition-catalog.js';
import { deleteRecord, storeRecord, storeWithoutKey } from '../records/writes.js';
import type { WriteBatch } from '../replication/write-batch.js';
import { type CallContext, Engine, type LoadedModule } from './engine.js';
import type { ModuleSources } from './module-sources.js';
import { ttlProblem } from './record-functions.js';
import { ScriptLog } from './script-log.js';

/** Past this many steps in one turn of the event loop, Lua rests about as long as it has run. */
const TURN_STEPS = 3_000_000;
const STEPS_PER_MS = 100_000;

/** Made at the first need. It remembers nothing, so simulated nodes in one process can share it. */
let engine: Engine | undefined;

/** A function that is ready to be called on records. */
export interface BoundCall {
  readonly program: LoadedModule;
  readonly name: Buffer;
  readonly args: Buffer;
  readonly ttl: number;
}

/** Runs Lua on one node, and leaves it the time for heartbeats and everyone else's requests. */
export class UdfRunner {
  /** All the work that Lua has done here. */
  steps = 0;
  /** What the function returned in the latest `run` that wanted it, packed. */
  result: Buffer | undefined;
  private stepsAtRest = 0;
  private isResting = false;
  private timeMs = 0;
  private readonly programs = new WeakMap<Buffer, Map<string, LoadedModule>>();
  private readonly policy = new wire.WritePolicy();
  private readonly callContext: CallContext;
  private readonly endTurnSoon: () => void;

  constructor(
    private readonly host: NodeHost,
    private readonly sources: ModuleSources,
  ) {
    const log = new ScriptLog(host);
    this.callContext = {
      now: () => this.timeMs,
      elapsed: () => host.elapsed(),
      random: () => host.random(),
      source: (name) => sources.named(name),
      log: (level, place, text) => log.write(level, place, text),
    };
    this.endTurnSoon = coalesced(host, () => this.endTurn());
  }

  /** Nothing may be loaded or run now. */
  get isBusy(): boolean {
    return this.isResting || this.steps - this.stepsAtRest >= TURN_STEPS;
  }

  /** Why a module cannot be used just now. Empty if it can. */
  obstacle(hash: string): string {
    return this.isBusy ? `${this.host.name} is busy with other Lua functions.` : this.absence(hash);
  }

  /** Empty once the module's source is here. */
  absence(hash: string): string {
    if (this.sources.get(hash) && !this.sources.areArriving) return '';
    return this.sources.lossOf(hash)?.message ?? `${this.host.name} has yet to receive the module.`;
  }

  /** Waiting will not bring the module's source. */
  isLost(hash: string): boolean {
    return this.sources.lossOf(hash) !== undefined;
  }

  load(name: string, source: Buffer): LoadedModule {
    engine ??= new Engine(this.host.luaBinary());
    try {
      return engine.load(name, source, this.callContext);
    } finally {
      this.spend(engine.steps);
    }
  }

  /** Call only with no obstacle. Throws if the module is lost, does not load or lacks the function. */
  bind({ module, hash, function: name, args, ttl }: UdfCall): BoundCall {
    const source = this.sources.get(hash);
    if (!source) throw this.sources.lossOf(hash);
    const programByName = this.programs.get(source) ?? new Map<string, LoadedModule>();
    const loaded = programByName.get(module);
    const isCurrent = loaded?.required.every(([other, text]) => this.sources.named(other) === text);
    const program = loaded && isCurrent ? loaded : this.load(module, source);
    this.programs.set(source, programByName.set(module, program));
    checkDefined(module, program.functions, name);
    return { program, name: Buffer.from(name), args, ttl: ttl ?? TTL_KEEP };
  }

  /** Gives the packed list of what a stream UDF makes of `input` in one stage. */
  aggregate(
    { program, name, args }: BoundCall,
    input: Buffer,
    timeMs: number,
    stage: wire.Aggregation.Stage,
  ): Buffer {
    const lua = engine as Engine;
    this.timeMs = timeMs;
    try {
      return lua.aggregate(program, name, args, this.callContext, input, stage);
    } finally {
      this.spend(lua.steps);
    }
  }

  /**
   * Calls the function, and returns whether that changed the record. Unless the record `exists`,
   * `value` has only its key. A ShardlabError leaves the write batch as it was.
   */
  run(
    { program, name, args, ttl }: BoundCall,
    batch: WriteBatch,
    catalog: PartitionCatalog,
    key: Buffer,
    value: Buffer,
    exists: boolean,
    wantsResult: boolean,
  ): boolean {
    const lua = engine as Engine;
    const { record } = lua;
    this.timeMs = batch.timeMs;
    record.open(key, value, exists);
    try {
      this.result = lua.call(program, name, args, this.callContext, wantsResult);
    } finally {
      this.spend(lua.steps);
    }
    // Without the result, nobody would learn that the write was refused.
    if (!wantsResult && record.refusal !== '')
      throw new ShardlabError('UDF_FAILED', record.refusal);
    if (!record.isWritten) return false;
    if (!record.exists) {
      if (exists) deleteRecord(batch, catalog, key);
      return exists;
    }
    const problem = ttlProblem(record.ttl);
    if (problem !== '') throw new ShardlabError('UDF_FAILED', `${program.file}: ${problem}`);
    stampRecord(record.value, 0, 0, 0, 0); // The old expiry would beat the TTL.
    // What replaces a removed record is new, and has no expiry to keep.
    this.policy.ttl = record.ttl ?? (record.wasRemoved && ttl === TTL_KEEP ? TTL_DEFAULT : ttl);
    if (record.dropsKey)
      storeWithoutKey(batch, catalog, key, record.value, record.before, this.policy);
    else storeRecord(batch, catalog, key, record.value, record.before, this.policy);
    return true;
  }

  private spend(steps: number): void {
    this.steps += steps;
    this.endTurnSoon();
  }

  private endTurn(): void {
    const steps = this.steps - this.stepsAtRest;
    this.stepsAtRest = this.steps;
    if (steps < TURN_STEPS) return;
    this.isResting = true;
    this.host.after(steps / STEPS_PER_MS, () => {
      this.isResting = false;
    });
  }
}
