import { only, Refusal } from "@kermis/core";
import {
  type Book,
  GIFT_FIELDS,
  GIFT_FILTERS,
  type GiftInput,
  giftQuery,
  isAnonymous,
  NotFound,
  newcomerQuestion,
  OPTIONS,
  type Outcome,
  previewChanges,
} from "@kermis/core/book";
import { BOOK } from "@kermis/core/words";
import { type Command, Option } from "commander";
import { confirm } from "../../plain/lines.ts";
import { isInteractive, warn } from "../../terminal.ts";
import { bookCommand, type Call, type Output, outputOf } from "./book-command.ts";
import {
  DATE,
  needChanges,
  TREATMENT_CHOICES,
  valuesOf,
  withFlags,
  withFlagsFor,
} from "./flags.ts";

function withGiftFlags(command: Command): Command {
  return withFlagsFor(GIFT_FIELDS.all, command)
    .option(...DATE)
    .addOption(new Option("--undated", "a gift with no date").conflicts("date"))
    .addOption(new Option("--anonymous", "a gift from no donor").conflicts("donor"));
}

function giftDetails({ flags, has }: Call): Partial<GiftInput> {
  return { ...only(flags, OPTIONS.gift), date: has("undated") ? null : flags.date };
}

async function editGifts(call: Call): Promise<Output> {
  const { book, flags, has } = call;
  const query = giftQuery(book, valuesOf(call));
  const {
    setFund: fund,
    setDate: date,
    setDeposit: deposit,
    setTaxTreatment: taxTreatment,
  } = flags;
  const changes = { fund, date, deposit, taxTreatment, anonymous: has("setAnonymous") };
  const preview = isInteractive() && !has("yes") && previewChanges(book, query, changes);
  if (preview) {
    warn(preview);
    if (!(await confirm(BOOK.manyQuestion))) throw new Refusal(BOOK.manyDeclined);
  }
  return outputOf(book.editGifts(query, changes));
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
    if (!(await confirm(BOOK.newcomerQuestion))) throw new Refusal(BOOK.notRecorded);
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
        const gift = {
          ...giftDetails(call),
          donor: isAnonymous(donor ?? "") ? null : donor,
          newDonor,
          amount: amount ?? "",
        };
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
        const { donor } = call.flags;
        const isNobody = call.has("anonymous") || isAnonymous(donor);
        const changes = { ...giftDetails(call), donor: isNobody ? null : donor };
        return outputOf(call.book.editGift(call.args[0] ?? "", changes));
      },
    }),
  )
    .option("--donor <donor>", "who gave it")
    .option("--amount <amount>", "how much it was");

  withFlags(
    GIFT_FILTERS,
    bookCommand(donors, {
      usage: "edit-gifts",
      description: "change all the gifts that fit a filter, as one change",
      example: 'edit-gifts --donor "Loose plate" --set-anonymous',
      run: editGifts,
    }),
  )
    .option("--set-fund <fund>", "move them to this fund")
    .option("--set-date <date>", "give them this date")
    .option("--set-deposit <name>", "move them to this deposit")
    .option("--set-tax-treatment <treatment>", TREATMENT_CHOICES)
    .option("--set-anonymous", "make them gifts from no donor")
    .option("--yes", "do not ask first");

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
    run: ({ book, args: [gift = "", amount], flags: { date }, has }) =>
      outputOf(book.refund(gift, { amount, date, returned: has("returned") })),
  })
    .option(...DATE)
    .option("--returned", "the bank returned it unpaid, as a check that bounced");

  bookCommand(donors, {
    usage: "remove-refund <refund>",
    description: "remove a refund that was recorded by mistake",
    example: "remove-refund 1",
    run: ({ book, args: [refund = ""] }) => outputOf(book.removeRefund(refund)),
  });
}
