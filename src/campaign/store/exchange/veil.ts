type Json = { type?: unknown; veiled?: unknown } | null | undefined;

/** For `JSON.stringify`: the hidden plot must travel with a campaign, and a glance at the file must not spoil it. */
export const veil = (key: string, value: Json) =>
  value !== undefined && (key === "plot" || key === "direction" || value?.type === "plot")
    ? { veiled: Buffer.from(JSON.stringify(value)).toString("base64") }
    : value;

/** For `JSON.parse`. */
export const unveil = (_: string, value: Json) =>
  typeof value?.veiled === "string" ? JSON.parse(Buffer.from(value.veiled, "base64").toString()) : value;
