import { type Field, Refusal, type Values } from "@kermis/core";
import {
  type Book,
  BookFault,
  describeScope,
  filledIn,
  type Page,
  scopeOf,
} from "@kermis/core/book";
import type { ReactNode } from "react";
import { useNavigation } from "../context.ts";
import { turned } from "../cursor.ts";
import type { Binding } from "../keyboard.tsx";
import { action, FormOfBook } from "./actions.tsx";

interface FilterKeys {
  /** By field, the key that turns to its next choice. */
  readonly turning?: Readonly<Record<string, string>>;
  /** For the form that has the other fields. */
  readonly form: readonly [key: string, label: string];
}

const USUAL: FilterKeys = { form: ["f", "filter and sort"] };
const BY_PAGE: Readonly<Record<string, FilterKeys>> = {
  "": { form: ["f", "period and fund"] },
  donors: { turning: { sort: "s", rating: "f", lapsed: "l" }, form: ["p", "period"] },
  deposits: { form: ["p", "period"] },
};

interface FilterProps {
  readonly book: Book;
  readonly page: Page;
  readonly fields: readonly Field[];
  readonly values: Values;
  onChange(changes: Values): void;
}

function FilterForm({ book, page, fields, values, onChange }: FilterProps): ReactNode {
  const { back } = useNavigation();
  function submit(chosen: Values): void {
    // A date that is none is refused here, at its field.
    describeScope(book, scopeOf(chosen));
    onChange(chosen);
    back();
  }
  const all = filledIn(fields, values).map((field) => ({ ...field, extra: false }));
  return <FormOfBook book={book} title={page.title} fields={all} button="Show" onSubmit={submit} />;
}

/** A page that has no rows to move through goes year by year with the arrows. */
export function filterKeys(
  props: FilterProps,
  open: (screen: ReactNode) => void,
  hasRows: boolean,
): Binding[] {
  const { page, fields, values, onChange } = props;
  const { turning = {}, form } = (page.filters && BY_PAGE[page.path]) ?? USUAL;
  const years = hasRows ? undefined : fields.find(({ name }) => name === "year")?.options;
  const turn = (key: string): void =>
    onChange({ year: turned(years ?? [], values.year, key), from: "", to: "" });
  const isInForm = ({ name }: Field): boolean => name !== "search" && !turning[name];
  // Read anew, since another program may have added a fund since the page was drawn.
  const ask = (): void =>
    open(
      <FilterForm
        {...props}
        fields={page.filters?.fields(props.book, values).filter(isInForm) ?? []}
      />,
    );
  return [
    ...(years
      ? [{ keys: ["left", "right"], hint: ["←→", "year by year"] as const, run: turn }]
      : []),
    ...Object.entries(turning).map(([name, key]) => {
      const options = fields.find((field) => field.name === name)?.options ?? [];
      return action(key, name, () => onChange({ [name]: turned(options, values[name]) }));
    }),
    ...(fields.some(isInForm) ? [action(...form, ask)] : []),
  ];
}

/** Drops a filter that no longer holds: a fund that an undo took, or lapsing in no period. */
export function withFitting<Shown>(
  values: Values,
  show: (values: Values) => Shown,
): [Values, Shown] {
  try {
    return [values, show(values)];
  } catch (error) {
    const isOfFilter = error instanceof Refusal && !(error instanceof BookFault);
    const name = isOfFilter && error.field === "fund" ? "fund" : "lapsed";
    if (!isOfFilter || !values[name]) throw error;
    return withFitting({ ...values, [name]: "" }, show);
  }
}
