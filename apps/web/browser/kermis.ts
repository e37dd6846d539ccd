// Every page works without this. It adds keys, motion, and answers without a page load.

import { reloadOnReturn } from "./fresh.ts";
import { enhanceSearch } from "./search.ts";
import { suggestIn } from "./suggest.ts";

document.documentElement.classList.add("scripted");
if (location.pathname.startsWith("/book")) reloadOnReturn();
// Enter sends a form from a text field, and from a list of options it should too.
for (const select of document.querySelectorAll<HTMLSelectElement>("form.card select")) {
  select.addEventListener("keydown", (event) => {
    if (event.key !== "Enter") return;
    event.preventDefault();
    select.form?.querySelector<HTMLElement>("[type=submit]")?.click();
  });
}
const filters = document.querySelector<HTMLFormElement>("#filters");
if (filters) enhanceSearch(filters);
for (const input of document.querySelectorAll<HTMLInputElement>("input[list]")) suggestIn(input);
