const BEAT_MS = 260;
/** A friend's throw should show within a second of being made, count and all. */
const TABLE_BEAT_MS = 170;

let skip: (() => void) | undefined;

/** Returns whether there was a count to skip. */
export function skipCount(): boolean {
  skip?.();
  return skip !== undefined;
}

/** If the next card shows a new round, shakes both fists to the words that came with it. */
export async function countIn(game: HTMLElement, next: Element): Promise<void> {
  const hands = game.querySelector<HTMLElement>(".hands");
  const { count, rounds } = next.querySelector<HTMLElement>(".hands")?.dataset ?? {};
  if (!hands || !count || rounds === hands.dataset.rounds) return;
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  for (const hand of hands.querySelectorAll("use"))
    hand.setAttribute("href", "/assets/art.svg#rock");
  game.classList.add("counting");
  for (const word of count.split(" ")) {
    hands.dataset.word = word;
    const isSkipped = await new Promise((resolve) => {
      skip = () => resolve(true);
      setTimeout(resolve, game.dataset.events ? TABLE_BEAT_MS : BEAT_MS, false);
    });
    if (isSkipped) break;
  }
  game.classList.remove("counting");
  skip = undefined;
}
