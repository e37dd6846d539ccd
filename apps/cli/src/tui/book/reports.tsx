import type { Field } from "@kermis/core";
import { type Book, present } from "@kermis/core/book";
import {
  describeScope,
  printedReport,
  scopeFields,
  scopeOf,
  yearOptions,
} from "@kermis/core/internal/book";
import type { ReactNode } from "react";
import { reportLines } from "../../text/records.ts";
import { turned } from "../cursor.ts";
import type { Binding } from "../keyboard.tsx";
import { useRoom } from "../screen.tsx";
import { action, useFilter } from "./actions.tsx";
import { usePrinting } from "./files.tsx";
import { useBook } from "./reading.tsx";
import { ScrollingText } from "./scrolling.tsx";

const NAMES: Field = {
  name: "names",
  label: "Donors' names",
  value: "",
  options: [
    { value: "", label: "Leave them out" },
    { value: "yes", label: "Show the top donors" },
  ],
};

/** All time first, then each year with gifts, the latest first, or a period that is chosen. */
export function Reports({ book }: { book: Book }): ReactNode {
  const print = usePrinting(book);
  const { width } = useRoom();
  const { chosen, change, ask } = useFilter(book);
  return useBook(book, (read) => {
    const scope = scopeOf({ ...chosen, year: chosen.year || `${book.latestYear()}` });
    const [allTime, period] = present.report(read([scope], () => book.summary(scope)));
    const sections = [chosen.year ? period : allTime].filter((section) => section !== undefined);
    function turn(key: string): void {
      const year = turned([{ value: "" }, ...yearOptions(book)], chosen.year, key);
      change({ year, from: "", to: "" });
    }
    const save = (): void =>
      print(
        "report",
        describeScope(book, scope),
        ({ names }) => printedReport(book, scope, { names: names === "yes" }),
        [NAMES],
      );
    const bindings: Binding[] = [
      { keys: ["left", "right"], hint: ["←→", "year by year"], run: turn },
      action("f", "period and fund", () => ask("Report on", scopeFields(book))),
      action("p", "save the board's report", save),
    ];
    return (
      <ScrollingText
        key={JSON.stringify(chosen)}
        title="Reports"
        lines={reportLines(sections, width)}
        bindings={bindings}
      />
    );
  });
}
