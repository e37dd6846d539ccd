import { type GiftInput, present } from "@kermis/core/book";
import {
  DONOR_FIELDS,
  flagOf,
  GIFT_FIELDS,
  SETTING_FIELDS,
  type StoredField,
} from "@kermis/core/internal/book";
import { type Command, Option } from "commander";
import { outputWidth } from "../terminal.ts";
import { factLines } from "../text/records.ts";
import { bookCommand, type Call, outputOf } from "./book-command.ts";

const DATE = ["--date <date>", "as YYYY-MM-DD"] as const;

/** Each flag has its field's name, so the flags can be handed to the book as they are. */
function withFlagsFor(fields: readonly StoredField[], command: Command): Command {
  for (const { name, kind, about } of fields) {
    command.option(`${flagOf(name)} <${kind === "amount" ? "amount" : "text"}>`, about);
  }
  return command;
}

function withGiftFlags(command: Command): Command {
  return withFlagsFor(GIFT_FIELDS.all, command)
    .option(...DATE)
    .addOption(new Option("--undated", "a gift with no date").conflicts("date"))
    .addOption(new Option("--anonymous", "a gift from no donor").conflicts("donor"));
}

function giftDetails({ flags, has }: Call): Partial<GiftInput> {
  return { ...flags, date: has("undated") ? null : flags.date };
}

function withDonorFlags(command: Command): Command {
  return withFlagsFor(DONOR_FIELDS.all, command).option(
    "--organization",
    "an organization, whose name can be any text",
  );
}

/** Refuses a correction that names nothing to correct. */
function needChanges({ flags, command }: Call): void {
  if (Object.keys(flags).every((flag) => flag === "json")) {
    command.error("error: say what to change, with one of this command's options.");
  }
}

function addDonorChanges(donors: Command): void {
  withDonorFlags(
    bookCommand(donors, {
      usage: "add <name>",
      description: "add a donor",
      example: 'add "Ann Lee" --email ann@example.org',
      run: ({ book, args: [name = ""], flags, has }) =>
        outputOf(book.addDonor({ ...flags, name, organization: has("organization") })),
    }),
  );

  withDonorFlags(
    bookCommand(donors, {
      usage: "edit <donor>",
      description: "correct a donor",
      example: 'edit "Ann Lee" --address "1 High Street, Leeds"',
      run(call) {
        needChanges(call);
        const isKindGiven = call.has("organization") || call.has("person");
        const organization = isKindGiven ? call.has("organization") : undefined;
        return outputOf(call.book.editDonor(call.args[0] ?? "", { ...call.flags, organization }));
      },
    }),
  )
    .option("--name <name>", "their name")
    .addOption(new Option("--person", "a person").conflicts("organization"));

  bookCommand(donors, {
    usage: "remove <donor>",
    description: "remove a donor with their gifts",
    example: 'remove "Ann Lee"',
    run: ({ book, args: [donor = ""] }) => outputOf(book.removeDonor(donor)),
  });

  bookCommand(donors, {
    usage: "merge <keep> <other>",
    description: "make two donors one, keeping every gift",
    example: "merge 2 3",
    run: ({ book, args: [keep = "", other = ""] }) => outputOf(book.merge(keep, other)),
  });
}

function addGiftChanges(donors: Command): void {
  withGiftFlags(
    bookCommand(donors, {
      usage: "give [donor] [amount]",
      description: "record a gift, dated today unless you say otherwise",
      example: 'give "Ann Lee" 25 --fund Roof',
      run(call) {
        const given = call.has("anonymous") ? [null, ...call.args] : call.args;
        if (given.length !== 2) {
          call.command.error("error: write give DONOR AMOUNT, or give --anonymous AMOUNT.");
        }
        const [donor = null, amount] = given;
        return outputOf(call.book.give({ donor, amount: amount ?? "", ...giftDetails(call) }));
      },
    }),
  );

  withGiftFlags(
    bookCommand(donors, {
      usage: "edit-gift <gift>",
      description: "correct a gift",
      example: "edit-gift 1 --amount 250",
      run(call) {
        needChanges(call);
        const donor = call.has("anonymous") ? null : call.flags.donor;
        const changes = { ...giftDetails(call), donor };
        return outputOf(call.book.editGift(call.args[0] ?? "", changes));
      },
    }),
  )
    .option("--donor <donor>", "who gave it")
    .option("--amount <amount>", "how much it was");

  bookCommand(donors, {
    usage: "remove-gift <gift>",
    description: "remove a gift that was recorded by mistake",
    example: "remove-gift 1",
    run: ({ book, args: [gift = ""] }) => outputOf(book.removeGift(gift)),
  });

  bookCommand(donors, {
    usage: "refund <gift> [amount]",
    description: "record that a gift, or part of it, was given back",
    example: "refund 1 10",
    run: ({ book, args: [gift = "", amount], flags: { date } }) =>
      outputOf(book.refund(gift, { amount, date })),
  }).option(...DATE);

  bookCommand(donors, {
    usage: "remove-refund <refund>",
    description: "remove a refund that was recorded by mistake",
    example: "remove-refund 1",
    run: ({ book, args: [refund = ""] }) => outputOf(book.removeRefund(refund)),
  });
}

export function addChangeCommands(donors: Command): void {
  addDonorChanges(donors);
  addGiftChanges(donors);

  bookCommand(donors, {
    usage: "undo",
    description: "take back the latest change",
    example: "undo",
    run: ({ book }) => outputOf(book.undo()),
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
        json: { ...settings, book: book.path },
        lines: () => [...said, ...factLines(present.settings(settings, book.path), outputWidth())],
      };
    },
  });
  withFlagsFor(SETTING_FIELDS.all, settings);
}
