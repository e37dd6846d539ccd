import type { Field, Values } from "@kermis/core";
import type { ReactNode } from "react";
import { Fields, Hidden, type Problem, ProblemSummary } from "../pages/form.tsx";

interface FilteredProps {
  readonly action: string;
  readonly fields: readonly Field[];
  readonly asked: Values;
  /** Filters that have no field, and stay as they are. */
  readonly fixed?: Values;
  readonly problem?: Problem;
  /** What was found. It is not drawn, and so reads nothing, while a filter is at fault. */
  readonly children: ReactNode;
}

/** A link may ask for what the list of choices leaves out, such as an old deposit. */
function offering(field: Field, asked: Values): Field {
  const value = asked[field.name];
  if (!value || !field.options || field.options.some((option) => option.value === value))
    return field;
  return { ...field, options: [...field.options, { value, label: value }] };
}

/** Filters above their results, which the script replaces as the filters change. */
export function Filtered({
  action,
  fields,
  asked,
  fixed = {},
  problem,
  children,
}: FilteredProps): ReactNode {
  return (
    <>
      <form id="filters" className="filters" action={action}>
        <Hidden values={fixed} />
        <Fields
          fields={fields.map((field) => offering(field, asked))}
          values={asked}
          more="More filters"
        />
        <button type="submit" className="plain">
          {fields.some(({ name }) => name === "search") ? "Search" : "Show"}
        </button>
      </form>
      <div id="results">
        {problem ? <ProblemSummary problem={problem} fields={fields} /> : children}
      </div>
    </>
  );
}
