import { rm } from "node:fs/promises";
import { Refusal } from "@kermis/core";
import { checkBackup, type Outcome } from "@kermis/core/book";
import { BOOK, SITE } from "@kermis/core/words";
import type { RequestHandler, Response, Router } from "express";
import type { ReactNode } from "react";
import { HttpError, newToken, seeOther, sendPage } from "../../http.ts";
import { LIMITS } from "../../limits/limits.ts";
import { recent } from "../../limits/recent.ts";
import { Fields, type Problem, ProblemSummary } from "../../pages/form.tsx";
import { Frame } from "../frame.tsx";
import type { ServedBook } from "../served-book.ts";
import { receiveFile } from "./receiving.ts";

const TITLE = "Restore a backup";
const TAB = "/book/files";
const WANTED = {
  mostBytes: 1e9,
  ifTooLarge: "That file is larger than 1 GB. Restore it from the terminal instead.",
  ifMissing: "Choose a backup to restore.",
};

/** An uploaded backup, kept between its check and its restoring. */
interface Backup {
  readonly path: string;
  readonly fileName: string;
  restored?: Outcome;
}

/** It reads nothing from the book, which may be damaged. */
function ChoosePage({ problem }: { problem?: Problem }): ReactNode {
  const fields = [{ name: "file", label: "Backup file", value: "", kind: "file" as const }];
  return (
    <Frame title={TITLE} tab={TAB} problem={problem}>
      <ProblemSummary problem={problem} fields={fields} />
      <form
        className="card narrow"
        method="post"
        action="/book/restore"
        encType="multipart/form-data"
      >
        <p>{BOOK.restoreIntro}</p>
        <Fields fields={fields} problem={problem} />
        <button type="submit">Check the backup</button>
      </form>
    </Frame>
  );
}

function ConfirmPage({ id, intro }: { id: string; intro: string }): ReactNode {
  return (
    <Frame title={TITLE} tab={TAB}>
      <form className="card narrow" method="post" action={`/book/restore/${id}`}>
        <p>{intro}</p>
        <button type="submit">Restore this backup</button>
        <a className="cancel" href={TAB}>
          Cancel
        </a>
      </form>
    </Frame>
  );
}

function askAgain(response: Response, message: string, status: number): void {
  sendPage(response, <ChoosePage problem={{ message, field: "file" }} />, status);
}

/** The user knows the file by its own name, and not by where the upload was put. */
function naming({ path, fileName }: Backup, text: string): string {
  return text.replaceAll(path, () => fileName);
}

export function addRestore(router: Router, served: ServedBook): void {
  // A file that cannot go now goes when the site stops.
  const discard = ({ path }: Backup): void => void rm(path).catch(() => {});
  const backups = recent<Backup>(1, LIMITS.uploadIdleMs, discard);

  function withBackup(
    step: (backup: Backup, id: string, response: Response) => Promise<void>,
  ): RequestHandler<{ id: string }> {
    return async ({ params: { id } }, response) => {
      const backup = backups.get(id);
      if (!backup) return askAgain(response, SITE.uploadGone, 404);
      try {
        await step(backup, id, response);
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        askAgain(response, naming(backup, error.reason), 422);
      }
    };
  }

  router.get("/restore", (_request, response) => sendPage(response, <ChoosePage />));

  router.post("/restore", async (request, response) => {
    const file = await receiveFile(served, request, response, WANTED);
    if (file instanceof HttpError) return askAgain(response, file.message, file.status);
    const id = newToken();
    backups.set(id, file);
    seeOther(response, `/book/restore/${id}`);
  });

  router.get(
    "/restore/:id",
    withBackup(async (backup, id, response) => {
      if (backup.restored) return seeOther(response, "/book");
      const { intro } = await served.use((book) => checkBackup(book, backup.path));
      sendPage(response, <ConfirmPage id={id} intro={naming(backup, intro)} />);
    }),
  );

  router.post(
    "/restore/:id",
    withBackup(async (backup, _id, response) => {
      const isRepeat = backup.restored !== undefined;
      const { summary, details } = await served.use((book) => {
        backup.restored ??= book.restore(backup.path);
        return backup.restored;
      });
      discard(backup);
      const notice = { summary: naming(backup, summary), details, isRepeat };
      seeOther(response, served.announce(notice, "/book"));
    }),
  );
}
