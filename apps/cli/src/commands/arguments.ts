import type { Command } from "commander";

/**
 * Commander lets each command take its own flags from anywhere, so `--note "-Very kind"` would be
 * -V. This joins such a value to its flag. It also turns `help donors` into `donors --help`.
 */
export function clarified(program: Command, given: readonly string[]): string[] {
  const [rest, words] = [[...given], [] as string[]];
  const commands = [program];
  let wantsHelp = false;
  for (let word = rest.shift(); word !== undefined; word = rest.shift()) {
    if (word === "--") return [...words, word, ...rest];
    if (/^-V./.test(word)) program.error(`error: unknown option '${word}'`);
    const subcommands = commands.at(-1)?.commands ?? [];
    commands.push(...subcommands.filter((command) => command.name() === word));
    const option = commands.flatMap(({ options }) => options).find(({ long }) => long === word);
    if (word === "help" && subcommands.length > 0) wantsHelp = true;
    else words.push(option?.required && rest.length > 0 ? `${word}=${rest.shift()}` : word);
  }
  return wantsHelp ? [...words, "--help"] : words;
}
