import type { SourceRecord } from "../../book/reports/sources.ts";
import { type List, table } from "./blocks.ts";
import { GIFT_COUNT, localMinute, totalColumn } from "./columns.ts";
import type { Page } from "./page.ts";

export const sources: Page = {
  path: "sources",
  title: "Imported files",
  intro:
    "The sheets and downloads that you have imported. Kermis keeps each one's rows, to see what has changed the next time.",
  under: "import",
  actions: [{ label: "Import a file", to: "import" }],
  command: {
    usage: "sources",
    description: "list the sheets and downloads that were imported",
    json: (book) => book.sources(),
  },
  show(book) {
    const list: List<SourceRecord> = {
      columns: [
        { label: "Name", text: true, cell: ({ name }) => name },
        { label: "Kind", cell: ({ kind }) => (kind === "sheet" ? "A sheet" : "Downloads") },
        GIFT_COUNT,
        totalColumn(book),
        { label: "Last import", cell: ({ importedAt }) => localMinute(importedAt) },
      ],
      whenEmpty: "No file has been imported yet.",
    };
    return { blocks: [table(list, book.sources())] };
  },
};
