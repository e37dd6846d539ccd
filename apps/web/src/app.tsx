import { fileURLToPath } from "node:url";
import { GAMES } from "@kermis/core/internal/games";
import { SITE } from "@kermis/core/internal/words";
import express, { type Express, type RequestHandler } from "express";
import { requireKey } from "./access.tsx";
import { showError } from "./errors.tsx";
import type { Fair } from "./games/fair.ts";
import { addGame } from "./games/routes.tsx";
import { addHostScores } from "./games/scores/host-scores.tsx";
import { addScores } from "./games/scores/scores.tsx";
import { addTables } from "./games/tables/routes.tsx";
import { localOnly, ourRequestsOnly, type Reach, securityHeaders } from "./guards.ts";
import { HttpError, sendPage } from "./http.ts";
import { DemoPage } from "./pages/demo.tsx";
import { HomePage } from "./pages/home.tsx";

/** The same place from this file, and from the command's bundle. */
const ASSETS = fileURLToPath(new URL("../dist/assets/", import.meta.url));

interface AppOptions {
  readonly bookPages: RequestHandler;
  readonly fair: Fair;
  readonly reach: Reach;
  readonly accessKey: string | undefined;
}

export function createApp({ bookPages, fair, reach, accessKey }: AppOptions): Express {
  const app = express().disable("x-powered-by");
  app.use(securityHeaders, ourRequestsOnly(reach));

  for (const game of GAMES) addGame(app, fair, game);
  addTables(app, fair);
  addScores(app, fair);
  app.get("/", (_request, response) => sendPage(response, <HomePage />));
  app.get("/demo", (_request, response) => sendPage(response, <DemoPage />));
  app.use(
    "/assets",
    express.static(ASSETS, { setHeaders: (to) => to.set("Cache-Control", "max-age=600") }),
  );
  app.use("/book", accessKey ? requireKey(accessKey, reach.publicUrl) : localOnly);
  addHostScores(app, fair);
  app.use("/book", bookPages);

  app.use(() => {
    throw new HttpError(404, SITE.notFound);
  });
  return app.use(showError);
}
