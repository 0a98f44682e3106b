export interface Setting {
  id: string;
  title: string;
  premise: string;
  tone: string;
  start: string;
  opening: string;
}

export const SETTINGS: Setting[] = [
  {
    id: "saltmere",
    title: "The Bells of Saltmere",
    premise:
      "Forty years ago the sea took the lower half of Saltmere in one night. This spring the tide has begun to go out farther each day, uncovering streets, and the drowned temple's bells ring at low water. Salvagers, heirs and priests all want to get there first.",
    tone: "Eerie and humane, with dry humour",
    start: "The Saltmere sea wall",
    opening:
      "Dawn finds you on the sea wall with half the town. Below, where there was grey water yesterday, a cobbled street runs down into the mist, every doorway hung with weed. Far out, a bell begins to toll. The harbour warden is nailing up a notice: the salvage crew that went down at midnight has not come back.",
  },
  {
    id: "ember-road",
    title: "The Ember Road",
    premise:
      "Once a year a caravan carries a living coal across the Glass Waste to relight the hearth of the northern cities. If it goes out, the winter does not end. This year someone in the caravan has been paid to see that it does.",
    tone: "Sweeping adventure, with hard choices",
    start: "The caravan yard at Ashgate",
    opening:
      "Thirty wagons stand ready in the yard at Ashgate, and in the middle one the coal glows through its iron cage. The caravan master has just taken you on as a guard, without asking a single question. You learn why when you see the man you are replacing carried out under a sheet.",
  },
  {
    id: "underbough",
    title: "The Thieves of Underbough",
    premise:
      "Underbough is a city built in the roots and branches of one colossal tree, where the rich live in the sun and debts are inherited. The ledger of every debt has been stolen, and each guild believes that a newcomer has it.",
    tone: "A quick-witted caper",
    start: "The Rootmarket",
    opening:
      "You have been in Underbough for an hour when a girl in a clerk's coat collides with you in the Rootmarket, begs your pardon and vanishes. Your pocket is heavier by one brass key. Across the stalls, three bailiffs are comparing faces with a sketch.",
  },
];
