import { Router } from "express";
import { addChanges } from "./changes.tsx";
import { DashboardPage } from "./dashboard.tsx";
import { addDownloads, FilesPage } from "./files.tsx";
import { showing } from "./frame.tsx";
import { addImport } from "./import.tsx";
import { DonorsPage, DuplicatesPage, GiftsPage, HistoryPage } from "./lists.tsx";
import { DonorPage, GiftPage } from "./records.tsx";
import type { ServedBook } from "./served-book.ts";

/** Every route of the book. They are mounted as one, so that one guard covers them all. */
export function bookRoutes(served: ServedBook): Router {
  const router = Router();
  router.get("/", showing(served, DashboardPage));
  router.get("/donors", showing(served, DonorsPage));
  router.get("/donors/:id", showing(served, DonorPage));
  router.get("/gifts", showing(served, GiftsPage));
  router.get("/gifts/:id", showing(served, GiftPage));
  router.get("/duplicates", showing(served, DuplicatesPage));
  router.get("/history", showing(served, HistoryPage));
  router.get("/files", showing(served, FilesPage));
  addDownloads(router, served);
  addImport(router, served);
  addChanges(router, served);
  return router;
}
