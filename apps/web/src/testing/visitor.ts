import { once } from "node:events";
import { mkdtempSync } from "node:fs";
import { rm } from "node:fs/promises";
import { type IncomingMessage, request } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { Book } from "@kermis/core/book";
import { scratchPath } from "@kermis/core/testing";
import { beforeAll, onTestFinished } from "vitest";
import { type SiteOptions, startSite } from "../index.ts";

export async function openSite(options: Partial<SiteOptions> = {}) {
  const bookPath = scratchPath();
  const site = await startSite({ bookPath, host: "127.0.0.1", port: 0, ...options });
  const book = new Book(bookPath);
  onTestFinished(async () => {
    book.close();
    await site.close();
  });
  return { site, book, visitor: await followLink(site.url) };
}

/** A visitor who has come by the address that the site printed. */
export function followLink(url: string): Promise<Visitor> {
  return new Visitor(url).get(`/${new URL(url).search}`);
}

/**
 * One site for tests that change nothing, since the book's process is slow to start.
 * The function that this returns gives a new visitor.
 */
export function siteToRead(fill?: (book: Book) => void): () => Visitor {
  let first: Visitor;
  beforeAll(async () => {
    const folder = mkdtempSync(join(tmpdir(), "kermis-test-"));
    const book = new Book(join(folder, "book.sqlite"));
    fill?.(book);
    book.close();
    const site = await startSite({ bookPath: book.path, host: "127.0.0.1", port: 0 });
    first = await followLink(site.url);
    return async () => {
      await site.close();
      await rm(folder, { recursive: true }).catch(() => {});
    };
  }, 60_000);
  return () => Object.assign(new Visitor(first.url), { cookies: new Map(first.cookies) });
}

const ENTITIES = { "&quot;": '"', "&#x27;": "'", "&lt;": "<", "&gt;": ">", "&amp;": "&" };
const decoded = (html: string) => html.replace(/&[#\w]+;/g, (entity) => ENTITIES[entity]);

function heldIn(form: string): Record<string, string> {
  const held = [
    /<input[^>]* name="([^"]*)"[^>]* value="([^"]*)"/g,
    /<textarea[^>]* name="([^"]*)"[^>]*>([^<]*)/g,
    /<select[^>]* name="([^"]*)"(?:(?!<\/select).)*?value="([^"]*)" selected/g,
  ].flatMap((control) => [...form.matchAll(control)]);
  return Object.fromEntries(
    held.map(([, name, value]) => [name, decoded(value).replaceAll("\n", "\r\n")]),
  );
}

/** A browser with no script: it keeps cookies, follows redirects, and sends forms. */
export class Visitor {
  readonly cookies = new Map<string, string>();
  /** Every header and body that it has been sent. */
  received = "";
  status = 0;
  path = "";
  html = "";
  headers: IncomingMessage["headers"] = {};

  constructor(readonly url: string) {}

  get cookie(): string {
    return [...this.cookies].map((pair) => pair.join("=")).join("; ");
  }

  get text(): string {
    const words = this.html.replace(/<[^>]*>/g, " ");
    return decoded(words).replace(/\s+/g, " ");
  }

  field(name: string): string {
    return decoded(new RegExp(`name="${name}"[^>]* value="([^"]*)"`).exec(this.html)?.[1] ?? "");
  }

  async send(method: string, path: string, body?: string | Buffer, headers = {}): Promise<this> {
    const usual = { cookie: this.cookie, "content-type": "application/x-www-form-urlencoded" };
    const sent = request(this.url, { method, path, headers: { ...usual, ...headers } }).end(body);
    const [response] = (await once(sent, "response")) as [IncomingMessage];
    Object.assign(this, {
      path,
      status: response.statusCode,
      headers: response.headers,
      html: await text(response),
    });
    this.received += JSON.stringify(response.headers) + this.html;
    for (const line of response.headers["set-cookie"] ?? []) {
      const [name, value] = line.split(/[=;]/);
      this.cookies.set(name, value);
    }
    const next = response.headers.location ?? (response.headers.refresh && path);
    return next ? this.get(next) : this;
  }

  get(path: string, headers = {}): Promise<this> {
    return this.send("GET", path, undefined, headers);
  }

  post(path: string, fields: Record<string, string>, headers = {}): Promise<this> {
    return this.send("POST", path, String(new URLSearchParams(fields)), headers);
  }

  answer(answer: string): Promise<this> {
    return this.post(this.path, { turn: this.field("turn"), answer });
  }

  /** Opens a form of the book, and sends it. */
  async fill(path: string, fields: Record<string, string> = {}): Promise<this> {
    await this.get(path);
    return this.post(path, { token: this.field("token"), ...fields });
  }

  /** Sends the page's main form as a browser would: all that its fields hold, with these typed over. */
  submit(typed: Record<string, string> = {}): Promise<this> {
    const [, action, form] = /<form class="card[^>]*action="([^"]*)"(.*?)<\/form>/s.exec(this.html);
    return this.post(decoded(action), { ...heldIn(form), ...typed });
  }

  /** Presses a button that sends the page's filters to another address, with these typed over. */
  sendFilters(label: string, typed: Record<string, string> = {}): Promise<this> {
    const [, form] = /<form id="filters"(.*?)<\/form>/s.exec(this.html);
    const buttons = [...this.html.matchAll(/<button([^>]*)>([^<]*)/g)];
    const [, more] = buttons.find(([, , text]) => decoded(text) === label);
    const [, action] = /formAction="([^"]*)"/.exec(more);
    const own = /name="(\w+)"/.exec(more)?.[1];
    return this.get(
      `${action}?${new URLSearchParams({ ...heldIn(form), ...typed, ...(own && { [own]: "yes" }) })}`,
    );
  }

  /** Follows the first link with this text. */
  follow(label: string): Promise<this> {
    const links = [...this.html.matchAll(/<a[^>]* href="([^"#]*)[^>]*>([^<]*)/g)];
    const link = links.find(([, , text]) => decoded(text) === label);
    if (!link) throw new Error(`No link "${label}" in: ${this.text}`);
    return this.get(decoded(link[1]));
  }

  /** Presses the first button with this text, in a form that has nothing to fill in. */
  press(label: string): Promise<this> {
    const form = this.html.split("<form").find((part) => part.includes(`>${label}</button>`));
    const [, action, token] = /action="([^"]*)".*?name="token" value="([^"]*)"/.exec(form);
    return this.post(decoded(action), { token });
  }

  async upload(name: string, content: string | Uint8Array, path = "/book/import"): Promise<this> {
    const form = new FormData();
    form.set("file", new Blob([content]), name);
    const encoded = new Response(form);
    const type = { "content-type": encoded.headers.get("content-type") };
    return this.send("POST", path, Buffer.from(await encoded.arrayBuffer()), type);
  }
}
