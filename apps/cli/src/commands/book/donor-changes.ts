import { only } from "@kermis/core";
import { DONOR_FIELDS, OPTIONS } from "@kermis/core/book";
import { type Command, Option } from "commander";
import { bookCommand, outputOf } from "./book-command.ts";
import { needChanges, withFlagsFor } from "./flags.ts";

function withDonorFlags(command: Command): Command {
  return withFlagsFor(DONOR_FIELDS.all, command).option(
    "--organization",
    "an organization, not a person",
  );
}

export function addDonorChanges(donors: Command): void {
  withDonorFlags(
    bookCommand(donors, {
      usage: "add <name>",
      description: "add a donor",
      example: 'add "Ann Lee" --email ann@example.org',
      run: ({ book, args: [name = ""], flags, has }) =>
        outputOf(
          book.addDonor({ ...only(flags, OPTIONS.donor), name, organization: has("organization") }),
        ),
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
        return outputOf(
          call.book.editDonor(call.args[0] ?? "", {
            ...only(call.flags, OPTIONS.donor),
            organization,
          }),
        );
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
    run: ({ book, args: [keep = "", other = ""], flags: { take } }) =>
      outputOf(book.merge(keep, other, { take: take?.split(",") })),
  }).option(
    "--take <details>",
    "keep the other's name, email, address, phone or envelope, as in email,address",
  );

  bookCommand(donors, {
    usage: "distinct <donor> <other>",
    description: "note that two donors are not duplicates",
    example: "distinct 2 3",
    run: ({ book, args: [one = "", other = ""] }) => outputOf(book.markDistinct(one, other)),
  });
}
