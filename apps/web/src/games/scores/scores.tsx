import { createHash } from "node:crypto";
import { SCORES } from "@kermis/core";
import { allBoards, type Board } from "@kermis/core/scores";
import type { Express } from "express";
import type { ReactNode } from "react";
import { sendPage } from "../../http.ts";
import { Layout } from "../../pages/layout.tsx";
import { LostNotice } from "../card.tsx";
import type { Fair, Link } from "../fair.ts";
import { QrLink } from "../qr.tsx";
import { type Audience, tell } from "../streams.ts";
import { BoardCard, unlessRefused } from "./board.tsx";

/** A terminal signs the file without the site knowing, so the site looks. */
const LOOK_MS = 500;

function versionOf(boards: readonly Board[] | undefined): string {
  return createHash("sha256")
    .update(JSON.stringify(boards ?? null))
    .digest("hex")
    .slice(0, 16);
}

function BigScreen({
  boards,
  link,
}: {
  boards: readonly Board[] | undefined;
  link: Link;
}): ReactNode {
  return (
    <Layout title={SCORES.title} section="/scores" isWaiting>
      <div className="big">
        <h1>{SCORES.title}</h1>
        <LostNotice />
        <div id="game" data-events="/scores/events" data-version={versionOf(boards)}>
          <div id="show">
            {(boards ?? [undefined]).map((board) => (
              <BoardCard key={board?.game ?? ""} board={board} />
            ))}
            <section className="card">
              <h2>{SCORES.scan}</h2>
              <QrLink link={link} />
            </section>
          </div>
          <div id="ask" />
        </div>
      </div>
    </Layout>
  );
}

export function addScores(app: Express, fair: Fair): void {
  const read = (): Board[] | undefined => unlessRefused(() => allBoards(fair.scores));
  const audience: Audience = new Set();
  let looking: NodeJS.Timeout | undefined;
  let told = "";

  function look(): void {
    const version = versionOf(read());
    if (version !== told) tell(audience, version);
    told = version;
    looking = audience.size > 0 ? setTimeout(look, LOOK_MS).unref() : undefined;
  }

  app.get("/scores", (request, response) => {
    sendPage(response, <BigScreen boards={read()} link={fair.linkTo("/", request)} />);
  });

  app.get("/scores/events", (request, response) => {
    fair.streams.open(
      { response, visitor: fair.visitorOf(request), isPlaying: false },
      audience,
      versionOf(read()),
    );
    if (!looking) look();
  });
}
