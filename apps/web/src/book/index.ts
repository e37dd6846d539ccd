import { Agent, request as httpRequest, type IncomingHttpHeaders } from "node:http";
import { pipeline } from "node:stream";
import { clearLeftovers } from "@kermis/core/book";
import type { Request, RequestHandler, Response } from "express";
import { type BookProcess, startBookProcess } from "../book-process.ts";
import { HttpError } from "../http.ts";
import { visitOf } from "../visit.ts";
import { headersFor } from "./handover.ts";

// SQLite stops its process while it works, for seconds on a large book. So the book's pages are
// served by a process of their own, and this one only passes requests through.

const STOPPED =
  "The book stopped before it answered. Look at its history to see whether your change was saved.";

/** All that the rest of the site knows of the book. */
export interface BookSite {
  readonly pages: RequestHandler;
  /** Resolves once the writes in hand are done. */
  finish(): Promise<void>;
  close(): Promise<void>;
}

/** Without those that are about one connection, since there are two. */
function endToEnd(headers: IncomingHttpHeaders): IncomingHttpHeaders {
  const { connection, "keep-alive": keepAlive, expect, upgrade, ...rest } = headers;
  return rest;
}

export function openBookSite(bookPath: string): BookSite {
  const agent = new Agent({ keepAlive: true });
  clearLeftovers();
  let running: BookProcess | undefined;

  async function passOn(request: Request, response: Response): Promise<void> {
    // The first request starts it, and so does the next one after it has died.
    if (!running?.isAlive()) running = startBookProcess(bookPath);
    const { secret } = running;
    const port = await running.port;
    if (response.closed) return;
    const { method, originalUrl: path } = request;
    const headers = { ...endToEnd(request.headers), ...headersFor(secret, visitOf(response)) };
    const passed = httpRequest({ host: "127.0.0.1", port, agent, method, path, headers });
    // An upload that is too large is refused by its headers alone.
    passed.flushHeaders();
    request.pipe(passed);
    response.on("close", () => {
      if (request.complete && response.writableFinished) return;
      request.unpipe().resume();
      passed.destroy();
    });
    await new Promise<void>((resolve, reject) => {
      passed.on("error", reject).on("response", (answer) => {
        const { "transfer-encoding": _, ...answered } = endToEnd(answer.headers);
        response.writeHead(answer.statusCode ?? 500, answered);
        pipeline(answer, response, () => resolve());
      });
    });
  }

  return {
    pages: (request, response) =>
      passOn(request, response).catch(() => {
        throw new HttpError(503, STOPPED);
      }),
    finish: async () => running?.finish(),
    async close() {
      await running?.stop();
      agent.destroy();
    },
  };
}
