import { on, once } from "node:events";
import { get, type IncomingMessage } from "node:http";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { median, millis, printTable } from "./measure.ts";
import { ask, startKermis } from "./servers.ts";

const TABLES = 200;
const MOVES = 10;
/** A table moves once in a second and a half, on average, which is brisk. */
const MOST_THOUGHT_MS = 3000;
const PATIENCE_MS = 10_000;

interface Seat {
  readonly cookie: string;
  readonly stream: IncomingMessage;
  page: string;
}

async function seat(url: string, cookie: string): Promise<Seat> {
  const listening = get(`${url}/events`, { headers: { cookie }, agent: false });
  const [stream] = (await once(listening, "response")) as [IncomingMessage];
  await once(stream, "data");
  return { cookie, stream, page: (await ask(url, undefined, cookie)).body };
}

async function openTable(site: string, game: string): Promise<{ url: string; seats: Seat[] }> {
  const host = await ask(`${site}/${game}/friend`, "open");
  const url = site + host.location.split("?")[0];
  const guest = await ask(url);
  await ask(`${url}/join`, "join", guest.cookie);
  return { url, seats: [await seat(url, host.cookie), await seat(url, guest.cookie)] };
}

async function hear(stream: IncomingMessage, version: number): Promise<void> {
  for await (const [event] of on(stream, "data", { signal: AbortSignal.timeout(PATIENCE_MS) })) {
    if (String(event).includes(`data: ${version}\n`)) return;
  }
}

function answersOn(page: string): string[] {
  const choices = /<fieldset.*<\/fieldset>/.exec(page)?.[0] ?? "";
  const answers = Array.from(choices.matchAll(/value="(\w+)"/g), ([, answer = ""]) => answer);
  return answers.filter((answer) => answer !== "no");
}

/** One move, as two browsers make it. Returns the time until the other one has the new page. */
async function move(url: string, seats: readonly Seat[]): Promise<number> {
  const mover = seats.find(({ page }) => answersOn(page).length > 0);
  const other = seats.find((one) => one !== mover);
  if (!mover || !other) throw new Error(`Nobody can move at ${url}`);
  const answers = answersOn(mover.page);
  const answer = answers[Math.floor(Math.random() * answers.length)];
  const turn = /name="turn" value="([^"]+)"/.exec(mover.page)?.[1];
  const version = Number(/data-version="(\d+)"/.exec(mover.page)?.[1]) + 1;
  const start = performance.now();
  const look = async (one: Seat): Promise<number> => {
    one.page = (await ask(url, undefined, one.cookie)).body;
    if (!one.page.includes(`data-version="${version}"`))
      throw new Error(`A move was lost at ${url}`);
    return performance.now() - start;
  };
  const [seen] = await Promise.all([
    hear(other.stream, version).then(() => look(other)),
    ask(url, `turn=${turn}&answer=${answer}`, mover.cookie).then(() => look(mover)),
  ]);
  return seen;
}

/** Any refusal, lost move or silent stream ends the benchmark with an error. */
export async function benchTables(folder: string): Promise<void> {
  const site = await startKermis(join(folder, "unused.sqlite"));
  const rows: string[][] = [];
  try {
    for (const count of [1, TABLES]) {
      const opening = Array.from({ length: count }, (_, at) =>
        openTable(site.url, at % 2 ? "bottles" : "rps"),
      );
      const tables = await Promise.all(opening);
      const waits: number[] = [];
      const playing = tables.map(async ({ url, seats }) => {
        for (let made = 0; made < MOVES; made++) {
          await sleep(Math.random() * MOST_THOUGHT_MS);
          waits.push(await move(url, seats));
        }
      });
      await Promise.all(playing);
      const heap = `${(await site.heap()).toFixed(1)} MB`;
      rows.push([
        `${count}`,
        `${waits.length}`,
        millis(median(waits)),
        millis(Math.max(...waits)),
        heap,
      ]);
      for (const { stream } of tables.flatMap(({ seats }) => seats)) stream.destroy();
    }
  } catch (error) {
    // Stopping the site resets the open streams, which would hide this.
    console.error(error);
    throw error;
  } finally {
    await site.stop();
  }
  const header = [
    "Tables at once",
    "Moves, with no error",
    "Median",
    "Slowest (target 1 s)",
    "Heap",
  ];
  printTable("From a move until the friend has the new page", header, rows);
}
