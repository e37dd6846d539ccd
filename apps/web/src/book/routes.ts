import { Router } from "express";
import { addChanges } from "./changes.tsx";
import { DashboardPage } from "./dashboard.tsx";
import type { Desk } from "./desk.ts";
import { addDownloads, FilesPage } from "./files.tsx";
import { showing } from "./frame.tsx";
import { addImport } from "./import.tsx";
import { DonorsPage, DuplicatesPage, GiftsPage, HistoryPage } from "./lists.tsx";
import { DonorPage, GiftPage } from "./records.tsx";

/** Every route of the book. They are mounted as one, so that one guard covers them all. */
export function bookRoutes(desk: Desk): Router {
  const router = Router();
  router.get("/", showing(desk, DashboardPage));
  router.get("/donors", showing(desk, DonorsPage));
  router.get("/donors/:id", showing(desk, DonorPage));
  router.get("/gifts", showing(desk, GiftsPage));
  router.get("/gifts/:id", showing(desk, GiftPage));
  router.get("/duplicates", showing(desk, DuplicatesPage));
  router.get("/history", showing(desk, HistoryPage));
  router.get("/files", showing(desk, FilesPage));
  addDownloads(router, desk);
  addImport(router, desk);
  addChanges(router, desk);
  return router;
}
