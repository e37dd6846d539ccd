import { listed, quote } from "../../base/text.ts";
import { usualFor } from "../cells/headers.ts";
import { type ColumnField, Question } from "../options.ts";
import type { Columns, Role } from "../recipe.ts";
import type { FileColumn } from "./survey.ts";

const MOST_LISTED = 12;
const MOST_SAMPLES = 3;

export function named(columns: readonly { header: string }[], joiner: string): string {
  const names = columns.slice(0, MOST_LISTED).map(({ header }) => quote(header));
  return listed(columns.length > MOST_LISTED ? [...names, "others"] : names, joiner);
}

export function samplesOf({ values }: FileColumn): string[] {
  return values.slice(0, MOST_SAMPLES);
}

/** The first of these groups that has a column. */
export function firstOf(...groups: (readonly FileColumn[])[]): readonly FileColumn[] {
  return groups.find((group) => group.length > 0) ?? [];
}

/** Roles being handed out to columns. A column gets one at most, and the roles given at first stand. */
export class Roles {
  readonly all: readonly FileColumn[];
  readonly columns: Columns;
  readonly questions: Question[] = [];
  readonly notices: string[] = [];
  readonly #given: Columns;

  constructor(all: readonly FileColumn[], given: Columns) {
    this.all = all;
    this.columns = { ...given };
    this.#given = given;
  }

  isGiven(role: Role): boolean {
    return this.#given[role] !== undefined;
  }

  of(...roles: Role[]): FileColumn[] {
    return roles.flatMap((role) => this.columns[role] ?? []).flatMap((at) => this.all[at] ?? []);
  }

  has(...roles: Role[]): boolean {
    return this.of(...roles).length > 0;
  }

  /** The columns with no role yet, and with these words in the header. */
  free(words = /^/, but?: RegExp): FileColumn[] {
    const taken = new Set(Object.values(this.columns).flat());
    return this.all.filter(
      (column) => !taken.has(column.at) && words.test(column.words) && !but?.test(column.words),
    );
  }

  /** The best of the free columns with a usual header, among those whose values bear it out. */
  usual(role: Role, fits: (column: FileColumn) => boolean = () => true): FileColumn[] {
    return usualFor(role, this.free().filter(fits))[0] ?? [];
  }

  /** Gives the role to these columns, or else to the first of the `others`, unless it is settled. */
  take(role: Role, columns: readonly FileColumn[], others: readonly FileColumn[] = []): void {
    const found = firstOf(columns, others.slice(0, 1));
    if (found.length > 0) this.columns[role] ??= found.map(({ at }) => at);
  }

  takeFirst(role: Role, columns: readonly FileColumn[]): void {
    this.take(role, [], columns);
  }

  /** Where the header says nothing. The user is told. */
  takeByValues(field: ColumnField, column: FileColumn): void {
    this.take(field, [column]);
    this.notices.push(`${quote(column.header)} is taken for the ${field}, by what it holds.`);
  }

  /** `funds` are columns that could each be a fund's. */
  ask(
    field: ColumnField,
    reason: string,
    candidates: readonly FileColumn[],
    funds: readonly FileColumn[] = [],
  ): void {
    const shown = candidates.slice(0, MOST_LISTED);
    const samples = shown.map((column) => {
      return `${quote(column.header)} has ${samplesOf(column).map(quote).join(", ") || "nothing"}`;
    });
    const answers = shown.map(({ header }) => ({ value: header, label: header }));
    const values = [`${field}=HEADER`];
    if (funds.length > 1 && funds.length <= MOST_LISTED) {
      const headers = funds.map(({ header }) => header);
      answers.push({ value: headers.join("+"), label: `A gift in each: ${headers.join(", ")}` });
      values.push(`${field}=HEADER+HEADER for a gift in each`);
    }
    if (field !== "name") values.push(`${field}= for none`);
    this.questions.push(
      new Question(reason, field, { option: "column", values }, { samples, answers }),
    );
  }

  /** Takes the one column, or the first of several that say the same. Between others, it asks. */
  settle(
    field: ColumnField,
    likely: readonly FileColumn[],
    areAlike: boolean,
    funds?: readonly FileColumn[],
  ): void {
    const reason = `The gift's ${field} could be in ${named(likely, "or")}. Which column has it?`;
    // The likely ones are named, and every other of their kind is offered too.
    const others = this.free().filter(
      (it) => it.holds === likely[0]?.holds && !likely.includes(it),
    );
    if (areAlike) this.takeFirst(field, likely);
    else this.ask(field, reason, [...likely, ...others], funds);
  }
}
