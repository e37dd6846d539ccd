import { join } from "node:path";
import { medians, printTable, times } from "./measure.ts";
import { ask, startKermis, startServer } from "./servers.ts";
import { benchTables } from "./tables.ts";

const CLIENTS = 20;
const REQUESTS = 10_000;
const ROUNDS = 5;

async function repeat(count: number, task: () => Promise<unknown>): Promise<void> {
  let left = count;
  const client = async (): Promise<void> => {
    while (left-- > 0) await task();
  };
  await Promise.all(Array.from({ length: CLIENTS }, client));
}

async function requestsPerSecond(url: string, cookie: string): Promise<number> {
  const start = performance.now();
  await repeat(REQUESTS, () => ask(url, undefined, cookie));
  return REQUESTS / ((performance.now() - start) / 1000);
}

function bareExpress(html: string): string[] {
  const program = `
    const app = require("express")().get("/", (_, response) => response.send(${JSON.stringify(html)}));
    const server = app.listen(0, "127.0.0.1", () => console.log("http://127.0.0.1:" + server.address().port));`;
  return ["-e", program];
}

export async function benchSite(folder: string): Promise<void> {
  const site = await startKermis(join(folder, "unused.sqlite"));
  const rateRows: string[][] = [];
  for (const game of ["rps", "bottles"]) {
    const url = `${site.url}/${game}`;
    const { cookie } = await ask(url, "turn=first&answer=yes");
    const bare = await startServer(bareExpress((await ask(url, undefined, cookie)).body), "../web");
    const trials = [url, bare.url].map((target) => () => requestsPerSecond(target, cookie));
    const [ours = 0, theirs = 0] = await medians(ROUNDS, trials);
    await bare.stop();
    rateRows.push([`\`/${game}\``, ours.toFixed(0), theirs.toFixed(0), times(ours, theirs)]);
  }
  const rateHeader = ["Page, mid-game", "Kermis", "Bare Express", "Ratio (target 0.5×)"];
  printTable(`Requests a second (${CLIENTS} clients, median of ${ROUNDS})`, rateHeader, rateRows);

  const heapRows: string[][] = [];
  let games = 0;
  for (const total of [0, 10_000, 50_000, 100_000]) {
    await repeat(total - games, () => ask(`${site.url}/rps/new`, "opponent=expert"));
    games = total;
    heapRows.push([total.toLocaleString("en"), `${(await site.heap()).toFixed(1)} MB`]);
  }
  await site.stop();
  printTable("Memory held after abandoned games", ["Games", "Heap"], heapRows);
  await benchTables(folder);
}
