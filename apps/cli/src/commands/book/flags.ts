import { flagOf, type Values } from "@kermis/core";
import { type Filters, type StoredField, TREATMENTS } from "@kermis/core/book";
import { type Command, Option } from "commander";
import type { Call } from "./book-command.ts";

export const DATE = ["--date <date>", 'such as 2026-12-20 or "Dec 20"'] as const;
export const TREATMENT_CHOICES = TREATMENTS.join(", ");
export const FORCE = ["--force", "replace whatever file is there"] as const;

/** Each flag has its field's name, so the flags can be handed to the book as they are. */
export function withFlagsFor(fields: readonly StoredField[], command: Command): Command {
  for (const { name, kind, about } of fields) {
    command.option(`${flagOf(name)} <${kind === "amount" ? "amount" : "text"}>`, about);
  }
  return command;
}

export function withFlags(filters: Filters | undefined, command: Command): Command {
  for (const [usage, about, conflicts = []] of filters?.flags ?? [])
    command.addOption(new Option(usage, about).conflicts(conflicts));
  return command;
}

/** As a form would send them: a flag that takes no value is "yes", and its opposite "no". */
export function valuesOf({ command }: Call): Values {
  const words = new Map<unknown, string>().set(true, "yes").set(false, "no");
  return Object.fromEntries(
    Object.entries(command.opts()).map(([name, it]) => [name, words.get(it) ?? it]),
  );
}

/** Refuses a correction that names nothing to correct. */
export function needChanges({ flags, command }: Call): void {
  if (Object.keys(flags).every((flag) => flag === "json")) {
    command.error("error: say what to change, with one of this command's options.");
  }
}
