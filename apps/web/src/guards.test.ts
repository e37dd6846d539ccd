import { expect, test, vi } from "vitest";
import { bookRoutes } from "./book/routes.tsx";
import { ServedBook } from "./book/served-book.ts";
import { startSite } from "./index.ts";
import { openSite, siteToRead, Visitor } from "./testing/visitor.ts";

const publicUrl = new URL("https://fair.example.org");
const reader = siteToRead();

test("pages have a strict policy, and are never cached", async () => {
  const { headers } = await (await openSite()).visitor.get("/");
  expect(headers["content-security-policy"]).toMatch(/^default-src 'none';script-src 'self';/);
  expect(headers).toMatchObject({ "cache-control": "no-store", "referrer-policy": "same-origin" });
});

test.each([
  ["localhost:3000", 200],
  ["[::1]:3000", 200],
  ["other.example", 403],
  ["127.0.0.1.other.example", 403],
  ["localhost:80@other.example", 403],
])("the Host %s gets %i", async (host, status) => {
  expect((await reader().get("/book", { host })).status).toBe(status);
});

test.each([
  { origin: "https://other.example" },
  { origin: "null" },
  { origin: "http://127.0.0.1:1" },
  { "sec-fetch-site": "cross-site" },
  { "sec-fetch-site": "same-site" },
])("a post with %j is refused", async (headers) => {
  const { visitor, book } = await openSite();
  expect((await visitor.post("/book/samples", { token: "1" }, headers)).status).toBe(403);
  expect(book.isEmpty()).toBe(true);
});

test.each([
  ["/nowhere", 404],
  ["/assets/../package.json", 404],
  ["/book/donors/%E0", 400],
  ["/book/donors/99", 404],
  ["/book/edit/x", 404],
  ["/book/statements?year=soon", 422],
])("%s gets a page that explains, with %i", async (path, status) => {
  const visitor = reader();
  expect(await visitor.get(path)).toMatchObject({
    status,
    text: expect.stringContaining("Kermis"),
  });
  expect(visitor.html).not.toMatch(/\.[jt]sx?:\d/);
});

test("a port in use gets a clear message", async () => {
  const port = Number(new URL((await openSite()).site.url).port);
  await expect(startSite({ bookPath: "unused", host: "127.0.0.1", port })).rejects.toThrow(
    `Port ${port} is already in use`,
  );
});

test.each([{}, { host: "0.0.0.0" }, { publicUrl }])(
  "with %j, every route of the book needs the key",
  async (options) => {
    const { visitor, book } = await openSite(options);
    book.addSamples();
    const routes = bookRoutes(new ServedBook("unused", "unused")).stack.map(({ route }) =>
      route.path.replace(/\{?\/:id\}?/, "/1"),
    );
    expect(routes.length).toBeGreaterThan(40);
    for (const name of ["kermis-book", ...visitor.cookies.keys()])
      visitor.cookies.set(name, "guess");
    for (const path of routes.flatMap((route) => [`/book${route}`, `/BOOK${route}/`])) {
      for (const method of ["GET", "HEAD", "POST"]) {
        const body = method === "POST" ? "token=1&name=Eve&amount=5" : undefined;
        expect([path, (await visitor.send(method, path, body)).status]).toEqual([path, 403]);
      }
    }
    expect(visitor.received).not.toContain("Ahmed");
    expect(book.history().count).toBe(1);
    for (const path of ["/", "/rps", "/bottles", "/demo"])
      expect((await visitor.get(path)).status).toBe(200);
  },
);

test("the key is traded for a cookie, and is in nothing that is sent", async () => {
  const { site, visitor } = await openSite({ publicUrl });
  const viaProxy = { host: publicUrl.host, origin: publicUrl.origin };
  await visitor.post("/book/unlock", { key: ` ${site.accessKey.toUpperCase()} ` }, viaProxy);
  expect(visitor).toMatchObject({ status: 200, path: "/book" });
  expect(visitor.received).toContain("Path=/book; HttpOnly; Secure; SameSite=Strict");
  expect(visitor.received).not.toContain(site.accessKey);
  expect((await new Visitor(site.url).get("/book")).status).toBe(403);
});

test("after five wrong keys, even the right one waits a minute", async () => {
  const { site, visitor } = await openSite({ publicUrl });
  const statuses = [];
  for (const key of [..."abcde", site.accessKey])
    statuses.push((await visitor.post("/book/unlock", { key })).status);
  expect(statuses).toEqual([403, 403, 403, 403, 403, 429]);
  vi.setSystemTime(Date.now() + 60_000);
  await visitor.post("/book/unlock", { key: site.accessKey }).finally(vi.useRealTimers);
  expect(visitor.status).toBe(200);
});
