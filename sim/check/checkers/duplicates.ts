import { deliveriesOf, type Evidence, type Report } from '../evidence/evidence.js';
import { readerText, recordText, sentence, timeText } from '../story/wording.js';

/** No scan or consumer has a record twice. What a crashed consumer forgot does not count. */
export function checkDuplicates(evidence: Evidence, report: Report): void {
  for (const reader of evidence.readers) {
    if ('keys' in reader && reader.atLeastOnce) continue;
    const { repeats, forgotten } = evidence.keptBy(reader);
    const { record: records, order, atMs } = deliveriesOf(reader);
    for (const again of repeats) {
      report.violation({
        kind: 'duplicate-record',
        reader,
        describe() {
          const record = records[again];
          const first = records.findIndex((other, i) => other === record && !forgotten[i]);
          const name = recordText(evidence.history.records[record]);
          const kills = 'kills' in reader ? reader.kills : [];
          const killed = kills.some(
            (kill) => kill.order > order[first] && kill.order < order[again],
          );
          return {
            message: sentence(
              `${readerText(reader)} delivered ${name} twice, at ${timeText(atMs[first])} and ` +
                `${timeText(atMs[again])}${killed ? ', and was killed in between' : ''}`,
            ),
            record,
            decisive: [order[first], order[again]],
          };
        },
      });
    }
  }
}
