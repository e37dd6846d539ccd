import type { GiftQuery } from "@kermis/core/book";
import { flagOf, giftFilter, type StoredField, TREATMENTS } from "@kermis/core/internal/book";
import { type Command, Option } from "commander";
import type { Call } from "./book-command.ts";

export const DATE = ["--date <date>", 'such as 2026-12-20 or "Dec 20"'] as const;
export const TREATMENT_CHOICES = TREATMENTS.join(", ");
export const FORCE = ["--force", "replace whatever file is there"] as const;
export const LIMIT = ["--limit <n>", "show at most this many"] as const;

/** Each flag has its field's name, so the flags can be handed to the book as they are. */
export function withFlagsFor(fields: readonly StoredField[], command: Command): Command {
  for (const { name, kind, about } of fields) {
    command.option(`${flagOf(name)} <${kind === "amount" ? "amount" : "text"}>`, about);
  }
  return command;
}

/** These too have the names of the book's `Scope`. */
export function withPeriodFlags(command: Command): Command {
  const dates = ["from", "to"];
  return command
    .addOption(new Option("--year <year>", "a calendar year").conflicts(["fiscalYear", ...dates]))
    .addOption(
      new Option("--fiscal-year <year>", "the fiscal year that ends in this one").conflicts(dates),
    )
    .option("--from <date>", "from this day on")
    .option("--to <date>", "up to and including this day");
}

export function withScopeFlags(command: Command): Command {
  return withPeriodFlags(command).option("--fund <fund>", "only this fund");
}

export function withGiftFilters(command: Command): Command {
  return withScopeFlags(command)
    .addOption(choice("--method <method>", "only this method", giftFilter.METHOD_OPTIONS))
    .option("--deposit <name>", "only this deposit")
    .option("--search <text>", "part of a name or a note, a check number or an amount")
    .option("--donor <donor>", "only this donor's")
    .addOption(new Option("--anonymous", "only those from no donor").conflicts("donor"));
}

export function giftQueryOf({ book, flags, has }: Call): GiftQuery {
  const donorId = flags.donor === undefined ? undefined : book.donor(flags.donor).id;
  return { ...flags, donorId: has("anonymous") ? null : donorId };
}

export function choice(
  flag: string,
  description: string,
  options: readonly { value: string }[],
): Option {
  const values = options.map(({ value }) => value).filter(Boolean);
  return new Option(flag, `${description}: ${values.join(", ")}`);
}

/** Refuses a correction that names nothing to correct. */
export function needChanges({ flags, command }: Call): void {
  if (Object.keys(flags).every((flag) => flag === "json")) {
    command.error("error: say what to change, with one of this command's options.");
  }
}
