import { inspect, isDeepStrictEqual } from 'node:util';
import { plainValue } from '../../../../proto/encoding/plain-values.js';
import type { StoredRecord } from '../../../../proto/encoding/record-reader.js';
import { keyIdentity } from '../../../check/history/key-identity.js';
import type { Folder } from '../../../transfer/backup/folder.js';
import { readManifest } from '../../../transfer/backup/manifest.js';
import { type BackupRecord, readPart } from '../../../transfer/backup/parts.js';
import { VerifiedBackup } from '../../../transfer/backup/verify-backup.js';

/** A record that expires later than this from now cannot have done so by any clock of the run. */
const EXPIRY_SLACK_MS = 12 * 3_600_000;

/** Every record in the folder's backup. Throws if it is damaged, or should be finished and is not. */
export async function recordsIn(
  folder: Folder,
  { finished }: { finished: boolean },
): Promise<BackupRecord[]> {
  const manifest = finished
    ? (await VerifiedBackup.read(folder)).manifest
    : await readManifest(folder);
  const parts = await Promise.all((manifest?.parts ?? []).map((part) => readPart(folder, part)));
  return parts.flat();
}

/** The first way in which a restored set differs from its backup, types and expiries included. */
export async function differenceOf(
  backedUp: readonly BackupRecord[],
  restored: AsyncIterable<StoredRecord>,
  nowMs: number,
): Promise<string | undefined> {
  const expected = new Map(backedUp.map((record) => [keyIdentity(record.key), record]));
  const contentOf = ({ bins, expiry }: BackupRecord): unknown => [plainValue(bins), expiry];
  const show = ({ bins, expiry }: BackupRecord): string =>
    inspect({ bins, ...(expiry && { expiry }) }, { breakLength: Infinity });
  for await (const record of restored) {
    const original = expected.get(keyIdentity(record.key));
    const name = `record ${inspect(record.key)}`;
    if (!original) return `The restored set has ${name}, which the backup does not.`;
    if (!isDeepStrictEqual(contentOf(original), contentOf(record)))
      return `The backup holds ${name} as ${show(original)}, and it was restored as ${show(record)}.`;
    expected.delete(keyIdentity(record.key));
  }
  const missing = [...expected.values()].find(
    ({ expiry }) => !expiry || expiry.getTime() > nowMs + EXPIRY_SLACK_MS,
  );
  return missing && `The restored set lacks record ${inspect(missing.key)} of the backup.`;
}
