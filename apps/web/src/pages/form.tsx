import type { Field, Refusal, Values } from "@kermis/core";
import type { ReactNode } from "react";

export interface Problem {
  readonly message: string;
  readonly field?: string;
  /** Buttons that would get past it. */
  readonly offer?: ReactNode;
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
  /** The field to start in. */
  readonly focus?: string;
  /** What the extra fields are folded under. */
  readonly more?: string;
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
      {problem.offer}
    </div>
  );
}

interface ControlProps {
  readonly field: Field;
  readonly value: string;
  readonly error?: string;
  readonly hasFocus: boolean;
}

function Control({ field, value, error, hasFocus }: ControlProps): ReactNode {
  const { name, hint, options, kind } = field;
  const notes = [hint && `${name}-hint`, error && `${name}-error`].filter(Boolean).join(" ");
  const shared = {
    id: name,
    name,
    defaultValue: value,
    autoFocus: hasFocus,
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

/** Draws any list of fields from core. The extra ones are folded away, unless one is in use. */
export function Fields({
  fields,
  values = {},
  problem,
  focus,
  more = "More",
}: FieldsProps): ReactNode {
  const shownIn = ({ name, value }: Field): string => values[name] ?? value;

  function draw(field: Field): ReactNode {
    const { name, label, hint } = field;
    const error = problem?.field === name ? problem.message : undefined;
    return (
      <div key={name} className="field">
        <label htmlFor={name}>{label}</label>
        {hint && <small id={`${name}-hint`}>{hint}</small>}
        {error && <strong id={`${name}-error`}>{error}</strong>}
        <Control field={field} value={shownIn(field)} error={error} hasFocus={name === focus} />
      </div>
    );
  }

  function isInUse(field: Field): boolean {
    const unused = field.options?.[0]?.value ?? "";
    return shownIn(field) !== unused || field.name === problem?.field;
  }

  const extras = fields.filter(({ extra }) => extra);
  return (
    <>
      {fields.filter(({ extra }) => !extra).map(draw)}
      {extras.length > 0 && (
        <details className="more" open={extras.some(isInUse)}>
          <summary>{more}</summary>
          <div>{extras.map(draw)}</div>
        </details>
      )}
    </>
  );
}
