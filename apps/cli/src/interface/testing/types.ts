import { readFileSync } from "node:fs";
import {
  API,
  type Checker,
  SignatureKind,
  SymbolFlags,
  type Type,
  TypeFlags,
} from "typescript/sync";
import { ROOT } from "../../../e2e/testing/command.ts";

// Each exported name is spelled out down to its plain types, a line for each. So moving a type, or
// renaming a private one, changes no line, and a new member or choice only adds lines.

const CORE = `${ROOT}packages/core/`;
const DEEPEST = 12;

class Speller {
  readonly lines: string[] = [];

  constructor(
    readonly checker: Checker,
    readonly exported: ReadonlySet<string>,
  ) {}

  /** A type with a public name has lines of its own, and one of the language's needs none. */
  spell(path: string, type: Type, depth = 0): void {
    const symbol = type.getAliasSymbol() ?? type.getSymbol();
    const name = symbol?.name ?? "";
    const isBuiltIn = /^[A-Z]/.test(name) && !type.getAliasSymbol() && !isOurs(symbol);
    if (depth > 0 && (this.exported.has(name) || isBuiltIn)) this.#named(path, name, type, depth);
    else if (type.flags & TypeFlags.Union) {
      for (const member of type.getTypes()) this.spell(path, member, depth + 1);
    } else if (type.flags & (TypeFlags.Object | TypeFlags.Intersection) && depth < DEEPEST) {
      this.#members(path, type, depth + 1);
    } else this.lines.push(`${path}: ${this.#plain(type)}`);
  }

  #named(path: string, name: string, type: Type, depth: number): void {
    this.lines.push(`${path}: ${name}`);
    if (name.endsWith("Uint8Array") || !type.isTypeReference()) return;
    const given = this.checker
      .getTypeArguments(type)
      .slice(0, type.getTarget().getTypeParameters().length);
    for (const [at, argument] of given.entries()) this.spell(`${path}<${at}>`, argument, depth + 1);
  }

  /** Sentences may be reworded. */
  #plain(type: Type): string {
    const text = this.checker.typeToString(type);
    return /^"([A-Z]|.* )/.test(text) ? "string" : text;
  }

  #members(path: string, type: Type, depth: number): void {
    const { checker } = this;
    for (const kind of [SignatureKind.Call, SignatureKind.Construct]) {
      for (const signature of checker.getSignaturesOfType(type, kind)) {
        const call = kind === SignatureKind.Call ? path : `${path}.new`;
        const taken = signature.getParameters().map((one) => checker.getTypeOfSymbol(one));
        for (const [at, one] of taken.entries()) this.spell(`${call}(${at})`, one, depth);
        this.spell(`${call}()`, checker.getReturnTypeOfSignature(signature), depth);
        const needed = signature.getParameters().filter((one) => !isOptional(one));
        this.lines.push(`${call} needs ${needed.length}`);
      }
    }
    for (const { valueType } of checker.getIndexInfosOfType(type)) {
      this.spell(`${path}[]`, valueType, depth);
    }
    for (const member of checker.getPropertiesOfType(type)) {
      const isInherited = member.declarations.length > 0 && !isOurs(member);
      if (isInherited || /^(prototype|#|__)/.test(member.name)) continue;
      this.spell(`${path}.${member.name}`, checker.getTypeOfSymbol(member), depth);
    }
  }
}

function isOurs(symbol): boolean {
  return symbol.declarations.some(({ path }) => !/node_modules|\/lib\.[\w.]+\.d\.ts$/.test(path));
}

function isOptional(parameter): boolean {
  const { questionToken, dotDotDotToken } = parameter.valueDeclaration.resolve();
  return Boolean(questionToken ?? dotDotDotToken);
}

export function typeLines(): string[] {
  const { exports } = JSON.parse(readFileSync(`${CORE}package.json`, "utf8"));
  const entries = Object.entries<string>(exports)
    .filter(([entry]) => !/internal|testing/.test(entry))
    .map(([entry, file]) => [entry.replace(".", "core"), CORE + file.slice(2, -2).concat("d.ts")]);
  const api = new API({ cwd: CORE });
  try {
    const compilerOptions = { strict: true, module: "nodenext", types: ["node"] };
    const program = api.createProgram(
      entries.map(([, file]) => file),
      { compilerOptions },
    );
    const { checker } = program.getProject();
    const names = entries.flatMap(([entry, file]) =>
      checker
        .getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(file)))
        .map((symbol) => ({ entry, symbol })),
    );
    const speller = new Speller(checker, new Set(names.map(({ symbol }) => symbol.name)));
    for (const { entry, symbol } of names) {
      const target = symbol.flags & SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;
      if (target.flags & SymbolFlags.Value) {
        speller.spell(`${entry} ${symbol.name}`, checker.getTypeOfSymbol(target));
      }
      // A game's state is only to be handed back to its game, so its members are not promised.
      if (symbol.name.endsWith("State")) speller.lines.push(`${entry} type ${symbol.name}`);
      else if (target.flags & SymbolFlags.Type) {
        speller.spell(`${entry} type ${symbol.name}`, checker.getDeclaredTypeOfSymbol(target));
      }
    }
    return speller.lines;
  } finally {
    api.close();
  }
}
