import { announce, fetchPart, fieldsOf } from "./page.ts";

const BEAT_MS = 260;
const STEPS: Readonly<Record<string, number>> = {
  ArrowLeft: -1,
  ArrowUp: -1,
  ArrowRight: 1,
  ArrowDown: 1,
};

let isBusy = false;
let skipCount: (() => void) | undefined;

function all<Found extends Element = HTMLButtonElement>(selector: string): Found[] {
  return [...document.querySelectorAll<Found>(`#game ${selector}`)];
}

/** Shakes both fists to the words that the server sent with the result. */
async function countIn(words: readonly string[]): Promise<void> {
  const [hands] = all<HTMLElement>(".hands");
  if (!hands || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  for (const hand of all(".hands use")) hand.setAttribute("href", "/assets/art.svg#rock");
  document.querySelector("#game")?.classList.add("counting");
  for (const word of words) {
    hands.dataset.word = word;
    const isSkipped = await new Promise((resolve) => {
      skipCount = () => resolve(true);
      setTimeout(resolve, BEAT_MS, false);
    });
    if (isSkipped) break;
  }
  skipCount = undefined;
}

async function answer(form: HTMLFormElement, button: HTMLElement | null): Promise<void> {
  const next = await fetchPart("#game", form.action, {
    method: "post",
    body: fieldsOf(form, button),
  });
  // A plain page load shows whatever went wrong.
  if (!next) return location.assign(form.action);
  const count = next.querySelector<HTMLElement>("[data-count]")?.dataset.count;
  if (count && !next.querySelector(".problem")) await countIn(count.split(" "));
  next.classList.add("answered");
  document.querySelector("#game")?.replaceWith(next);
  // The announcer tells the result, so the button need not repeat it.
  for (const described of all("[aria-describedby]")) described.removeAttribute("aria-describedby");
  announce(all(".tally, #said p:not(.quiet), legend"));
  const choices = all(".choices :is(button, input)");
  const same = choices.find(({ value }) => value !== "" && value === button?.getAttribute("value"));
  (same ?? choices[0])?.focus();
}

function onKey(event: KeyboardEvent): void {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  if (skipCount) {
    event.preventDefault();
    skipCount();
    return;
  }
  const focused = document.activeElement;
  // The keys belong to the game only while nothing else has the focus.
  const isLetterInBox = focused?.matches("#game input") && /^[a-z]$/i.test(event.key);
  if (focused !== document.body && !focused?.matches("#game button") && !isLetterInBox) return;
  if (isLetterInBox) event.preventDefault();
  const step = STEPS[event.key];
  if (step) {
    const buttons = all(".choices button");
    event.preventDefault();
    const place = buttons.indexOf(focused as HTMLButtonElement);
    buttons.at((place + step) % buttons.length)?.focus();
  } else if (!event.repeat) {
    all("button")
      .find(({ dataset }) => dataset.key === event.key.toLowerCase())
      ?.click();
  }
}

/** Lights the bottles that the button under the pointer, or in focus, would take. */
function lightPick(target: EventTarget | null): void {
  const pick = target instanceof HTMLButtonElement ? Number(target.value) : Number.NaN;
  if (Number.isNaN(pick)) return;
  for (const [place, bottle] of all(".standing").reverse().entries()) {
    bottle.classList.toggle("lit", place < pick);
  }
}

export function enhanceGame(): void {
  document.addEventListener("submit", async (event) => {
    const form = event.target as HTMLFormElement;
    if (!form.closest("#game")) return;
    event.preventDefault();
    if (isBusy) return;
    isBusy = true;
    await answer(form, event.submitter);
    isBusy = false;
  });
  document.addEventListener("keydown", onKey);
  document.addEventListener("pointerdown", () => skipCount?.());
  document.addEventListener("focusin", (event) => lightPick(event.target));
  document.addEventListener("pointerover", (event) => lightPick(event.target));
  lightPick(document.activeElement);
}
