import type { HistoryEntry } from "../../book/types.ts";
import { LIMIT } from "../filters/scope.ts";
import { type List, type TextBlock, table } from "./blocks.ts";
import { localMinute } from "./columns.ts";
import type { Page } from "./page.ts";

function redoing({ id, summary }: HistoryEntry): TextBlock {
  const text = `Until your next change, Redo brings back: ${summary}`;
  return { kind: "text", text, actions: [{ label: "Redo", to: "redo", id }] };
}

export const history: Page = {
  path: "history",
  title: "History",
  filters: { flags: [LIMIT], fields: () => [] },
  command: {
    usage: "history",
    description: "list the changes, the latest first",
    example: "--limit 10",
    json: (book, { limit }) => book.history({ limit }).items,
  },
  show(book) {
    const [[latest], undone] = [book.history({ limit: 1 }).items, book.undone()];
    const list: List<HistoryEntry> = {
      columns: [
        { label: "When", cell: ({ at }) => localMinute(at) },
        { label: "Change", text: true, cell: ({ summary }) => summary },
      ],
      whenEmpty: "Nothing has been changed yet.",
      details: "text",
      row: ({ id, at, summary }) => ({
        details: () => `${localMinute(at)}  ${summary}`,
        // Only the latest change can be undone.
        actions: id === latest?.id ? [{ label: "Undo", to: "undo", id }] : [],
      }),
    };
    const changes = table(list, (paging) => book.history(paging));
    return { blocks: undone ? [redoing(undone), changes] : [changes] };
  },
};
