import { eq, sql } from "drizzle-orm";
import type { LibSQLDatabase } from "drizzle-orm/libsql";
import type { Recollection } from "../memory/memory.js";
import { memories } from "./schema.js";

/** Vectors that another embedder made are left out. */
export async function readRecollections(
  db: LibSQLDatabase,
  id: string,
  embedderId?: string,
): Promise<Recollection[]> {
  const { turn, position, kind, text, embedder, vector } = memories;
  const usable = sql`${embedder} = ${embedderId ?? null}`;
  // The client takes longer over each row than SQLite does, so they all come as one.
  const [{ list, bytes }] = await db
    .select({
      list: sql<string>`json_group_array(json_array(${turn}, ${position}, ${kind}, ${text}, iif(${usable}, length(${vector}), 0)))`,
      bytes: sql<Uint8Array | null>`CAST(group_concat(iif(${usable}, ${vector}, NULL), '') AS BLOB)`,
    })
    .from(memories)
    .where(eq(memories.campaign, id));
  const rows: [number, number, Recollection["kind"], string, number][] = JSON.parse(list);
  const { buffer } = new Uint8Array(bytes ?? []);
  let offset = 0;
  return rows
    .map(([turn, position, kind, text, size]) => {
      const vector = size
        ? new Float32Array(buffer, offset, size / Float32Array.BYTES_PER_ELEMENT)
        : undefined;
      offset += size;
      return { turn, position, kind, text, vector };
    })
    .sort((a, b) => a.turn - b.turn || a.position - b.position);
}
