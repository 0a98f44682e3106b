import { and, asc, type Column, desc, eq, gt, isNotNull, lt, lte, sql } from "drizzle-orm";
import type { BatchItem } from "drizzle-orm/batch";
import { drizzle } from "drizzle-orm/libsql/sqlite3";
import { CampaignError, changedMeanwhile, deletedMeanwhile } from "../errors.js";
import { Lore } from "../lore.js";
import type { Recollection } from "../memory/memory.js";
import type { TurnState } from "../migrate-state.js";
import type { CampaignState } from "../state.js";
import type { Start } from "../turn/start.js";
import { Connection } from "./connection.js";
import { migrate, STALE } from "./migrations.js";
import { readRecollections } from "./read-recollections.js";
import { checksumOf, readState, type TurnRecord } from "./record.js";
import { headline, type Rows, rowsOf } from "./rows.js";
import { campaigns, memories, turns } from "./schema.js";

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

  private constructor(private readonly connection: Connection) {
    this.#db = drizzle(connection.client);
  }

  static async open(file: string): Promise<Store> {
    let connection: Connection | undefined;
    try {
      connection = new Connection(file);
      const { client } = connection;
      await connection.run(() => migrate(client));
      return new Store(connection);
    } catch (cause) {
      connection?.client.close();
      if (cause instanceof CampaignError) throw cause;
      throw new Error(`The campaign database ${file} cannot be opened: ${(cause as Error).message}`, {
        cause,
      });
    }
  }

  close() {
    this.connection.client.close();
  }

  async list() {
    const { id, title, hero, turn, updatedAt, branch } = campaigns;
    const lastAction = sql<string>`${turns.turn} ->> 'said'`;
    return this.#read(
      this.#db
        .select({ id, title, hero, turn, updatedAt, branch, lastAction })
        .from(campaigns)
        .leftJoin(turns, and(eq(turns.campaign, id), eq(turns.number, turn)))
        .orderBy(desc(updatedAt)),
    );
  }

  async head(id: string) {
    const [head] = await this.#read(this.#db.select().from(campaigns).where(eq(campaigns.id, id)));
    if (!head)
      throw new CampaignError(
        "not_found",
        `There is no campaign "${id}". List the campaigns to see their ids.`,
      );
    return head;
  }

  async stateAt(id: string, number: number): Promise<CampaignState> {
    const ours = eq(turns.campaign, id);
    const [[row], touched] = await this.connection.run(() =>
      this.#db.batch([
        this.#db
          .select({ state: turns.state, version: turns.version })
          .from(turns)
          .where(and(ours, eq(turns.number, number))),
        this.#db
          .select({ lore: turns.lore })
          .from(turns)
          .where(and(ours, lte(turns.number, number), isNotNull(turns.lore)))
          .orderBy(asc(turns.number)),
      ]),
    );
    if (!row) throw new CampaignError("invalid", `The campaign has no turn ${number}.`);
    return {
      ...readState(row.state, row.version),
      lore: Lore.empty.with(touched.flatMap(({ lore }) => lore ?? [])),
    };
  }

  /** The last `limit` turns before a given one, oldest first. */
  async log(id: string, before = Number.MAX_SAFE_INTEGER, limit = Number.MAX_SAFE_INTEGER) {
    const rows = await this.#read(
      this.#db
        .select({ turn: turns.turn })
        .from(turns)
        .where(and(eq(turns.campaign, id), lt(turns.number, before)))
        .orderBy(desc(turns.number))
        .limit(limit),
    );
    return rows.reverse().map(({ turn }) => turn);
  }

  /** Every turn with its state, the opening first; or only one. */
  async records(id: string, only?: number): Promise<(TurnRecord & { damaged: boolean })[]> {
    const is = (number: Column) => (only === undefined ? undefined : eq(number, only));
    const [rows, kept] = await this.connection.run(() =>
      this.#db.batch([
        this.#db
          .select()
          .from(turns)
          .where(and(eq(turns.campaign, id), is(turns.number)))
          .orderBy(asc(turns.number)),
        this.#db
          .select({ turn: memories.turn, text: memories.text })
          .from(memories)
          .where(and(eq(memories.campaign, id), is(memories.turn), eq(memories.kind, "fact")))
          .orderBy(asc(memories.turn), asc(memories.position)),
      ]),
    );
    const facts = new Map(rows.map(({ number }) => [number, [] as string[]]));
    for (const { turn, text } of kept) facts.get(turn)?.push(text);
    return rows.map(({ number, turn, command, state, lore, version, checksum }) => ({
      turn,
      command,
      damaged: checksum !== null && checksum !== checksumOf([state, lore ?? []]),
      state: readState(state, version),
      lore: lore ?? [],
      facts: facts.get(number) ?? [],
    }));
  }

  async findRequest(id: string, requestId: string) {
    const rows = await this.#read(
      this.#db
        .select({ turn: turns.turn })
        .from(turns)
        .where(and(eq(turns.campaign, id), eq(turns.requestId, requestId))),
    );
    return rows.at(0)?.turn;
  }

  recollections(id: string, embedderId?: string) {
    return this.connection.run(() => readRecollections(this.#db, id, embedderId));
  }

  async create(id: string, start: Start, records: TurnRecord[]) {
    const { state } = records[records.length - 1];
    await this.#write(
      this.#db.insert(campaigns).values({ id, start, revision: 0, ...headline(state) }),
      this.#inserts(records.map((record) => rowsOf(id, record))),
    );
  }

  async commit(
    id: string,
    revision: number,
    played: TurnRecord,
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

  /** Replaces the telling of a turn, and what is remembered of it. */
  async rewrite(id: string, revision: number, record: TurnRecord) {
    const { turn } = record;
    const updatedAt = new Date().toISOString();
    await this.#write(
      this.#db
        .update(campaigns)
        .set({ revision: revision + 1, updatedAt })
        .where(eq(campaigns.id, id)),
      [
        this.#db
          .update(turns)
          .set({ turn })
          .where(and(eq(turns.campaign, id), eq(turns.number, turn.number))),
        this.#db.delete(memories).where(and(eq(memories.campaign, id), eq(memories.turn, turn.number))),
        ...inChunks(rowsOf(id, record).kept).map((chunk) => this.#db.insert(memories).values(chunk)),
      ],
    );
  }

  /** The latest turn that was no edit in god mode. */
  async lastTold(id: string): Promise<number> {
    const [row] = await this.#read(
      this.#db
        .select({ number: turns.number })
        .from(turns)
        .where(and(eq(turns.campaign, id), sql`${turns.command} ->> 'agent' != 'god_mode'`))
        .orderBy(desc(turns.number))
        .limit(1),
    );
    return row?.number ?? 0;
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
    const family = (await this.head(id)).branch?.family ?? id;
    await this.connection.run(() =>
      this.connection.client.batch(
        [
          {
            sql: `INSERT INTO campaigns SELECT :copyId, start, 0, :title, :hero, :turn, :updatedAt, NULL,
              json_object('family', :family, 'turn', CAST(:turn AS INTEGER), 'number',
                (SELECT coalesce(max(branch ->> 'number'), 1) + 1 FROM campaigns WHERE branch ->> 'family' = :family))
              FROM campaigns WHERE id = :id`,
            args: { copyId, title, hero, turn, updatedAt, family, id },
          },
          {
            sql: "INSERT INTO turns SELECT ?, number, NULL, lore, turn, command, state, version, checksum FROM turns WHERE campaign = ? AND number <= ?",
            args,
          },
          {
            sql: "INSERT INTO memories SELECT ?, turn, position, kind, text, embedder, vector FROM memories WHERE campaign = ? AND turn <= ?",
            args,
          },
        ],
        "write",
      ),
    );
  }

  async keepInput(id: string, unsentInput: string) {
    await this.#write(this.#db.update(campaigns).set({ unsentInput }).where(eq(campaigns.id, id)));
  }

  async delete(id: string) {
    await this.#write(this.#db.delete(campaigns).where(eq(campaigns.id, id)));
  }

  #advance(id: string, revision: number, state: TurnState) {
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

  #read<Result>(query: PromiseLike<Result>) {
    return this.connection.run(() => query);
  }

  async #write(first: Statement, rest: Statement[] = []) {
    try {
      await this.connection.run(() => this.#db.batch([first, ...rest]));
    } catch (error) {
      if (String(error).includes(STALE)) throw changedMeanwhile();
      if (String(error).includes("FOREIGN KEY")) throw deletedMeanwhile();
      throw error;
    }
  }
}
