import bytes from 'bytes';
import { InvalidArgumentError } from 'commander';
import { badInput } from '../../../proto/base/errors.js';
import {
  DEFAULT_SETTINGS,
  SETTING_KEYS,
  SETTINGS,
  type Setting,
  type SettingKey,
  type Settings,
  type SettingsChange,
  settingNamed,
} from '../../../proto/model/settings.js';
import { durationText } from '../../scenario/file/quantities.js';
import { bandwidth, duration, integer, size } from './options.js';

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
    parse: (text) => (/^(0|none|unlimited)$/i.test(text) ? 0 : Math.round(bandwidth(text))),
    format(value) {
      if (value === 0) return 'unlimited';
      return value < 1e6 ? `${value / 1e3}KB/s` : `${value / 1e6}MB/s`;
    },
  },
  milliseconds: { parse: (text) => (text === '0' ? 0 : duration(text)), format: durationText },
};

export function keyOf(name: string): SettingKey {
  const key = settingNamed(name.toLowerCase().replaceAll('_', '-'));
  if (key) return key;
  const names = SETTING_KEYS.map((key) => SETTINGS[key].name);
  throw badInput(`There is no setting "${name}". The settings are ${names.join(', ')}.`);
}

export function changeOf(words: readonly string[]): SettingsChange {
  const change: { [Key in SettingKey]?: number } = {};
  for (let at = 0; at < words.length; at += 2) {
    const key = keyOf(words[at]);
    const { name, unit } = SETTINGS[key];
    const text = words[at + 1];
    if (!text) throw badInput(`Give a value, as in: ${name} ${textOf(key, DEFAULT_SETTINGS)}`);
    try {
      change[key] = SPELLINGS[unit].parse(text);
    } catch (error) {
      if (!(error instanceof InvalidArgumentError)) throw error;
      throw badInput(`${name} cannot be "${text}". ${error.message}`);
    }
  }
  return change;
}

export function textOf(key: SettingKey, settings: Settings): string {
  return SPELLINGS[SETTINGS[key].unit].format(settings[key]);
}
