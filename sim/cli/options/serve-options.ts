import { isIP } from 'node:net';
import { type Command, Option } from 'commander';
import { LOOPBACK } from '../../../proto/base/endpoint.js';
import { badInput } from '../../../proto/base/errors.js';
import type { ServiceOptions } from '../../launcher/serve/service.io.js';
import {
  type Credentials,
  type ServerAccessOptions,
  serviceAccess,
} from '../../runtime/processes/access-options.io.js';
import { withAccessOptions } from './access-options.js';
import { integer } from './options.js';

export interface ServiceFlags extends ServerAccessOptions, Credentials {
  dir?: string;
  bind?: string;
  port?: number;
  advertise?: string;
  healthPort?: number;
}

/** The options that the subcommands of `serve` share. */
export function withServiceOptions(command: Command, protocol = 'gRPC'): Command {
  const port = integer(0, 65_535);
  withAccessOptions(command);
  return readEnvironment(command)
    .option('--bind <ip>', 'the address to listen on, 0.0.0.0 for all (default: 127.0.0.1)')
    .option('--port <port>', `the ${protocol} port (default: a free one)`, port)
    .option('--advertise <host[:port]>', 'where others reach it (default: where it listens)')
    .option('--health-port <port>', 'answer /live and /ready over HTTP', port);
}

export function serviceOptionsOf(flags: ServiceFlags): ServiceOptions {
  const { bind = LOOPBACK.bind, port = 0, healthPort } = flags;
  if (flags.dir) throw badInput('--dir is for local clusters. Give the folder with --data.');
  if (!isIP(bind)) throw badInput(`--bind takes an IP address, such as 0.0.0.0, not "${bind}".`);
  const [advertise, advertisePort] = hostAndPortOf(flags.advertise ?? bind);
  if (/^(0\.0\.0\.0|[0:]+)$/.test(advertise)) {
    throw badInput(`Nobody can dial ${advertise}. Give this host's address with --advertise.`);
  }
  const endpoint = { bind, advertise };
  return { endpoint, access: serviceAccess(flags, endpoint), port, advertisePort, healthPort };
}

function hostAndPortOf(text: string): [host: string, port?: number] {
  if (isIP(text)) return [text];
  const [, name, ip, digits] = /^(?:([\w.-]+)|\[([\da-f:]+)\])(?::(\d+))?$/i.exec(text) ?? [];
  const port = digits === undefined ? undefined : Number(digits);
  if ((name ?? ip) && (port === undefined || (port >= 1 && port <= 65_535)))
    return [name ?? ip, port];
  throw badInput(`--advertise takes HOST or HOST:PORT, as in 10.0.0.5:3000, not "${text}".`);
}

/** Lets SHARDLAB_HEALTH_PORT stand for --health-port, and so for each option to come. A flag wins. */
function readEnvironment(command: Command): Command {
  command.createOption = (flags, description) => {
    const option = new Option(flags, description);
    const variable = `SHARDLAB_${option.name().toUpperCase().replaceAll('-', '_')}`;
    const value = process.env[variable];
    // Commander would take an empty variable as a value, and any value as a switch that is on.
    const isOff = value === '' || (!option.required && /^(0|false|no|off)$/i.test(value ?? ''));
    return isOff ? option : option.env(variable);
  };
  return command;
}
