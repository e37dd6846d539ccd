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
  /** Loads only the page that the cursor is on. `above` is the rows that other things take. */
  list<Item>(
    load: (paging: Paging) => Page<Item>,
    table: (items: readonly Item[]) => Table,
    above?: number,
  ): List<Item>;
}

export function usePager(): Pager {
  const [wanted, setAt] = useState(0);
  const { width, height } = useRoom();
  return {
    reset: () => setAt(0),
    list(load, table, above = 0) {
      const limit = Math.max(1, height - above - 1);
      const pageOf = (at: number) => load({ limit, offset: at - (at % limit) });
      let page = pageOf(wanted);
      const at = clamp(wanted, 0, page.count - 1);
      if (at !== wanted) page = pageOf(at);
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
