import { homedir } from "node:os";
import { resolve } from "node:path";
import { type Field, Refusal } from "@kermis/core";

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
