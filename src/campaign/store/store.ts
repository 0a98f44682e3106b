import { mkdirSync } from "node:fs";
import { dirname } from "node:path";
import { pathToFileURL } from "node:url";
import { type Client, createClient } from "@libsql/client/sqlite3";
import { and, asc, desc, eq, gt, isNotNull, lt, lte } from "drizzle-orm";
import type { BatchItem } from "drizzle-orm/batch";
import { drizzle } from "drizzle-orm/libsql/sqlite3";
import { CampaignError } from "../errors.js";
import { Lore } from "../lore.js";
import type { Recollection } from "../memory/memory.js";
import type { CampaignState } from "../state.js";
import type { Start } from "../turn/start.js";
import type { PlayedTurn } from "../turn/turn.js";
import { migrate, STALE } from "./migrations.js";
import { readRecollections } from "./read-recollections.js";
import { headline, type Rows, rowsOf } from "./rows.js";
import { campaigns, memories, turns } from "./schema.js";

const BUSY_TIMEOUT_MS = 10_000;
/** Well within the 32,766 values that SQLite takes in a statement. */
const ROWS_AN_INSERT = 200;

type Statement = BatchItem<"sqlite">;

const inChunks = <Row>(rows: Row[]) =>
  Array.from({ length: Math.ceil(rows.length / ROWS_AN_INSERT) }, (_, chunk) =>
    rows.slice(chunk * ROWS_AN_INSERT, (chunk + 1) * ROWS_AN_INSERT),
  );

/** Every write is one batch, and so one transaction. */
export class Store {
  readonly #db;

  private constructor(private readonly client: Client) {
    this.#db = drizzle(client);
  }

  static async open(file: string): Promise<Store> {
    try {
      mkdirSync(dirname(file), { recursive: true });
      const client = createClient({ url: pathToFileURL(file).href, timeout: BUSY_TIMEOUT_MS });
      await migrate(client);
      return new Store(client);
    } catch (cause) {
      throw new Error(`The campaign database ${file} cannot be opened: ${(cause as Error).message}`, {
        cause,
      });
    }
  }

  close() {
    this.client.close();
  }

  async list() {
    const { id, title, hero, turn, updatedAt } = campaigns;
    return this.#db.select({ id, title, hero, turn, updatedAt }).from(campaigns).orderBy(desc(updatedAt));
  }

  async head(id: string) {
    const [head] = await this.#db.select().from(campaigns).where(eq(campaigns.id, id));
    if (!head)
      throw new CampaignError(
        "not_found",
        `There is no campaign "${id}". List the campaigns to see their ids.`,
      );
    return head;
  }

  async stateAt(id: string, number: number): Promise<CampaignState> {
    const ours = eq(turns.campaign, id);
    const [[row], touched] = await this.#db.batch([
      this.#db
        .select({ state: turns.state })
        .from(turns)
        .where(and(ours, eq(turns.number, number))),
      this.#db
        .select({ lore: turns.lore })
        .from(turns)
        .where(and(ours, lte(turns.number, number), isNotNull(turns.lore)))
        .orderBy(asc(turns.number)),
    ]);
    if (!row) throw new CampaignError("invalid", `The campaign has no turn ${number}.`);
    return {
      ...row.state,
      lore: Lore.empty.with(touched.flatMap(({ lore }) => lore ?? [])),
    };
  }

  /** The last `limit` turns before a given one, oldest first. */
  async log(id: string, before = Number.MAX_SAFE_INTEGER, limit = Number.MAX_SAFE_INTEGER) {
    const rows = await this.#db
      .select({ turn: turns.turn, command: turns.command })
      .from(turns)
      .where(and(eq(turns.campaign, id), lt(turns.number, before)))
      .orderBy(desc(turns.number))
      .limit(limit);
    return rows.reverse();
  }

  async findRequest(id: string, requestId: string) {
    const rows = await this.#db
      .select({ turn: turns.turn })
      .from(turns)
      .where(and(eq(turns.campaign, id), eq(turns.requestId, requestId)));
    return rows.at(0)?.turn;
  }

  recollections(id: string, embedderId?: string) {
    return readRecollections(this.#db, id, embedderId);
  }

  async create(id: string, start: Start, played: Iterable<PlayedTurn>) {
    const rows: Rows[] = [];
    let last: CampaignState | undefined;
    for (const next of played) {
      rows.push(rowsOf(id, next));
      last = next.state;
    }
    if (last)
      await this.#write(
        this.#db.insert(campaigns).values({ id, start, revision: 0, ...headline(last) }),
        this.#inserts(rows),
      );
  }

  async commit(
    id: string,
    revision: number,
    played: PlayedTurn,
    requestId: string | undefined,
    embedded: { embedder?: string; recollections: Recollection[] },
  ) {
    const vectors = embedded.recollections.map(({ turn, position, vector }) =>
      this.#db
        .update(memories)
        .set({
          embedder: embedded.embedder,
          vector: vector && Buffer.from(vector.buffer, vector.byteOffset, vector.byteLength),
        })
        .where(and(eq(memories.campaign, id), eq(memories.turn, turn), eq(memories.position, position))),
    );
    await this.#write(this.#advance(id, revision, played.state), [
      ...this.#inserts([rowsOf(id, played, requestId)]),
      ...vectors,
    ]);
  }

  async rewind(id: string, revision: number, state: CampaignState) {
    await this.#write(this.#advance(id, revision, state), [
      this.#db.delete(turns).where(and(eq(turns.campaign, id), gt(turns.number, state.turn))),
      this.#db.delete(memories).where(and(eq(memories.campaign, id), gt(memories.turn, state.turn))),
    ]);
  }

  async branch(id: string, copyId: string, state: CampaignState) {
    const { title, hero, turn, updatedAt } = headline(state);
    const args = [copyId, id, turn];
    await this.client.batch(
      [
        {
          sql: "INSERT INTO campaigns SELECT ?, start, 0, ?, ?, ?, ?, NULL FROM campaigns WHERE id = ?",
          args: [copyId, title, hero, turn, updatedAt, id],
        },
        {
          sql: "INSERT INTO turns SELECT ?, number, NULL, lore, turn, command, state FROM turns WHERE campaign = ? AND number <= ?",
          args,
        },
        {
          sql: "INSERT INTO memories SELECT ?, turn, position, kind, text, embedder, vector FROM memories WHERE campaign = ? AND turn <= ?",
          args,
        },
      ],
      "write",
    );
  }

  async keepInput(id: string, unsentInput: string) {
    await this.#db.update(campaigns).set({ unsentInput }).where(eq(campaigns.id, id));
  }

  async delete(id: string) {
    await this.#db.delete(campaigns).where(eq(campaigns.id, id));
  }

  #advance(id: string, revision: number, state: CampaignState) {
    return this.#db
      .update(campaigns)
      .set({ revision: revision + 1, ...headline(state) })
      .where(eq(campaigns.id, id));
  }

  #inserts(rows: Rows[]): Statement[] {
    return [
      ...inChunks(rows.map(({ turn }) => turn)).map((chunk) => this.#db.insert(turns).values(chunk)),
      ...inChunks(rows.flatMap(({ kept }) => kept)).map((chunk) => this.#db.insert(memories).values(chunk)),
    ];
  }

  async #write(first: Statement, rest: Statement[]) {
    try {
      await this.#db.batch([first, ...rest]);
    } catch (error) {
      if (String(error).includes(STALE))
        throw new CampaignError(
          "conflict",
          "The campaign changed meanwhile, so nothing was saved. Look at it again.",
        );
      if (String(error).includes("FOREIGN KEY"))
        throw new CampaignError("not_found", "The campaign was deleted meanwhile.");
      throw error;
    }
  }
}
