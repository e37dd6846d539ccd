/** How long to wait before listening again, when the server turned the stream away. */
const RETRY_MS = 2000;

/**
 * Calls `refresh` whenever the server has another version of this part than the page has. It stops
 * once the part no longer names a stream.
 */
export function keepCurrent(selector: string, refresh: () => Promise<unknown>): void {
  const data = (): DOMStringMap => document.querySelector<HTMLElement>(selector)?.dataset ?? {};
  let stream: EventSource | undefined;
  let latest: string | undefined;
  let isFetching = false;

  async function catchUp(): Promise<void> {
    if (isFetching) return;
    isFetching = true;
    const [wanted, had] = [latest, data().version];
    if (wanted !== had) await refresh();
    isFetching = false;
    if (!data().events) stream?.close();
    else if (latest !== wanted) catchUp();
    // The fetch failed, and no other event may ever come.
    else if (wanted !== had && data().version === had) setTimeout(catchUp, RETRY_MS);
  }

  function listen(): void {
    const { events } = data();
    stream?.close();
    if (!events) return;
    stream = new EventSource(events);
    stream.onmessage = (event) => {
      latest = event.data;
      catchUp();
    };
    stream.onerror = async () => {
      if (stream?.readyState !== EventSource.CLOSED) return;
      await refresh();
      setTimeout(listen, RETRY_MS);
    };
  }

  listen();
  // A page in the back-forward cache has left, and a phone that slept may hold a dead stream.
  addEventListener("pagehide", () => stream?.close());
  document.addEventListener("visibilitychange", () => document.hidden || listen());
}
