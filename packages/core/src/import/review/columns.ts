import type { Field, Values } from "../../base/fields.ts";
import { capitalized, quote } from "../../base/text.ts";
import type { Guess } from "../guess/recipe.ts";
import { CHOOSABLE } from "../options.ts";
import { type Role, roleInWords, roleOf, useOf } from "../recipe.ts";

// The recipe as the file's own columns, each with a role that can be changed.

export interface ColumnChoice extends Field {
  /** A few of its values, each with what it means where that is not a plain gift. */
  readonly samples: readonly string[];
}

/** In a form's values, for a field that no column has. */
export const NO_COLUMN = "(none)";

const MOST_WORDS = 3;
const OFFERED: readonly Role[] = [...CHOOSABLE.slice(0, -1), "fundAmounts", "ignore"];
/** Any other role moves from the column that had it. */
const OF_SEVERAL: readonly string[] = ["address", "phone", "fee", "fundAmounts", "ignore"];
const MEANINGS: Readonly<Record<string, string>> = {
  awaited: "not come",
  notGift: "no gift",
  inKind: "in kind",
  out: "money out",
  spent: "money out",
  unknown: "unclear",
};

/** A platform's download has dozens of empty columns, which are left out. */
export function columnChoices({ recipe, samples }: Guess): ColumnChoice[] {
  return recipe.headers.flatMap((label, at) => {
    const [role, use] = [roleOf(recipe, at), useOf(recipe, at)];
    const value = OFFERED.find((it) => it === role) ?? (use ? "other" : "ignore");
    const options = [
      ...(value === "other" ? [{ value, label: capitalized(use ?? "") }] : []),
      ...OFFERED.map((it) => ({ value: it, label: capitalized(roleInWords(it)) })),
    ];
    const said = recipe.words
      .filter(({ column }) => column === at)
      .flatMap((it) => Object.entries(it.meanings));
    const words = said.filter(([text]) => text).slice(0, MOST_WORDS);
    const shown = [
      ...(samples[at] ?? []).filter((text) => !words.some(([word]) => word === text)).map(quote),
      ...words.map(([text, meaning]) => `${quote(text)}: ${MEANINGS[meaning] ?? meaning}`),
    ];
    const field = { name: `column${at}`, label, value, options, samples: shown };
    return shown.length > 0 ? { ...field, hint: shown.join(", ") } : [];
  });
}

/** For each role that has gained or lost a column, the headers that it now has. */
export function changedRoles(
  choices: readonly ColumnChoice[],
  typed: Values,
  before: Values,
): Values {
  const roleNow = ({ name, value }: ColumnChoice): string => typed[name] ?? value;
  const changed = choices.filter((it) => roleNow(it) !== it.value);
  const ignored = before.ignore?.split("+") ?? [];
  const headersOf = (role: string): string => {
    const isKept = (it: ColumnChoice): boolean =>
      role === "ignore" ? ignored.includes(it.label) : OF_SEVERAL.includes(role);
    const having = choices.filter((it) => roleNow(it) === role);
    const wanted = having.filter((it) => changed.includes(it) || isKept(it));
    return wanted.map(({ label }) => label).join("+");
  };
  const roles = new Set(changed.flatMap((it) => [it.value, roleNow(it)]));
  const values = Object.fromEntries([...roles].map((role) => [role, headersOf(role) || NO_COLUMN]));
  // To the options, several columns of amounts are one answer.
  const { fundAmounts, ...others } = values;
  const isEach =
    fundAmounts && fundAmounts !== NO_COLUMN && (others.amount ?? NO_COLUMN) === NO_COLUMN;
  return isEach ? { ...others, amount: fundAmounts } : others;
}
