import bytes from 'bytes';
import type { Setting } from '../../proto/settings.js';
import { bytesPerSecond } from '../cluster/byte-rate.js';
import { durationText } from '../scenario/file/quantities.js';
import { duration, integer, size } from './options.js';

interface Spelling {
  parse(text: string): number;
  /** What `parse` reads back as the same value. */
  format(value: number): string;
}

/** How users write a value of each unit. */
export const SPELLINGS: Record<Setting['unit'], Spelling> = {
  count: { parse: integer(), format: String },
  bytes: {
    parse: size,
    format(value) {
      const rounded = bytes.format(value) ?? '';
      return bytes.parse(rounded) === value ? rounded : `${value}B`;
    },
  },
  'bytes a second': {
    parse: (text) => (/^(0|none|unlimited)$/i.test(text) ? 0 : Math.round(bytesPerSecond(text))),
    format(value) {
      if (value === 0) return 'unlimited';
      return value < 1e6 ? `${value / 1e3}KB/s` : `${value / 1e6}MB/s`;
    },
  },
  milliseconds: { parse: (text) => (text === '0' ? 0 : duration(text)), format: durationText },
};
