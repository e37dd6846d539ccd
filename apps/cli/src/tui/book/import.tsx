import { basename } from "node:path";
import type { Line, Values } from "@kermis/core";
import type { Book } from "@kermis/core/book";
import { type ImportStep, importInBackground } from "@kermis/core/exchange";
import { BOOK } from "@kermis/core/internal/words";
import { type ReactNode, useEffect, useState } from "react";
import { previewLines } from "../../text/records.ts";
import { useNavigation } from "../context.ts";
import { Form } from "../form.tsx";
import { useRoom, wrapLines } from "../screen.tsx";
import { action, noticeOf } from "./actions.tsx";
import { fileField, typedPath } from "./paths.ts";
import { ScrollingText } from "./reports.tsx";

const TITLE = "Import";

interface Request {
  readonly path: string;
  readonly values: Values;
  readonly commit: boolean;
}

/** Runs the request in the background. Leaving the screen ends it, with nothing half written. */
function useImport(
  book: Book,
  request: Request | null,
): { step: ImportStep | null; progress: string } {
  const [answered, setAnswered] = useState<{ request: Request; step: ImportStep }>();
  const [progress, setProgress] = useState("");
  useEffect(() => {
    if (!request) return;
    const stop = new AbortController();
    const abort = (): void => stop.abort();
    process.once("exit", abort);
    setProgress(BOOK.reading);
    const watch = { signal: stop.signal, onProgress: setProgress };
    importInBackground(book, { ...request, fileName: basename(request.path) }, watch).then((step) =>
      setAnswered({ request, step }),
    );
    return () => {
      process.off("exit", abort);
      abort();
    };
  }, [book, request]);
  return { step: answered?.request === request ? answered.step : null, progress };
}

export function ImportScreen({ book }: { book: Book }): ReactNode {
  const { back } = useNavigation();
  const { width } = useRoom();
  const [request, setRequest] = useState<Request | null>(null);
  const [isChanging, setChanging] = useState(false);
  const { step, progress } = useImport(book, request);
  const outcome = step?.outcome;
  useEffect(() => {
    if (outcome) back(noticeOf(outcome));
  }, [outcome, back]);

  if (!request || step?.fields.length === 0) {
    return (
      <Form
        title={TITLE}
        intro={BOOK.importIntro}
        fields={[fileField(request?.path ?? "")]}
        button="Preview"
        problem={step?.problem}
        onSubmit={({ file }) => setRequest({ path: typedPath(file), values: {}, commit: false })}
      />
    );
  }
  const caption = basename(request.path);
  if (!step)
    return <ScrollingText title={TITLE} caption={caption} lines={[progress]} bindings={[]} />;

  const { fields, preview, problem } = step;
  if (isChanging || !preview) {
    const previewWith = (values: Values): void => {
      setChanging(false);
      setRequest({ ...request, values, commit: false });
    };
    return (
      <Form
        title={TITLE}
        fields={fields}
        button="Preview"
        problem={problem}
        onSubmit={previewWith}
      />
    );
  }
  const opening: Line = problem
    ? { text: problem.message, tone: "bad" }
    : { text: BOOK.previewOnly };
  const bindings = [
    ...(problem ? [] : [action("enter", "import", () => setRequest({ ...request, commit: true }))]),
    action("c", "change columns and options", () => setChanging(true)),
  ];
  const lines = [...wrapLines([opening], width), "", ...previewLines(preview, width)];
  return <ScrollingText title={TITLE} caption={caption} lines={lines} bindings={bindings} />;
}
