import { expect, it } from "vitest";
import { type Span, spansOf } from "./emphasis.js";

const shown = (spans: readonly Span[]): string =>
  spans.map((span) => (typeof span === "string" ? span : `${span.style}(${shown(span.spans)})`)).join("");

it.each([
  ["a *b c* and **d**.", "a em(b c) and strong(d)."],
  ["_a_, __b__, ***c***", "em(a), strong(b), em(strong(c))"],
  ["**a *b* c**", "strong(a em(b) c)"],
  ["*a **b** c*", "em(a strong(b) c)"],
  ["**a *b***", "strong(a em(b))"],
  ["“*Run!*” **Mara:** go", "“em(Run!)” strong(Mara:) go"],
])("reads %s", (text, spans) => {
  expect(shown(spansOf(text))).toBe(spans);
});

it.each(["2 * 3 * 4", "2*3*4", "snake_case_name", "**not yet closed", "* a\n* b", "f***", "<b>x</b> [a](b)"])(
  "leaves %j as it is",
  (text) => {
    expect(shown(spansOf(text))).toBe(text);
  },
);
