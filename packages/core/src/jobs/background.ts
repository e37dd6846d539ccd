import { fork } from "node:child_process";
import { Refusal, type Remedy } from "../base/refusal.ts";
import type { Book } from "../book/book.ts";
import type { Scope } from "../book/scope.ts";
import type { Outcome } from "../book/types.ts";
import type { ExportKind } from "../export/export.ts";
import type { ReviewRequest } from "../import/review/request.ts";
import type { ReviewStep } from "../import/review/step.ts";

// A large file takes seconds, so the site and the terminal hand it to another process and keep
// answering. Not to a thread: those share the process's file locks, and cannot be cancelled.

interface ExportOptions {
  readonly scope?: Scope;
  /** Whether to replace a file that is there. */
  readonly force?: boolean;
}

export type Job = { readonly bookPath: string } & (
  | { readonly task: "import"; readonly request: ReviewRequest }
  | {
      readonly task: "export";
      readonly kind: ExportKind;
      readonly path: string;
      readonly options: ExportOptions;
    }
);

export type JobMessage =
  { progress: string } | { refusal: string; field?: string; remedy?: Remedy } | { result: unknown };

interface Watch {
  onProgress?(text: string): void;
  /** Ends the job. An import that has not been committed leaves the book as it was. */
  readonly signal?: AbortSignal;
}

let isDetached = true;

/** For a process that leads a group of its own: ending that group then ends its jobs too. */
export function keepJobsInOwnGroup(): void {
  isDetached = false;
}

function run<Result>(job: Job, { onProgress, signal }: Watch): Promise<Result> {
  return new Promise((resolve, reject) => {
    // Its own process group keeps a Ctrl+C from ending a write in hand.
    const options = { signal, execArgv: [], detached: isDetached, windowsHide: true };
    const child = fork(new URL("./job.js", import.meta.url), { ...options, stdio: "ignore" });
    const stopped = (): void =>
      reject(new Refusal("It stopped before the end. The history shows if anything was saved."));
    child.on("message", (message: JobMessage) => {
      if ("progress" in message) onProgress?.(message.progress);
      else if ("refusal" in message)
        reject(new Refusal(message.refusal, message.field, message.remedy));
      else resolve(message.result as Result);
    });
    child.on("error", stopped).on("close", stopped);
    child.send(job);
  });
}

/** A job that fails or is stopped gives a step too, with its problem and no fields. */
export function reviewInBackground(
  book: Book,
  request: ReviewRequest,
  watch: Watch = {},
): Promise<ReviewStep> {
  const step = run<ReviewStep>({ task: "import", bookPath: book.path, request }, watch);
  return step.catch(({ reason }: Refusal) => ({ fields: [], problem: { message: reason } }));
}

export function exportInBackground(
  book: Book,
  kind: ExportKind,
  path: string,
  options: ExportOptions = {},
): Promise<Outcome> {
  return run({ task: "export", bookPath: book.path, kind, path, options }, {});
}
