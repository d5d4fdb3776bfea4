import { badInput, ShardlabError } from '../../../proto/base/errors.js';
import type { Folder } from './folder.js';
import {
  damaged,
  MANIFEST,
  type Manifest,
  manifestBytes,
  PART_NAME,
  type Part,
  readManifest,
  sha256,
} from './manifest.js';
import { describePart, readPartBytes } from './parts.js';

const DRAFT_NAME = /^manifest-[\da-f]{12}\.draft$/;

/**
 * Moves a backup's folder from one whole state to the next. Records and the cursor that follows
 * them take effect together, when the manifest is replaced, so a crash can part neither from the
 * other.
 */
export class Checkpoints {
  /** Parts that are on disk, and that the next manifest will list. */
  private readonly added: Part[] = [];

  private constructor(
    private readonly folder: Folder,
    /** What the folder holds, if anything yet. */
    public manifest: Manifest | undefined,
  ) {}

  /** Changes nothing. Refuses a folder that a backup, new or resumed, could not be finished in. */
  static async open(folder: Folder, resume: boolean): Promise<Checkpoints> {
    const { path } = folder;
    const names = (await folder.list()) ?? [];
    const manifest = await readManifest(folder);
    if (manifest && !resume) {
      throw badInput(
        manifest.finished
          ? `${path} already holds a backup. Choose another folder, or delete this one.`
          : `${path} holds an unfinished backup. Add --resume to finish it, or choose another folder.`,
      );
    }
    for (const part of manifest?.parts ?? []) await readPartBytes(folder, part);
    if (manifest) return new Checkpoints(folder, manifest);
    if (names.some((name) => PART_NAME.test(name))) throw damaged(folder, `${MANIFEST} is missing`);
    const other = names.find((name) => !/^\.|^lost\+found$/.test(name) && !DRAFT_NAME.test(name));
    if (other === undefined) return new Checkpoints(folder, undefined);
    throw badInput(`${path} holds other files, such as ${other}. Choose a new or empty folder.`);
  }

  /** Writes a part, which counts for nothing until the next `save`. The folder must have a manifest. */
  async addPart(records: number, bytes: Buffer): Promise<void> {
    const index = (this.manifest?.parts.length ?? 0) + this.added.length;
    const part = describePart(index, bytes, records);
    await this.writeDurably(part.file, bytes);
    await this.folder.syncNames();
    this.added.push(part);
  }

  /** Makes `next` the manifest, with the parts that have been added. */
  async save(next: Manifest): Promise<Manifest> {
    const { folder } = this;
    if (!this.manifest) await folder.create();
    const manifest = { ...next, parts: [...next.parts, ...this.added.splice(0)] };
    const text = manifestBytes(manifest);
    const draft = `manifest-${sha256(text).slice(0, 12)}.draft`;
    await this.writeDurably(draft, text);
    await this.checkAlone();
    await folder.rename(draft, MANIFEST);
    await folder.syncNames();
    this.manifest = manifest;
    return manifest;
  }

  /** Removes what earlier runs wrote and never came to list. */
  async removeLeftovers(): Promise<void> {
    // The run that wrote the manifest may have been killed before it synced.
    await this.folder.syncNames();
    const listed = new Set(this.manifest?.parts.map(({ file }) => file));
    for (const name of (await this.folder.list()) ?? []) {
      if (DRAFT_NAME.test(name) || (PART_NAME.test(name) && !listed.has(name)))
        await this.folder.remove(name);
    }
  }

  private async writeDurably(name: string, bytes: Buffer): Promise<void> {
    await this.folder.write(name, bytes);
    await this.folder.sync(name);
  }

  /** There is no lock, which a killed backup would leave behind. Of two runs, the slower gives up. */
  private async checkAlone(): Promise<void> {
    const found = await readManifest(this.folder);
    const stateOf = (manifest?: Manifest): string =>
      `${manifest?.started} ${manifest?.finished} ${manifest?.cursor} ${manifest?.parts.at(-1)?.file}`;
    if (stateOf(found) === stateOf(this.manifest)) return;
    throw new ShardlabError(
      'EXISTS',
      `Something else has changed ${this.folder.path}. If it is another backup, let that one finish.`,
    );
  }
}
