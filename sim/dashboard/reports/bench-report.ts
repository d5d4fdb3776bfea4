import type { BenchResult } from '../../bench/result.js';
import { pageHtml } from '../html.js';

/** One self-contained HTML file that plots a benchmark's result. */
export function benchReport(result: BenchResult): string {
  return pageHtml('bench', result);
}
