// The entry file of the process that `trialRead` starts.
import { openingFailure } from './data-folder.io.js';
import { Database } from './database.io.js';
import type { Refusal } from './trial-read.io.js';

const folder = process.argv[2];
// An orphan would keep the folder from the node's next process.
process.on('disconnect', () => process.exit());
try {
  const database = await Database.open(folder);
  await database.checkTree();
  await database.close();
  process.exit();
} catch (error) {
  const { code, message } = openingFailure(folder, error);
  process.send?.({ code, message } satisfies Refusal, () => process.exit());
}
