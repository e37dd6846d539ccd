import type { Sql } from "../storage/sqlite.ts";

// The answers that the book remembers. Each is about something in files of one layout.

export interface Memory {
  readonly id?: number;
  readonly layout: string;
  /** Such as "reading", or a kind of doubt, or a row. Stored books hold these: never reword one. */
  readonly about: string;
  readonly answer: string;
}

export function memoriesOf(sql: Sql): Memory[] {
  const stored = sql.tuples<[number, string, string]>("id, subject, answer", "import_answers");
  return stored.map(([id, subject, answer]) => {
    const [layout = ""] = subject.split(" ", 1);
    return { id, layout, about: subject.slice(layout.length + 1), answer };
  });
}

export function saveMemories(sql: Sql, added: readonly Memory[], dropped: readonly Memory[]): void {
  for (const { id = 0 } of dropped) sql.run("DELETE FROM import_answers WHERE id = ?", id);
  sql.insertMany("import_answers", ["subject", "answer"], added, ({ layout, about, answer }) => [
    `${layout} ${about}`,
    answer,
  ]);
}

export const READING = "reading";
