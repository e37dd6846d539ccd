import { Refusal, type Values } from "@kermis/core";
import type { Book, Outcome } from "@kermis/core/book";
import {
  BOOKKEEPING,
  DEPOSIT_LINE,
  type Deposit,
  depositForm,
  depositStanding,
  giveInDeposit,
  readDepositLine,
} from "@kermis/core/internal/book";
import { markSaved } from "../endings.ts";
import { isInteractive, say, warn } from "../terminal.ts";
import { nextLine, stopReading } from "./lines.ts";

interface Manner {
  readonly addsDonors: boolean;
  readonly isQuiet: boolean;
}

/** In a script nobody can be asked, and a typing slip must not become a donor. */
async function record(
  book: Book,
  deposit: Deposit,
  values: Values,
  { addsDonors }: Manner,
): Promise<Outcome> {
  const form = depositForm(book, deposit);
  if (addsDonors || form.followUp?.(values).length === 0)
    return giveInDeposit(book, deposit, values, {});
  try {
    return form.submit(values);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    if (!isInteractive())
      throw new Refusal(error.reason, error.field, {
        action: "Add all who are new",
        option: "addDonors",
      });
    say([error.reason, `${BOOKKEEPING.newcomerQuestion} (yes/no)`]);
    if (!/^\s*y(es)?\s*$/i.test((await nextLine()) ?? ""))
      throw new Refusal(BOOKKEEPING.notRecorded);
    return giveInDeposit(book, deposit, values, {});
  }
}

/** Saves each gift as its line is read. Resolves with the lines of a script that were refused. */
export async function enterDeposit(
  book: Book,
  deposit: Deposit,
  manner: Manner,
): Promise<{ line: number; reason: string }[]> {
  const refused = [];
  const entries: number[] = [];
  if (isInteractive()) say([`A gift a line: ${DEPOSIT_LINE}`, BOOKKEEPING.depositLinesHint]);
  for (let line = 1; ; line++) {
    const text = (await nextLine())?.trim();
    if (text === undefined || (text === "" && isInteractive())) break;
    if (text === "") continue;
    try {
      const last = text.toLowerCase() === "undo" ? entries.pop() : undefined;
      const outcome = last
        ? book.undo(last)
        : await record(book, deposit, readDepositLine(text), manner);
      markSaved();
      if (outcome.entryId) entries.push(outcome.entryId);
      const standing = isInteractive() ? [depositStanding(book, deposit).line] : [];
      if (!manner.isQuiet) say([outcome.summary, ...outcome.details, ...standing]);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      warn(isInteractive() ? error.message : `Line ${line}: ${error.message}`);
      if (!isInteractive()) refused.push({ line, reason: error.reason });
    }
  }
  stopReading();
  return refused;
}
