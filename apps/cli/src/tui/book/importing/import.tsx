import { basename } from "node:path";
import type { Book } from "@kermis/core/book";
import { type ReviewRequest, type ReviewStep, reviewInBackground } from "@kermis/core/exchange";
import { BOOK } from "@kermis/core/words";
import { type ReactNode, useEffect, useState } from "react";
import { useNavigation } from "../../context.ts";
import { Form } from "../../form/form.tsx";
import { noticeOf } from "../actions.tsx";
import { completePath, fileField, typedPath } from "../paths.ts";
import { ScrollingText } from "../scrolling.tsx";
import { Review } from "./review.tsx";
import { TITLE } from "./summary.tsx";

interface Work {
  /** The latest there is, which is of an earlier request while `progress` says something. */
  readonly step: ReviewStep | undefined;
  readonly progress: string;
}

/** Runs the request in the background. Leaving the screen ends it, with nothing half written. */
function useImport(book: Book, request: ReviewRequest | null): Work {
  const [answered, setAnswered] = useState<{ request: ReviewRequest; step: ReviewStep }>();
  const [progress, setProgress] = useState("");
  useEffect(() => {
    if (!request) return;
    const stop = new AbortController();
    const abort = (): void => stop.abort();
    process.once("exit", abort);
    setProgress("");
    reviewInBackground(book, request, { signal: stop.signal, onProgress: setProgress }).then(
      (step) => stop.signal.aborted || setAnswered({ request, step }),
    );
    return () => {
      process.off("exit", abort);
      abort();
    };
  }, [book, request]);
  const isDone = !request || answered?.request === request;
  return { step: answered?.step, progress: isDone ? "" : progress || BOOK.reading };
}

export function ImportScreen({ book }: { book: Book }): ReactNode {
  const { back } = useNavigation();
  const [request, setRequest] = useState<ReviewRequest | null>(null);
  const { step, progress } = useImport(book, request);
  const outcome = step?.outcome;
  useEffect(() => {
    if (outcome) back(noticeOf(outcome));
  }, [outcome, back]);

  if (request && (outcome || (progress && (!step?.sheet || request.commit)))) {
    return (
      <ScrollingText title={TITLE} caption={request.fileName} lines={[progress]} bindings={[]} />
    );
  }
  if (request && step && step.fields.length > 0) {
    return <Review request={request} step={step} progress={progress} onChange={setRequest} />;
  }
  const preview = (path: string): void =>
    setRequest({ path, fileName: basename(path), values: {}, commit: false });
  return (
    <Form
      title={TITLE}
      intro={BOOK.importIntro}
      fields={[fileField(request?.path ?? "")]}
      button="Preview"
      complete={(_field, text) => completePath(text)}
      problem={step?.problem}
      onSubmit={({ file }) => preview(typedPath(file))}
    />
  );
}
