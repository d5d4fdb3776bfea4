// A journal may be finished at any time, however long a partition was out of reach, so the answers
// to its requests are not forgotten by age as others are (rule 26). They stay until the journal is
// known to be gone. A floor for each gateway then refuses whatever of it may still be on its way.
import type { AnswerRow } from '../../../../../nodes/records/request-rows.js';
import type { WriteBatch } from '../../../../../nodes/replication/write-batch.js';
import { prefixEnd } from '../../../../../proto/encoding/keys.js';
import { ID_BYTES, ROWS } from '../../layout.js';
import type { JournalName } from '../../wire/lanes.js';
import { idBytes } from '../members.js';

const MAX_FLOORS = 64;
const GATEWAY_AT = ROWS.ANSWERS.length;
const HOME_AT = GATEWAY_AT + ID_BYTES;
const JOURNAL_AT = HOME_AT + 4;
const REQUEST_AT = JOURNAL_AT + ID_BYTES;
const FINISHED = {
  code: 'STALE_REQUEST',
  message: 'A node has finished the pipeline, and its replies are forgotten.',
};

function rowOf({ gateway, home, journal }: JournalName, request: number): Buffer {
  const key = Buffer.allocUnsafe(REQUEST_AT + 4);
  key.set(ROWS.ANSWERS);
  key.set(gateway, GATEWAY_AT);
  key.writeUInt32BE(home, HOME_AT);
  key.writeDoubleBE(journal, JOURNAL_AT);
  key.writeUInt32BE(request, REQUEST_AT);
  return key;
}

const floorRow = (gateway: Buffer): Buffer => Buffer.concat([ROWS.FLOORS, gateway]);
const floorOf = (batch: WriteBatch, gateway: Buffer): number =>
  batch.get(floorRow(gateway))?.readDoubleBE() ?? 0;

export function answerRow(name: JournalName, request: number): AnswerRow {
  return {
    key: rowOf(name, request),
    forgotten: (batch) => (name.journal <= floorOf(batch, name.gateway) ? FINISHED : undefined),
  };
}

/** For each gateway, the newest journal whose answers the partition has. */
export function answeredJournals(batch: WriteBatch): JournalName[] {
  const names: JournalName[] = [];
  for (let end: Buffer | undefined = prefixEnd(ROWS.ANSWERS); end; ) {
    const to: Buffer = end;
    end = undefined;
    batch.read(ROWS.ANSWERS, to, true, (_, key) => {
      end = Buffer.from(key.subarray(0, HOME_AT));
      const [home, journal] = [key.readUInt32BE(HOME_AT), key.readDoubleBE(JOURNAL_AT)];
      names.push({ gateway: end.subarray(GATEWAY_AT), home, journal });
      return false;
    });
  }
  return names;
}

/** Call once this journal, and the earlier ones of its gateway, are gone. */
export function forgetAnswers(batch: WriteBatch, name: JournalName): void {
  const { gateway, journal } = name;
  const prefix = rowOf(name, 0).subarray(0, REQUEST_AT);
  batch.deleteRange(prefix.subarray(0, HOME_AT), prefixEnd(prefix));
  batch.put(floorRow(gateway), idBytes(Math.max(journal, floorOf(batch, gateway))));

  const floors: [number, Buffer][] = [];
  batch.read(
    ROWS.FLOORS,
    prefixEnd(ROWS.FLOORS),
    false,
    (row, key) => floors.push([row.readDoubleBE(), Buffer.from(key)]) > 0,
  );
  // Ids follow the clock, so the lowest floors are those of the gateways that went longest ago.
  for (const [, key] of floors.sort(([a], [b]) => b - a).slice(MAX_FLOORS)) batch.delete(key);
}
