import { folded } from "../../donors/name.ts";
import { whole } from "../cells/words.ts";
import type { Role } from "./roles.ts";

/** Equal for two spellings of one header: any case, spacing, accents or punctuation. */
export function headerKey(header: string): string {
  return folded(header).replace(/[^\p{L}\p{N}]/gu, "");
}

/** "Amount (USD)" is an amount. */
function bareKey(header: string): string {
  return headerKey(header.replace(/\([^()]*\)|\[[^[\]]*\]/g, ""));
}

const GIVER = "(donor|donors|contributor|supporter|payer|member|customer|contact|sponsor|giver)?";
const GIFT = "(gift|donation|payment|contribution|transaction|txn)?";

/** The usual headers of a plain sheet, as keys. A later pattern counts only if no earlier fits. */
const USUAL: Readonly<Partial<Record<Role, readonly RegExp[]>>> = {
  name: [
    whole(`${GIVER}(full|display)?names?`, "nom|naam|nombre|nome|姓名"),
    whole("donors?|contributor|supporter|giver|spender(in)?|donateur|donante"),
    whole("from|(given|paid|donated)by|receivedfrom|payer|member|sponsor|who|person"),
  ],
  "first-name": [whole(`${GIVER}(first|given|fore|f)name`, "first|vorname|prenom|voornaam")],
  "last-name": [whole(`${GIVER}(last|family|sur|l)name`, "last|nachname|achternaam|apellidos?")],
  organization: [whole("(organi[sz]ation|company|business)(name)?|firma")],
  email: [whole(`${GIVER}e?mail(address|adresse)?`, "courriel|correo"), /email(address)?\d?$/],
  address: [
    whole(
      `${GIVER}(mailing|postal|street|home|billing)?address(line)?\\d?`,
      "street|city|town|state(province)?|province|county|zip(code)?|post(al)?code|country",
      "adresse?|adres|anschrift|direccion|strasse|plz|ort",
    ),
  ],
  amount: [
    whole(
      `(${GIFT}|gross|paid)(amount|amt)(donated|given|paid|received)?(in)?(usd|eur|gbp|cad|aud)?`,
      "gift|donations?|donated|given|contribution|gross|paid",
      "betrag|spende|montant|bedrag|importe|importo|金额",
    ),
    whole("(total|net)amount|sum|summe|value|payment|total"),
  ],
  date: [
    whole(`${GIFT}date(time)?`, `dateof${GIFT}`, "datum|fecha|data|日期"),
    whole("date(received|given|paid|donated)|(received|paid|given|donated)(date|on|at)"),
    whole("day|when|timestamp|created(at|date|on)?|depositdate|buchungstag"),
  ],
  fund: [whole("fund(name)?|fonds"), whole("campaign|designation|purpose|project|appeal|zweck")],
  note: [whole("notes?|notiz"), whole("memo|comments?|remarks?|message|description|bemerkung")],
  id: [whole(`${GIFT}id`, "(gift|donation|transaction|receipt)(no|number)")],
  currency: [whole("currency(code)?|ccy|wahrung|devise|valuta|moneda")],
  status: [whole(`${GIFT}status`, "statut|estado")],
  refunded: [whole("(amount)?refund(ed)?(amount)?")],
};

/** The columns whose headers are usual for the role, in groups from best to worst. None is empty. */
export function usualFor<Named extends { readonly header: string }>(
  role: Role,
  columns: readonly Named[],
): Named[][] {
  const keys = columns.map(({ header }) => bareKey(header));
  return (USUAL[role] ?? [])
    .map((pattern) => columns.filter((_, at) => pattern.test(keys[at] ?? "")))
    .filter((group) => group.length > 0);
}

/** The roles that these headers name, whatever is below them. */
export function usualRoles(headers: readonly string[]): Role[] {
  const keys = headers.map(bareKey);
  const isNamed = (role: Role): boolean =>
    USUAL[role]?.some((pattern) => keys.some((key) => pattern.test(key))) ?? false;
  return (Object.keys(USUAL) as Role[]).filter(isNamed);
}
