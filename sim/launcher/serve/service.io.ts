import type { Endpoint } from '../../../proto/base/endpoint.js';
import { ShardlabError } from '../../../proto/base/errors.js';
import { sleep } from '../../../proto/host/time.js';
import type { Access } from '../../../proto/os/access/access.io.js';
import { createProcessHost, type ProcessHost } from '../../../proto/os/process-host.io.js';
import { jsonLog } from '../../runtime/processes/json-log.io.js';
import { printableLines } from '../../shell/output/printable.js';
import { type HealthReport, serveHealth } from './health.io.js';

/** Past this, a process that was told to stop ends without finishing its tidying. */
const STOP_MS = 5000;

/** What every process that is started by hand is told. */
export interface ServiceOptions {
  readonly endpoint: Endpoint;
  readonly access: Access;
  readonly port: number;
  /** The port that others dial, where it is forwarded to `port`. */
  readonly advertisePort?: number;
  /** Without one, only gRPC answers health checks. */
  readonly healthPort?: number;
}

/** This process as a coordinator or a node with no launcher: its log, its health and its end. */
export class Service {
  readonly host: ProcessHost;
  health: () => HealthReport = () => ({ ready: false, state: 'starting' });
  /** Runs at a stop while the process still serves, for at most half of the time that it has. */
  lastWork: () => Promise<void> = async () => {};
  private readonly tidyings: (() => unknown)[] = [];
  private isStopping = false;

  constructor(
    name: string,
    private readonly options: ServiceOptions,
  ) {
    const logger = jsonLog({ name });
    const crash = (error: unknown): never => {
      const isExpected = error instanceof ShardlabError;
      if (isExpected) logger.error(error.message);
      else logger.error({ err: error }, 'Crashed');
      process.exit(isExpected && error.badInput ? 2 : 1);
    };
    this.host = createProcessHost(name, {
      ...options,
      log: (level, message, fields) => logger[level](fields ?? {}, message),
      crash,
    });
    process.on('uncaughtException', crash);
    for (const signal of ['SIGTERM', 'SIGINT']) process.on(signal, () => this.stop(signal));
  }

  /** Runs `start`, and logs the addresses that it resolves to. If it fails, the process ends. */
  async run(start: () => Promise<object>): Promise<void> {
    const { endpoint, healthPort } = this.options;
    try {
      const health =
        healthPort === undefined
          ? undefined
          : await serveHealth(endpoint, healthPort, () =>
              this.isStopping ? { ready: false, state: 'stopping' } : this.health(),
            );
      this.host.log('info', 'Listening', { ...(await start()), health });
    } catch (error) {
      if (!(error instanceof ShardlabError)) throw error;
      process.stderr.write(`error: ${printableLines(error.message)}\n`);
      await this.stop(error.message, error.badInput ? 2 : 1);
    }
  }

  /** Has `tidy` run at the stop, before whatever was added earlier. */
  onStop(tidy: () => unknown): void {
    this.tidyings.unshift(tidy);
  }

  async stop(cause: string, exitCode = 0): Promise<void> {
    if (this.isStopping) return;
    this.isStopping = true;
    const { host } = this;
    host.log(exitCode === 0 ? 'info' : 'error', 'Stopping', { cause });
    setTimeout(() => {
      host.log('error', `Did not stop within ${STOP_MS / 1000} s`);
      process.exit(1);
    }, STOP_MS);
    await Promise.race([this.lastWork().catch(() => {}), sleep(host, STOP_MS / 2)]);
    host.close();
    for (const tidy of this.tidyings) await tidy();
    host.log('info', 'Stopped');
    process.exit(exitCode);
  }
}
