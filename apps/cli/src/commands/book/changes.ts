import { present } from "@kermis/core/book";
import { SETTING_FIELDS } from "@kermis/core/internal/book";
import type { Command } from "commander";
import { outputWidth } from "../../terminal.ts";
import { factLines } from "../../text/records.ts";
import { bookCommand, outputOf } from "./book-command.ts";
import { addDepositCommand } from "./deposit.ts";
import { addDonorChanges } from "./donor-changes.ts";
import { withFlagsFor } from "./flags.ts";
import { addGiftChanges } from "./gift-changes.ts";

export function addChangeCommands(donors: Command): void {
  addDonorChanges(donors);
  addGiftChanges(donors);
  addDepositCommand(donors);

  bookCommand(donors, {
    usage: "rename-fund <old> <new>",
    description: "rename a fund on all its gifts; onto one that exists, merge the two",
    example: "rename-fund Rooof Roof",
    run: ({ book, args: [fund = "", name = ""] }) => outputOf(book.renameFund(fund, name)),
  });

  bookCommand(donors, {
    usage: "undo",
    description: "take back the latest change",
    example: "undo",
    run: ({ book }) => outputOf(book.undo()),
  });

  bookCommand(donors, {
    usage: "redo",
    description: "restore what was last undone",
    example: "redo",
    run: ({ book }) => outputOf(book.redo()),
  });

  bookCommand(donors, {
    usage: "samples",
    description: "add three sample donors to an empty book",
    example: "samples",
    run: ({ book }) => outputOf(book.addSamples()),
  });

  const settings = bookCommand(donors, {
    usage: "settings",
    description: "show or change the settings, and show where the book is",
    example: 'settings --organization-name "Elm Street Club"',
    run({ book, flags }) {
      const isChange = SETTING_FIELDS.all.some(({ name }) => name in flags);
      const said = isChange ? outputOf(book.changeSettings(flags)).lines() : [];
      const settings = book.settings();
      return {
        saved: isChange,
        json: { ...settings, book: book.path },
        lines: () => [...said, ...factLines(present.settings(settings, book.path), outputWidth())],
      };
    },
  });
  withFlagsFor(SETTING_FIELDS.all, settings);
}
