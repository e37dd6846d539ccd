import { GAMES } from "@kermis/core/internal/games";
import { BOOK, DEMO, KERMIS } from "@kermis/core/internal/words";
import type { ReactNode } from "react";
import { PICTURES } from "../games/pictures.ts";
import { Art, Layout } from "./layout.tsx";

const STALLS = [
  ...GAMES.map((game) => ({
    href: `/${game.name}`,
    about: game,
    art: PICTURES[game.name]?.wares ?? ["rosette"],
  })),
  { href: "/demo", about: DEMO, art: ["rosette", "rosette", "rosette"] },
  { href: "/book", about: BOOK, art: ["ledger"] },
];

export function HomePage(): ReactNode {
  return (
    <Layout>
      <div className="welcome">
        <h1>Roll up, roll up!</h1>
        <p>{KERMIS.tagline}</p>
      </div>
      <div className="stalls">
        {STALLS.map(({ href, about, art }) => (
          <a key={href} className="stall" href={href}>
            <div className="wares">
              {art.map((name, place) => (
                <Art key={place} name={name} />
              ))}
            </div>
            <h2>{about.title}</h2>
            <p>{about.blurb}</p>
          </a>
        ))}
      </div>
    </Layout>
  );
}
