import { rm } from "node:fs/promises";
import type { Values } from "@kermis/core";
import { type ImportStep, importInBackground } from "@kermis/core/exchange";
import { BOOK, SITE } from "@kermis/core/internal/words";
import { HttpError, newToken } from "../http.ts";
import { LIMITS } from "../limits.ts";
import { recent } from "../recent.ts";
import type { ServedBook } from "./served-book.ts";

export interface Upload {
  readonly id: string;
  readonly path: string;
  readonly fileName: string;
  /** Null while the file is being read or imported. */
  step: ImportStep | null;
  progress: string;
  work?: Promise<void>;
}

const MOST_AT_ONCE = 2;

/** A file that cannot go now, as when a virus scanner has it open, goes when the site stops. */
function discard(path: string): void {
  rm(path).catch(() => {});
}

/** Uploaded files, kept between their preview and their import. */
export class Uploads {
  readonly #served: ServedBook;
  readonly #kept = recent<Upload>(LIMITS.uploads, LIMITS.uploadIdleMs, ({ path }) => discard(path));
  #running = 0;

  constructor(served: ServedBook) {
    this.#served = served;
  }

  checkRoom(): void {
    if (this.#running >= MOST_AT_ONCE) throw new HttpError(503, SITE.uploadsBusy);
  }

  add(path: string, fileName: string): Upload {
    const upload = { id: newToken(), path, fileName, step: null, progress: "" };
    this.start(upload, {}, false);
    return upload;
  }

  get(id: unknown): Upload | undefined {
    return this.#kept.get(String(id));
  }

  start(upload: Upload, values: Values, commit: boolean): void {
    const { id, path, fileName } = upload;
    Object.assign(upload, { step: null, progress: BOOK.reading });
    this.#kept.set(id, upload);
    this.#running++;
    const onProgress = (text: string): void => {
      upload.progress = text;
    };
    upload.work = this.#served
      .hold(
        importInBackground(this.#served.book, { path, fileName, values, commit }, { onProgress }),
      )

      .then((step) => {
        upload.step = step;
        this.#running--;
        if (step.outcome || step.fields.length === 0) discard(path);
      });
  }
}
