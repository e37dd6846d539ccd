import type { ImportStep } from "@kermis/core/exchange";
import { BOOK, SITE } from "@kermis/core/internal/words";
import type { ReactNode } from "react";
import { Fields, type Problem, ProblemSummary } from "../pages/form.tsx";
import { Frame } from "./frame.tsx";
import { Facts } from "./parts.tsx";
import type { Upload } from "./uploads.ts";

const TAB = "/book/import";

export function UploadPage({ problem }: { problem?: Problem }): ReactNode {
  const fields = [{ name: "file", label: "File", value: "", kind: "file" as const }];
  return (
    <Frame title="Import" tab={TAB} problem={problem}>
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
    <Frame title={`Import ${upload.fileName}`} tab={TAB}>
      <div className="card narrow" role="status">
        <p>{upload.progress}</p>
        <progress aria-label={upload.progress} />
        <p className="quiet">{SITE.working}</p>
      </div>
    </Frame>
  );
}

export function PreviewPage({ upload, step }: { upload: Upload; step: ImportStep }): ReactNode {
  const { fields, preview, problem } = step;
  return (
    <Frame title={`Import ${upload.fileName}`} tab={TAB} problem={problem}>
      <ProblemSummary problem={problem} fields={fields} />
      <form method="post" action={`${TAB}/${upload.id}`}>
        {preview && (
          <div className="card">
            <p>{BOOK.previewOnly}</p>
            <Facts facts={preview.facts} />
            <div className="grid">
              {preview.lists.map(({ title, lines }) => (
                <section key={title}>
                  <h2>{title}</h2>
                  <ul>
                    {lines.map((line) => (
                      <li key={line}>{line}</li>
                    ))}
                  </ul>
                </section>
              ))}
            </div>
            {!problem && (
              <button type="submit" name="commit" value="yes">
                Import
              </button>
            )}
          </div>
        )}
        <details className="card" open={Boolean(problem)}>
          <summary>Change columns and options</summary>
          <div className="grid">
            <Fields fields={fields} problem={problem} />
          </div>
          <button type="submit" className="plain">
            Preview again
          </button>
        </details>
      </form>
    </Frame>
  );
}
