import { z } from 'zod';
import {
  SETTINGS,
  type Setting,
  type SettingKey,
  type SettingsChange,
  settingNamed,
} from '../../../proto/model/settings.js';

const KEYS: readonly SettingKey[] = [
  'singleQueryThreads',
  'queryThreadsLimit',
  'scanMaxActive',
  'queryMaxDone',
  'backgroundQueryMaxRps',
  'scanMaxUdfTransactions',
];

/** The settings for scans and jobs, under their names and their older names. */
export const scanSettings = z.strictObject(
  Object.fromEntries(
    KEYS.flatMap((key) => {
      const { name, alias, least, most, meaning, initial }: Setting = SETTINGS[key];
      const value = z.int().min(least).max(most).optional();
      const own = [name, value.describe(`The ${meaning}. Default ${initial}.`)] as const;
      return alias ? [own, [alias, value.describe(`The same as ${name}.`)] as const] : [own];
    }),
  ),
);

export function scanSettingsOf(section: z.output<typeof scanSettings> = {}): SettingsChange {
  return Object.fromEntries(
    Object.entries(section).map(([name, value]) => [settingNamed(name), value]),
  );
}
