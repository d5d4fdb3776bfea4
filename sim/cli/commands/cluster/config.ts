import type { Command } from 'commander';
import {
  changeSettings,
  DEFAULT_SETTINGS,
  SETTING_KEYS,
  SETTINGS,
  type SettingKey,
  type Settings,
} from '../../../../proto/model/settings.js';
import { examples } from '../../options/options.js';
import { changeOf, keyOf, textOf } from '../../options/setting-text.js';
import { formatTable, print, printJson } from '../../output/output.js';
import { withClient } from '../connection.js';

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
