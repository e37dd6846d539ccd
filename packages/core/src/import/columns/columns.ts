import { Refusal } from "../../base/refusal.ts";
import { quote } from "../../base/text.ts";
import type { ImportOptions } from "../options.ts";
import { named } from "./choice.ts";
import { headerKey } from "./headers.ts";
import type { Columns, Role } from "./roles.ts";

/** -1 if there is none. */
export function columnNamed(headers: readonly string[], name: string): number {
  const exact = headers.indexOf(name);
  return exact >= 0 ? exact : headers.map(headerKey).indexOf(headerKey(name));
}

export function chosenColumns(headers: readonly string[], options: ImportOptions): Columns {
  const chosen = Object.entries(options.columns ?? {}).flatMap(([field, name]) => {
    if (name === "") return [[field, []]];
    const column = columnNamed(headers, name);
    if (column >= 0) return [[field, [column]]];
    const funds = name.split("+").map((fund) => columnNamed(headers, fund));
    if (field === "amount" && !funds.includes(-1)) {
      return [
        ["amount", []],
        ["fundAmounts", funds],
      ];
    }
    const known = named(
      headers.map((header) => ({ header })),
      "and",
    );
    throw new Refusal(`There is no column ${quote(name)}. The file has ${known}.`, field);
  });
  return Object.fromEntries(chosen);
}

export function formatColumns(
  wanted: Partial<Record<Role, readonly string[]>>,
  headers: readonly string[],
): Columns {
  const found = Object.entries(wanted).map(([role, names]) => {
    const columns = names.map((name) => columnNamed(headers, name)).filter((at) => at >= 0);
    // An id that fell back on another column would make an old row look new.
    return [
      role,
      ["name", "email", "address", "fee"].includes(role) ? columns : columns.slice(0, 1),
    ];
  });
  return Object.fromEntries(found);
}
