import { Option } from 'commander';
import { PRIORITIES } from '../../../proto/model/scan-terms.js';

export function priorityOption(work = 'scan'): Option {
  return new Option('--priority <level>', `a ${work} suspends work of lower priority`).choices(
    PRIORITIES,
  );
}
