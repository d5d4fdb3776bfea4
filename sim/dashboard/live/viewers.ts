import type { WebSocket } from 'ws';
import { admitViewer } from '../../../proto/os/access/web.io.js';

/**
 * The open pages. One that has not taken its last message is skipped, and later gets the view as
 * it then is, so a stalled page holds one message's worth of memory.
 */
export class Viewers {
  /** The JSON of each part of the view, as each viewer last got it. */
  private readonly sent = new Map<WebSocket, Map<string, string>>();
  /** The parts of the last view. One that is still the same object is not encoded again. */
  private readonly encoded = new Map<string, { part: unknown; json: string }>();

  get size(): number {
    return this.sent.size;
  }

  add(socket: WebSocket): void {
    if (!admitViewer(socket, this.size)) return;
    this.sent.set(socket, new Map());
    socket.on('close', () => this.sent.delete(socket));
  }

  /** Sends each viewer the parts of `view` that it lacks. */
  show(view: object): void {
    const parts = Object.entries(view).map(([name, part]) => {
      const last = this.encoded.get(name);
      const json = last && last.part === part ? last.json : JSON.stringify(part);
      this.encoded.set(name, { part, json });
      return [name, json];
    });
    for (const [socket, sent] of this.sent) {
      if (socket.bufferedAmount > 0) continue;
      const news = parts.filter(([name, json]) => sent.get(name) !== json);
      for (const [name, json] of news) sent.set(name, json);
      socket.send(`{${news.map(([name, json]) => `"${name}":${json}`).join(',')}}`);
    }
  }
}
