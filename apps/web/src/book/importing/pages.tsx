import type { Values } from "@kermis/core";
import {
  type ColumnChoice,
  cellFields,
  faultOf,
  REVIEW,
  type ReviewStep,
  type ShownRow,
  type ShownSheet,
  type SourceQuestion,
} from "@kermis/core/exchange";
import { BOOK, SITE } from "@kermis/core/words";
import type { ReactNode } from "react";
import { withQuery } from "../../http.ts";
import { Fields, Hidden, type Problem, ProblemSummary } from "../../pages/form.tsx";
import { Frame } from "../frame.tsx";
import { Facts } from "../parts.tsx";
import { Matters, SheetRows } from "./rows.tsx";
import type { Upload } from "./uploads.ts";

const TAB = "/book/import";

export function UploadPage({ problem }: { problem?: Problem }): ReactNode {
  const fields = [{ name: "file", label: "File", value: "", kind: "file" as const }];
  return (
    <Frame
      title="Import"
      tab={TAB}
      actions={[["/book/sources", "Imported files"]]}
      problem={problem}
    >
      <ProblemSummary problem={problem} fields={fields} />
      <form className="card narrow" method="post" action={TAB} encType="multipart/form-data">
        <p>{BOOK.importIntro}</p>
        <Fields fields={fields} problem={problem} />
        <button type="submit">Preview</button>
      </form>
    </Frame>
  );
}

export function ProgressPage({ upload }: { upload: Upload }): ReactNode {
  return (
    <Frame title={`Import ${upload.request.fileName}`} tab={TAB}>
      <div className="card narrow" role="status">
        <p>{upload.progress}</p>
        <progress aria-label={upload.progress} />
        <p className="quiet">{SITE.working}</p>
      </div>
    </Frame>
  );
}

interface PreviewProps {
  readonly upload: Upload;
  readonly step: ReviewStep;
  readonly rows: readonly ShownRow[];
  readonly asked: Values;
}

function Questions({ step: { fields, questions = [] } }: { step: ReviewStep }): ReactNode {
  return (
    <div className="card">
      {questions.map((question) => (
        <Fields
          key={question.field}
          fields={fields.filter(({ name }) => name === question.field)}
          problem={question}
        />
      ))}
      <button type="submit">Preview</button>
    </div>
  );
}

function WhatIsIt({ text, answers }: SourceQuestion): ReactNode {
  return (
    <section>
      <p className="notice caution">{text}</p>
      <div className="grid">
        {answers.map(({ as, label, effect, rows }) => (
          <div key={as} className="card answer">
            <button type="submit" name="answer" value={as}>
              {label}
            </button>
            <p>{effect}</p>
            <ul className="quiet">
              {[...new Set(rows)].map((row) => (
                <li key={row}>{row}</li>
              ))}
            </ul>
          </div>
        ))}
      </div>
      <p>
        <a href="/book">{REVIEW.cancel}</a>
      </p>
    </section>
  );
}

function Summary({ step: { preview, sheet, problem } }: { step: ReviewStep }): ReactNode {
  if (!preview || !sheet) return null;
  return (
    <div className="card">
      <p>{sheet.question ? REVIEW.asFirstAnswer : BOOK.previewOnly}</p>
      <div className="grid">
        <Facts facts={preview.facts} />
        {sheet.notices.length > 0 && (
          <section>
            <h2>{REVIEW.notices}</h2>
            <ul>
              {sheet.notices.map((notice) => (
                <li key={notice}>{notice}</li>
              ))}
            </ul>
          </section>
        )}
      </div>
      {!problem && (
        <button type="submit" name="commit" value="yes">
          Import
        </button>
      )}
    </div>
  );
}

/** The file's own columns, side by side as in a spreadsheet. */
function Columns({ columns }: { columns: readonly ColumnChoice[] }): ReactNode {
  return (
    <section className="card">
      <h2>{REVIEW.columns}</h2>
      <div className="columns">
        {columns.map(({ samples, ...field }) => (
          <div key={field.name} className={field.value === "ignore" ? "quiet" : undefined}>
            <Fields fields={[{ ...field, hint: undefined }]} />
            {samples.map((sample) => (
              <div key={sample}>{sample}</div>
            ))}
          </div>
        ))}
      </div>
      <button type="submit" className="plain">
        Preview again
      </button>
    </section>
  );
}

export function PreviewPage({ upload, step, rows, asked }: PreviewProps): ReactNode {
  const { fields, sheet, problem, previewId, questions = [] } = step;
  const path = `${TAB}/${upload.id}`;
  const summary = questions.length > 1 ? { ...problem, message: REVIEW.questions } : problem;
  const others = fields.filter(({ name }) => !questions.some(({ field }) => field === name));
  return (
    <Frame title={`Import ${upload.request.fileName}`} tab={TAB} problem={problem}>
      {!sheet?.question && <ProblemSummary problem={summary} fields={fields} />}
      <form method="post" action={path}>
        <Hidden
          values={{ version: `${upload.version}`, previewId, show: asked.show, page: asked.page }}
        />
        {/* Enter in a field presses a form's first button, which must decide nothing. */}
        <button type="submit" className="unseen" tabIndex={-1} aria-hidden />
        {questions.length > 0 && <Questions step={step} />}
        {sheet?.question && <WhatIsIt {...sheet.question} />}
        <Summary step={step} />
        {step.columns && <Columns columns={step.columns} />}
        <Matters title={REVIEW.gone} matters={sheet?.gone ?? []} />
        {sheet && <SheetRows sheet={sheet} rows={rows} path={path} asked={asked} />}
        <details className="card" open={others.some(({ name }) => name === problem?.field)}>
          <summary>{REVIEW.options}</summary>
          <div className="grid">
            <Fields fields={others} problem={problem} />
          </div>
          <button type="submit" className="plain">
            Preview again
          </button>
        </details>
      </form>
    </Frame>
  );
}

interface CorrectionProps {
  readonly upload: Upload;
  readonly sheet: ShownSheet;
  readonly row: ShownRow;
  readonly asked: Values;
}

export function CorrectionPage({ upload, sheet, row, asked }: CorrectionProps): ReactNode {
  const { show, page, line } = asked;
  const path = `${TAB}/${upload.id}`;
  const fields = cellFields(sheet, row);
  const problem = faultOf(sheet, row);
  return (
    <Frame title={`Correct line ${row.line}`} tab={TAB} problem={problem}>
      <ProblemSummary problem={problem} fields={fields} />
      <form className="card narrow" method="post" action={path}>
        <Hidden values={{ show, page, line }} />
        <p>{REVIEW.correction}</p>
        <Fields fields={fields} problem={problem} />
        <button type="submit">Correct</button>{" "}
        <a href={`${withQuery(path, { show, page })}#rows`}>Cancel</a>
      </form>
    </Frame>
  );
}
