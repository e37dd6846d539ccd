import { addTo } from "../../base/groups.ts";
import { nameKey } from "../../donors/name.ts";
import { isSheetId } from "./matching/ids.ts";
import { type Memory, READING } from "./memories.ts";
import { type MoneyRow, type Row, settle } from "./rows.ts";
import { type Answer, skipped, type Verdict } from "./verdicts.ts";

/** What the treasurer has decided about rows. A line outranks a kind. */
export interface RowAnswers {
  /** Lines to import as new, though they are in doubt, skipped or thought to be in the book. */
  readonly take?: readonly number[];
  readonly leave?: readonly number[];
  /** Lines whose gifts are to say what the lines now say. One that has not changed is passed over. */
  readonly update?: readonly number[];
  /** Kinds of doubt, to settle all their rows at once. */
  readonly takeKinds?: readonly string[];
  readonly leaveKinds?: readonly string[];
  /** Drops what the book remembers for this file's layout and rows. */
  readonly forget?: boolean;
}

/** All that the book needs to know of an import besides its rows. */
export interface Request extends RowAnswers {
  /** Kinds of change, to update all their rows at once. */
  readonly updateKinds?: readonly string[];
  readonly skipInvalid?: boolean;
  readonly currency: string;
  /** Equal for files with the same columns, and without a space. */
  readonly layout: string;
  readonly fileName: string;
  /** What to remember of how the layout is read, if anything. The book does not look into it. */
  readonly reading: string | null;
}

/**
 * A row is known by what it says, never by its line, so that it is found in a sheet that has grown.
 * Stored books hold these: never reword one.
 */
function identityOf(row: Row): string {
  if (row.kind === "unread") return `unread ${row.text}`;
  const { name = "", email = null, envelope } = row.payer ?? {};
  const { cents = 0, date = null } = row.kind === "donor" ? {} : row;
  const said = [
    date,
    isSheetId(row.ref) ? null : row.ref,
    nameKey(name || (envelope ?? "")),
    email?.toLowerCase(),
  ];
  return `${row.kind} ${cents} ${JSON.stringify(said)}`;
}

export function leftOut(when: "now" | "before", { kind, giftId }: Partial<Verdict> = {}): Verdict {
  const reason = when === "now" ? "you left it out" : "you left it out before";
  const as = giftId ? `, as gift #${giftId}` : "";
  return { ...skipped(reason + as, kind), giftId, answer: "leave" };
}

/** Settles rows by the treasurer's answers: those given now, and those that the book remembers. */
export class Answers {
  readonly toRemember: Memory[] = [];
  readonly toForget: Memory[] = [];
  /** How many rows a remembered answer has settled. */
  recalled = 0;
  readonly #request: Request;
  readonly #lines = new Map<number, Answer>();
  readonly #memories = new Map<string, Memory[]>();
  /** The amounts that have a remembered row, which spares making an identity for every row. */
  readonly #amounts = new Set<number>();
  /** For each lasting kind of doubt, the answers that its rows got. */
  readonly #lasting = new Map<string, Set<Answer | undefined>>();

  constructor(request: Request, memories: readonly Memory[]) {
    this.#request = request;
    for (const line of request.update ?? []) this.#lines.set(line, "update");
    for (const line of request.take ?? []) this.#lines.set(line, "take");
    for (const line of request.leave ?? []) this.#lines.set(line, "leave");
    for (const memory of memories.filter(({ layout }) => layout === request.layout)) {
      if (request.forget) this.toForget.push(memory);
      else addTo(this.#memories, memory.about, memory);
      this.#amounts.add(Number(memory.about.split(" ")[1]));
    }
    if (request.reading !== null) this.#replace(READING, request.reading);
  }

  forLine(line: number): Answer | undefined {
    return this.#lines.get(line);
  }

  forKind(verdict: Verdict): Answer | undefined {
    if (verdict.outcome !== "doubt") return undefined;
    const [remembered] = this.#memories.get(`kind ${verdict.kind}`) ?? [];
    return this.#givenForKind(verdict) ?? (remembered?.answer as Answer | undefined);
  }

  wasTaken(row: MoneyRow): boolean {
    return this.#recall(row, "take") !== undefined;
  }

  wasLeft(row: MoneyRow): boolean {
    return this.#recall(row, "leave") !== undefined;
  }

  /** Settles a row by its answer, if it has one, or else by the verdict that it has come to. */
  apply(row: MoneyRow, heedsLine = true): void {
    const { outcome, kind, lasting } = row.verdict;
    const answer = heedsLine ? this.forLine(row.line) : undefined;
    const byLine = answer === "update" && !row.change ? undefined : answer;
    const isAll = this.#request.updateKinds?.includes(row.change?.kind ?? "");
    const byKind = isAll && !this.wasLeft(row) ? "update" : this.#givenForKind(row.verdict);
    settle(row, this.#answered(row, byLine ?? byKind));
    if (outcome === "doubt" && lasting && kind) {
      this.#lasting.set(kind, (this.#lasting.get(kind) ?? new Set()).add(row.verdict.answer));
    }
  }

  /** Settles the rows that have a fault, and remembers each kind that got one answer throughout. */
  finish(rows: readonly Row[]): void {
    const isKnownFile = rows.some(({ verdict }) => verdict.outcome === "already");
    for (const row of rows) {
      const { outcome, isFault } = row.verdict;
      if (outcome === "invalid" || isFault) settle(row, this.#withFault(row, isKnownFile));
    }
    for (const [kind, [answer, ...others]] of this.#lasting) {
      if (answer && others.length === 0) this.#replace(`kind ${kind}`, answer);
    }
  }

  #withFault(row: Row, isKnownFile: boolean): Verdict {
    const { verdict } = row;
    const about = `invalid ${identityOf(row)}`;
    // Release 1.1 knew it by its place and its fault, which another file's row may have too.
    const byPlace = isKnownFile ? `invalid ${this.#placeOf(row)} ${verdict.reason}` : about;
    const left = this.#memories.get(about) ?? this.#memories.get(byPlace);
    const answer = this.forLine(row.line) ?? this.#givenForKind(verdict);
    // A row that is to count must show its fault, even where invalid rows are skipped.
    if (answer === "take" || verdict.answer) {
      this.toForget.push(...(left ?? []));
      return { ...verdict, outcome: "invalid", answer: verdict.answer ?? answer };
    }
    if (left) this.recalled++;
    else if (answer === "leave") this.#remember(about, answer);
    else return this.#request.skipInvalid ? { ...verdict, outcome: "invalid" } : verdict;
    return leftOut(left ? "before" : "now");
  }

  #answered(row: MoneyRow, given: Answer | undefined): Verdict {
    const { verdict } = row;
    const { outcome, kind } = verdict;
    if (given === "take") return this.#taken(row);
    if (given === "update") {
      this.#forgetLeaving(row);
      return { outcome: "updated", reason: "", giftId: verdict.giftId, answer: given };
    }
    if (outcome !== "new" && outcome !== "doubt") return verdict;
    const left = this.#recall(row, "leave");
    const answer = given ?? (left ? "leave" : this.forKind(verdict));
    if (!answer) return verdict;
    if (!given) this.recalled++;
    if (answer === "take") return { outcome: "new", reason: "you took its kind", kind, answer };
    if (left) this.#useUp(left);
    else if (given && !verdict.awaitsGift) this.#remember(identityOf(row), "leave");
    return leftOut(given ? "now" : "before", verdict);
  }

  #taken(row: MoneyRow): Verdict {
    // The answer notes the command that gave it: the same one again must not add the row again.
    const answer = `take ${this.#placeOf(row)}`;
    const isRepeat = this.#memories.get(identityOf(row))?.some((each) => each.answer === answer);
    if (isRepeat && row.verdict.outcome === "already") return row.verdict;
    this.#forgetLeaving(row);
    if (!isRepeat) this.#remember(identityOf(row), answer);
    return { outcome: "new", reason: "you took it", kind: row.verdict.kind, answer: "take" };
  }

  #forgetLeaving(row: MoneyRow): void {
    const left = this.#recall(row, "leave");
    if (left) this.toForget.push(this.#useUp(left));
  }

  #givenForKind({ outcome, kind = "" }: Verdict): Answer | undefined {
    if (outcome !== "doubt") return undefined;
    if (this.#request.leaveKinds?.includes(kind)) return "leave";
    return this.#request.takeKinds?.includes(kind) ? "take" : undefined;
  }

  #placeOf({ line }: Row): string {
    return `${this.#request.fileName}:${line}`;
  }

  #recall(row: MoneyRow, answer: Answer): Memory | undefined {
    if (!this.#amounts.has(row.cents)) return undefined;
    return this.#memories.get(identityOf(row))?.findLast((each) => each.answer.startsWith(answer));
  }

  /** Equal rows are counted: one that was left accounts for one. */
  #useUp(memory: Memory): Memory {
    const alike = this.#memories.get(memory.about) ?? [];
    alike.splice(alike.lastIndexOf(memory), 1);
    return memory;
  }

  #remember(about: string, answer: string): void {
    this.toRemember.push({ layout: this.#request.layout, about, answer });
  }

  #replace(about: string, answer: string): void {
    const [earlier] = this.#memories.get(about) ?? [];
    if (earlier?.answer === answer) return;
    if (earlier) this.toForget.push(earlier);
    this.#remember(about, answer);
  }
}
