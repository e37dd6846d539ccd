import type { Values } from "@kermis/core";
import { type Book, PAGES, type Page, PRINTOUTS } from "@kermis/core/book";
import { emptyBookLines } from "@kermis/core/words";
import type { Command } from "commander";
import { outputWidth } from "../../terminal.ts";
import { contentLines } from "../../text/blocks.ts";
import { bookCommand, type Call, type Output, savedPage } from "./book-command.ts";
import { FORCE, valuesOf, withFlags } from "./flags.ts";

export function pageLines(book: Book, page: Page, values: Values): string[] {
  if (page.needsRecords && book.isEmpty()) return emptyBookLines(book.path);
  const content = page.show(book, values);
  const lines = contentLines(content, values, outputWidth());
  return page.hasId ? [content.title ?? "", ...lines] : lines;
}

function run(page: Page, call: Call): Output {
  const { book, args, has } = call;
  const values = { ...valuesOf(call), id: args[0] };
  if (page.printout && has("out"))
    return savedPage(call, PRINTOUTS[page.printout].make(book, values));
  return {
    json: has("json") && page.command?.json(book, values),
    lines: () => pageLines(book, page, values),
  };
}

/** A command for each of core's pages. */
export function addPageCommands(donors: Command): void {
  for (const page of PAGES) {
    if (!page.command) continue;
    const { usage, description, example = "" } = page.command;
    const command = bookCommand(donors, {
      usage,
      description,
      example: `${usage.split(" ")[0]} ${example}`.trim(),
      run: (call) => run(page, call),
    });
    withFlags(page.filters, command);
    if (page.printout)
      command
        .option("--out <file>", `write ${PRINTOUTS[page.printout].what}, as HTML to print`)
        .option(...FORCE);
  }
}
