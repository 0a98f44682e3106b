import { compileInform } from "./inform.js";

// The number is worked out as it is checked, so no reading of the code finds it.
const SAFE = `
Constant Story "SAFE"; Constant Headline "^"; Constant MAX_SCORE 10;
Include "Parser"; Include "VerbLib";
Object Hall "Hall" with description "Someone has scrawled here that the gardener was born in the year of the comet.",
  e_to Shed, n_to Lobby, has light;
Object Shed "Shed" with description "A shed with a chart.", w_to Hall, has light;
Object -> crank "crank" with name 'crank';
Object -> chart "chart" with name 'chart', description "The chart has a footnote.", has scenery;
Object -> footnote "footnote" with name 'footnote', description "Halley came by in 1910.", has scenery;
Object Lobby "Lobby" with description "A lobby.", s_to Hall,
  n_to [; if (self has general) return Vault; "The steel door is shut."; ], has light;
Object Vault "Vault" with description "A vault.", s_to Lobby, has light;
Object -> crown "crown" with name 'crown', after [; Take: score = 10; deadflag = 2; ];
[ Initialise; location = Hall; ];
[ DialSub; if (location ~= Lobby || crank notin player || noun * 3 + 1 ~= 5731) "Nothing."; give Lobby general; "Clunk."; ];
Include "Grammar";
Verb 'dial' * number -> Dial;
`;

/** A story that search alone cannot win: `dial 1910` in the lobby, with the crank, opens the way to ten points. */
export const safeStory = () => compileInform(SAFE);
