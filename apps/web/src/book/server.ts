import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { keepJobsInOwnGroup } from "@kermis/core/exchange";
import { SITE } from "@kermis/core/words";
import express from "express";
import type { Start } from "../book-process.ts";
import { showError } from "../errors.tsx";
import { HttpError } from "../http.ts";
import { LIMITS } from "../limits/limits.ts";
import { setVisit } from "../visit.ts";
import { fromTheSiteOnly } from "./handover.ts";
import { bookRoutes } from "./routes.tsx";
import { ServedBook } from "./served-book.ts";

// The program that `book-process.ts` starts. It serves the book's pages to the site alone.

/** The site has the time limits. A form kept while the book was locked comes in a header. */
const OPTIONS = { requestTimeout: 0, keepAliveTimeout: 0, maxHeaderSize: 10 * LIMITS.formBytes };

/** If the site has gone meanwhile, nobody needs the answer. */
function answer(message: number | "finished"): void {
  process.send?.(message, () => {});
}

process.once("message", ({ bookPath, scratchFolder, secret }: Start) => {
  keepJobsInOwnGroup();
  const served = new ServedBook(bookPath, scratchFolder);
  const app = express().disable("x-powered-by");
  app.use(fromTheSiteOnly(secret));
  // An older book is upgraded as it opens. Any fault is left for the pages to explain.
  const opened = served.use((book) => book.isEmpty()).catch(() => {});
  app.use(async (_request, response, next) => {
    await opened;
    setVisit(response, { upgrade: served.upgrade });
    next();
  });
  app.use("/book", bookRoutes(served));
  app.use(() => {
    throw new HttpError(404, SITE.notFound);
  });
  app.use(showError);
  const server = createServer(OPTIONS, app);
  server.listen(0, "127.0.0.1", () => answer((server.address() as AddressInfo).port));

  process.on("message", () => served.finish().then(() => answer("finished")));
  const stop = (): Promise<void> => served.close().finally(() => process.exit());
  // The channel closes when the site stops, and also when it is killed.
  process.on("disconnect", stop).on("SIGTERM", stop);
  if (!process.connected) stop();
});
