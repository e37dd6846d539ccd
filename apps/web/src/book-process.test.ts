import { execFileSync, spawnSync } from "node:child_process";
import { once } from "node:events";
import { request } from "node:http";
import Database from "libsql";
import { expect, test } from "vitest";
import { startBookProcess } from "./book-process.ts";
import { followLink, openSite, Visitor } from "./testing/visitor.ts";

/** The ids of the book's processes that this one has started. */
function bookProcesses(of = process.pid, program = "book-server"): number[] {
  const lines = execFileSync("ps", ["-A", "-ww", "-o", "pid=,ppid=,args="], { encoding: "utf8" });
  return lines.split("\n").flatMap((line) => {
    const [id, parent] = line.trim().split(/\s+/).map(Number);
    return parent === of && line.includes(program) ? [id] : [];
  });
}

test("the book's process starts with its first page, and ends with the site", async () => {
  const { site, visitor } = await openSite();
  await visitor.get("/rps");
  expect(bookProcesses()).toEqual([]);
  await Promise.all([visitor.get("/book"), (await followLink(site.url)).get("/book/gifts")]);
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

test("an import ends with it, and the page points to the history", async () => {
  const { visitor, book } = await openSite();
  const { path } = await visitor.upload("gifts.csv", "Name,Amount\nAnn Lee,5");
  book.addSamples();
  const lock = new Database(book.path);
  lock.exec("BEGIN EXCLUSIVE");
  const importing = visitor.post(path, { commit: "yes" }).catch(() => {});
  const [id] = bookProcesses();
  await expect.poll(() => bookProcesses(id, "job.js"), { timeout: 20_000 }).toHaveLength(1);
  const [job] = bookProcesses(id, "job.js");
  process.kill(id, "SIGKILL");
  const stateOfJob = () =>
    spawnSync("ps", ["-o", "stat=", "-p", `${job}`], { encoding: "utf8" }).stdout;
  // It would wait ten seconds for the lock.
  await expect.poll(stateOfJob, { timeout: 8000 }).toMatch(/^(Z|$)/);
  lock.exec("ROLLBACK");
  await importing;
  expect((await visitor.get(path)).text).toContain("the history shows whether it was saved");
  expect(book.gifts().count).toBe(5);
});

test("two uploads are read at once and no more, and an oversized backup is refused by its length", async () => {
  const { site, visitor } = await openSite();
  const type = { "content-type": "multipart/form-data; boundary=x" };
  const start = (path: string, bytes: number) => {
    const sent = request(new URL(path, site.url), {
      method: "POST",
      headers: { ...type, cookie: visitor.cookie, "content-length": bytes },
    });
    sent.on("error", () => {}).write("--x");
    return sent;
  };
  const oversized = start("/book/restore", 2e9);
  expect((await once(oversized, "response"))[0].statusCode).toBe(413);
  const statuses = [];
  const six = Array.from({ length: 6 }, () =>
    start("/book/import", 1000).on("response", (answer) => statuses.push(answer.statusCode)),
  );
  await expect.poll(() => statuses, { timeout: 20_000 }).toEqual([503, 503, 503, 503]);
  for (const sent of [oversized, ...six]) sent.destroy();
  const upload = async () => (await visitor.upload("gifts.csv", "Name,Amount\nAnn Lee,5")).status;
  await expect.poll(upload, { timeout: 20_000 }).toBe(200);
});

test("it answers nobody but the site", async () => {
  const book = startBookProcess("unused");
  const direct = new Visitor(`http://127.0.0.1:${await book.port}`);
  await expect(direct.get("/book").finally(book.stop)).rejects.toThrow("socket hang up");
});
