import { fileURLToPath } from "node:url";
import { bottles, Refusal, rps } from "@kermis/core";
import { BookFault, NotFound } from "@kermis/core/book";
import { KERMIS, printable, SITE } from "@kermis/core/internal/words";
import express, { type ErrorRequestHandler, type Express } from "express";
import { requireKey } from "./access.tsx";
import type { Desk } from "./book/desk.ts";
import { bookRoutes } from "./book/routes.ts";
import { Bottles } from "./games/bottles.tsx";
import { Hands } from "./games/hands.tsx";
import { addGame } from "./games/routes.tsx";
import { ourRequestsOnly, type Reach, securityHeaders } from "./guards.ts";
import { HttpError, sendPage } from "./http.ts";
import { DemoPage } from "./pages/demo.tsx";
import { ErrorPage } from "./pages/error.tsx";
import { HomePage } from "./pages/home.tsx";

/** The same place from this file, and from the command's bundle. */
const ASSETS = fileURLToPath(new URL("../dist/assets/", import.meta.url));

interface AppOptions {
  readonly desk: Desk;
  readonly reach: Reach;
  readonly accessKey: string | undefined;
}

function explain(error: unknown): HttpError {
  if (error instanceof HttpError) return error;
  if (error instanceof NotFound) return new HttpError(404, error.message);
  if (error instanceof BookFault) return new HttpError(503, error.message);
  if (error instanceof Refusal) return new HttpError(400, error.message);
  // Express marks what it could not read with a status.
  const { status = 500 } = error as { status?: number };
  if (status < 500) return new HttpError(status, status === 413 ? SITE.tooLarge : SITE.badRequest);
  console.error(`${KERMIS.unexpected} (${printable(String(error))})`);
  return new HttpError(500, KERMIS.unexpected);
}

const showError: ErrorRequestHandler = (error, _request, response, _next) => {
  if (response.headersSent) return void response.destroy();
  const { status, message } = explain(error);
  sendPage(response, <ErrorPage status={status} message={message} />, status);
};

export function createApp({ desk, reach, accessKey }: AppOptions): Express {
  const app = express().disable("x-powered-by");
  app.use(securityHeaders, ourRequestsOnly(reach));

  addGame(app, rps, Hands);
  addGame(app, bottles, Bottles);
  app.get("/", (_request, response) => sendPage(response, <HomePage />));
  app.get("/demo", (_request, response) => sendPage(response, <DemoPage />));
  app.use(
    "/assets",
    express.static(ASSETS, { setHeaders: (to) => to.set("Cache-Control", "max-age=600") }),
  );
  if (accessKey) app.use("/book", requireKey(accessKey, reach.publicUrl));
  app.use("/book", bookRoutes(desk));

  app.use(() => {
    throw new HttpError(404, SITE.notFound);
  });
  return app.use(showError);
}
