import { rm } from "node:fs/promises";
import { type ReviewRequest, type ReviewStep, reviewInBackground } from "@kermis/core/exchange";
import { BOOK } from "@kermis/core/words";
import { newToken } from "../../http.ts";
import { LIMITS } from "../../limits/limits.ts";
import { recent } from "../../limits/recent.ts";
import type { ServedBook } from "../served-book.ts";

export interface Upload {
  readonly id: string;
  /** The file, and all that has been decided about it. */
  request: ReviewRequest;
  /** Counts those decisions, so that a page from before one of them imports nothing. */
  version: number;
  /** Null while the file is being read or imported. */
  step: ReviewStep | null;
  progress: string;
  work?: Promise<void>;
}

/** A file that cannot go now, as when a virus scanner has it open, goes when the site stops. */
function discard(path: string): void {
  rm(path).catch(() => {});
}

/** Uploaded files, kept between their preview and their import. */
export class Uploads {
  readonly #served: ServedBook;
  readonly #kept = recent<Upload>(LIMITS.uploads, LIMITS.uploadIdleMs, ({ request }) =>
    discard(request.path),
  );

  constructor(served: ServedBook) {
    this.#served = served;
  }

  add(path: string, fileName: string): Upload {
    const request = { path, fileName, values: {}, commit: false };
    const upload = { id: newToken(), request, version: 0, step: null, progress: "" };
    this.start(upload, request);
    return upload;
  }

  get(id: unknown): Upload | undefined {
    return this.#kept.get(String(id));
  }

  start(upload: Upload, request: ReviewRequest): void {
    Object.assign(upload, { request, step: null, progress: BOOK.reading });
    this.#kept.set(upload.id, upload);
    const onProgress = (text: string): void => {
      upload.progress = text;
    };
    const review = reviewInBackground(this.#served.book, request, { onProgress });
    upload.work = this.#served.reading(this.#served.hold(review)).then((step) => {
      upload.step = step;
      if (step.outcome || step.fields.length === 0) discard(request.path);
    });
  }
}
