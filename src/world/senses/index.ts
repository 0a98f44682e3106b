export { findsNoWay, soundsRefused } from "../dialects/stock-wording.js";
export { examineThings, type Sighting } from "./examine-things.js";
export { type Perception, perceive, SENSES } from "./perception.js";
export { type SensedExit, senseExits } from "./sense-exits.js";
