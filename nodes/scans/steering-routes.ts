import { badInput, ShardlabError } from '../../proto/base/errors.js';
import { SCANS } from '../../proto/base/methods.js';
import type { wire } from '../../proto/base/wire.js';
import type { Route } from '../../proto/host/host.js';
import { type ScanTerms, supersedes } from '../../proto/model/scan-terms.js';
import { route, unaryRoute } from '../../proto/rpc/calls.js';
import type { ListedScan, ScanTable } from './scan-table.js';

const MAX_TARGET_LENGTH = 256;

/** How clients keep a scan's place, and how operators list and change scans. */
export function steeringRoutes(table: ScanTable): Route[] {
  return [
    route(SCANS.follow, (call) => {
      let scan: ListedScan | undefined;
      /** What the client is known to hold. */
      let told: ScanTerms;
      let isWaiting = false;
      const follower = {
        get keepsPlace(): boolean {
          return !isWaiting && !scan?.isSilent;
        },
        steered: (terms: ScanTerms): void => {
          if (supersedes(terms, told)) call.send(terms);
        },
      };
      const hear = ({ terms, target, waiting }: wire.ScanTicket): void => {
        if (!terms?.id || (scan && terms.id !== scan.terms.id))
          throw badInput("Give the same scan's id in every ticket of a stream.");
        told = terms;
        scan = table.find(terms, target.slice(0, MAX_TARGET_LENGTH), call.user);
        isWaiting = waiting;
        table.attach(scan, follower);
        table.review(scan);
        follower.steered(scan.terms);
      };
      const close = (): void => scan && table.detach(scan, follower);
      call.listen({
        message: (ticket) => {
          try {
            hear(ticket);
          } catch (error) {
            if (!(error instanceof ShardlabError)) throw error;
            call.close(error);
            close();
          }
        },
        close,
      });
    }),
    unaryRoute(SCANS.list, ({ id }) => ({ scans: table.list(id) })),
    unaryRoute(SCANS.steer, (terms, user) => ({
      scans: table.steer(terms, user) ? table.list(terms.id) : [],
    })),
  ];
}
