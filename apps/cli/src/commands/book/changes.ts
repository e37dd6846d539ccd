import { only } from "@kermis/core";
import { OPTIONS, PERIOD_FILTERS, SETTING_FIELDS, scopeOf, settingsFacts } from "@kermis/core/book";
import type { Command } from "commander";
import { outputWidth } from "../../terminal.ts";
import { factLines } from "../../text/records.ts";
import { bookCommand, outputOf } from "./book-command.ts";
import { addDepositCommands } from "./deposit.ts";
import { addDonorChanges } from "./donor-changes.ts";
import { TREATMENT_CHOICES, withFlags, withFlagsFor } from "./flags.ts";
import { addGiftChanges } from "./gift-changes.ts";

export function addChangeCommands(donors: Command): void {
  addDonorChanges(donors);
  addGiftChanges(donors);
  addDepositCommands(donors);

  bookCommand(donors, {
    usage: "rename-fund <old> <new>",
    description: "rename a fund on all its gifts; onto one that exists, merge the two",
    example: "rename-fund Rooof Roof",
    run: ({ book, args: [fund = "", name = ""] }) => outputOf(book.renameFund(fund, name)),
  });

  bookCommand(donors, {
    usage: "edit-fund <fund>",
    description: "say what kind of money a fund takes in, for all its gifts",
    example: "edit-fund Raffle --tax-treatment not-deductible",
    run: ({ book, args: [fund = ""], flags: { taxTreatment = "" } }) =>
      outputOf(book.editFund(fund, { taxTreatment })),
  }).requiredOption("--tax-treatment <treatment>", TREATMENT_CHOICES);

  withFlags(
    PERIOD_FILTERS,
    bookCommand(donors, {
      usage: "close",
      description: "record what a period holds, so that later changes to it are told and listed",
      example: "close --year 2025",
      run: ({ book, flags }) => outputOf(book.closePeriod(scopeOf(flags))),
    }),
  );

  withFlags(
    PERIOD_FILTERS,
    bookCommand(donors, {
      usage: "pledge <donor> <amount>",
      description: "record or change a donor's pledge for a period; 0 withdraws it",
      example: 'pledge "Ann Lee" 600 --year 2026 --fund Roof',
      run: ({ book, args: [donor = "", amount = ""], flags }) =>
        outputOf(book.pledge({ ...scopeOf(flags), donor, amount })),
    }),
  ).option("--fund <fund>", "only gifts to this fund count");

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
    run: ({ book, has }) => outputOf(book.addSamples({ full: has("full") })),
  }).option("--full", "a made-up club instead: two years, with deposits, a dinner and a raffle");

  const settings = bookCommand(donors, {
    usage: "settings",
    description: "show or change the settings, and show where the book is",
    example: 'settings --organization-name "Elm Street Club"',
    run({ book, flags }) {
      const isChange = SETTING_FIELDS.all.some(({ name }) => name in flags);
      const said = isChange
        ? outputOf(book.changeSettings(only(flags, OPTIONS.settings))).lines()
        : [];
      const settings = book.settings();
      return {
        saved: isChange,
        json: { ...settings, book: book.path },
        lines: () => [...said, ...factLines(settingsFacts(settings, book.path), outputWidth())],
      };
    },
  });
  withFlagsFor(SETTING_FIELDS.all, settings);
}
