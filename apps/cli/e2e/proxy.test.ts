import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { dirname } from "node:path";
import { scratchFile, scratchPath } from "@kermis/core/testing";
import { expect, onTestFinished, test } from "vitest";
import { kermis, ROOT, serve } from "./testing/command.ts";

async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

/** A site behind a real nginx, which has this `location` block. */
async function behindNginx(location: string, flagsFor: (url: string) => string[]) {
  const url = `http://127.0.0.1:${await freePort()}`;
  const book = scratchPath();
  kermis([
    "donors",
    "give",
    "Zelda Quist",
    "5",
    "--add-donor",
    "--deposit",
    "Gala",
    "--book",
    book,
  ]);
  kermis(["donors", "settings", "--deductible", "yes", "--book", book]);
  const site = await serve(book, flagsFor(url));
  const folders = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map(
    (name) => `${name}_temp_path ${name};`,
  );
  const settings = scratchFile(
    `daemon off; master_process off; pid pid; events {}
     http { access_log off; ${folders.join(" ")}
       server { listen ${new URL(url).host}; ${location.replace("http://127.0.0.1:3000", site.url)} } }`,
    "nginx.conf",
  );
  const nginx = spawn("nginx", ["-p", dirname(settings), "-c", settings, "-e", "stderr"], {
    stdio: "inherit",
  });
  onTestFinished(async () => {
    nginx.kill();
    await site.stop();
  });
  await expect.poll(() => fetch(url).then(({ status }) => status), { timeout: 20_000 }).toBe(200);
  return { url, key: site.key, site };
}

test("only the printed link gives a donor's name, directly or through a bare proxy_pass", async () => {
  const location = "location / { proxy_pass http://127.0.0.1:3000; proxy_http_version 1.1; }";
  const { url, site } = await behindNginx(location, () => []);
  const year = new Date().getFullYear();
  const pages = `donors donors/1 gifts gifts/1 history edit/1 suggest/donors?text=zel export/gifts export/donors backup statements?year=${year} print/gifts deposit/gifts?name=Gala`;
  for (const origin of [site.url, url]) {
    const opened = await fetch(origin + new URL(site.link).search, { redirect: "manual" });
    const [cookie] = opened.headers.get("set-cookie").split(";");
    for (const page of ["", ...pages.split(" ")]) {
      const names = async (headers) =>
        (await (await fetch(`${origin}/book/${page}`, { headers })).text()).includes("Zelda");
      expect([page, await names({}), await names({ cookie })]).toEqual([page, false, true]);
    }
    expect((await fetch(`${origin}/rps`)).status).toBe(200);
  }
});

test("with the manual's lines, the key, an upload and an event stream come through", async () => {
  const [, location] = /```nginx\n(.*?)```/s.exec(readFileSync(`${ROOT}docs/sharing.md`, "utf8"));
  const { url, key } = await behindNginx(location, (address) => ["--public-url", address]);
  expect((await fetch(`${url}/book/backup`)).status).toBe(403);
  const post = (path: string, body: BodyInit, cookie = "") =>
    fetch(url + path, {
      method: "POST",
      body,
      headers: { origin: url, cookie },
      redirect: "manual",
    });
  const [cookie] = (await post("/book/unlock", new URLSearchParams({ key }))).headers
    .get("set-cookie")
    .split(";");

  // It is larger than nginx takes by default.
  const form = new FormData();
  form.set(
    "file",
    new Blob([`Name,Amount,Note\n${`Ann Lee,1,${"x".repeat(1000)}\n`.repeat(1500)}`]),
    "gifts.csv",
  );
  const preview = url + (await post("/book/import", form, cookie)).headers.get("location");
  const read = async () => (await fetch(preview, { headers: { cookie } })).text();
  await expect.poll(read, { timeout: 60_000 }).toContain("$1,500.00");

  const events = (await fetch(`${url}/scores/events`)).body.getReader();
  expect(Buffer.from((await events.read()).value).toString()).toContain("data:");
  await events.cancel();
});
