import type { Command } from 'commander';
import type { Client } from '../../client/client.js';
import { connectChecked } from '../../launcher/reach/connect.io.js';
import type { Location } from '../../launcher/reach/location.io.js';

/** The options that say which cluster and who asks, which may stand before or after the command's name. */
export function locationOf(command: Command): Location {
  const { dir, coordinator, tokenFile, tlsCa, insecure } = command.optsWithGlobals<Location>();
  return { dir, coordinator, tokenFile, tlsCa, insecure };
}

/** Runs `work` with a client of the command's cluster. Fails quickly if no cluster runs. */
export async function withClient<Result>(
  command: Command,
  work: (client: Client) => Promise<Result>,
  startingMs = 0,
): Promise<Result> {
  const client = await connectChecked(locationOf(command), startingMs);
  try {
    return await work(client);
  } finally {
    client.close();
  }
}
