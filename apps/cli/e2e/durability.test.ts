import { execFile, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync, readFileSync, truncateSync } from "node:fs";
import { dirname } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";
import { Book } from "@kermis/core/book";
import { runs, scratchFile, scratchPath } from "@kermis/core/testing";
import fc from "fast-check";
import Database from "libsql";
import { expect, test } from "vitest";
import { KERMIS, kermis, printed, serve } from "./testing/command.ts";

const donors = (book: string, ...args: string[]) =>
  promisify(execFile)(process.execPath, [KERMIS, "donors", ...args, "--book", book]);

function manyGifts(count: number): string {
  const rows = Array.from({ length: count }, (_, row) => `Firm ${row % 5000},1,2025-01-01\n`);
  return scratchFile(`Name,Amount,Date\n${rows.join("")}`);
}

function expectIntact(path: string) {
  expect(new Database(path).prepare("PRAGMA integrity_check").all()).toEqual([
    { integrity_check: "ok" },
  ]);
}

function giveOnSite(site, token: string) {
  const body = new URLSearchParams({ token, amount: "1" });
  return site.fetch("/book/give-anonymous", { method: "POST", body, redirect: "manual" });
}

const WRITER = `
  import { writeSync } from "node:fs";
  import { Book } from "@kermis/core/book";
  const book = new Book(process.argv[1]);
  for (;;) writeSync(1, book.give({ donor: 1, amount: "1.25", date: "2025-01-01" }).giftId + "\\n");`;

test("killed again and again while writing, it keeps every acknowledged gift, and none by half", async () => {
  const book = new Book(scratchPath());
  book.addDonor({ name: "Ann" });
  let killedMidWrite = 0;
  for (const delay of fc.sample(fc.noBias(fc.nat(25)), { seed: 5, numRuns: runs(50) })) {
    const writer = spawn(process.execPath, ["--input-type=module", "-e", WRITER, book.path]);
    let acknowledged = "";
    writer.stdout.on("data", (ids) => {
      acknowledged += ids;
    });
    await printed(writer, /\n/);
    await sleep(delay);
    writer.kill("SIGKILL");
    await once(writer, "close");
    if (existsSync(`${book.path}-journal`)) killedMidWrite++;

    for (const id of acknowledged.trim().split("\n")) expect(book.gift(id).amountCents).toBe(125);
    const gifts = book.gifts({ donorId: 1, limit: 1 }).count;
    expect([book.donor(1).totalCents, book.summary(2025).year.totalCents]).toEqual([
      gifts * 125,
      gifts * 125,
    ]);
    expect(book.history({ limit: 1 }).count).toBe(gifts + 1);
    expectIntact(book.path);
  }
  expect(killedMidWrite).toBeGreaterThan(0);
});

test("an import that is killed half-way leaves the book as it was", async () => {
  const book = new Book(scratchPath());
  book.addSamples();
  const before = book.summary();
  const child = spawn(process.execPath, [
    KERMIS,
    "donors",
    "import",
    manyGifts(200_000),
    "--book",
    book.path,
  ]);
  while (!existsSync(`${book.path}-journal`)) await sleep(2);
  await sleep(100);
  child.kill("SIGKILL");
  expect(await once(child, "exit")).toEqual([null, "SIGKILL"]);
  expect(book.summary()).toEqual(before);
  book.give({ donor: "Ali", amount: "1" });
  expect(book.donor("Ali").totalCents).toBe(2901_00);
  expectIntact(book.path);
});

test("with no room to grow, it refuses clearly and is left as it was", async () => {
  const path = scratchPath();
  await donors(path, "samples");
  const before = readFileSync(path);
  const capped = (blocks: number, ...args: string[]) =>
    spawnSync(
      "bash",
      [
        "-c",
        `ulimit -f ${blocks}; exec "$@"`,
        "-",
        process.execPath,
        KERMIS,
        "donors",
        ...args,
        "--book",
        path,
      ],
      { encoding: "utf8" },
    );
  for (const result of [
    capped(before.length / 1024, "import", manyGifts(5000)),
    capped(1, "give", "Ali", "5"),
    capped(8, "backup", `${path}.copy`),
  ]) {
    expect(result).toMatchObject({
      status: 1,
      stdout: "",
      stderr: expect.stringContaining("The disk is full"),
    });
  }
  expect(new Book(path).summary().gifts).toBe(5);
  expect(readFileSync(path).equals(before)).toBe(true);
  expect(readdirSync(dirname(path))).toEqual(["book.sqlite"]);
});

test("twenty commands and the site write at once to a new book, while it is backed up", async () => {
  const path = scratchPath("new/book.sqlite");
  const site = await serve(path);
  const writers = Array.from({ length: 20 }, async (_, writer) => {
    const command = donors(path, "give", "--anonymous", "100");
    await sleep(writer * 100);
    expect((await giveOnSite(site, `${writer}`)).status).toBe(303);
    await command;
  });
  await Promise.race(writers);
  await Promise.all([...writers, donors(path, "backup", `${path}.copy`)]).finally(site.stop);
  expect(new Book(path).summary()).toMatchObject({ gifts: 40, totalCents: 2020_00 });
  const copy = new Book(`${path}.copy`);
  expect(copy.gifts().items.length).toBe(copy.history().count);
  expect(copy.isEmpty()).toBe(false);
  for (const file of [path, copy.path]) expectIntact(file);
});

test.each([
  ["SIGTERM", 0],
  ["SIGINT", 130],
] as const)("on %s the site finishes a write that was waiting, and exits", async (signal, code) => {
  const path = scratchPath();
  await donors(path, "samples");
  const site = await serve(path);
  const lock = new Database(path);
  lock.exec("BEGIN IMMEDIATE");
  const gift = giveOnSite(site, "waiting");
  await sleep(500);
  expect((await fetch(`${site.url}/rps`)).status).toBe(200);
  const stopped = site.stop(signal);
  await sleep(200);
  lock.exec("ROLLBACK");
  expect([(await gift).status, await stopped, new Book(path).summary().gifts]).toEqual([
    303,
    code,
    6,
  ]);
});

test("a long import shows progress, and the site answers meanwhile", async () => {
  const file = manyGifts(400_000);
  const site = await serve(scratchPath());
  const body = new FormData();
  body.set("file", new Blob([readFileSync(file)]), "many.csv");
  const { headers } = await site.fetch("/book/import", {
    method: "POST",
    body,
    redirect: "manual",
  });
  const preview = site.fetch(headers.get("location")).then(() => "preview");
  const game = sleep(200)
    .then(() => fetch(`${site.url}/rps`))
    .then(() => "game");
  expect(await Promise.race([preview, game])).toBe("game");
  await preview.finally(site.stop);
  expect((await donors(scratchPath(), "import", file, "--dry-run")).stderr).toContain(
    "Read 400,000 rows…",
  );
});

test("files past the limits are refused within 150 MB of heap", () => {
  const huge = scratchFile("Name,Amount\n");
  truncateSync(huge, 3e9);
  const files = {
    "larger than 200 MB": huge,
    "more than 32,767 characters": scratchFile(`Name,Amount\nAnn,"${"x".repeat(150e6)}`),
    "more than 500 columns": scratchFile(",".repeat(150e6)),
    "more than 2,000,000 rows": scratchFile(`Name,Amount\n${"Ann,5\n".repeat(5e6)}`),
  };
  for (const [message, file] of Object.entries(files)) {
    const env = { NODE_OPTIONS: "--max-old-space-size=150", KERMIS_BOOK: scratchPath() };
    expect(kermis(["donors", "import", file], "", env)).toMatchObject({
      status: 1,
      stderr: expect.stringContaining(message),
    });
  }
});
