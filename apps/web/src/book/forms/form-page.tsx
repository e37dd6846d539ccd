import type { Values } from "@kermis/core";
import { type BookForm, dateOrderQuestion } from "@kermis/core/book";
import { type ReactNode, useContext } from "react";
import { bookPageOf, newToken } from "../../http.ts";
import { Fields, Hidden, ProblemSummary } from "../../pages/form.tsx";
import { VisitContext } from "../../visit.ts";
import { Frame } from "../frame.tsx";
import { Records } from "../parts.tsx";
import type { PageProps } from "../showing.tsx";
import { Suggestions } from "./suggestions.tsx";

export interface FormProps extends PageProps {
  readonly form: BookForm;
  /** What was sent, if the form has come back. */
  readonly values?: Values;
}

interface ChangeFormProps extends FormProps {
  readonly className: string;
  /** The field to start in. */
  readonly focus?: string;
}

/** Draws any of core's forms, with the questions that what was sent has raised. */
export function ChangeForm(props: ChangeFormProps): ReactNode {
  const { book, form, path, asked, problem, className } = props;
  const { keptForm, stamp } = useContext(VisitContext);
  const values = props.values ?? keptForm;
  const questions = props.values
    ? [...dateOrderQuestion(book, props.values), ...(form.followUp?.(props.values) ?? [])]
    : [];
  const question = questions.find(({ name }) => name === problem?.field);
  // The problem asks the question, so its hint would say it twice.
  const asking = questions.map((field) => (field === question ? { ...field, hint: "" } : field));
  const fields = [...form.fields, ...asking];
  const focus = problem ? question?.name : props.focus;
  // Only what differs from this is changed, so a form left open cannot put back old values.
  const first = Object.fromEntries(form.fields.map(({ name, value }) => [name, value]));
  const shown = values?.shown ?? JSON.stringify(first);
  const back = bookPageOf(asked.back);
  return (
    <>
      {!question && <ProblemSummary problem={problem} fields={fields} />}
      <form className={className} method="post" action={path} autoComplete="off">
        {form.intro && <p>{form.intro}</p>}
        <Hidden values={{ token: newToken(), shown, mark: stamp }} />
        <Fields {...{ fields, values, problem, focus }} />
        <Suggestions book={book} fields={fields} />
        <button type="submit">{form.button}</button>
        {back && (
          <a className="cancel" href={back}>
            Cancel
          </a>
        )}
      </form>
    </>
  );
}

export function FormPage(props: FormProps): ReactNode {
  const { form, path, problem, outcome } = props;
  const loop = form.repeats && path;
  return (
    <Frame title={form.title} tab={path} {...{ problem, outcome, loop }}>
      {form.comparison && <Records table={form.comparison} />}
      <ChangeForm {...props} className="card narrow" focus={loop && form.fields[0]?.name} />
    </Frame>
  );
}
