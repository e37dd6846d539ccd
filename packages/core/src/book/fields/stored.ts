import type { Field } from "../../base/fields.ts";
import { printable, quote } from "../../base/text.ts";
import { plainAmount } from "../../values/money.ts";

type FieldValue = string | number | null;

/** One detail of a gift, a donor or the settings. Its form field, flag, SQL and CSV follow. */
export interface Description extends Pick<Field, "label" | "hint" | "kind" | "options" | "extra"> {
  readonly column: string;
  /** In a record, if that is not its name. */
  readonly key?: string;
  /** In an export, if that is not its label. */
  readonly header?: string;
  /** What it is, in a few words, for a command's help. */
  readonly about: string;
  /** From text as typed, or null for none. `name` is for the refusal. */
  read(text: string, name: string, currency: string): FieldValue;
}

const LONGEST_BARE = 120;

type Descriptions = Readonly<Record<string, Description>>;
type Amount = { readonly kind: "amount" };

type KeyOf<Name extends string, Field> = Field extends { readonly key: infer Key extends string }
  ? Key
  : Field extends Amount
    ? `${Name}Cents`
    : Name;

export interface StoredField extends Description {
  /** In an input and a form, as in "benefit". */
  readonly name: string;
  /** In a record, where an amount is whole cents, as in "benefitCents". */
  readonly key: string;
}

/** The fields as an input has them. An empty text means none. */
export type Typed<Fields> = { readonly [Name in keyof Fields]?: string };

/** The fields as a record has them. */
export type Stored<Fields extends Descriptions> = {
  readonly [Name in keyof Fields & string as KeyOf<Name, Fields[Name]>]: Fields[Name] extends Amount
    ? number
    : ReturnType<Fields[Name]["read"]>;
};

export function storedValue({ key }: StoredField, record: object): FieldValue {
  const value = (record as Readonly<Record<string, FieldValue | undefined>>)[key];
  return value === 0 ? null : (value ?? null);
}

/** What someone would type to get the record's value. */
export function typedValue(field: StoredField, record: object): string {
  const value = storedValue(field, record) ?? "";
  return field.kind === "amount" && value ? plainAmount(Number(value)) : String(value);
}

export class StoredFields<Fields extends Descriptions> {
  readonly all: readonly StoredField[];
  readonly columns: readonly string[];
  /** For a SELECT that gives records. */
  readonly selection: string;
  readonly #fields: Fields;

  constructor(fields: Fields) {
    this.#fields = fields;
    this.all = Object.entries(fields).map(([name, field]) => {
      return { name, key: field.kind === "amount" ? `${name}Cents` : name, ...field };
    });
    this.columns = this.all.map(({ column }) => column);
    this.selection = this.all
      .map(
        ({ column, key, kind }) =>
          `${kind === "amount" ? `ifnull(${column}, 0)` : column} AS "${key}"`,
      )
      .join(", ");
  }

  /** What the input leaves out stays as it was `before`. */
  read(input: Typed<Fields>, before: object = {}, currency = "USD"): Stored<Fields> {
    const values = this.all.map((field) => {
      const text = input[field.name] ?? typedValue(field, before);
      // What is stored already is not judged again.
      const kept = text === typedValue(field, before) ? storedValue(field, before) : null;
      return [field.key, kept ?? field.read(text, field.name, currency)];
    });
    return Object.fromEntries(values);
  }

  /** One field by itself, as from a cell of a file. */
  readOne<Name extends keyof Fields & string>(
    name: Name,
    text: string,
    currency = "USD",
  ): ReturnType<Fields[Name]["read"]> {
    return this.#fields[name]?.read(text, name, currency) as ReturnType<Fields[Name]["read"]>;
  }

  /** In the order of `columns`. */
  values(record: Partial<Stored<Fields>>): FieldValue[] {
    return this.all.map((field) => storedValue(field, record));
  }

  row(record: Stored<Fields>): Record<string, FieldValue> {
    return Object.fromEntries(this.all.map((field) => [field.column, storedValue(field, record)]));
  }

  changed(before: Partial<Stored<Fields>>, after: Partial<Stored<Fields>>): StoredField[] {
    return this.all.filter((field) => storedValue(field, before) !== storedValue(field, after));
  }
}

/** As in "fund (was Roof)". */
export function withFormerValue(change: string, before: string): string {
  const oneLine = printable(before);
  return `${change} (was ${(oneLine.length > LONGEST_BARE ? quote(before) : oneLine) || "empty"})`;
}
