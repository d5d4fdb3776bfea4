import { spawnSync } from 'node:child_process';
import { badInput } from '../../../../proto/base/errors.js';

const INSTALL = {
  redis: 'apt install redis-server',
  valkey: 'conda install -c conda-forge valkey-server',
};

/** A server on PATH, and what it can do. */
export interface Binary {
  readonly name: keyof typeof INSTALL;
  readonly command: string;
  readonly version: string;
  /** As in "Valkey 9.1.0". */
  readonly title: string;
  readonly isValkey: boolean;
  readonly hasMigrateSlots: boolean;
  readonly hasClusterScan: boolean;
}

export function findBinary(name: Binary['name']): Binary {
  const command = `${name}-server`;
  const { stdout } = spawnSync(command, ['--version'], { encoding: 'utf8' });
  const version = /v=(\S+)/.exec(stdout)?.[1];
  if (!version) throw badInput(`There is no ${command} on PATH. Install it with: ${INSTALL[name]}`);
  const [major, minor] = version.split('.').map(Number);
  if (major < 7) throw badInput(`${command} is version ${version}. Install version 7 or later.`);
  // Valkey installs a link named redis-server, so the name says less than the answer.
  const isValkey = name === 'valkey' || stdout.startsWith('Valkey');
  return {
    name,
    command,
    version,
    title: `${isValkey ? 'Valkey' : 'Redis'} ${version}`,
    isValkey,
    hasMigrateSlots: isValkey && major >= 9,
    hasClusterScan: isValkey && (major > 9 || (major === 9 && minor >= 1)),
  };
}
