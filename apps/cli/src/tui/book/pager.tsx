import { type TableBlock, type TableRow, tableOf } from "@kermis/core/book";
import { grouped } from "@kermis/core/words";
import { type ReactNode, useState } from "react";
import { detailLines } from "../../text/blocks.ts";
import { tableLines } from "../../text/records.ts";
import { clamp, moveKeys } from "../cursor.ts";
import type { Binding } from "../keyboard.tsx";
import { Lines, Screen, Selectable, useRoom } from "../screen.tsx";
import type { Search } from "./search.ts";

/** The rows that are kept free for the details of the row under the cursor. */
const ROWS_FOR = { text: 4, table: 8 };

interface ListScreen {
  readonly title: string;
  /** In place of the cursor's place, which is as in "3 of 120". */
  readonly caption?: string;
  readonly above: readonly string[];
  readonly table: TableBlock;
  readonly search?: Search;
  bindings(selected?: TableRow): Binding[];
}

interface Pager {
  reset(): void;
  /** Keeps the cursor on this row wherever it moves to, until the cursor is moved. */
  follow(id: number): void;
  /** Loads only the page that the cursor is on. */
  draw(screen: ListScreen): ReactNode;
}

export function usePager(): Pager {
  const [cursor, setCursor] = useState<{ at: number; id?: number }>({ at: 0 });
  const setAt = (at: number): void => setCursor({ at });
  const { width, height } = useRoom();

  function draw({ title, caption, above, table, search, bindings }: ListScreen): ReactNode {
    const wanted = (cursor.id === undefined ? undefined : table.placeOf?.(cursor.id)) ?? cursor.at;
    const columns = table.columns.map((it) => !it.isInDetails);
    const limit = Math.max(
      1,
      height - above.length - (table.details ? ROWS_FOR[table.details] : 0) - 1,
    );
    const pageAt = (at: number): ReturnType<TableBlock["rows"]> =>
      table.rows({ limit, offset: at - (at % limit) });
    let page = pageAt(wanted);
    const at = clamp(wanted, 0, page.count - 1);
    if (at !== wanted) page = pageAt(at);
    const selected = page.items[at % limit];

    const all = [...moveKeys(at, page.count, limit, setAt), ...bindings(selected)];
    const place = page.count > 0 ? `${grouped(at + 1)} of ${grouped(page.count)}` : "";
    // A column with nothing in it is left out.
    const brief = page.items.map((row) => ({
      ...row,
      cells: row.cells.map((it, n) => (columns[n] ? it : "")),
    }));
    const [header = "", ...rows] = tableLines(tableOf(table, brief), width - 2);
    return (
      <Screen
        title={title}
        caption={caption ?? place}
        {...(search?.listener(all) ?? { bindings: all })}
      >
        <Lines lines={[...above, { text: `  ${header}`, tone: selected ? "quiet" : undefined }]} />
        {rows.map((row, index) => (
          <Selectable key={index} selected={index === at % limit}>
            {row}
          </Selectable>
        ))}
        {selected?.details && <Lines lines={["", ...detailLines(selected.details(), width)]} />}
      </Screen>
    );
  }

  return { reset: () => setAt(0), follow: (id) => setCursor({ at: cursor.at, id }), draw };
}
