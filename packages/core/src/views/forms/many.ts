import { type Field, only } from "../../base/fields.ts";
import { storeOf } from "../../book/book.ts";
import { TREATMENT_OPTIONS } from "../../book/fields/treatment.ts";
import { Funds } from "../../book/funds/find.ts";
import { findDeposit } from "../../book/gifts/deposits.ts";
import { checkFiltered } from "../../book/gifts/many.ts";
import { OPTIONS } from "../../book/options.ts";
import { describeGifts, giftQuery, giftsInAll } from "../filters/gifts.ts";
import { BOOK } from "../words.ts";
import { asTyped } from "./deposit.ts";
import { type FormMaker, typedOver, UNDO_HINT } from "./form.ts";

// Changes to many gifts at once: those of a fund, of a deposit, or of a filtered list.

const LEAVE = { value: "", label: "Leave as it is" };
const AS_FUND = "fund";

export const renameFund: FormMaker = (book, _id, _otherId, { fund = "" } = {}) => ({
  title: "Rename a fund",
  intro: `${BOOK.fundsIntro} ${UNDO_HINT}`,
  fields: [
    { name: "fund", label: "Fund", value: fund, kind: "fund" },
    { name: "name", label: "New name", value: "", kind: "fund" },
  ],
  button: "Rename fund",
  submit: (values) => book.renameFund(values.fund ?? "", values.name ?? ""),
});

export const editFund: FormMaker = (book, _id, _otherId, about = {}) => {
  const { fund, taxTreatment: value } = storeOf(book).read((sql) =>
    new Funds(sql).find(about.fund ?? ""),
  );
  return {
    title: `Tax treatment of ${fund}`,
    intro:
      "It holds for each gift to this fund that has no treatment of its own, in past years too. Raffle tickets, fees and purchases are not deductible.",
    fields: [{ name: "taxTreatment", label: "Tax treatment", value, options: TREATMENT_OPTIONS }],
    button: "Save changes",
    submit: ({ taxTreatment = "" }) => book.editFund(fund, { taxTreatment }),
  };
};

export const editDeposit: FormMaker = (book, _id, _otherId, about = {}) => {
  const { name, date, fund, expect } = asTyped(
    storeOf(book).read((sql) => findDeposit(sql, about.name ?? "", Number(about.depositId) || 0)),
  );
  const options = [
    { value: "", label: "Keep their own dates" },
    { value: "yes", label: "Give them the deposit's date" },
  ];
  const hint =
    "A mailed check is given on the day that it was mailed, which may be before its deposit.";
  return {
    title: "Change the deposit",
    fields: [
      { name: "date", label: "Date", value: date },
      { name: "giftsToo", label: "Its gifts", value: "", options, hint },
      { name: "expect", label: "Expected total (optional)", value: expect, kind: "amount" },
      { name: "name", label: "Name", value: name },
      {
        name: "fund",
        label: "Fund (optional)",
        value: fund,
        kind: "fund",
        hint: "For the gifts that are still to be entered.",
      },
    ],
    button: "Save changes",
    submit: (values, shown) =>
      book.editDeposit(name, {
        ...only(typedOver(values, shown), OPTIONS.deposit),
        giftsToo: values.giftsToo === "yes",
      }),
  };
};

const NEW_VALUES: readonly Field[] = [
  { name: "fund", label: "New fund", value: "", kind: "fund" },
  { name: "date", label: "New date", value: "" },
  { name: "deposit", label: "New deposit", value: "" },
  {
    name: "taxTreatment",
    label: "Tax treatment",
    value: "",
    options: [LEAVE, { value: AS_FUND, label: "As their fund" }, ...TREATMENT_OPTIONS],
  },
  {
    name: "anonymous",
    label: "Donor",
    value: "",
    options: [LEAVE, { value: "yes", label: "Make them anonymous" }],
  },
];

export const editGifts: FormMaker = (book, _id, _otherId, about = {}) => {
  const query = giftQuery(book, about);
  storeOf(book).read((sql) => checkFiltered(sql, query));
  const which = `${giftsInAll(book, query).text} (${describeGifts(book, query)})`;
  return {
    title: "Change these gifts",
    intro: `This changes ${which}. What you leave empty stays as it is. ${UNDO_HINT}`,
    fields: NEW_VALUES,
    button: "Change them all",
    submit(values) {
      const [fund, date, deposit, treatment, anonymous] = NEW_VALUES.map(
        ({ name }) => values[name]?.trim() || undefined,
      );
      const taxTreatment = treatment === AS_FUND ? "" : treatment;
      return book.editGifts(query, {
        fund,
        date,
        deposit,
        taxTreatment,
        anonymous: anonymous === "yes",
      });
    },
  };
};
