import { Refusal, type Values } from "@kermis/core";
import {
  type Book,
  DEPOSIT_LINE,
  type Deposit,
  depositStanding,
  giveInDeposit,
  joinWarning,
  newcomerAnswer,
  newcomerQuestion,
  type Outcome,
  readDepositLine,
  typedDonor,
  waysToJoin,
} from "@kermis/core/book";
import { BOOK } from "@kermis/core/words";
import { markSaved } from "../endings.ts";
import { isInteractive, say, warn } from "../terminal.ts";
import { nextLine } from "./lines.ts";

interface Manner {
  readonly addsDonors: boolean;
  readonly isQuiet: boolean;
}

async function agrees(statement: string, question: string): Promise<boolean> {
  say([statement, `${question} (yes/no)`]);
  return /^\s*y(es)?\s*$/i.test((await nextLine()) ?? "");
}

/** Asks only about a deposit that was given no name, on a day that has one. */
export async function askToJoin(book: Book, typed: Values): Promise<Values> {
  const options = waysToJoin(book, typed);
  const joins = options[0] && (await agrees(BOOK.joinQuestion, options[0].label));
  const values = { ...typed, name: options.at(joins ? 0 : -1)?.value ?? typed.name };
  const warning = joinWarning(book, values);
  if (warning) say([warning]);
  return values;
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
    if (!(await agrees(error.reason, BOOK.newcomerQuestion))) throw new Refusal(BOOK.notRecorded);
    return giveInDeposit(book, deposit, values, {});
  }
}

/** For someone at a terminal, a bare number is an envelope, and its name is shown first. */
async function valuesOf(book: Book, line: string): Promise<Values> {
  const typed = readDepositLine(line);
  const values = isInteractive() ? { ...typed, donor: typedDonor(typed.donor) } : typed;
  if (values.donor === typed.donor) return values;
  if (await agrees(`That is ${book.donor(values.donor ?? "").name}.`, BOOK.holderQuestion))
    return values;
  throw new Refusal(BOOK.notRecorded);
}

/** Saves each gift as its line is read. Resolves with the lines of a script that were refused. */
export async function enterDeposit(
  book: Book,
  current: () => Deposit,
  manner: Manner,
): Promise<{ line: number; reason: string }[]> {
  const refused = [];
  const entries: number[] = [];
  if (isInteractive()) say([`A gift a line: ${DEPOSIT_LINE}`, BOOK.depositLinesHint]);
  for (let line = 1; ; line++) {
    const text = (await nextLine())?.trim();
    if (text === undefined || (text === "" && isInteractive())) break;
    if (text === "") continue;
    try {
      const last = text.toLowerCase() === "undo" ? entries.pop() : undefined;
      const outcome = last
        ? book.undo(last)
        : await record(book, current(), await valuesOf(book, text), manner);
      markSaved();
      if (outcome.entryId) entries.push(outcome.entryId);
      const standing = isInteractive() ? [depositStanding(book, current()).line] : [];
      if (!manner.isQuiet) say([outcome.summary, ...outcome.details, ...standing]);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      warn(isInteractive() ? error.message : `Line ${line}: ${error.message}`);
      if (!isInteractive()) refused.push({ line, reason: error.reason });
    }
  }
  return refused;
}
