export { findsNoThing, findsNoWay, soundsRefused, withoutGuess } from "../dialects/stock-wording.js";
export { examineThings, type Sighting } from "./examine-things.js";
export { type Perception, perceive, SENSES } from "./perception.js";
export { previewer } from "./preview.js";
export { type SensedExit, senseExits } from "./sense-exits.js";
