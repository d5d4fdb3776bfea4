import { open, rename, rm } from 'node:fs/promises';
import { dirname } from 'node:path';

/** Replaces a file so that a crash, even of the machine, leaves the old content or the new. */
export async function replaceDurably(path: string, content: Buffer | string): Promise<void> {
  const draft = `${path}.new`;
  const file = await open(draft, 'wx').catch(async () => {
    // A crash may have left a draft, and that may be a link to another file.
    await rm(draft, { force: true });
    return open(draft, 'wx');
  });
  try {
    await file.writeFile(content);
    await file.datasync();
  } catch (error) {
    await rm(draft, { force: true });
    throw error;
  } finally {
    await file.close();
  }
  await rename(draft, path);
  await syncFolder(dirname(path));
}

/** A file's name is durable only once its folder is. */
export async function syncFolder(path: string): Promise<void> {
  const folder = await open(path, 'r');
  await folder.sync().finally(() => folder.close());
}
