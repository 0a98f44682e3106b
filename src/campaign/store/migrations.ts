import type { Client } from "@libsql/client";

export const STALE = "stale revision";

/** Each entry takes the database from one version to the next. Never edit one that has been released. */
const MIGRATIONS = [
  [
    `CREATE TABLE campaigns (
      id TEXT PRIMARY KEY, start TEXT NOT NULL, revision INTEGER NOT NULL, title TEXT NOT NULL, hero TEXT,
      turn INTEGER NOT NULL, updated_at TEXT NOT NULL, unsent_input TEXT)`,
    `CREATE TABLE turns (
      campaign TEXT NOT NULL REFERENCES campaigns ON DELETE CASCADE, number INTEGER NOT NULL, request_id TEXT,
      lore TEXT, turn TEXT NOT NULL, command TEXT NOT NULL, state TEXT NOT NULL, PRIMARY KEY (campaign, number))`,
    "CREATE UNIQUE INDEX turns_by_request ON turns (campaign, request_id) WHERE request_id IS NOT NULL",
    `CREATE TABLE memories (
      campaign TEXT NOT NULL REFERENCES campaigns ON DELETE CASCADE, turn INTEGER NOT NULL, position INTEGER NOT NULL,
      kind TEXT NOT NULL, text TEXT NOT NULL, embedder TEXT, vector BLOB, PRIMARY KEY (campaign, turn, position))`,
    // A writer that worked from an old revision loses its whole batch.
    `CREATE TRIGGER one_writer BEFORE UPDATE OF revision ON campaigns WHEN NEW.revision != OLD.revision + 1
      BEGIN SELECT RAISE(ABORT, '${STALE}'); END`,
  ],
  [
    "ALTER TABLE turns ADD COLUMN version INTEGER NOT NULL DEFAULT 1",
    "ALTER TABLE turns ADD COLUMN checksum TEXT",
  ],
  ["ALTER TABLE campaigns ADD COLUMN branch TEXT"],
];

export async function migrate(client: Client) {
  const version = async () => Number((await client.execute("PRAGMA user_version")).rows[0][0]);
  const found = await version();
  if (found > MIGRATIONS.length) throw new Error(`it has format ${found}, which needs a newer Lanthorn`);
  if (found === MIGRATIONS.length) return;
  await client.execute("PRAGMA journal_mode = WAL");
  try {
    await client.batch(
      [...MIGRATIONS.slice(found).flat(), `PRAGMA user_version = ${MIGRATIONS.length}`],
      "write",
    );
  } catch (error) {
    // Another process may have just done the same.
    if ((await version()) !== MIGRATIONS.length) throw error;
  }
}
