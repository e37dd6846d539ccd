import { GAMES, SCORES } from "@kermis/core";
import { todaysBest } from "@kermis/core/scores";
import { BOOK, DEMO, KERMIS, STALL } from "@kermis/core/words";
import type { ReactNode } from "react";
import { Layout, type Link, Links } from "../pages/layout.tsx";
import { modeLinks, Wares } from "./booth.tsx";
import type { Fair } from "./fair.ts";
import { PICTURES } from "./pictures/pictures.ts";

interface Stall {
  readonly href: string;
  readonly about: { readonly title: string; readonly blurb: string };
  readonly art?: readonly string[];
  readonly modes?: readonly Link[];
}

const STALLS: readonly Stall[] = [
  ...GAMES.map((game) => ({
    href: `/${game.name}`,
    about: game,
    art: PICTURES[game.name]?.wares,
    modes: modeLinks(game),
  })),
  { href: "/scores", about: SCORES, art: ["cup"] },
  { href: "/demo", about: DEMO, art: ["rosette", "rosette", "rosette"] },
  { href: "/book", about: BOOK, art: ["ledger"] },
];

export function HomePage({ fair }: { fair: Fair }): ReactNode {
  const stalls = STALLS.filter(({ about }) => !fair.isStall || about !== BOOK);
  const [title, ...lines] = fair.isStall ? todaysBest(fair.scores) : [];
  return (
    <Layout>
      <div className="welcome">
        <h1>Roll up, roll up!</h1>
        <p>{(fair.isStall ? STALL : KERMIS).tagline}</p>
      </div>
      <div className="stalls">
        {stalls.map(({ href, about, art, modes }) => (
          <div key={href} className={modes ? "pitch wide" : "pitch"}>
            <a className="stall" href={href}>
              <Wares names={art} />
              <h2>{(about === SCORES && title) || about.title}</h2>
              {(about === SCORES && title ? lines : [about.blurb]).map((line) => (
                <p key={line}>{line}</p>
              ))}
            </a>
            {modes && (
              <nav className="modes" aria-label={about.title}>
                <Links links={modes} />
              </nav>
            )}
          </div>
        ))}
      </div>
    </Layout>
  );
}
