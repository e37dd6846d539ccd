import { folded } from "../../donors/name.ts";
import type { Role } from "./roles.ts";

/** Equal for two spellings of one header: any case, spacing, accents or punctuation. */
export function headerKey(header: string): string {
  return folded(header).replace(/[^\p{L}\p{N}]/gu, "");
}

/** "Amount (USD)" is an amount. */
function bareKey(header: string): string {
  return headerKey(header.replace(/\(.*?\)|\[.*?\]/g, ""));
}

const GIVER = "(donor|donors|contributor|supporter|payer|member|customer|contact|sponsor|giver)?";
const GIFT = "(gift|donation|payment|contribution|transaction|txn)?";

function whole(...names: string[]): RegExp {
  return new RegExp(`^(${names.join("|")})$`);
}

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
      "street|city|town|state|province|county|zip(code)?|post(al)?code|country",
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
  type: [whole(`${GIFT}type`)],
};

/** For each role, the columns whose headers fit it best. */
export function usualColumns(headers: readonly string[]): Partial<Record<Role, number[]>> {
  const keys = headers.map(bareKey);
  const found = Object.entries(USUAL).flatMap(([role, patterns]) => {
    const fits = patterns.map((pattern) =>
      keys.flatMap((key, at) => (pattern.test(key) ? [at] : [])),
    );
    const best = fits.find((columns) => columns.length > 0);
    return best ? [[role, best]] : [];
  });
  return Object.fromEntries(found);
}
