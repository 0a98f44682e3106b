/** Everyday commands, most usual first; `_` is a slot. Of the wordings of one action, the first here is listed. */
export const COMMON_PHRASES =
  `take _, drop _, open _, close _, examine _, read _, turn on _, turn off _, wear _,
  take off _, eat _, drink _, enter _, exit, stand up, put _ on _, put _ in _, unlock _ with _, lock _ with _,
  give _ to _, show _ to _, push _, pull _, move _, turn _, search _, look under _, look behind _, look in _,
  climb _, attack _, attack _ with _, burn _, burn _ with _, light _, extinguish _, cut _, cut _ with _,
  break _, break _ with _, tie _ to _, untie _, fill _, empty _, pour _, dig _, dig _ with _, throw _,
  throw _ at _, take _ from _, get off _, get out of _, sit on _, ask _ about _, tell _ about _, ask _ for _,
  talk to _, say _, say _ to _, look up _ in _, set _ to _, touch _, rub _, wave _, kiss _, listen, listen to _,
  smell, smell _, taste _, squeeze _, buy _, wake _, wake up, jump, sleep, swim, pray, sing, yes, no, look,
  inventory`.split(/,\s+/);

/** The plainest of each set of synonyms, for wordings that are not listed above. */
export const COMMON_VERBS = [...new Set(COMMON_PHRASES.map((phrase) => phrase.split(" ")[0]))].concat(
  "go get kick knock play follow point blow raise lower shake shout write use wash".split(" "),
);

/** What else to ask a parser that has no dictionary to read. */
export const ADVENTURE_VERBS = COMMON_VERBS.concat(
  `answer back bite blast board build call calm carry cast catch chop clean connect cook cross cover crawl dial dive
  drive feed fight find fire fix fly free grab hang hide hit hold inflate insert kill land leave lie lift load make
  melt mend mix off oil on paddle paint pay peel pick plant polish press pry pump release remove repair return ride
  ring roll row run sail scream sell shoot slide smash spin spray start steal stop strike swing tame tap tear toss
  type unwrap walk water weigh whistle wind wish wrap yell all`.split(/\s+/),
);

export const PREPOSITIONS =
  "in on to with at from under behind about off up down out into onto of over through for away around".split(
    " ",
  );

/** Commands about the program rather than the world, and the debugging verbs that compilers supply. */
export const META_WORDS = `save restore restart quit q undo oops o again g script unscript noscript transcript
  verbose brief superbrief super verify version score fullscore notify pronouns nouns help hint hints clue clues
  walkthrough menu credits debug suspend pause terse unterse unbrief superverbose
  purloin abstract gonear goto showobj showverb showme tree scope trace routines messages actions timers
  daemons changes random recording replay rules relations scenes test glklist`.split(/\s+/);

/** Those that a story may also use for something done to a thing. */
export const TRANSITIVE_META_WORDS = `save restore restart help test score trace replay
  pause suspend`.split(/\s+/);

/** Dictionaries keep six or nine letters of a word, and a game's text seldom spells out its verbs. */
export const LONG_WORDS = `northeast northwest southeast southwest starboard activate against another applaud
  approach apologize backward barricade beneath between blindfold capture challenge clockwise combine compare
  conceal connect consult consume continue counterclockwise deactivate deflate demolish deposit descend describe
  destroy diagnose disarm discard disconnect disembark disenchant dislodge dismount display disrobe dissolve
  embrace enchant everything exchange exorcise explain explore flatten forward goodbye improve incinerate
  increase decrease inflate inscribe inspect install interrogate investigate launch lubricate measure memorize
  observe operate outside overturn photograph present proceed puncture purchase question reflect refresh release
  replace restrain retreat retrieve rummage scratch scribble shatter sharpen shuffle sprinkle straighten strangle
  stretch surface surrender swallow telephone temple through tighten topple towards transfer translate underneath
  unbutton unfasten unravel unscrew untangle whisper whistle withdraw wrestle`.split(/\s+/);
