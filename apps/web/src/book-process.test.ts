import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";
import { startBookProcess } from "./book-process.ts";
import { openSite, Visitor } from "./testing/visitor.ts";

/** The ids of the book's processes that this one has started. */
function bookProcesses(): number[] {
  const lines = execFileSync("ps", ["-A", "-ww", "-o", "pid=,ppid=,args="], { encoding: "utf8" });
  return lines.split("\n").flatMap((line) => {
    const [id, parent] = line.trim().split(/\s+/).map(Number);
    return parent === process.pid && line.includes("book-server") ? [id] : [];
  });
}

test("the book's process starts with its first page, and ends with the site", async () => {
  const { site, visitor } = await openSite();
  await visitor.get("/rps");
  expect(bookProcesses()).toEqual([]);
  await Promise.all([visitor.get("/book"), new Visitor(site.url).get("/book/gifts")]);
  expect(bookProcesses()).toHaveLength(1);
  await site.close();
  expect(bookProcesses()).toEqual([]);
});

test("games go on while it is stuck, its death is explained, and the next page revives it", async () => {
  const { site, visitor } = await openSite();
  await visitor.fill("/book/samples");
  const [id] = bookProcesses();
  process.kill(id, "SIGSTOP");
  const waiting = visitor.get("/book");
  const game = await new Visitor(site.url).get("/rps").finally(() => process.kill(id, "SIGKILL"));
  expect(game.status).toBe(200);
  expect(await waiting).toMatchObject({ status: 503, text: expect.stringContaining("history") });
  await expect.poll(bookProcesses, { timeout: 20_000 }).toEqual([]);
  expect((await visitor.get("/book")).text).toContain("$4,500.00");
});

test("it answers nobody but the site", async () => {
  const book = startBookProcess("unused");
  const direct = new Visitor(`http://127.0.0.1:${await book.port}`);
  await expect(direct.get("/book").finally(book.stop)).rejects.toThrow("socket hang up");
});
