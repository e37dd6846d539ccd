import { present } from "@kermis/core/book";
import type { ReactNode } from "react";
import { ActionButton, Frame } from "./frame.tsx";
import { Pager, pagingOf, Records } from "./parts.tsx";
import type { PageProps } from "./showing.tsx";

export function HistoryPage({ book, asked, outcome }: PageProps): ReactNode {
  const paging = pagingOf(asked);
  const { items, count } = book.history(paging);
  const undone = book.undone();
  const undo = (row: number): ReactNode =>
    row === 0 &&
    paging.offset === 0 && <ActionButton action={`/book/undo/${items[0]?.id}`}>Undo</ActionButton>;
  return (
    <Frame title="History" tab="/book/history" outcome={outcome}>
      {undone && (
        <div className="card beside">
          <div>Until your next change, Redo brings back: {undone.summary}</div>
          <ActionButton action={`/book/redo/${undone.id}`}>Redo</ActionButton>
        </div>
      )}
      <Records table={present.history(items)} action={undo} />
      <Pager path="/book/history" asked={asked} count={count} />
    </Frame>
  );
}
