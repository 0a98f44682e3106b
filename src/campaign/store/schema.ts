import { blob, integer, sqliteTable, text } from "drizzle-orm/sqlite-core";
import type { LoreEntry } from "../lore.js";
import type { Command } from "../turn/resolve-turn.js";
import type { Start } from "../turn/start.js";
import type { CampaignTurn } from "../turn/turn.js";
import type { BranchOrigin } from "./record.js";

/** The tables as queries see them. Keys, indexes and triggers are in the migrations. */
export const campaigns = sqliteTable("campaigns", {
  id: text().primaryKey(),
  start: text({ mode: "json" }).$type<Start>().notNull(),
  /** Counts every commit and rewind. */
  revision: integer().notNull(),
  title: text().notNull(),
  hero: text(),
  turn: integer().notNull(),
  updatedAt: text("updated_at").notNull(),
  unsentInput: text("unsent_input"),
  branch: text({ mode: "json" }).$type<BranchOrigin>(),
});

export const turns = sqliteTable("turns", {
  campaign: text().notNull(),
  number: integer().notNull(),
  requestId: text("request_id"),
  /** Only the entries that the turn touched. */
  lore: text({ mode: "json" }).$type<LoreEntry[]>(),
  turn: text({ mode: "json" }).$type<CampaignTurn>().notNull(),
  command: text({ mode: "json" }).$type<Command>().notNull(),
  /** The rest of the state after the turn. */
  state: text({ mode: "json" }).$type<object>().notNull(),
  /** Of the state's shape. */
  version: integer().notNull(),
  /** Of the state and the lore. 0.1.0 kept none. */
  checksum: text(),
});

export const memories = sqliteTable("memories", {
  campaign: text().notNull(),
  turn: integer().notNull(),
  position: integer().notNull(),
  kind: text({ enum: ["fact", "scene", "amendment"] }).notNull(),
  text: text().notNull(),
  embedder: text(),
  vector: blob({ mode: "buffer" }),
});
