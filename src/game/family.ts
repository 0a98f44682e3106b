import type { Story } from "../zmachine/index.js";

/**
 * The compilers that make story files. "zil" is Infocom's and ZILF. "inform" is Inform 5, 6 and 7 under any library or
 * none, so PunyInform, TextWorld and most converted games too: it tells how tables are laid out, not what they hold.
 */
export type Family = "zil" | "inform" | "dialog" | "unknown";

const SIGNATURE_AT = 0x39;
const HEADER_END = 0x40;
/** Inform follows the header with an empty string. */
const INFORM_FIRST_WORD = 0x8000;

/** Modern compilers sign the header. Infocom's and Inform 5 did not. */
export function familyOf({ bytes, serial }: Story): Family {
  const signature = bytes.toString("latin1", SIGNATURE_AT, HEADER_END);
  if (signature.startsWith("Dia")) return "dialog";
  if (signature.endsWith("ZAPF")) return "zil";
  if (/6\.\d\d$/.test(signature)) return "inform";
  if (bytes[HEADER_END] * 256 + bytes[HEADER_END + 1] === INFORM_FIRST_WORD) return "inform";
  // Infocom closed in 1989, and its first releases bear no date. In the years after, there was only Inform.
  if (/^9[3-9][01]\d[0-3]\d$/.test(serial)) return "inform";
  return /^[0-6]\d[01]\d[0-3]\d$/.test(serial) && serial !== "000000" ? "unknown" : "zil";
}
