import type { Field, Refusal, Values } from "@kermis/core";
import type { ReactNode } from "react";

export interface Problem {
  readonly message: string;
  readonly field?: string;
}

/** Its reason alone, since its message may go on to name a command's flags. */
export function problemOf({ reason, field }: Refusal): Problem {
  return { message: reason, field };
}

interface FieldsProps {
  readonly fields: readonly Field[];
  /** What was typed, to be shown in place of each field's first value. */
  readonly values?: Values;
  readonly problem?: Problem;
}

const KEYBOARDS = { number: "numeric", amount: "decimal", email: "email" } as const;

/** Stands above the form, takes the focus, and leads to the field at fault. */
export function ProblemSummary({ problem, fields = [] }: Partial<FieldsProps>): ReactNode {
  if (!problem) return null;
  const hasField = fields.some(({ name }) => name === problem.field);
  return (
    // biome-ignore lint/a11y/noAutofocus: with no script, this is what gets the error read out
    <div className="notice problem" role="alert" tabIndex={-1} autoFocus>
      <strong>There is a problem</strong>
      <p>{hasField ? <a href={`#${problem.field}`}>{problem.message}</a> : problem.message}</p>
    </div>
  );
}

function Control({
  field,
  value,
  error,
}: {
  field: Field;
  value: string;
  error?: string;
}): ReactNode {
  const { name, hint, options, kind } = field;
  const notes = [hint && `${name}-hint`, error && `${name}-error`].filter(Boolean).join(" ");
  const shared = {
    id: name,
    name,
    defaultValue: value,
    "aria-invalid": error ? true : undefined,
    "aria-describedby": notes || undefined,
  };
  if (options) {
    return (
      <select {...shared}>
        {options.map((option) => (
          <option key={option.value} value={option.value}>
            {option.label}
          </option>
        ))}
      </select>
    );
  }
  if (kind === "paragraph") return <textarea {...shared} rows={3} />;
  if (kind === "file") return <input {...shared} type="file" defaultValue={undefined} />;
  if (kind === "donor" || kind === "fund")
    return <input {...shared} list={`${kind}s`} autoComplete="off" />;
  // Plain text fields leave every rule to core, and keep what was typed as it was typed.
  return <input {...shared} inputMode={kind && KEYBOARDS[kind]} autoComplete="off" />;
}

export function Hidden({ values }: { values: Values }): ReactNode {
  return Object.entries(values).map(
    ([name, value]) =>
      value !== undefined && <input key={name} type="hidden" name={name} value={value} />,
  );
}

/** Draws any list of fields from core. */
export function Fields({ fields, values = {}, problem }: FieldsProps): ReactNode {
  return fields.map((field) => {
    const { name, label, hint } = field;
    const error = problem?.field === name ? problem.message : undefined;
    return (
      <div key={name} className="field">
        <label htmlFor={name}>{label}</label>
        {hint && <small id={`${name}-hint`}>{hint}</small>}
        {error && <strong id={`${name}-error`}>{error}</strong>}
        <Control field={field} value={values[name] ?? field.value} error={error} />
      </div>
    );
  });
}
