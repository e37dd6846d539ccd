import { type Book, present } from "@kermis/core/book";
import { type ReactNode, useState } from "react";
import { reportLines } from "../../text/records.ts";
import { useScroll } from "../cursor.ts";
import type { Binding } from "../keyboard.tsx";
import { Lines, Screen, useRoom } from "../screen.tsx";
import { useBook } from "./reading.tsx";

interface ReadingProps {
  readonly title: string;
  readonly caption?: string;
  readonly lines: Parameters<typeof Lines>[0]["lines"];
  readonly bindings: readonly Binding[];
}

export function ScrollingText({ title, caption, lines, bindings }: ReadingProps): ReactNode {
  const { shown, keys } = useScroll(lines, useRoom().height);
  return (
    <Screen title={title} caption={caption} bindings={[...keys, ...bindings]}>
      <Lines lines={shown} />
    </Screen>
  );
}

/** All time first, then each year with gifts, the latest first. */
export function Reports({ book }: { book: Book }): ReactNode {
  const { width } = useRoom();
  const [page, setPage] = useState(0);
  return useBook(() => {
    const years = book.summary().years.toReversed();
    const pages = years.length + 1;
    const [allTime, year] = present.report(book.summary(years[page - 1]?.year));
    const sections = [page === 0 ? allTime : year].filter((section) => section !== undefined);
    const turn = (key: string): void => setPage((page + (key === "left" ? pages - 1 : 1)) % pages);
    const bindings: Binding[] = [
      { keys: ["left", "right"], hint: ["←→", "year by year"], run: turn },
    ];
    return (
      <ScrollingText
        key={page}
        title="Reports"
        lines={reportLines(sections, width)}
        bindings={bindings}
      />
    );
  });
}
