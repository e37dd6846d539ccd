import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { get, type IncomingMessage } from "node:http";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { donorName } from "./gifts-file.ts";
import { donors, millis, printTable } from "./measure.ts";
import { ask, startKermis } from "./servers.ts";

const DONORS = 150_000;
const PAUSE_MS = 5;

/** A gift from each, and a second from every third that goes to one donor, for a large merge. */
function writeDonorsFile(folder: string): string {
  const rows = Array.from({ length: DONORS }, (_, donor) => {
    const gift = `${donorName(donor)},${10 + (donor % 90)},2025-03-01\n`;
    return donor % 3 === 2 ? `${gift}${donorName(1)},${donor},2025-04-01\n` : gift;
  });
  const path = join(folder, "many-donors.csv");
  writeFileSync(path, `Name,Amount,Date\n${rows.join("")}`);
  return path;
}

/** Keeps nothing, since joining so large an answer would stall the very process that is timing. */
async function download(url: string, cookie: string): Promise<void> {
  const [response] = (await once(get(url, { headers: { cookie } }), "response")) as [
    IncomingMessage,
  ];
  if (response.statusCode !== 200) throw new Error(`${url} answered ${response.statusCode}`);
  await once(response.resume(), "end");
}

/** Asks for a game's page over and over for as long as the work lasts. */
async function waitsDuring(url: string, work: Promise<unknown>): Promise<number[]> {
  let isDone = false;
  const finished = work.finally(() => {
    isDone = true;
  });
  const waits: number[] = [];
  do {
    const start = performance.now();
    await ask(`${url}/rps`);
    waits.push(performance.now() - start);
    await Promise.race([sleep(PAUSE_MS), finished]);
  } while (!isDone);
  return waits;
}

export async function benchBusyBook(folder: string): Promise<void> {
  const book = join(folder, "many-donors.sqlite");
  donors(book, "settings", "--deductible", "yes");
  donors(book, "import", writeDonorsFile(folder));
  const { url, cookie, stop } = await startKermis(book);
  const send = (path: string, fields = "") =>
    ask(`${url}/book/${path}`, `token=1&${fields}`, cookie);
  const works: Readonly<Record<string, () => Promise<unknown>>> = {
    "Nothing (baseline)": () => sleep(2000),
    "Opening the book": () => ask(`${url}/book`, "", cookie),
    Statements: () => download(`${url}/book/statements?year=2025`, cookie),
    Duplicates: () => ask(`${url}/book/duplicates`, "", cookie),
    "A merge of 50,000 gifts": () => send("merge/1?other=2", "keep=%231&other=%232"),
    "Undoing the merge": () => send("undo/3"),
    "Undoing the import": () => send("undo/2"),
  };
  const rows: string[][] = [];
  try {
    await waitsDuring(url, sleep(500));
    for (const [name, work] of Object.entries(works)) {
      const start = performance.now();
      const waits = await waitsDuring(url, work());
      const took = millis(performance.now() - start);
      rows.push([name, took, `${waits.length}`, millis(Math.max(...waits))]);
    }
  } finally {
    await stop();
  }
  printTable(
    `A game's page while the book works (${DONORS.toLocaleString("en")} donors)`,
    ["The book's work", "Takes", "Game pages", "Slowest (target 100 ms)"],
    rows,
  );
}
