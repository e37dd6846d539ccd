import type { Field, FieldOption } from "@kermis/core";
import type { Suggestion } from "@kermis/core/book";
import { quote } from "@kermis/core/words";
import { useMemo, useState } from "react";

/** What the text in a field could go on to be, best first. */
export type Complete = (field: Field, text: string) => readonly Suggestion[];

export interface Completion {
  readonly options: readonly FieldOption[];
  /** The one that Enter or Tab takes. */
  readonly lit: FieldOption | undefined;
  step(by: number): void;
}

const MOST_SHOWN = 4;

/** One option is the text as typed, so that a new name never has to become a known one. */
function optionsFor(complete: Complete, field: Field, text: string): FieldOption[] {
  const found = complete(field, text).slice(0, MOST_SHOWN);
  if (found.length === 0 || found.some(({ value }) => value === text)) return [];
  const asTyped = { value: text, label: `${quote(text)}, as typed` };
  if (found[0]?.isLit === false) return [asTyped, ...found];
  const isWhole =
    found[0]?.value.replace(/ \(#\d+\)$/, "").toLowerCase() === text.trim().toLowerCase();
  return isWhole ? found : [...found, asTyped];
}

/** Nothing is offered for a text that has not been typed in. */
export function useCompletion(
  complete: Complete | undefined,
  field: Field | undefined,
  text: string,
): Completion {
  const [stepped, setStepped] = useState({ text, at: 0 });
  const isTyped =
    field !== undefined && !field.options && text.trim() !== "" && text !== field.value;
  const options = useMemo(
    () => (complete && isTyped ? optionsFor(complete, field, text) : []),
    [field?.name, text],
  );
  const at = stepped.text === text ? stepped.at : 0;
  return {
    options,
    lit: options[at],
    step: (by) => setStepped({ text, at: (at + by + options.length) % options.length }),
  };
}
