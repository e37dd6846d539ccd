import { posix } from "node:path";
import { checkLimit } from "../../limits.ts";
import { type Grid, readOnce } from "../grid.ts";
import { damaged, partsIn, unlessDamaged, type ZipPart } from "./archive.ts";
import { mergesIn, withMerges } from "./merges.ts";
import { rowsIn } from "./sheet.ts";
import { sharedStrings } from "./strings.ts";
import { cellStyles } from "./styles.ts";
import type { Workbook } from "./values.ts";
import { isTrue, readXml, withoutPrefix } from "./xml.ts";

type Find = (path: string) => ZipPart | undefined;

/** How one part names another, which may be stored under any path. */
interface Relation {
  /** Such as "worksheet" or "styles". */
  readonly kind: string;
  readonly path: string;
}

interface Contents extends Pick<Workbook, "isFrom1904" | "isUncalculated"> {
  readonly tabs: readonly { name: string; hidden: boolean; id: string }[];
}

/** By their ids. */
function relationsOf(path: string, find: Find): Map<string, Relation> {
  const relations = new Map<string, Relation>();
  const folder = posix.dirname(path);
  readXml(find(posix.join(folder, "_rels", `${posix.basename(path)}.rels`)), {
    open(_name, { Id, Type, Target }) {
      if (!Id || !Type || !Target) return;
      relations.set(Id, { kind: posix.basename(Type), path: posix.resolve(folder, Target) });
    },
  });
  return relations;
}

function pathOf(kind: string, relations: ReadonlyMap<string, Relation>, usual: string): string {
  return [...relations.values()].find((relation) => relation.kind === kind)?.path ?? usual;
}

function contentsOf(part: ZipPart | undefined): Contents {
  const tabs: Contents["tabs"][number][] = [];
  let isFrom1904 = false;
  let isUncalculated = false;
  readXml(part, {
    open(element, attributes) {
      const { name = "", state = "visible", date1904, fullCalcOnLoad } = attributes;
      isFrom1904 ||= isTrue(date1904);
      isUncalculated ||= isTrue(fullCalcOnLoad);
      if (element !== "sheet") return;
      const [, id = ""] =
        Object.entries(attributes).find(([key]) => withoutPrefix(key) === "id") ?? [];
      tabs.push({ name, hidden: state !== "visible", id });
    },
  });
  return { tabs, isFrom1904, isUncalculated };
}

/** The sheets in the order of their tabs. Each is unpacked only when its rows are asked for. */
export function workbookGrids(zip: Buffer): Grid[] {
  const parts = partsIn(zip);
  let unpackedBytes = 0;
  const find: Find = (path) => {
    const part =
      parts.get(path.toLowerCase()) ??
      parts.get(unlessDamaged(() => decodeURI(path).toLowerCase()));
    unpackedBytes += part?.size ?? 0;
    checkLimit("unpackedBytes", unpackedBytes);
    return part;
  };
  // Any part but a sheet is kept as text, so it may be no larger than a text file.
  const findKept: Find = (path) => {
    const part = find(path);
    checkLimit("fileBytes", part?.size ?? 0);
    return part;
  };

  const path = pathOf("officeDocument", relationsOf("/", findKept), "/xl/workbook.xml");
  const relations = relationsOf(path, findKept);
  const { tabs, ...settings } = contentsOf(findKept(path));
  if (tabs.length === 0) throw damaged();
  const workbook: Workbook = {
    ...settings,
    strings: sharedStrings(findKept(pathOf("sharedStrings", relations, "/xl/sharedStrings.xml"))),
    styles: cellStyles(findKept(pathOf("styles", relations, "/xl/styles.xml"))),
  };

  return tabs.flatMap(({ name, hidden, id }): Grid[] => {
    const relation = relations.get(id);
    // A tab can also be a chart, or a macro's module, which has no part.
    if (relation ? relation.kind !== "worksheet" : id === "") return [];
    const sheet = relation && find(relation.path);
    if (!sheet) throw damaged();
    const rows = readOnce(() => withMerges(rowsIn(sheet, workbook), mergesIn(sheet)), Infinity);
    return [{ sheet: name, hidden, rows }];
  });
}
