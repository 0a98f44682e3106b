/** Model-labelled fillers for the `{slots}` of templates.ts, separated by `|`. A filler may hold slots too. */
export const PHRASES: Record<string, string> = {
  person: `the guard|the innkeeper|the merchant|the old man|the priestess|the captain|the blacksmith|the beggar|
    the queen|the stranger|the prisoner|the farmer|the sheriff|the witch|the alchemist|the fisherman|the elf|
    the dwarf|the gnome|the bandit leader|the shopkeeper|the librarian|the child|the noblewoman|the hermit|
    the bartender|the jeweler|the goblin|the dragon|the smuggler|the scout|Marta|Gareth|Lord Vane|him|her|them`,
  foe: `the goblin|the orc|the ogre|the bandit|the skeleton|the wolf|the spider|the dragon|the cultist|the lich|
    the owlbear|the mimic|the zombie|the demon|the minotaur|the guard|the thug|the bear|the ooze|the wraith|
    the nearest enemy|the big one|the leader|the creature|the monster|the merchant|the witch|the captain|
    the thing|the closest kobold|the mercenary|the serpent|the priest|him|her|it|them`,
  address: `sir|madam|my lord|my lady|friend|captain|old man|stranger|barkeep|father|sister|lad|good sir|boy|
    your highness|traveler|master smith|Gareth|Elena|mate|guard|innkeeper`,
  weapon: `sword|longsword|axe|dagger|mace|spear|rapier|hammer|club|staff|scimitar|greatsword|blade|fists|knife|
    halberd|flail|shortsword|battleaxe|morningstar|pike`,
  body: "head|throat|chest|legs|face|gut|back|arm|skull|heart|eye|ribs|jaw|neck|knee",
  harm: `stab|slash|strike|hit|punch|kick|shoot|smash|bash|club|slice|skewer|impale|attack|kill|slay|maim|batter|
    whack|wallop|throttle|tackle|behead|blast|pummel|crush|hack at|swing at|lunge at|fire at|lash out at|jab|
    assault|butcher|cut down|charge at|pounce on|beat up|bludgeon|smack|decapitate|slam|grapple|finish off`,
  blast: `fireball|magic missile|fire bolt|eldritch blast|lightning bolt|ice storm|acid splash|chill touch|
    cone of cold|disintegrate|poison spray|blight|hellish rebuke|scorching ray|guiding bolt|flame strike|
    toll the dead|thunderwave|acid arrow|finger of death|moonbeam|burning hands`,
  charm: `detect magic|light|fly|mage armor|comprehend languages|feather fall|knock|darkvision|levitate|
    water walk|pass without trace|goodberry|disguise self|find familiar|prestidigitation|locate object|
    spider climb|misty step|create water|tiny hut|guidance|dancing lights`,
  spell: "{blast}|{charm}|bless|cure wounds|counterspell|haste|healing word|polymorph|web|shield",
  place: `the tavern|the market|the forest|the castle|the ruins|the temple|the harbor|the mine|the village|
    the swamp|the crypt|the tower|the capital|the cave|the bridge|the graveyard|the manor|the sewers|the camp|
    the mountains|the lower level|the arena|the barracks|the oasis|the coast|the cellar|the next room`,
  thing: `the chest|the door|the altar|the body|the shelves|the painting|the wagon|the fireplace|the floor|
    the barrels|the tomb|the cabinet|the tracks|the wall|the scroll|the crystal|the trapdoor|the rubble|
    the campsite|the throne|the dead bandit|the strange machine|the pool|the lock|the sack|the carvings`,
  ware: `a potion|rations|a new sword|some rope|leather armor|a horse|arrows|a lantern|a map|a tent|a crossbow|
    bandages|a spell scroll|winter clothes|lockpicks|supplies|a helmet|bread and cheese|a ring|spell components`,
  topic: `the curse|the missing caravan|the cult|the murder|the artifact|the war|the prophecy|the old king|
    the thieves' guild|the dragon|the plague|the reward|the rebellion|the stolen crown|{place}`,
  number: "2|3|4|5|6|7|8|10|12|two|three|four|five|six|ten",
  ordinal: "second|third|fourth|fifth|sixth|2nd|3rd|4th|8th|next",
  price: "{number} gold|{number} silver|20 gp|fifty|a hundred gold|75|{number} coins|half that",
  span: "{number} days|{number} hours|{number} weeks|{number} months|a day|a week|a month|a year|a while|a few days",
  moment:
    "dawn|nightfall|tomorrow|spring|the wedding|midnight|the next full moon|our arrival|noon|the tournament",
  class: "fighter|wizard|rogue|cleric|paladin|ranger|bard|druid|monk|barbarian|sorcerer|warlock",
  ability: "strength|dexterity|constitution|intelligence|wisdom|charisma|str|dex|con|int|wis|cha",
  skill: "stealth|perception|athletics|persuasion|arcana|insight|acrobatics|intimidation|survival|deception",
  feat: `alert|lucky|sentinel|tough|sharpshooter|war caster|polearm master|crossbow expert|magic initiate|
    observant|savage attacker|shield master|dual wielder|great weapon master|mage slayer|actor|healer`,
  subclass: `champion|battle master|arcane trickster|thief|berserker|beast master|hunter|school of abjuration|
    school of necromancy|light domain|war domain|oath of devotion|college of lore|circle of the moon|
    way of the open hand|wild magic|draconic bloodline|archfey patron|path of the totem|swashbuckler`,
  stat: `hp|hit points|health|armor class|ac|{ability}|{ability} score|{ability} modifier|{skill} bonus|level|
    xp|experience|gold|speed|spell slots|alignment|carrying capacity|inventory|equipment|abilities|spells|
    proficiencies|stats|hit dice|attack modifier|class features|quests|conditions|cantrips|race|money`,
  supply: `potions|torches|arrows|spell slots|hit points|rations|gold pieces|hit dice|bolts|sorcery points|
    charges|daggers|experience points|uses of rage|scrolls`,
  rule: `grappling|flanking|advantage|concentration|resting|initiative|cover|sneak attack|rage|wild shape|
    divine smite|ritual casting|attunement|exhaustion|surprise|multiclassing|leveling|encumbrance|darkvision|
    mounted combat|resistance|the dash action|disengage|temporary hp|lay on hands|inspiration|haggling|{spell}`,
  roam: `go to {place}|head for {place}|travel to {place}|explore {place}|walk into {place}|leave {place}|
    sneak into {place}|return to {place}|set off toward {place}|run to {place}|look around {place}|
    ride to {place}|hike to {place}|scout out {place}|make my way through {place}|follow {person} to {place}|
    search {thing}|examine {thing}|check {thing}|inspect {thing}|open {thing}|poke around {thing}|
    look behind {thing}|study {thing}|move {thing}|touch {thing}|look for clues around {thing}|hide behind {thing}|
    see if anything is hidden in {thing}|climb onto {thing}|buy {ware}|pick up {ware}|sell {ware}|
    shop for {ware}|purchase {ware} from {person}|pack {ware}|rest for {span}|wait for {span}|sleep until {moment}|
    stay at {place} for {span}|lie low until {moment}|take a rest|set up camp|spend {span} studying|
    cast {charm}|cast {charm} on myself|sneak past {foe}|hide from {foe}|loot the corpse of {foe}|
    track {foe} through {place}|put away my {weapon}|polish my {weapon}|have a meal|warm myself by the fire|
    wash in the stream|unpack my bag|snuff the lamp|mend my boots|tend to the horses|get some shut-eye`,
  fight: `{harm} {foe}|{harm} {foe}|{harm} {foe} with my {weapon}|{harm} {foe} in the {body}|cast {blast} at {foe}|
    cast {blast} on {foe}|hit {foe} with {blast}|swing my {weapon} at {foe}|drive my {weapon} into his {body}|
    throw my {weapon} at {foe}|aim a blow at its {body}|sink my {weapon} into her {body}|fight {foe}|
    put an arrow through its {body}|hurl a {blast} at {foe}|bring my {weapon} down on {foe}|open fire on {foe}|
    grab a bottle and smash it over his {body}|draw my {weapon} and rush {foe}|break his {body}|
    unleash {blast}|use my {weapon} on {foe}|make an attack against {foe}|slam {foe} into the wall`,
  talk: `ask {person} about {topic}|talk to {person}|speak to {person} about {topic}|tell {person} about {topic}|
    greet {person}|question {person}|persuade {person} to help|convince {person} to {roam}|threaten {person}|
    beg {person} for help|plead with {person}|haggle with {person} over {ware}|bargain with {person}|
    offer {person} {price} for {ware}|ask {person} for a better price|thank {person}|lie to {person} about {topic}|
    warn {person} about {topic}|flatter {person}|apologize to {person}|negotiate with {person}|chat with {person}|
    ask {person} what happened|ask {person} if we should {roam}|ask {person} how to reach {place}|
    tell {person} that I will {fight}|threaten to {fight}|order {person} to leave|bid {person} farewell|
    demand answers from {person}|explain myself to {person}|try to calm {person} down|tease {person}|
    rebuke {person}|praise {person}|urge {person} to reconsider|call out to {person}|inform {person} of our plan|
    pump {person} for information|get {person} to lower the price|tell {person} to surrender|assure {person} we are friends`,
  deed: "{roam}|{roam}|{fight}|{talk}",
  grow: `level up|level up|level up my {class}|advance to level {number}|take my {ordinal} level|go up to level {number}|
    take a level in {class}|multiclass into {class}|take the {feat} feat|increase my {ability} by 2|
    raise my {ability}|put two points in {ability}|add a point to {ability} and {ability}|choose {subclass}|
    pick {subclass} as my subclass|learn {spell}|learn {spell} and {spell} as my new spells|
    take expertise in {skill}|take the average for hit points|roll for my new hp|become a level {number} {class}|
    spend my experience on a new level|pick my new {class} features|add {spell} to my known spells`,
  will: `I|I|I|I|I|we|I'll|I want to|I try to|let's|I'm going to|I'd like to|I decide to|ok I|then I|time to|
    I quickly|I carefully|my character will|I attempt to|now I|I think I'll`,
  says: "I say|I tell {person}|I whisper|I shout|I reply|I growl|I ask|I say to {person}|I mutter to {person}",
  speech: `what do you know about {topic}?|have you heard anything about {topic}?|how long have you lived here?|
    can you take us to {place}?|would you take {price} for it?|I'll give you {price}, no more.|
    {price} is far too much.|please, you have to help us.|tell me about {topic}.|who do you work for?|
    let us pass or I will {fight}.|tell me the truth or you die.|what can you tell me about {place}?|
    thank you for your kindness.|we are here about {topic}.|I don't want any trouble.|is everything all right?|
    you'll pay for what you did.|do you have {ware} for sale?|where can I find {person}?|I'm sorry for your loss.|
    I beg you, let me live.|put down your {weapon} and we can talk.|why did you betray us?|good morning to you.|
    is that your best price?|how is your family?|get out of my way before I hurt you.|you have my word.|
    will you join us?|what do you want in return?|I swear I didn't take it.|did you see anything strange?`,
};
