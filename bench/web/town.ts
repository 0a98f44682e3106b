import { compileInform } from "../../test/inform.js";

const [WIDTH, HEIGHT] = [20, 10];

function room(index: number) {
  const [x, y] = [index % WIDTH, Math.floor(index / WIDTH)];
  const exits = [
    x > 0 && `w_to R${index - 1}`,
    x < WIDTH - 1 && `e_to R${index + 1}`,
    y > 0 && `n_to R${index - WIDTH}`,
    y < HEIGHT - 1 && `s_to R${index + WIDTH}`,
  ];
  const description = "Tall houses lean over the cobbles, and a lamp burns at each corner. ".repeat(3);
  return `Object R${index} "Square ${index}" with description "${description}", ${exits.filter(Boolean).join(", ")}, has light;`;
}

/** A story of 200 rooms on a grid. */
export const townStory = () =>
  compileInform(`Constant Story "Town"; Constant Headline "^"; Include "Parser"; Include "VerbLib";
${Array.from({ length: WIDTH * HEIGHT }, (_, index) => room(index)).join("\n")}
[ Initialise; location = R0; ]; Include "Grammar";`);

const repeat = (command: string, count: number): string[] => Array(count).fill(command);

/** Passes through every room, and ends where it began. */
export const TOUR = [
  ...Array.from({ length: HEIGHT }, (_, y) => [
    ...repeat(y % 2 ? "west" : "east", WIDTH - 1),
    "south",
  ]).flat(),
  ...repeat("north", HEIGHT - 1),
];
