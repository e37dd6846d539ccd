import { announce, fetchPart, fieldsOf } from "./page.ts";

const PAUSE_MS = 150;

/** Searches as you type. */
export function enhanceSearch(form: HTMLFormElement): void {
  let latest = 0;
  async function search(mine: number): Promise<void> {
    const url = `${form.action}?${fieldsOf(form)}`;
    const results = await fetchPart("#results", url);
    if (!results || mine !== latest) return;
    document.querySelector("#results")?.replaceWith(results);
    history.replaceState(null, "", url);
    announce(results.querySelectorAll(":scope > p"));
  }
  form.addEventListener("input", () => {
    const mine = ++latest;
    setTimeout(() => mine === latest && search(mine), PAUSE_MS);
  });
}
