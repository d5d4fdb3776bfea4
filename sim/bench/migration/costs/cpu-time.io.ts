import { readFile } from 'node:fs/promises';
import pidusage from 'pidusage';

/**
 * The CPU time that a process has used. On Linux it is that of the main thread, for which requests
 * wait. Elsewhere it includes the threads that compile and collect garbage beside it.
 */
export async function cpuMs(pid: number): Promise<number> {
  const text = await readFile(`/proc/${pid}/schedstat`, 'utf8').catch(() => '');
  return Number.parseInt(text, 10) / 1e6 || (await pidusage(pid)).ctime;
}
