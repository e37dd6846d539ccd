import { Refusal } from "../base/refusal.ts";
import { Book } from "../book/book.ts";
import { saveExport } from "../export/export.ts";
import { importStep } from "../import/review/step.ts";
import type { Job, JobMessage } from "./background.ts";

// The process that `background.ts` starts. It does one job and exits.

async function run(job: Job): Promise<JobMessage> {
  const book = new Book(job.bookPath);
  try {
    if (job.task === "export") {
      const { force, scope } = job.options;
      return { result: saveExport(book, job.kind, job.path, { force }, scope) };
    }
    return {
      result: await importStep(book, job.request, (progress) => process.send?.({ progress })),
    };
  } catch (error) {
    if (!(error instanceof Refusal)) return { refusal: `It failed: ${error}` };
    return { refusal: error.reason, field: error.field, remedy: error.remedy };
  }
}

process.once("message", async (job: Job) => {
  const message = await run(job);
  process.send?.(message, () => process.disconnect());
});
