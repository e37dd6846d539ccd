import type { Field } from "../../base/fields.ts";
import { donorLabel } from "../../book/donors/find.ts";
import { thisYear } from "../../values/date.ts";
import { DATE_FIELDS, pledgeYears, scopeFields, scopeOf } from "../filters/scope.ts";
import { donorField, type FormMaker, filledIn, typedDonor, UNDO_HINT } from "./form.ts";

export const close: FormMaker = (book, _id, _otherId, about) => ({
  title: "Close a period",
  intro: `This records what the period holds today. It forbids nothing, but each later change to it says so. ${UNDO_HINT}`,
  fields: filledIn(
    scopeFields(book).filter(({ name }) => name !== "fund"),
    about,
  ),
  button: "Close the period",
  submit: ({ year, from, to }) => book.closePeriod(scopeOf({ year, from, to })),
});

/** With no donor given, it comes round again for the next card. */
export const pledge: FormMaker = (book, id, _otherId, about) => {
  const fields: Field[] = [
    ...(id ? [] : [donorField("donor", "Donor")]),
    {
      name: "amount",
      label: "Amount",
      value: "",
      kind: "amount",
      hint: "For the whole period. 0 withdraws a pledge.",
    },
    { name: "year", label: "Period", value: `${thisYear()}`, options: pledgeYears(book) },
    {
      name: "fund",
      label: "Fund (optional)",
      value: "",
      kind: "fund",
      hint: "With none, every gift counts.",
    },
    ...DATE_FIELDS,
  ];
  // Under another period or fund it would be a second pledge, so a change is of the amount alone.
  const isChange = Boolean(about?.amount);
  const terms = isChange ? [about?.period, about?.fund].filter(Boolean) : [];
  return {
    title: isChange ? "Change a pledge" : "Record a pledge",
    intro: id ? `From ${[donorLabel(book.donor(id)), ...terms].join(", for ")}.` : undefined,
    fields: filledIn(isChange ? fields.filter(({ name }) => name === "amount") : fields, about),
    button: "Record pledge",
    repeats: id ? undefined : { keeping: ["year", "fund", "from", "to"], submitsFrom: "amount" },
    submit: (values) =>
      book.pledge({
        ...scopeOf((isChange && about) || values),
        donor: id ?? typedDonor(values.donor),
        amount: values.amount ?? "",
      }),
  };
};
