import type { Site } from "@kermis/web";
import { type Command, InvalidArgumentError } from "commander";
import { EXIT, say } from "../terminal.ts";
import { bookPathIfAny, subcommand } from "./shared.ts";

interface ServeOptions {
  readonly port: number;
  readonly host: string;
  readonly publicUrl?: URL;
}

function readPort(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= 65_535) return Number(text);
  throw new InvalidArgumentError("Use a whole number from 0 to 65535.");
}

function readPublicUrl(text: string): URL {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (url && /^https?:$/.test(url.protocol) && url.href === `${url.origin}/`) return url;
  throw new InvalidArgumentError("Use an address with no path, such as https://fair.example.org.");
}

async function qrLines(url: string): Promise<string> {
  const { renderUnicodeCompact } = await import("uqr");
  const lines = renderUnicodeCompact(url, { border: 2 }).split("\n");
  // White on black whatever the theme, since not every camera reads an inverted code.
  const hasColours = process.stdout.isTTY && process.stdout.hasColors();
  return lines.map((line) => `${hasColours ? `\x1b[97;40m${line}\x1b[0m` : line}\n`).join("");
}

async function announce({ url, guestUrls, accessKey }: Site): Promise<void> {
  const [guestUrl] = guestUrls;
  const qr = guestUrl ? await qrLines(guestUrl) : "";
  say([`Kermis is open at ${url}`, ...guestUrls.map((guest) => `Guests can play at ${guest}`)]);
  process.stdout.write(qr);
  if (accessKey) say([`The donor book needs this access key: ${accessKey}`]);
  say(["Press Ctrl+C to stop."]);
}

export function addServeCommand(program: Command): void {
  subcommand(program, "serve", "start the site", "serve --host 0.0.0.0")
    .option("--port <port>", "0 takes a free one", readPort, 3000)
    .option("--host <host>", "0.0.0.0 lets in others on your network", "127.0.0.1")
    .option("--public-url <url>", "the address of a proxy in front of it", readPublicUrl)
    .action(async (options: ServeOptions, command: Command) => {
      const { scoresPath } = await import("../plain/scores.ts");
      const { startSite } = await import("@kermis/web");
      const site = await startSite({
        ...options,
        bookPath: await bookPathIfAny(command),
        scoresPath: scoresPath(),
      });
      const stopWith = (code: number) => async (): Promise<void> => {
        await site.close();
        process.exit(code);
      };
      // Under `npm start` one Ctrl+C can arrive twice, so a repeat must not cut the stop short.
      process.on("SIGINT", stopWith(EXIT.interrupted));
      for (const signal of ["SIGTERM", "SIGHUP"]) process.on(signal, stopWith(0));
      await announce(site);
    });
}
