import type { SqlValue } from "./sqlite.ts";

/** What follows WHERE, with the values for its question marks. */
export class Conditions {
  readonly values: SqlValue[] = [];
  readonly #parts = ["1"];

  add(condition: string, ...values: SqlValue[]): this {
    this.#parts.push(`(${condition})`);
    this.values.push(...values);
    return this;
  }

  toString(): string {
    return this.#parts.join(" AND ");
  }
}
