import { announce, fetchPart, fieldsOf } from "../page.ts";
import { countIn, skipCount } from "./count.ts";
import { all, DOUBLE_TAP_MS, lightPick, onKey } from "./game-keys.ts";
import { putOffIdling, watchIdling } from "./idle.ts";
import { keepCurrent } from "./live.ts";

const SLOW_MS = 400;
const GIVE_UP_MS = 8000;

let isAnswering = false;
let answeredAt = 0;
/** A friend's move and our own answer take turns, so an older card never covers a newer one. */
let queue: Promise<unknown> = Promise.resolve();

function inTurn(task: () => Promise<void>): Promise<unknown> {
  queue = queue.then(task, task);
  return queue;
}

function part(id: string, within: ParentNode = document): HTMLElement {
  return within.querySelector(`#${id}`) as HTMLElement;
}

function fetchGame(url: string, request?: RequestInit): Promise<HTMLElement | null> {
  return fetchPart("#game", url, { ...request, signal: AbortSignal.timeout(GIVE_UP_MS) });
}

function tellResult(): void {
  announce(all("#show .tally, #said p:not(.quiet, .headline), legend"));
}

/** A win that is still on show after a hint, a proof or a friend's answer is not cheered again. */
function cheerOnce(next: HTMLElement): void {
  if (document.querySelector(".won")) next.querySelector(".won")?.classList.add("cheered");
}

function replaceGame(next: HTMLElement, ...answers: unknown[]): void {
  // The settings or the board below must be those of the game on show.
  const below = next.ownerDocument.querySelector<HTMLElement>("#below");
  if (below && below.dataset.about !== part("below").dataset.about)
    part("below").replaceWith(below);
  // A refusal of other settings goes with them.
  document.querySelector(".booth > .problem")?.remove();
  document.title = next.ownerDocument.title;
  if (location.pathname.endsWith("/new"))
    history.replaceState(null, "", location.pathname.slice(0, -"/new".length));
  next.classList.add("answered");
  cheerOnce(next);
  part("game").replaceWith(next);
  tellResult();
  focusAnswer(...answers);
}

/** On the first of these answers that the card has, or else on its first. */
function focusAnswer(...answers: unknown[]): void {
  const controls = all(":is(.choices, .extras) :is(button, input:not([type]), a)");
  const same = answers.map((answer) => controls.find(({ value }) => value && value === answer));
  (same.find(Boolean) ?? controls[0])?.focus();
}

async function send(url: string, body: URLSearchParams, answers: unknown[]): Promise<void> {
  part("failed").hidden = true;
  const slow = setTimeout(() => {
    part("slow").hidden = false;
    announce([part("slow")]);
  }, SLOW_MS);
  const next = await fetchGame(url, { method: "post", body });
  clearTimeout(slow);
  part("slow").hidden = true;
  if (next) {
    await countIn(part("game"), next);
    return replaceGame(next, ...answers);
  }
  // Sending it again is safe: if it did arrive, its turn is spent, and the game is shown as it is.
  const retry = part("failed").lastChild as HTMLButtonElement;
  retry.onclick = () => answer(url, body, answers);
  part("failed").hidden = false;
  announce([part("failed")]);
  retry.focus();
}

async function answer(url: string, body: URLSearchParams, answers: unknown[]): Promise<void> {
  if (isAnswering || part("game").matches(".counting")) return;
  isAnswering = true;
  putOffIdling();
  answeredAt = performance.now();
  await inTurn(() => send(url, body, answers));
  isAnswering = false;
}

/** Shows what a friend did. A question that still stands is left alone, mid-tap or half typed. */
async function refresh(): Promise<void> {
  const next = await fetchGame(location.pathname);
  const game = part("game");
  if (!next || next.dataset.version === game.dataset.version) return;
  await countIn(game, next);
  if (part("ask", next).textContent !== part("ask").textContent || turnOf(next) !== turnOf(game)) {
    const isLeaving = game.querySelector(".leave[open]");
    replaceGame(next);
    if (!isLeaving) return;
    next.querySelector(".leave")?.setAttribute("open", "");
    return next.querySelector<HTMLElement>(".leave summary")?.focus();
  }
  game.dataset.version = next.dataset.version;
  game.classList.remove("answered");
  cheerOnce(next);
  part("show").replaceWith(part("show", next));
  tellResult();
}

function turnOf(game: Element): string | undefined {
  return game.querySelector<HTMLInputElement>("[name=turn]")?.value;
}

function onSubmit(event: SubmitEvent): void {
  const form = event.target as HTMLFormElement;
  if (!turnOf(form)) return;
  event.preventDefault();
  const [pressed, focused] = [event.submitter, document.activeElement].map((one) =>
    one?.getAttribute("value"),
  );
  // A word such as "hint" is no move, and leaves the focus where it was.
  const answers = form.matches(".extras") ? [focused] : [pressed];
  answer(form.action, fieldsOf(form, event.submitter), answers);
}

export function enhanceGame(): void {
  document.addEventListener("submit", onSubmit);
  document.addEventListener("keydown", onKey);
  document.addEventListener(
    "pointerdown",
    ({ timeStamp }) => timeStamp - answeredAt > DOUBLE_TAP_MS && skipCount(),
  );
  document.addEventListener("focusin", (event) => lightPick(event.target));
  document.addEventListener("pointerover", (event) => lightPick(event.target));
  // The page starts at what was said. With a script to guard against a held key, it can go on.
  if (document.querySelector("#said[autofocus]")) focusAnswer();
  lightPick(document.activeElement);
  watchIdling();
  keepCurrent("#game", () => inTurn(refresh));
}
