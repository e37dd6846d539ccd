import type { Page, Paging, Table } from "@kermis/core/book";
import { grouped } from "@kermis/core/internal/words";
import { type ReactNode, useState } from "react";
import { tableLines } from "../../text/records.ts";
import { clamp, moveKeys } from "../cursor.ts";
import type { Binding } from "../keyboard.tsx";
import { Lines, Selectable, useRoom } from "../screen.tsx";

interface List<Item> {
  readonly selected: Item | undefined;
  readonly keys: Binding[];
  /** As in "3 of 120". */
  readonly place: string;
  readonly body: ReactNode;
}

interface Pager {
  reset(): void;
  /** Keeps the cursor on this item wherever it moves to, until the cursor is moved. */
  follow(id: number): void;
  /** Loads only the page that the cursor is on. `above` is the rows that other things take. */
  list<Item>(
    load: (paging: Paging) => Page<Item>,
    table: (items: readonly Item[]) => Table,
    above?: number,
    placeOf?: (id: number) => number | undefined,
  ): List<Item>;
}

/** Pages of a list that is in hand already. */
export function pageOf<Item>(items: readonly Item[]): (paging: Paging) => Page<Item> {
  return ({ offset = 0, limit }) => ({
    items: items.slice(offset, offset + Number(limit)),
    count: items.length,
  });
}

export function usePager(): Pager {
  const [cursor, setCursor] = useState<{ at: number; id?: number }>({ at: 0 });
  const setAt = (at: number): void => setCursor({ at });
  const { width, height } = useRoom();
  return {
    reset: () => setAt(0),
    follow: (id) => setCursor({ at: cursor.at, id }),
    list(load, table, above = 0, placeOf = undefined) {
      const wanted = (cursor.id === undefined ? undefined : placeOf?.(cursor.id)) ?? cursor.at;
      const limit = Math.max(1, height - above - 1);
      const pageAt = (at: number) => load({ limit, offset: at - (at % limit) });
      let page = pageAt(wanted);
      const at = clamp(wanted, 0, page.count - 1);
      if (at !== wanted) page = pageAt(at);
      const [header = "", ...rows] = tableLines(table(page.items), width - 2);
      return {
        selected: page.items[at % limit],
        keys: moveKeys(at, page.count, limit, setAt),
        place: page.count > 0 ? `${grouped(at + 1)} of ${grouped(page.count)}` : "",
        body: (
          <>
            <Lines lines={[{ text: `  ${header}`, tone: rows.length > 0 ? "quiet" : undefined }]} />
            {rows.map((row, index) => (
              <Selectable key={index} selected={index === at % limit}>
                {row}
              </Selectable>
            ))}
          </>
        ),
      };
    },
  };
}
