import { Router } from "express";
import { seeOther } from "../http.ts";
import { DashboardPage } from "./dashboard.tsx";
import { addDownloads } from "./files/downloads.tsx";
import { FilesPage, StatementsPage } from "./files/files.tsx";
import { addRestore } from "./files/restore.tsx";
import { addChanges } from "./forms/changes.tsx";
import { addDeposit } from "./forms/deposit.tsx";
import { addSuggestions } from "./forms/suggestions.tsx";
import { addImport } from "./importing/import.tsx";
import { SourcesPage } from "./importing/pages.tsx";
import { DonorPage, DonorsPage, DuplicatesPage } from "./lists/donors.tsx";
import { FundsPage, GiftPage, GiftsPage } from "./lists/gifts.tsx";
import { HistoryPage } from "./lists/history.tsx";
import type { ServedBook } from "./served-book.ts";
import { showing } from "./showing.tsx";

/** Every route of the book. They are mounted as one, so that one guard covers them all. */
export function bookRoutes(served: ServedBook): Router {
  const router = Router();
  router.get("/", showing(served, DashboardPage));
  router.get("/donors", showing(served, DonorsPage));
  router.get("/donors/:id", showing(served, DonorPage));
  router.get("/gifts", showing(served, GiftsPage));
  router.get("/gifts/:id", showing(served, GiftPage));
  router.get("/funds", showing(served, FundsPage));
  router.get("/sources", showing(served, SourcesPage));
  router.get("/duplicates", showing(served, DuplicatesPage));
  router.get("/history", showing(served, HistoryPage));
  router.get("/files", showing(served, FilesPage));
  router.get("/statements/check", showing(served, StatementsPage));
  router.get("/upgrade-read", (_request, response) => {
    served.upgrade = undefined;
    seeOther(response, "/book");
  });
  addSuggestions(router, served);
  addDownloads(router, served);
  addRestore(router, served);
  addImport(router, served);
  addDeposit(router, served);
  addChanges(router, served);
  return router;
}
