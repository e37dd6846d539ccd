import type { ShelfScene } from "@kermis/core";
import type { ReactNode } from "react";
import { Art } from "../../pages/layout.tsx";

const MOST_DRAWN = 63;

function Row({ count, look }: { count: number; look: string }): ReactNode {
  return Array.from({ length: count }, (_, place) => (
    <Art key={place} name="bottle" className={`bottle ${look}`} />
  ));
}

function bottlesIn(picks: ShelfScene["picks"]): number {
  return picks.reduce((sum, { count }) => sum + count, 0);
}

function draw({ remaining, picks, status, wins }: ShelfScene): ReactNode {
  const standing = Math.min(remaining, MOST_DRAWN);
  const justGone = Math.min(bottlesIn(picks.slice(-2)), MOST_DRAWN - standing);
  const gone = Math.min(bottlesIn(picks.slice(0, -2)), MOST_DRAWN - standing - justGone);
  return (
    <div>
      <div className="shelf">
        {Object.entries({ standing, "just gone": justGone, gone }).map(([look, count]) => (
          <Row key={look} count={count} look={look} />
        ))}
      </div>
      <div className="scores">
        <p className="tally">{status}</p>
        {wins.map(({ name, score }) => (
          <p key={name} className="score">
            {name} <strong>{score}</strong>
          </p>
        ))}
      </div>
    </div>
  );
}

export const bottlesPicture = { wares: Array<string>(5).fill("bottle"), draw };
