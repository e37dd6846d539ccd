import type { Sql } from "../storage/sqlite.ts";
import type { Row, RowState } from "./rows.ts";
import { type Answer, KNOWN, type RowOutcome, skipped, TAKEN } from "./verdicts.ts";

/** What the treasurer has decided. An answer for a line outranks one for its kind of doubt. */
export interface RowAnswers {
  /** Lines to import as new, though they are in doubt, skipped or thought to be another's gift. */
  readonly take?: readonly number[];
  readonly leave?: readonly number[];
  /** Lines in doubt whose gifts are to say what the lines now say. */
  readonly update?: readonly number[];
  readonly takeKinds?: readonly string[];
  readonly leaveKinds?: readonly string[];
  readonly updateKinds?: readonly string[];
  /** Gifts to keep, and gifts in doubt to remove, of those whose rows have gone. */
  readonly keep?: readonly number[];
  readonly remove?: readonly number[];
  readonly skipInvalid?: boolean;
}

/** What is remembered for files with one header: "LAYOUT reading" and "LAYOUT kind KIND". */
export function headerAnswers(sql: Sql): Map<string, string> {
  const about = "substr(subject, instr(subject, ' ') + 1)";
  const from = `import_answers WHERE ${about} = 'reading' OR ${about} GLOB 'kind *'`;
  return new Map(sql.tuples<[string, string]>("subject, answer", from));
}

/** The corrected cells of every source. */
export function correctedCells(sql: Sql): string[] {
  return sql.tuples<[string]>("cells", "sources WHERE cells NOT NULL").flat();
}

const STATES: Partial<Record<RowOutcome, RowState>> = {
  new: "booked",
  updated: "booked",
  invalid: "left",
};
const ANSWERS = ["update", "take", "leave"] as const;

export class Answers {
  /** For each lasting kind of doubt, the answers that its rows got. */
  readonly lasting = new Map<string, Set<Answer | undefined>>();
  /** The rows that a remembered answer has settled. */
  readonly recalled = new Set<Row>();
  readonly #given: RowAnswers;
  readonly #kept: ReadonlySet<number>;
  readonly #lines = new Map<number, Answer>();
  readonly #remembered: (kind: string) => string | undefined;

  constructor(given: RowAnswers, remembered: (kind: string) => string | undefined) {
    this.#given = given;
    this.#kept = new Set(given.keep);
    this.#remembered = remembered;
    for (const answer of ANSWERS)
      for (const line of given[answer] ?? []) this.#lines.set(line, answer);
  }

  forLine({ line }: Row): Answer | undefined {
    return this.#lines.get(line);
  }

  to(row: Row): Answer | undefined {
    const { outcome, kind = "", lasting } = row.verdict;
    if (outcome !== "doubt") return this.forLine(row);
    const given =
      this.forLine(row) ?? ANSWERS.find((it) => this.#given[`${it}Kinds`]?.includes(kind));
    const answer = given ?? (this.#remembered(kind) as Answer | undefined);
    if (answer && !given) this.recalled.add(row);
    if (lasting) this.lasting.set(kind, (this.lasting.get(kind) ?? new Set()).add(answer));
    return answer;
  }

  toGone(giftId: number): "kept" | "removed" | undefined {
    if (this.#given.remove?.includes(giftId)) return "removed";
    return this.#kept.has(giftId) ? "kept" : undefined;
  }

  /** Settles a row that is new to its source, and says how it is to be stored. */
  settle(row: Row, answer: Answer | undefined): void {
    const { outcome, kind, isFault } = row.verdict;
    const isLinked = row.giftId !== null || row.refundIds !== undefined;
    if (answer === "take" && row.verdict !== KNOWN && outcome !== "updated") {
      const taken = outcome === "invalid" ? row.verdict : TAKEN;
      Object.assign(row, {
        verdict: { ...taken, kind, answer },
        giftId: null,
        refundIds: undefined,
      });
    } else if (answer === "leave" && ["new", "doubt", "invalid"].includes(outcome)) {
      const as = row.giftId ? `, as gift #${row.giftId}` : "";
      row.verdict = { ...skipped(`you left it out${as}`, kind), answer };
      row.state = isLinked ? "linked" : "left";
      return;
    } else if (isFault && this.#given.skipInvalid)
      row.verdict = { ...row.verdict, outcome: "invalid" };
    row.state =
      row.verdict.outcome === "already" && isLinked
        ? "linked"
        : (STATES[row.verdict.outcome] ?? null);
  }
}
