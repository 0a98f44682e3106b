/** Font 3, of character graphics (section 16 of the standard). */
export const GRAPHICS_FONT = 3;

/** The nearest Unicode character to each of its glyphs, from code 32 to 126. */
export const GRAPHICS = [
  " ←→╱╲ ",
  // Lines, their joins, and corners; the last four corners have a diagonal.
  "──││┴┬├┤└┌┐┘└┌┐┘",
  // Blocks, halves, halves with a line, quarters, quarters with a diagonal, and dots in a corner.
  "█▀▄▌▐▄▀▌▐▝▗▖▘▝▗▖▘    ",
  // Edges, a gauge from empty to full, and its two ends.
  "▔▁▏▕░▏▎▍▌▋▊▉█▕▏",
  "╳┼↑↓↕□?",
  "ᚪᛒᛇᛞᛖᚠᚷᚻᛁᛄᛣᛚᛗᚾᚩᛈᚳᚱᛋᛏᚢᛠᚹᛉᚣᛟ",
  "↑↓↕?",
].join("");
