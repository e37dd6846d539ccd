import type { Response } from "express";
import { LIMITS } from "../limits/limits.ts";
import { Shares } from "../limits/shares.ts";

/** Proxies close a stream that says nothing for a minute, and a dead one shows only when written to. */
const HEARTBEAT_MS = 15_000;
const RECONNECT_MS = 1000;

/** The open streams of one table, or of the board. */
export type Audience = Set<Response>;

/** A stream only ever says which version of its page is current, so it has nothing to leak. */
export function tell(audience: Audience, version: string): void {
  for (const response of audience) response.write(`data: ${version}\n\n`);
}

interface Listener {
  readonly response: Response;
  readonly visitor: string;
  readonly isPlaying: boolean;
}

/** All the site's server-sent events. */
export class Streams {
  // A stream that is pushed out loses nothing: its page opens another, and catches up.
  readonly #open = new Shares<Response, Listener>({
    most: LIMITS.streams,
    worth: ({ isPlaying }) => Number(isPlaying),
    onDrop: ({ response }) => response.destroy(),
  });
  #heartbeat: NodeJS.Timeout | undefined;

  open(listener: Listener, audience: Audience, version: string): void {
    const { response, visitor } = listener;
    // The second header keeps nginx from holding events back.
    response.writeHead(200, { "Content-Type": "text/event-stream", "X-Accel-Buffering": "no" });
    response.write(`retry: ${RECONNECT_MS}\ndata: ${version}\n\n`);
    audience.add(response);
    this.#open.set(response, listener, visitor);
    response.once("close", () => {
      audience.delete(response);
      this.#open.delete(response);
    });
    this.#heartbeat ??= setInterval(() => {
      for (const { response } of this.#open.values()) response.write(":\n\n");
    }, HEARTBEAT_MS).unref();
  }

  close(): void {
    clearInterval(this.#heartbeat);
    for (const { response } of this.#open.values()) response.destroy();
  }
}
