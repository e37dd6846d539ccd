import { lists } from "@kermis/core/internal/book";
import type { ReactNode } from "react";
import { ActionButton, Frame } from "../frame.tsx";
import { Pager, pagingOf } from "../parts.tsx";
import type { PageProps } from "../showing.tsx";
import { RecordList } from "./list.tsx";

export function HistoryPage({ book, asked, outcome }: PageProps): ReactNode {
  const { items, count } = book.history(pagingOf(asked));
  const [latest] = book.history({ limit: 1 }).items;
  const undone = book.undone();
  return (
    <Frame title="History" tab="/book/history" outcome={outcome}>
      {undone && (
        <div className="card beside">
          <div>Until your next change, Redo brings back: {undone.summary}</div>
          <ActionButton action={`/book/redo/${undone.id}`}>Redo</ActionButton>
        </div>
      )}
      <RecordList list={lists.history(latest)} items={items} />
      <Pager path="/book/history" asked={asked} count={count} />
    </Frame>
  );
}
