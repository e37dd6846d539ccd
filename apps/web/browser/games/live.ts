import { announce } from "../page.ts";

const RETRY_MS = 1000;
/** A stream speaks as soon as it opens. */
const SILENCE_MS = 4000;
/** A dead connection is as quiet as a slow friend, so a quiet stream is opened again to find out. */
const RENEW_MS = 20_000;

/** A browser keeps six connections to a site. So one tab holds a stream, and the others only look in. */
const tabs = new BroadcastChannel("streams");

/**
 * Calls `refresh` whenever the server has another version of this part than the page has. It stops
 * once the part no longer names a stream.
 */
export function keepCurrent(selector: string, refresh: () => Promise<unknown>): void {
  const data = (): DOMStringMap => document.querySelector<HTMLElement>(selector)?.dataset ?? {};
  let stream: EventSource | undefined;
  let latest: string | undefined;
  let isFetching = false;
  let isHolding = true;
  let failures = 0;
  let timer: ReturnType<typeof setTimeout> | undefined;

  async function catchUp(): Promise<void> {
    if (isFetching) return;
    isFetching = true;
    const [wanted, had] = [latest, data().version];
    if (wanted !== had) await refresh();
    isFetching = false;
    if (!data().events) hangUp();
    else if (latest !== wanted) catchUp();
    // The fetch failed, and no other event may ever come.
    else if (wanted !== had && data().version === had) setTimeout(catchUp, RETRY_MS);
  }

  function after(ms: number, task: () => void): void {
    clearTimeout(timer);
    timer = setTimeout(task, ms);
  }

  function hangUp(): void {
    stream?.close();
    clearTimeout(timer);
  }

  /** One failure may be a stream that made way for another, so only the second is told. */
  function countFailures(count: number): void {
    failures = count;
    const notice = document.querySelector<HTMLElement>("#lost");
    if (notice) notice.hidden = failures < 2;
    if (notice && failures === 2) announce([notice]);
  }

  function fail(): void {
    // A site that turns the stream away may have a page that says why.
    if (stream?.readyState === EventSource.CLOSED) refresh();
    stream?.close();
    countFailures(failures + 1);
    after(RETRY_MS, listen);
  }

  function listen(): void {
    const { events } = data();
    hangUp();
    if (!events || document.hidden) return;
    stream = new EventSource(events);
    after(SILENCE_MS, fail);
    stream.onerror = fail;
    stream.onmessage = (event) => {
      countFailures(0);
      if (!isHolding) hangUp();
      after(isHolding ? RENEW_MS : RETRY_MS, listen);
      latest = event.data;
      catchUp();
    };
  }

  function hold(): void {
    isHolding = !document.hidden && data().events !== undefined;
    if (isHolding) tabs.postMessage("taken");
    listen();
  }

  hold();
  tabs.onmessage = () => {
    isHolding = false;
    listen();
  };
  addEventListener("pagehide", hangUp);
  addEventListener("offline", listen);
  document.addEventListener("visibilitychange", hold);
}
