import { useEffect, useState } from 'preact/hooks';
import type { PartitionStep } from '../../grid.js';
import type { Action } from '../../live/actions.js';
import type { View } from '../../live/view.js';

const RECONNECT_MS = 1000;
/** The server speaks at least once a second. */
const SILENT_AFTER_MS = 3000;

/** The latest view, and whether the dashboard's server has fallen silent. A hidden tab hangs up. */
export function useView(): { view: View | undefined; isCutOff: boolean } {
  const [view, setView] = useState<View | undefined>(undefined);
  const [isCutOff, setCutOff] = useState(false);
  useEffect(() => {
    let socket: WebSocket | undefined;
    let heardAtMs = performance.now();
    const check = (): void => {
      if (document.hidden) {
        socket?.close();
        heardAtMs = performance.now();
        return;
      }
      setCutOff(performance.now() - heardAtMs > SILENT_AFTER_MS);
      if (socket && socket.readyState <= WebSocket.OPEN) return;
      socket = new WebSocket(`${location.origin.replace('http', 'ws')}/view`);
      socket.onmessage = ({ data }) => {
        heardAtMs = performance.now();
        setView((before) => ({ ...before, ...JSON.parse(data) }));
      };
    };
    check();
    setInterval(check, RECONNECT_MS);
    document.addEventListener('visibilitychange', check);
  }, []);
  return { view, isCutOff };
}

/** Rejects with a message for the user. */
export async function send(action: Action): Promise<void> {
  const request = {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify(action),
  };
  const response = await fetch('/actions', request).catch(() => {
    throw new Error('The dashboard does not answer. Is the cluster still running?');
  });
  if (!response.ok) throw new Error(await response.text());
}

/** A partition's history, fetched again whenever `version` changes. */
export function useHistory(partition: number | undefined, version: unknown): PartitionStep[] {
  const [history, setHistory] = useState<PartitionStep[]>([]);
  useEffect(() => {
    if (partition === undefined) return setHistory([]);
    const superseded = new AbortController();
    fetch(`/partitions/${partition}`, superseded)
      .then(async (response) => setHistory(await response.json()))
      // The page says so itself when the server is out of reach.
      .catch(() => {});
    return () => superseded.abort();
  }, [partition, version]);
  return history;
}
