import { type Command, InvalidArgumentError } from 'commander';
import { badInput } from '../../proto/errors.js';
import {
  changeSettings,
  DEFAULT_SETTINGS,
  SETTING_KEYS,
  SETTINGS,
  type SettingKey,
  type Settings,
  type SettingsChange,
  settingNamed,
} from '../../proto/settings.js';
import { withClient } from './connection.js';
import { examples } from './options.js';
import { formatTable, print, printJson } from './output.js';
import { SPELLINGS } from './setting-text.js';

const JSON_HELP = 'print JSON, in bytes and milliseconds';

export function define(command: Command): void {
  command.description("Show or change a running cluster's settings");
  examples(command, 'config get', 'config set copy-bandwidth 10MB');

  examples(command.command('get'), 'config get', 'config get chunk-size')
    .description('Show every setting, or the value of one')
    .argument('[name]', 'a setting')
    .option('--json', JSON_HELP)
    .action(async (name: string | undefined, { json }: { json?: boolean }) => {
      const keys = name === undefined ? SETTING_KEYS : [keyOf(name)];
      const status = await withClient(command, ({ admin }) => admin.status());
      const settings = changeSettings(DEFAULT_SETTINGS, status.settings ?? {});
      if (name !== undefined && !json) print(textOf(keys[0], settings));
      else show(keys, settings, json);
    });

  examples(command.command('set'), 'config set concurrent-copies 8 copy-bandwidth 100Mbit')
    .description('Change settings, all or none')
    .argument('<pairs...>', 'NAME VALUE, or NAME=VALUE')
    .option('--json', JSON_HELP)
    .action(async (pairs: string[], { json }: { json?: boolean }) => {
      const change = changeOf(pairs.flatMap((word) => word.split('=')));
      const settings = await withClient(command, ({ admin }) => admin.configure(change));
      show(Object.keys(change) as SettingKey[], settings, json);
    });
}

function keyOf(name: string): SettingKey {
  const key = settingNamed(name.toLowerCase().replaceAll('_', '-'));
  if (key) return key;
  const names = SETTING_KEYS.map((key) => SETTINGS[key].name);
  throw badInput(`There is no setting "${name}". The settings are ${names.join(', ')}.`);
}

function changeOf(words: readonly string[]): SettingsChange {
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

function textOf(key: SettingKey, settings: Settings): string {
  return SPELLINGS[SETTINGS[key].unit].format(settings[key]);
}

function show(keys: readonly SettingKey[], settings: Settings, json: boolean | undefined): void {
  if (json) {
    printJson(Object.fromEntries(keys.map((key) => [SETTINGS[key].name, settings[key]])));
    return;
  }
  const rows = keys.map((key) => [
    SETTINGS[key].name,
    textOf(key, settings),
    textOf(key, DEFAULT_SETTINGS),
    SETTINGS[key].meaning,
  ]);
  print(formatTable(['Setting', 'Value', 'Default', 'Meaning'], rows));
}
