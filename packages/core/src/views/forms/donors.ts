import { type Field, only, type Values } from "../../base/fields.ts";
import { Refusal } from "../../base/refusal.ts";
import { counted, listed } from "../../base/text.ts";
import { type Book, storeOf } from "../../book/book.ts";
import { donorLabel } from "../../book/donors/find.ts";
import { clashesOf, giftsInBoth, twoDonors } from "../../book/donors/merge.ts";
import { DONOR_FIELDS } from "../../book/fields/donor.ts";
import { OPTIONS } from "../../book/options.ts";
import type { DonorInput, DonorRecord } from "../../book/types.ts";
import { formatMoney } from "../../values/money.ts";
import { comparisonTable } from "../tables.ts";
import {
  donorField,
  type FormMaker,
  formFields,
  typedDonor,
  typedOver,
  UNDO_HINT,
} from "./form.ts";
import { isAnonymous } from "./newcomer.ts";

function donorFields(donor?: DonorRecord): Field[] {
  return [
    { name: "name", label: "Name", value: donor?.name ?? "" },
    {
      name: "kind",
      label: "Kind",
      value: donor?.organization ? "organization" : "person",
      options: [
        { value: "person", label: "Person" },
        { value: "organization", label: "Organization" },
      ],
    },
    ...formFields(DONOR_FIELDS.all, donor),
  ];
}

function donorInput({ kind, ...details }: Values): Partial<DonorInput> {
  if (isAnonymous(details.name)) {
    throw new Refusal(
      '"Anonymous" means no donor. Type that word as the donor of a gift, or give a name here.',
      "name",
    );
  }
  return {
    ...only(details, OPTIONS.donor),
    organization: kind === undefined ? undefined : kind === "organization",
  };
}

export const add: FormMaker = (book) => ({
  title: "Add a donor",
  fields: donorFields(),
  button: "Add donor",
  submit: (values) => book.addDonor({ name: "", ...donorInput(values) }),
});

export const edit: FormMaker = (book, id = 0) => ({
  title: "Edit donor",
  fields: donorFields(book.donor(id)),
  button: "Save changes",
  submit: (values, shown) => book.editDonor(id, donorInput(typedOver(values, shown))),
});

export const remove: FormMaker = (book, id = 0) => {
  const donor = book.donor(id);
  const gifts = counted(book.gifts({ donorId: id, limit: 1 }).count, "gift");
  const worth = formatMoney(donor.totalCents, book.settings().currency);
  return {
    title: "Remove donor",
    intro: `This removes ${donorLabel(donor)}, with ${gifts} worth ${worth}. ${UNDO_HINT}`,
    fields: [],
    button: "Remove donor",
    submit: () => book.removeDonor(id),
  };
};

type Two = [keep: DonorRecord, other: DonorRecord];

function donorsIn(book: Book, { keep, other }: Values): Two {
  return storeOf(book).read((sql) => twoDonors(sql, typedDonor(keep), typedDonor(other)));
}

/** An answer is a donor's id, so one that was given for other donors does not count. */
function choicesBetween([keep, other]: Two): Field[] {
  return clashesOf(keep, other).map((clash) => ({
    name: `take-${clash.name}`,
    label: `${clash.label} to keep`,
    value: `${keep.id}`,
    options: [
      { value: `${keep.id}`, label: clash.kept.replaceAll("\n", ", ") },
      { value: `${other.id}`, label: clash.other.replaceAll("\n", ", ") },
    ],
  }));
}

/** Naming the donor to keep has already chosen the name. Any other clash needs a word. */
function askAbout(book: Book, donors: Two, values: Values): void {
  const open = choicesBetween(donors).filter(({ name, options }) => {
    return name !== "take-name" && !options?.some(({ value }) => value === values[name]);
  });
  if (open.length === 0) return;
  const details = listed(
    open.map(({ name }) => name.replace("take-", "")),
    "and",
  );
  const warnings = storeOf(book).read((sql) => giftsInBoth(sql, ...donors));
  const question = `They differ in their ${details}. Choose which to keep: the other goes into the note.`;
  throw new Refusal([question, ...warnings].join(" "), open[0]?.name);
}

export const merge: FormMaker = (book, id, otherId) => {
  const [keep, other] = [id, otherId].map((given) => (given ? book.donor(given) : undefined));
  const both = keep && other && keep.id !== other.id ? ([keep, other] satisfies Two) : undefined;
  const warnings = both ? storeOf(book).read((sql) => giftsInBoth(sql, ...both)) : [];
  const choices = both ? choicesBetween(both) : [];
  return {
    title: "Merge two donors",
    intro: [`Every gift goes to the donor you keep. ${UNDO_HINT}`, ...warnings].join(" "),
    comparison: both && comparisonTable(both, book.settings().currency),
    fields: [
      donorField("keep", "Donor to keep", keep),
      donorField("other", "Donor to merge in", other),
      ...choices,
    ],
    button: "Merge donors",
    followUp(values) {
      try {
        return choicesBetween(donorsIn(book, values)).filter(
          ({ name }) => !choices.some((choice) => choice.name === name),
        );
      } catch (error) {
        if (error instanceof Refusal) return [];
        throw error;
      }
    },
    submit(values) {
      const donors = donorsIn(book, values);
      const [{ id: keepId }, { id: mergedId }] = donors;
      if (both && [keepId, mergedId].some((given) => given !== id && given !== otherId)) {
        throw new Refusal(
          "These are other donors than the two that are compared. Start the merge from the donor to keep.",
          "keep",
        );
      }
      askAbout(book, donors, values);
      const take = clashesOf(...donors)
        .map(({ name }) => name)
        .filter((name) => values[`take-${name}`] === `${mergedId}`);
      return book.merge(keepId, mergedId, { take });
    },
  };
};

export const distinct: FormMaker = (book, id = 0, otherId = 0) => ({
  title: "These are two donors",
  intro: `They will not be suggested as duplicates again. ${UNDO_HINT}`,
  comparison: comparisonTable([book.donor(id), book.donor(otherId)], book.settings().currency),
  fields: [],
  button: "Keep them apart",
  submit: () => book.markDistinct(id, otherId),
});
