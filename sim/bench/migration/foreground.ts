import { seededRandom } from '../../runtime/virtual/seeded-random.js';
import type { BenchDeployment } from '../../systems/system.js';
import { type DataSet, wrongData } from '../steps/data-set.js';
import { OpenLoop } from './open-loop.js';

export interface Rates {
  readonly readRate: number;
  readonly writeRate: number;
  readonly scanRate: number;
}

/** Starts reads, overwrites and pages of a scan, each at its own rate, on evenly drawn records. */
export function startForeground(
  system: string,
  deployment: BenchDeployment,
  data: DataSet,
  { readRate, writeRate, scanRate }: Rates,
): OpenLoop[] {
  const random = seededRandom(1, 'foreground');
  const drawId = (): number => Math.floor(random() * data.count);
  /** Each record's last overwrite. The next waits for it, so that their order is known. */
  const writes = new Map<number, Promise<void>>();

  const read = async (): Promise<void> => {
    const id = drawId();
    const bins = await deployment.get(data.keyOf(id));
    if (bins?.id !== id) throw wrongData(system, `a read did not find record ${id}`);
  };
  const write = (): Promise<void> => {
    const id = drawId();
    const overwrite = (): Promise<void> => data.overwrite(id, (record) => deployment.put(record));
    const written = writes.get(id)?.then(overwrite) ?? overwrite();
    writes.set(id, written);
    return written;
  };
  const kinds = [
    ['read', readRate, read],
    ['write', writeRate, write],
    ['scan', scanRate, () => deployment.scanPage()],
  ] as const;
  return kinds.flatMap(([name, perSecond, operate]) =>
    perSecond > 0 ? new OpenLoop(name, deployment.host, perSecond, operate) : [],
  );
}
