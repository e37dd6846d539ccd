import { fileURLToPath } from "node:url";
import { GAMES } from "@kermis/core";
import { SITE } from "@kermis/core/words";
import express, { type Express, type RequestHandler } from "express";
import { showError } from "./errors.tsx";
import type { Fair } from "./games/fair.ts";
import { HomePage } from "./games/home.tsx";
import { addGame } from "./games/routes.tsx";
import { addHostScores } from "./games/scores/host-scores.tsx";
import { addScores } from "./games/scores/scores.tsx";
import { addTables } from "./games/tables/routes.tsx";
import { ourRequestsOnly, type Reach, securityHeaders } from "./guards.ts";
import { HttpError, sendPage, textsOf } from "./http.ts";
import { DemoPage } from "./pages/demo.tsx";
import { keptSteps } from "./pages/driver.tsx";
import { setVisit } from "./visit.ts";

/** The same place from this file, and from the command's bundle. */
const ASSETS = fileURLToPath(new URL("../dist/assets/", import.meta.url));

interface AppOptions {
  /** The guard stands before all of `/book`. */
  readonly book: { readonly guard: RequestHandler; readonly pages: RequestHandler } | undefined;
  readonly fair: Fair;
  readonly reach: Reach;
}

export function createApp({ book, fair, reach }: AppOptions): Express {
  const app = express().disable("x-powered-by");
  app.use((_request, response, next) => {
    setVisit(response, { isGamesOnly: !book });
    next();
  });
  app.use(securityHeaders, ourRequestsOnly(reach));

  addTables(app, fair);
  if (book) app.use(book.guard);
  for (const game of GAMES) addGame(app, fair, game);
  addScores(app, fair);
  app.get("/", (_request, response) => sendPage(response, <HomePage fair={fair} />));
  const stepsOf = keptSteps();
  app.get("/demo", (request, response) => {
    const driven = stepsOf(textsOf(request.query), fair.visitorOf(request));
    sendPage(response, <DemoPage {...driven} />);
  });
  app.use(
    "/assets",
    express.static(ASSETS, { setHeaders: (to) => to.set("Cache-Control", "max-age=600") }),
  );
  if (book) {
    addHostScores(app, fair);
    app.use("/book", book.pages);
  }

  app.use(() => {
    throw new HttpError(404, SITE.notFound);
  });
  return app.use(showError);
}
