import { Option } from 'commander';
import { PRIORITIES } from '../../proto/scan-terms.js';

export function priorityOption(): Option {
  return new Option('--priority <level>', 'a scan suspends those of lower priority').choices(
    PRIORITIES,
  );
}
