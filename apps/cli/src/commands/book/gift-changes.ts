import { Refusal } from "@kermis/core";
import { type Book, type GiftInput, NotFound, type Outcome } from "@kermis/core/book";
import { BOOKKEEPING, GIFT_FIELDS, newcomerQuestion } from "@kermis/core/internal/book";
import { type Command, Option } from "commander";
import { confirm } from "../../plain/lines.ts";
import { isInteractive, warn } from "../../terminal.ts";
import { bookCommand, type Call, outputOf } from "./book-command.ts";
import { DATE, needChanges, withFlagsFor } from "./flags.ts";

function withGiftFlags(command: Command): Command {
  return withFlagsFor(GIFT_FIELDS.all, command)
    .option(...DATE)
    .addOption(new Option("--undated", "a gift with no date").conflicts("date"))
    .addOption(new Option("--anonymous", "a gift from no donor").conflicts("donor"));
}

function giftDetails({ flags, has }: Call): Partial<GiftInput> {
  return { ...flags, date: has("undated") ? null : flags.date };
}

async function giveOrOfferToAdd(book: Book, gift: GiftInput): Promise<Outcome> {
  try {
    return book.give(gift);
  } catch (error) {
    const canAdd =
      error instanceof NotFound && newcomerQuestion(book, { donor: `${gift.donor}` }).length > 0;
    if (!canAdd) throw error;
    if (!isInteractive())
      throw new Refusal(error.reason, error.field, {
        action: "Or do both at once",
        option: "addDonor",
      });
    warn(error.reason);
    if (!(await confirm(BOOKKEEPING.newcomerQuestion))) throw new Refusal(BOOKKEEPING.notRecorded);
    return book.give({ ...gift, newDonor: {} });
  }
}

export function addGiftChanges(donors: Command): void {
  withGiftFlags(
    bookCommand(donors, {
      usage: "give [donor] [amount]",
      description: "record a gift, dated today unless you say otherwise",
      example: 'give "Ann Lee" 25 --fund Roof',
      async run(call) {
        const given = call.has("anonymous") ? [null, ...call.args] : call.args;
        if (given.length !== 2 && !(given.length === 1 && call.has("inKind"))) {
          call.command.error("error: write give DONOR AMOUNT, or give --anonymous AMOUNT.");
        }
        const [donor = null, amount] = given;
        const newDonor = call.has("addDonor") ? {} : undefined;
        const gift = { ...giftDetails(call), donor, newDonor, amount: amount ?? "" };
        return outputOf(await giveOrOfferToAdd(call.book, gift));
      },
    }),
  ).option("--add-donor", "add the donor, if nobody has that name");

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
