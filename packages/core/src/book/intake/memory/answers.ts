import { addTo } from "../../../base/groups.ts";
import { nameKey } from "../../../donors/name.ts";
import type { MoneyEntry, Payer, RowAnswers } from "../entries.ts";
import { isSheetId } from "../matching/ids.ts";
import type { Answer, Row, Verdict } from "../matching/verdicts.ts";
import { type Memory, READING } from "./memories.ts";

/** All that the book needs to know of an import besides its entries. */
export interface Request extends RowAnswers {
  readonly currency: string;
  /** Equal for files with the same columns, and without a space. */
  readonly layout: string;
  readonly fileName: string;
  /** What to remember of how the layout is read, if anything. The book does not look into it. */
  readonly reading: string | null;
}

const LEFT_OUT = { now: "you left it out", before: "you left it out before" };

/** Settles rows by the treasurer's answers: those given now, and those that the book remembers. */
export class Answers {
  readonly toRemember: Memory[] = [];
  readonly toForget: Memory[] = [];
  /** How many rows a remembered answer has settled. */
  recalled = 0;
  readonly #request: Request;
  readonly #payers: readonly Payer[];
  readonly #lines = new Map<number, Answer>();
  readonly #memories = new Map<string, Memory[]>();
  /** The amounts that have a remembered row, which spares making a key for every row. */
  readonly #amounts = new Set<number>();
  /** For each lasting kind of doubt, the answers that its rows got. */
  readonly #lasting = new Map<string, Set<Answer | undefined>>();

  constructor(request: Request, payers: readonly Payer[], memories: readonly Memory[]) {
    this.#request = request;
    this.#payers = payers;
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

  forKind({ kind, outcome }: Verdict): Answer | undefined {
    if (kind === undefined || outcome !== "doubt") return undefined;
    return this.#givenForKind(kind) ?? (this.#memories.get(`kind ${kind}`)?.[0]?.answer as Answer);
  }

  wasTaken(row: MoneyEntry): boolean {
    return this.#recall(row, "take") !== undefined;
  }

  mayConcern(row: MoneyEntry): boolean {
    return this.#lines.has(row.line) || this.#amounts.has(row.cents);
  }

  /** The verdict that holds for a row, given the one that matching came to. */
  settle(row: MoneyEntry, verdict: Verdict, heedsLine = true): Verdict {
    const byLine = heedsLine ? this.forLine(row.line) : undefined;
    const { outcome, kind, lasting } = verdict;
    const isDoubt = outcome === "doubt";
    const given = byLine ?? (isDoubt && kind ? this.#givenForKind(kind) : undefined);
    const settled = this.#answer(row, verdict, given);
    if (isDoubt && lasting && kind) {
      this.#lasting.set(kind, (this.#lasting.get(kind) ?? new Set()).add(settled.answer));
    }
    return settled;
  }

  /** An invalid row can only be left, and is known again by its place and its fault. */
  settleInvalid(row: Row, verdict: Verdict): Verdict {
    const about = `invalid ${this.#placeOf(row)} ${verdict.reason}`;
    const wasLeft = this.#memories.has(about);
    if (!wasLeft && this.forLine(row.line) !== "leave") return verdict;
    if (wasLeft) this.recalled++;
    else this.#remember(about, "leave");
    return { outcome: "skipped", reason: LEFT_OUT[wasLeft ? "before" : "now"], answer: "leave" };
  }

  /** Once all rows are settled: a kind that got one answer throughout keeps it for later files. */
  rememberKinds(): void {
    for (const [kind, [answer, ...others]] of this.#lasting) {
      if (answer && others.length === 0) this.#replace(`kind ${kind}`, answer);
    }
  }

  #answer(row: MoneyEntry, verdict: Verdict, given: Answer | undefined): Verdict {
    const { outcome, kind, giftId } = verdict;
    if (given === "take") return this.#take(row, verdict);
    if (outcome !== "new" && outcome !== "doubt") return verdict;
    const left = this.#recall(row, "leave");
    const answer = given ?? (left ? "leave" : this.forKind(verdict));
    if (!answer) return verdict;
    if (!given) this.recalled++;
    if (answer === "take") return { outcome: "new", reason: "you took its kind", kind, answer };
    if (left) this.#useUp(left);
    else if (given && !verdict.waits) this.#remember(this.#keyOf(row), "leave");
    const reason = LEFT_OUT[given ? "now" : "before"] + (giftId ? `, as gift #${giftId}` : "");
    return { outcome: "skipped", reason, kind, giftId, answer };
  }

  #take(row: MoneyEntry, verdict: Verdict): Verdict {
    const answer = `take ${this.#placeOf(row)}`;
    const isRepeat = this.#memories.get(this.#keyOf(row))?.some((each) => each.answer === answer);
    // The same command again must not add the row again.
    if (isRepeat && verdict.outcome === "already") return verdict;
    const left = this.#recall(row, "leave");
    if (left) this.toForget.push(this.#useUp(left));
    if (!isRepeat) this.#remember(this.#keyOf(row), answer);
    return { outcome: "new", reason: "you took it", kind: verdict.kind, answer: "take" };
  }

  #givenForKind(kind: string): Answer | undefined {
    if (this.#request.leaveKinds?.includes(kind)) return "leave";
    return this.#request.takeKinds?.includes(kind) ? "take" : undefined;
  }

  /** By what it says and not by its line, so that it is known in a sheet that has grown. */
  #keyOf({ kind, cents, date, payer, ref }: MoneyEntry): string {
    const { name = "", email = null } = (payer !== null && this.#payers[payer]) || {};
    const said = [date, isSheetId(ref) ? null : ref, nameKey(name), email?.toLowerCase()];
    return `${kind} ${cents} ${JSON.stringify(said)}`;
  }

  #placeOf({ line }: Row): string {
    return `${this.#request.fileName}:${line}`;
  }

  #recall(row: MoneyEntry, answer: Answer): Memory | undefined {
    if (!this.#amounts.has(row.cents)) return undefined;
    return this.#memories.get(this.#keyOf(row))?.findLast((each) => each.answer.startsWith(answer));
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
