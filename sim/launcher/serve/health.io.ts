import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { cannotListen, type Endpoint, hostAndPort } from '../../../proto/base/endpoint.js';

export interface HealthReport {
  /** It does its part in the cluster. */
  readonly ready: boolean;
  readonly state: string;
  /** Why it is stalled, and the way out. */
  readonly cause?: string;
}

/** Answers /live and /ready, which tell nothing but the process's state. Resolves to the URL. */
export async function serveHealth(
  { bind, advertise }: Endpoint,
  port: number,
  health: () => HealthReport,
): Promise<string> {
  const server = createServer(({ url }, response) => {
    const path = url?.split('?')[0];
    if (path !== '/live' && path !== '/ready') {
      response.writeHead(404).end('Ask for /live or /ready.\n');
      return;
    }
    const now = health();
    response
      .writeHead(path === '/live' || now.ready ? 200 : 503, { 'content-type': 'application/json' })
      .end(`${JSON.stringify(now)}\n`);
  });
  await once(server.listen(port, bind), 'listening').catch(({ code }) => {
    throw cannotListen(bind, port, code);
  });
  return `http://${hostAndPort(advertise, (server.address() as AddressInfo).port)}`;
}
