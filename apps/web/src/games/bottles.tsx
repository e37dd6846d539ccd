import type { BottlesScene } from "@kermis/core";
import type { ReactNode } from "react";
import { Art } from "../pages/layout.tsx";

const MOST_DRAWN = 63;

export function Bottles({
  scene: { remaining, picks, status },
}: {
  scene: BottlesScene;
}): ReactNode {
  const standing = Array<string>(Math.min(remaining, MOST_DRAWN)).fill("standing");
  const taken = picks
    .toReversed()
    .flatMap(({ count }, age) => Array<string>(count).fill(age < 2 ? "gone just" : "gone"));
  return (
    <div>
      <div className="shelf">
        {[...standing, ...taken].slice(0, MOST_DRAWN).map((look, place) => (
          <Art key={place} name="bottle" className={`bottle ${look}`} />
        ))}
      </div>
      <p className="tally">{status}</p>
    </div>
  );
}
