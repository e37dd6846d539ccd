import {
  Book,
  numberQuestion,
  type Outcome,
  type PrintedPage,
  savePrinted,
} from "@kermis/core/book";
import { quote } from "@kermis/core/words";
import type { Command } from "commander";
import { markSaved } from "../../endings.ts";
import { choose } from "../../plain/lines.ts";
import { isInteractive, say, sayJson, warn } from "../../terminal.ts";
import { bookPath, subcommand } from "../shared.ts";

/** What a command has to report, for a script and for a person. */
export interface Output {
  readonly json: unknown;
  lines(): Iterable<string>;
  /** Whether the command changed the book, or wrote a file. */
  readonly saved?: boolean;
  /** What went wrong, although the command did its work. */
  readonly problems?: readonly string[];
}

export interface Call {
  readonly book: Book;
  readonly args: readonly string[];
  /** The flags that take a value. */
  readonly flags: Readonly<Record<string, string | undefined>>;
  readonly command: Command;
  has(flag: string): boolean;
}

interface BookCommand {
  readonly usage: string;
  readonly description: string;
  readonly example: string;
  run(call: Call): Output | undefined | Promise<Output | undefined>;
}

export function outputOf(outcome: Outcome): Output {
  return { json: outcome, lines: () => [outcome.summary, ...outcome.details], saved: true };
}

export function savedPage({ book, flags: { out = "" }, has }: Call, page: PrintedPage): Output {
  return outputOf(savePrinted(book, out, page, { force: has("force") }));
}

export async function openBook(command: Command): Promise<Book> {
  return new Book(await bookPath(command), { onUpgrade: warn });
}

/** A flag that takes one value keeps the last that it is given, which must not pass unnoticed. */
export function warnOfRepeats(command: Command): void {
  const single = command.options.filter(
    ({ required, parseArg, argChoices }) => required && (!parseArg || argChoices),
  );
  for (const option of single) {
    let earlier: string | undefined;
    command.on(`option:${option.name()}`, (value: string) => {
      if (earlier !== undefined)
        warn(
          `Warning: ${option.long} takes one value, so ${quote(value)} replaces ${quote(earlier)}.`,
        );
      earlier = value;
    });
  }
}

/** In a script a bare number is an id. Someone at a terminal may mean an envelope, as on the screens. */
async function askAboutNumbers(book: Book, command: Command): Promise<void> {
  async function meant(text: string): Promise<string> {
    const question = numberQuestion(book, text);
    if (!question) return text;
    return (await choose(question, ["id", "envelope"])) === "id" ? `#${text}` : `envelope:${text}`;
  }
  const { donor, anonymous } = command.opts();
  if (donor) command.setOptionValue("donor", await meant(donor));
  for (const [at, text] of command.args.entries()) {
    const name = command.registeredArguments[at]?.name() ?? "";
    if (!anonymous && /^(donor|keep|other)$/.test(name)) command.args[at] = await meant(text);
  }
}

export function bookCommand(
  donors: Command,
  { usage, description, example, run }: BookCommand,
): Command {
  const command = subcommand(donors, usage, description, `donors ${example}`);
  return command.option("--json", "print JSON, with money in whole cents").action(async () => {
    const flags = command.opts();
    const has = (flag: string): boolean => flags[flag] !== undefined;
    const book = await openBook(command);
    if (isInteractive()) await askAboutNumbers(book, command);
    const output = await run({ book, args: command.args, flags, command, has });
    if (output?.saved) markSaved();
    if (output && has("json")) sayJson(output.json);
    else if (output) say(output.lines());
    for (const problem of output?.problems ?? []) warn(problem);
  });
}
