// A backup is what its manifest lists, and nothing else. docs/data/backup.md gives the format.

import { createHash } from 'node:crypto';
import { z } from 'zod';
import { badInput, type ShardlabError } from '../../../proto/base/errors.js';
import { SORT_KEY_TYPES } from '../../../proto/encoding/sort-keys.js';
import { PROJECTIONS } from '../../../proto/model/set-definitions.js';
import type { Folder } from './folder.js';

export const MANIFEST = 'manifest.json';
export const PART_NAME = /^\d{6,}-[\da-f]{12}\.records$/;
const FORMAT = 'shardlab-backup';
/** Each version only adds optional fields to those before it, so all read alike. */
const VERSION = 4;
const MAX_MANIFEST_BYTES = 64 * 1024 * 1024;
const MAX_PART_BYTES = 256 * 1024 * 1024;

const count = z.int().min(0);
const keyBin = z.object({ bin: z.string(), type: z.enum(SORT_KEY_TYPES) });
const index = z.object({
  name: z.string(),
  sortKey: keyBin,
  projection: z.enum(PROJECTIONS),
  include: z.array(z.string()),
});
const schema = z.object({
  namespace: z.string(),
  /** Null for all sets of the namespace. */
  set: z.string().nullable(),
  /** The options that narrowed the scan, for people to read. The cursor enforces them. */
  options: z.record(z.string(), z.string()),
  /** The definitions of those of its sets that have a sort key. */
  sets: z
    .array(z.object({ set: z.string(), sortKey: keyBin, localIndexes: z.array(index) }))
    .optional(),
  globalIndexes: z
    .array(
      index.extend({
        set: z.string(),
        partitionKey: keyBin,
        sortKey: keyBin.optional(),
        writeRate: z.union([count, z.object({ min: count, max: count })]),
      }),
    )
    .optional(),
  /** What a front has declared of a set, such as that it is a table. Only that front reads a body. */
  declarations: z
    .array(z.object({ set: z.string(), front: z.string(), body: z.base64().min(1) }))
    .optional(),
  /** Each collection is as it was at one moment, and has each member once. */
  wholeKeys: z.literal(true).optional(),
  started: z.iso.datetime(),
  finished: z.iso.datetime().nullable(),
  /** Resumes the scan after the last record of the last part. */
  cursor: z.string(),
  parts: z.array(
    z.object({
      file: z.string().regex(PART_NAME),
      records: count,
      bytes: count.max(MAX_PART_BYTES),
      sha256: z.string(),
    }),
  ),
});

export type Manifest = z.output<typeof schema>;
export type Part = Manifest['parts'][number];

/** What a backup holds. */
export interface BackupSummary extends Omit<Manifest, 'cursor' | 'parts'> {
  readonly records: number;
  readonly bytes: number;
}

export function summaryOf({ cursor: _, parts, ...rest }: Manifest): BackupSummary {
  const total = (field: 'records' | 'bytes'): number =>
    parts.reduce((sum, part) => sum + part[field], 0);
  return { ...rest, records: total('records'), bytes: total('bytes') };
}

/** As in "test.users (where: age > 30)". */
export function describeBackup({
  namespace,
  set,
  options,
}: Pick<Manifest, 'namespace' | 'set' | 'options'>): string {
  const narrowed = Object.entries(options).map(([name, value]) => `${name}: ${value}`);
  const target = set === null ? `the namespace ${namespace}` : `${namespace}.${set}`;
  return narrowed.length === 0 ? target : `${target} (${narrowed.join('; ')})`;
}

export function manifestBytes(manifest: Manifest): Buffer {
  const content = { format: FORMAT, version: VERSION, ...manifest };
  const document = { ...content, checksum: checksumOf(content) };
  return Buffer.from(`${JSON.stringify(document, undefined, 2)}\n`);
}

/** Undefined if the folder has none. */
export async function readManifest(folder: Folder): Promise<Manifest | undefined> {
  const bytes = await folder.read(MANIFEST, MAX_MANIFEST_BYTES);
  if (!bytes) return undefined;
  const refuse = (fault: string): ShardlabError => damaged(folder, `${MANIFEST} ${fault}`);
  if (bytes.length > MAX_MANIFEST_BYTES) throw refuse('is larger than 64 MiB');
  const text = new TextDecoder().decode(bytes);
  if (text.trim() === '') throw refuse('is empty');
  const document = parseJson(text);
  if (!document) throw refuse('is cut short, or is not JSON in UTF-8');
  const { checksum, format, version } = document;
  if (format !== FORMAT) throw refuse(`does not say "format": "${FORMAT}"`);
  if (typeof version === 'number' && version > VERSION) {
    throw badInput(
      `The backup in ${folder.path} has format ${version}, and this release reads up to ` +
        `${VERSION}. Use a newer Shardlab.`,
    );
  }
  const { data, error } = schema.safeParse(document);
  if (error) throw refuse(`has no valid "${error.issues[0].path.join('.')}"`);
  if (checksum !== checksumOf({ format, version, ...data }))
    throw refuse('does not match its checksum');
  return data;
}

export function damaged(folder: Folder, fault: string): ShardlabError {
  return badInput(
    `The backup in ${folder.path} is damaged: ${fault}. Use another copy, or back up to a new folder.`,
  );
}

export function sha256(bytes: Buffer | string): string {
  return createHash('sha256').update(bytes).digest('hex');
}

/** Of the content rather than the file, so that other line ends or indentation do no harm. */
function checksumOf(content: object): string {
  const sorted = (_: string, value: unknown): unknown =>
    value?.constructor === Object
      ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
      : value;
  return sha256(JSON.stringify(content, sorted));
}

function parseJson(text: string): Record<string, unknown> | undefined {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
