import { PLAYING } from "@kermis/core";
import type { ReactNode } from "react";
import { encode } from "uqr";
import type { Link } from "./fair.ts";

/** One stroke for each dark run, which is a fifth of the bytes of a square for each module. */
function strokesOf(rows: readonly boolean[][]): string {
  const strokes = rows.flatMap((row, y) => {
    const runs = row.map(Number).join("").matchAll(/1+/g);
    return Array.from(runs, (run) => `M${run.index} ${y}.5h${run[0].length}`);
  });
  return strokes.join("");
}

export function QrLink({ link: { url, isOnlyHere } }: { link: Link }): ReactNode {
  const { data, size } = encode(url, { border: 4 });
  return (
    <>
      <svg
        className="qr"
        viewBox={`0 0 ${size} ${size}`}
        role="img"
        aria-label="QR code of the link"
      >
        <path stroke="#000" shapeRendering="crispEdges" d={strokesOf(data)} />
      </svg>
      <p className="link">
        <a href={url}>{url}</a>
      </p>
      {isOnlyHere && (
        <p className="quiet">
          {PLAYING.onlyHere} Start it with <code>--host 0.0.0.0</code> to let phones in.
        </p>
      )}
    </>
  );
}
