import { Book } from "../book/book.ts";
import { Refusal } from "../refusal.ts";
import type { Job, JobMessage } from "./background.ts";
import { saveExport } from "./export.ts";
import { importStep } from "./form.ts";
import { collectGarbageEarly } from "./memory.ts";

// The process that `background.ts` starts. It does one job and exits.

async function run(job: Job): Promise<JobMessage> {
  const book = new Book(job.bookPath);
  try {
    if (job.task === "export") return { result: saveExport(book, job.kind, job.path) };
    return {
      result: await importStep(book, job.request, (progress) => process.send?.({ progress })),
    };
  } catch (error) {
    return { refusal: error instanceof Refusal ? error.message : `It failed: ${error}` };
  }
}

collectGarbageEarly();
process.once("message", async (job: Job) => {
  const message = await run(job);
  process.send?.(message, () => process.disconnect());
});
