import type { Command } from 'commander';
import type { Front } from '../../fronts/front.js';
import { fronts } from '../../fronts/registry.js';
import { integer } from './options.js';

/** A flag for the port of each front, or of each that runs there. */
export function withFrontOptions(command: Command, runsOn?: Front['runsOn']): Command {
  for (const { name, title } of fronts(runsOn)) {
    const help = `serve ${title} clients; 0 picks a free port`;
    command.option(`--${name}-port <port>`, help, integer(0, 65_535));
  }
  return command;
}
