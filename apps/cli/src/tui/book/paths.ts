import { readdirSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { join, resolve, sep } from "node:path";
import { type Field, type FieldOption, Refusal } from "@kermis/core";

const MOST_COMPLETIONS = 10;

export function fileField(value: string): Field {
  return {
    name: "file",
    label: "File",
    value,
    hint: `A whole path, or a name in ${process.cwd()}`,
  };
}

/** No shell has seen this path, so its `~`, and the quotes of a dragged file, are still in it. */
export function typedPath(text = ""): string {
  const path = text.trim().replace(/^(["'])(.*)\1$/, "$2");
  if (path === "") throw new Refusal("Type the name of a file.", "file");
  const unescaped = process.platform === "win32" ? path : path.replaceAll("\\ ", " ");
  return resolve(unescaped.replace(/^~(?=[/\\])/, homedir));
}

function isFolder(path: string): boolean {
  return statSync(path, { throwIfNoEntry: false })?.isDirectory() === true;
}

/** The folders and files that a path could go on to be. Spreadsheets come first. */
export function completePath(text: string): FieldOption[] {
  const cut = Math.max(text.lastIndexOf("/"), text.lastIndexOf(sep)) + 1;
  const [start, begun] = [text.slice(0, cut), text.slice(cut).toLowerCase()];
  const rank = (name: string): number => (/\.(csv|xlsx|tsv)$/i.test(name) ? 0 : 1);
  try {
    const folder = typedPath(start || ".");
    return readdirSync(folder)
      .filter((name) => name.toLowerCase().startsWith(begun) && (begun !== "" || name[0] !== "."))
      .sort((a, b) => rank(a) - rank(b) || a.localeCompare(b))
      .slice(0, MOST_COMPLETIONS)
      .map((name) => (isFolder(join(folder, name)) ? `${name}/` : name))
      .map((label) => ({ value: start + label, label }));
  } catch {
    // A folder that is not there, or not ours to read, has nothing to offer.
    return [];
  }
}
