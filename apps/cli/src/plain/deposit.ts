import { Refusal, type Values } from "@kermis/core";
import type { Book, Outcome } from "@kermis/core/book";
import {
  BOOKKEEPING,
  DEPOSIT_LINE,
  type Deposit,
  depositStanding,
  giveInDeposit,
  newcomerAnswer,
  newcomerQuestion,
  openDeposit,
  readDepositLine,
  waysToJoin,
  withEnvelope,
} from "@kermis/core/internal/book";
import { markSaved } from "../endings.ts";
import { isInteractive, say, warn } from "../terminal.ts";
import { nextLine, stopReading } from "./lines.ts";

interface Manner {
  readonly addsDonors: boolean;
  readonly isQuiet: boolean;
}

async function agrees(statement: string, question: string): Promise<boolean> {
  say([statement, `${question} (yes/no)`]);
  return /^\s*y(es)?\s*$/i.test((await nextLine()) ?? "");
}

/** For a deposit that was given no name. */
export async function askToJoin(book: Book, deposit: Deposit): Promise<Deposit> {
  const options = waysToJoin(book, { date: deposit.date });
  const [first, another] = [options[0], options.at(-1)];
  if (!first || !another) return deposit;
  const joins = await agrees(BOOKKEEPING.joinQuestion, first.label);
  return openDeposit(book, { ...deposit, name: (joins ? first : another).value });
}

/** In a script nobody can be asked, and a typing slip must not become a donor. */
async function record(
  book: Book,
  deposit: Deposit,
  values: Values,
  { addsDonors }: Manner,
): Promise<Outcome> {
  if (addsDonors || newcomerQuestion(book, values).length === 0)
    return giveInDeposit(book, deposit, values, {});
  try {
    return giveInDeposit(book, deposit, values, newcomerAnswer(book, values));
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    if (!isInteractive())
      throw new Refusal(error.reason, error.field, {
        action: "Add all who are new",
        option: "addDonors",
      });
    if (!(await agrees(error.reason, BOOKKEEPING.newcomerQuestion)))
      throw new Refusal(BOOKKEEPING.notRecorded);
    return giveInDeposit(book, deposit, values, {});
  }
}

/** For someone at a terminal, a bare number is an envelope, and its name is shown first. */
async function valuesOf(book: Book, line: string): Promise<Values> {
  const typed = readDepositLine(line);
  const values = isInteractive() ? withEnvelope(typed) : typed;
  if (values.donor === typed.donor) return values;
  if (await agrees(`That is ${book.donor(values.donor ?? "").name}.`, BOOKKEEPING.holderQuestion))
    return values;
  throw new Refusal(BOOKKEEPING.notRecorded);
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
        : await record(book, deposit, await valuesOf(book, text), manner);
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
