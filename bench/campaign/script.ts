// What the player types and the model answers, on any turn of an endless campaign.
import type { CampaignView } from "lanthorn/campaign";
import type { Model } from "lanthorn/models";
import { NO_USAGE } from "../../src/models/model.js";

const ACTS = "search,climb down to,walk along,look under,travel on to,sneak past,camp beside".split(",");
const THINGS = "mill ford chapel orchard quarry bridge granary tower market cistern kiln".split(" ");
const HUES = "grey burnt flooded silent crooked northern abandoned mossy ruined busy old high far".split(" ");

export const PLACES = HUES.length * THINGS.length;
export const placeOf = (turn: number) => `${HUES[turn % HUES.length]} ${THINGS[turn % THINGS.length]}`;
export const inputOf = (turn: number) => `I ${ACTS[turn % ACTS.length]} the ${placeOf(turn)}`;

/** Every turn rolls, and adds a character or a place with a fact to remember. */
function proposalOf(turn: number) {
  const note = `Found by the ${placeOf(turn)} on the road to the ${placeOf(turn * 7 + 3)}.`;
  const lore =
    turn % 2
      ? { type: "character", name: `Traveller ${turn}`, note }
      : { type: "move", place: `Camp ${turn}`, note, minutes: 30 };
  return {
    changes: [{ type: "check", test: "perception", dc: 12 }, lore],
    suggestions: ["Go on", "Rest"],
    summary: note.repeat(6),
  };
}

export const replyOf = (turn: number, wantsProposal: boolean) =>
  wantsProposal
    ? JSON.stringify(proposalOf(turn))
    : `The ${placeOf(turn)} lies quiet under a low sky, and nothing moves but the crows. `.repeat(6);

export const AMBUSH = [{ type: "start_encounter", foes: [{ monster: "Bandit", count: 4 }] }];

export const attackIn = ({ choices }: CampaignView) => choices.find(({ id }) => id.startsWith("attack_"));

/** A model that proposes these changes, and does not wait. */
export const answering = (changes: object[]): Model => ({
  name: "scripted",
  generate: async ({ jsonSchema }) => ({
    text: jsonSchema ? JSON.stringify({ changes }) : replyOf(0, false),
    usage: NO_USAGE,
  }),
});
