import { counted, listed } from "../../base/text.ts";

const MOST_LINES_NAMED = 6;

/** Things worth knowing, each told once with the lines that it is true of. */
export class Notices {
  readonly #lines = new Map<string, { first: number[]; count: number }>();

  add(what: string, line: number): void {
    const lines = this.#lines.get(what) ?? { first: [], count: 0 };
    if (lines.first.at(-1) === line) return;
    if (lines.count++ < MOST_LINES_NAMED) lines.first.push(line);
    this.#lines.set(what, lines);
  }

  all(): string[] {
    return [...this.#lines].map(([what, { first, count }]) => {
      const more = count > first.length ? [counted(count - first.length, "other")] : [];
      const lines = listed([...first.map(String), ...more], "and");
      return `${what}: ${count > 1 ? "lines" : "line"} ${lines}.`;
    });
  }
}
