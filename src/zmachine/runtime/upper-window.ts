import { SCREEN_COLUMNS, SCREEN_ROWS } from "../story/header.js";

export interface UpperWindowState {
  readonly rows: readonly string[];
  readonly height: number;
  readonly row: number;
  readonly column: number;
}

export const EMPTY_WINDOW: UpperWindowState = { rows: [], height: 0, row: 0, column: 0 };

const SPACE = 32;
const NO_ROW = -1;

/** The grid above the main text: status lines, menus and quotation boxes. */
export class UpperWindow {
  row = 0;
  column = 0;
  height = 0;
  private rows: readonly string[] = [];
  // Stories redraw a row a character at a time on every turn, so it becomes a string only when asked for.
  private readonly cells = new Uint16Array(SCREEN_COLUMNS);
  private readonly cellBytes = Buffer.from(this.cells.buffer);
  private openRow = NO_ROW;

  get text(): string {
    this.closeRow();
    return this.rows.join("\n").trimEnd();
  }

  /** Whether text lies below the window, as a quotation box does. */
  get overhangs(): boolean {
    return Math.max(this.rows.length, this.openRow + 1) > this.height;
  }

  write(text: string): void {
    for (let at = 0; at < text.length; at++) this.put(text.charCodeAt(at));
  }

  put(unit: number): void {
    if (unit === 10) this.moveTo(this.row + 1, 0);
    else if (this.column < SCREEN_COLUMNS) {
      if (this.openRow !== this.row) this.open();
      this.cells[this.column++] = unit;
    }
  }

  moveTo(row: number, column: number): void {
    this.row = Math.max(0, Math.min(row, SCREEN_ROWS - 1));
    this.column = Math.max(0, Math.min(column, SCREEN_COLUMNS));
  }

  resize(height: number): void {
    this.height = Math.min(height, SCREEN_ROWS);
    if (this.row >= this.height) this.moveTo(0, 0);
  }

  /** Drops what lies below the window. A quotation box is drawn there and stays until the player answers. */
  trim(): void {
    if (this.openRow >= this.height) this.openRow = NO_ROW;
    if (this.rows.length > this.height) this.rows = this.rows.slice(0, this.height);
  }

  eraseLine(): void {
    if (this.openRow !== this.row) this.open();
    this.cells.fill(SPACE, this.column);
  }

  erase(): void {
    this.rows = [];
    this.openRow = NO_ROW;
    this.moveTo(0, 0);
  }

  capture(): UpperWindowState {
    this.closeRow();
    if (this.height === 0 && this.rows.length === 0 && this.row + this.column === 0) return EMPTY_WINDOW;
    return { rows: this.rows, height: this.height, row: this.row, column: this.column };
  }

  restore(state: UpperWindowState): void {
    this.openRow = NO_ROW;
    this.rows = state.rows;
    this.height = state.height;
    this.row = state.row;
    this.column = state.column;
  }

  private open(): void {
    this.closeRow();
    this.openRow = this.row;
    this.cells.fill(SPACE);
    this.cellBytes.write(this.rows[this.row] ?? "", "utf16le");
  }

  private closeRow(): void {
    if (this.openRow === NO_ROW) return;
    const rows = this.rows.slice();
    while (rows.length < this.openRow) rows.push("");
    rows[this.openRow] = this.cellBytes.toString("utf16le").trimEnd();
    this.rows = rows;
    this.openRow = NO_ROW;
  }
}
