import { createHash } from "node:crypto";

/** In hexadecimal. A text is hashed as UTF-8. */
export const sha256 = (data: Uint8Array | string): string => createHash("sha256").update(data).digest("hex");
