/** Acting in the world outside a fight. Model-labelled, one a line. */
export const story = `
I walk north along the river
head to the tavern
go east
we set out for the capital at dawn
travel to the next town
I follow the tracks into the woods
Let's take the mountain pass.
let's go to the docks
let's head back to the inn and get some sleep
I ride hard for the border fort
board the ferry
we sail for the southern isles
I climb the bell tower
swim across the moat
downstairs
back to town
onward
keep going
continue
go on with the story
left tunnel
into the cave
through the door on the right
I leave the city by the west gate
I take the left path
I choose the narrow trail through the marsh
I pick the red door
I decide to go around the lake
we press on despite the storm
wander the market for a while
I explore the ruins
I enter the temple
I step through the portal
row out to the wreck
I jump over the chasm
I crawl under the portcullis
I lower myself down the well on a rope
I lead the mule across the ford
make my way to the mages' quarter
I return to the guild hall to hand in the bounty
I search the room
search the desk for hidden compartments
look around
look under the bed
I examine the runes on the altar
inspect the statue
check the door for traps
I check the chest
check behind the tapestry
I check the well for anything unusual
I listen at the keyhole
I peer through the window
I take a closer look at the mural
I rummage through the crates
loot the bodies
I search the dead orc's pockets
I strip the armor off the fallen knight and pack it
I pull my arrows out of the dead wolf and skin it
I investigate the bloodstains
look for footprints near the gate
I scan the horizon for smoke
I study the map on the wall
I read the letter
read the inscription
I flip through the wizard's journal
I spend the afternoon in the library researching the curse
I open the chest
open door
pick the lock
I try to pry open the sarcophagus
pull the lever
I push the boulder aside
I turn the crank twice and see what happens
I disarm the tripwire
take the key
pick up the lantern
I grab the amulet and put it in my bag
drop the rope
I put on the ring
I equip the new chain mail
I attune to the cloak
I drink from the fountain
I eat some rations
light a torch
I fill my waterskin at the stream
I place the gem in the socket
I tie the horse to a tree
I dig where the X is marked
I bury the old man and mark his grave with stones
I buy a healing potion
buy 50 feet of rope and two torches
I purchase a shield from the smith
go shopping
shop for supplies
sell the gems
I sell my old sword at the market
I browse the stalls for a warm cloak
stock up on arrows and food
I pay for a room and go up to bed
I hand over ten gold and take the saddle
I buy a longsword and a dagger
I visit the blacksmith to get my armor repaired
I order a stew and sit by the hearth
rent a horse
I'd like to buy some rations before we leave
I want to visit the apothecary
I want to explore the sewers
Can I look inside the wardrobe?
can I climb that wall? I'll give it a try
long rest
short rest
take a long rest
I take a short rest and bind my wounds
we make camp for the night
sleep
I go to sleep
nap until evening
I rest up at the inn to get my hit points back
rest until my spell slots return
set up the tent and start a fire
I keep first watch
I meditate until sunrise
I pray at the shrine
camp here
skip ahead three days
skip to morning
skip ahead a week
fast forward to the festival
fast-forward two months
jump ahead to when we arrive
time skip one year
advance time by six hours
advance the clock to midnight
advance to the next day
move the story forward a few days
three days later
next morning
wait
wait until dark
I wait for an hour
let a fortnight pass
pass the time until the ship docks
we spend the winter in the village
I spend a week of downtime working at the forge
I train with the monks for ten days
I practice my sword forms in the yard
I spend the morning at archery practice
I go down to the next level of the dungeon
climb up to the second level of the tower
take the stairs up a level
descend to level three of the mine
I ride the lift to the upper level
I level the ground for the tent
I advance carefully down the corridor
I level the wobbly table with a coin
I progress deeper into the forest
I upgrade my room to the suite
I sneak past the guards
hide in the hay cart
I tail the merchant through the alleys
I eavesdrop on the two men at the next table
I slip out the back without talking to anyone
I pickpocket the noble
steal an apple
I disguise myself as a servant and walk in
I scout ahead quietly
I watch the camp from the ridge and count the sentries
I creep around the sleeping dragon toward the hoard
I avoid the patrol and take to the rooftops
I stake out the warehouse
I cast detect magic
cast light on my staff
I cast mage hand to fetch the keys
I use identify on the wand
I cast mending on the torn sail
send my owl familiar to scout the valley
I cast invisibility and slip inside
I ritual cast alarm around the camp
I forage for berries and herbs
go fishing
I set snares for rabbits
I cook dinner for the party
brew a potion from the herbs
I craft some arrows
I sharpen my axe by the fire
I clean my blade and sheathe it
I play my lute in the square for coins
I join the dice game
I dance at the harvest feast
I help the farmers mend the fence
I carry the wounded boy to the healer
I take a bath and change clothes
I sketch a map of the passage
I strike a match
strike camp and move out
hit the road
I hit the hay
we hit the shops
I kill time at the harbor
I kill a few hours reading
I attack the plate of sausages
I chop firewood
I cut the vines away from the entrance
I hack a path through the undergrowth
I force the stuck door with my shoulder
I swing across the gap on a chain
I throw a pebble down the shaft to hear how deep it is
I fight my way through the snowdrifts to the cabin
I shoot a glance at the alley and walk on
I charge the crystal in the moonlight
I fire up the forge
I knock on the door
I ring the bell and wait
We stick to the plan and enter through the cellar.
No more thinking, I just walk across the bridge.
I make up my mind and take the coast road
Having heard the priest out, I go to the graveyard.
The innkeeper told me about a cave, so I go there.
I say nothing and leave.
Now that the fight is over, I look through the wagon.
After the battle we head home.
I walk across the old battlefield looking for the banner
I check the notice board for work
perception check on the hallway
I roll investigation on the bookshelf
roll stealth to get by the kennel
I look in the mirror
I follow her
I touch the orb
I sit down and watch the crowd
get on the horse
I deliver the parcel to the mill
I go find the harbor master's office
to the library!
We leave before sunrise, keeping off the main road, and by noon we reach the foothills, where I look for a dry place to shelter.
I run my fingers along the cold stones, tapping each in turn and listening for a hollow sound, then press the one that seems loose.
With my share of the reward I walk from stall to stall and pick up a bedroll, lamp oil, a week of food and a new pair of boots.
Exhausted, I drag myself up the stairs, bar the door, kick off my boots and sleep until noon.
Over the next several weeks I settle into village life, helping with the harvest by day and studying the old tome by night.
I wedge the door with a piton, hold the lantern high, and start down the spiral steps, testing each before I trust my weight to it.
I think about my sister as I saddle the mare, then ride out through the gate and turn toward the hills.
Nothing is going to happen until the caravan shows up, so let's just skip forward to the day it gets here.
I kneel beside the corpse and go through his coat, looking for letters, keys or anything that shows who hired him.
I thank the gods for the quiet, gather up my things, douse the fire and continue along the ridge toward the monastery.
north
go west
n
up the ladder
outside
leave
exit the building
enter
go inside
keep walking
move on
carry on down the road
proceed
head home
follow the path
cross the bridge
explore
search
look
loot
rest
make camp
take it
open it
hide
sneak in
climb down
turn back
keep reading
pocket the coins
shop
buy bread
what's behind the curtain? I pull it aside
I look around, what do I see?
I open the box. what's inside?
I peek around the corner to see what's there
is there anything under the rug? I lift it
I try the handle
I test the ice with my staff
I sniff the liquid in the vial
I wipe the dust off the plaque
I count the doors as I walk the hallway
I trek across the dunes by night
we hire a carriage and journey to the coast
I book passage on a merchant ship
I stroll through the gardens
I wade into the stream
I squeeze through the crack in the rock
I scale the cliff
I vault the fence and cut across the field
I retrace our steps to the crossroads
I sprint to catch the departing barge
I tiptoe across the creaky floor
we march on until dusk
I steer the raft toward the bank
I teleport us back to the circle
I dive to the bottom of the pond
I duck into a side street
I blend in with the pilgrims
I shadow the courier to see where he goes
I comb the beach for wreckage
I ransack the bedroom
I sift through the ashes
I scour the archives for the family name
I feel along the wall for a switch
I pat down the unconscious guard and take his keys
I harvest the venom from the dead spider
I collect the bandits' weapons to sell later
I take the ogre's head as proof and walk back to town
I examine the wounds on the victim
I inspect the sword for a maker's mark
I decipher the glyphs
I check my surroundings
check the map and keep heading east
I check on the horses
I check into the inn
I check whether the coast is clear and cross
I take stock of the room
I survey the valley from the hilltop
I keep an eye out for tracks as we go
I restock at the outfitter
I trade in my shield and get a better one
I pick out a nice dagger and pay for it
I spend my gold on a set of half plate
I'll take two healing potions and a bedroll
get some oil and chalk from the store
I unload our loot at the pawnshop
I commission a new bow and leave a deposit
I pay the toll and cross
I drop a few coins in the offering bowl
I upgrade my armor at the smithy
I get a drink and find a quiet corner
I look for a shop that sells maps
I deposit my gold at the bank
I turn in for the night
I call it a day
I crash at the inn
I curl up under a tree and doze off
we take a breather for an hour
I catch my breath and patch myself up
I spend hit dice during a short rest
I recuperate for a week
we bed down in the barn
I trance for four hours
let's sleep and continue in the morning
I wake up and pack my things
I have breakfast
I relax in the hot springs
skip the journey
skip to the part where we reach the city
skip 3 days
cut to the next evening
montage the voyage
two weeks pass
a year goes by
some time later
jump forward ten years
go forward a day
advance the story
advance the calendar by one month
let time pass until my armor is ready
I bide my time until the guards change
we wait out the rain
I hang around until the shop opens
I spend three days training the militia
I spend the summer studying under the archmage
next scene
what happens next? I keep walking
I break the seal and unroll the scroll
I break bread with the pilgrims
I snap a branch off for a walking stick
I smash the old pot to see what's inside
I cut the rope bridge behind us
I slice an apple and eat it
I burn the letter
I beat the rug
I punch a new hole in my belt
I kick off my boots
I pound the stakes in and pitch the tent
I hit the books
we hit the trail at first light
I tackle the steep climb
I wrestle the crate onto the cart
I battle through the crowd to the gate
I take a shot of whiskey
I kill the lights
I strike out for the hills
I draw water from the well
I draw a bath
I throw another log on the fire
I fire a signal flare
I target the north gate as our way in and start walking
I shoot down the slope on my shield
I hunt for mushrooms
I oil my crossbow and restring my bow
I hang my sword above the bed
I explore the third level of the crypt
we go one level deeper
up to the next floor
I check the water level in the cistern
I advance toward the ruined gate
I gain the summit and look out
I experience the festival, trying every food stall
I improve the camp's defenses with a ditch
I learn the layout of the streets by walking them
I raise the portcullis
I boost the halfling up to the window
I choose a bunk and stow my gear
I pick some flowers
I take the path of least resistance down the hill
I walk the circle of standing stones
I visit the bards' college
I unlock the cell and free the captives
I bar the door
I set a trap by the entrance and cover it with leaves
I forge a travel permit
I scribble a note and leave it on the table
I copy the runes into my journal
I put the idol back on its pedestal
I arrange the tiles in the order of the seasons
I pour the wine into the basin
I light the braziers one by one
I wind the music box
I pet the dog
I milk the goat
I plant the seed
I attend the funeral
I watch the parade
I put on the mask and enter the ball
I lay flowers at the grave
I bandage the farmer's leg
I drag the boat ashore
I load the wagon
I drink the strange potion
I put out the fire with my cloak
I use the key on the iron gate
I use my thieves' tools on the strongbox
I follow her advice and take the back stairs
As planned, we row across at midnight
I ignore the beggar and keep walking
I leave them arguing and go upstairs
I nod and head out the door
mosey on over to the stables
bed
upstairs, quietly
skip forward a couple of seasons
lets jump to next tuesday
I head up to the top level of the lighthouse
grab 3 torches and a crowbar from the general store
I beat the dust out of my bedroll and turn in
I take a stab at the combination lock
we battle the current and paddle upstream
I wipe the goblin blood off and go through their packs
I blow out the candle
pawn the candlesticks
I unfold the note and hold it up to the light
I cast water breathing and dive into the lake
see if the window is unlatched
I while away the evening whittling
I trail the priest at a distance
hunker down till the blizzard ends
I feed the pigeons
Let's check out that abandoned windmill.
I spend a month getting stronger by hauling stone at the quarry
The ferryman warned us not to stay on the island after dark, and I believe him. Still, we came here for a reason. I pull the boat up on the shingle, hide it under some branches, and start up the path to the chapel.
I go through the study inch by inch, pulling out drawers and lifting the rug. The count was a careful man, but everyone makes mistakes. There has to be something here.
We won, but it cost us. Brother Tam can barely stand and I have a gash across my ribs that won't stop bleeding. We find a dry corner of the cavern, put out the lights and get eight hours of sleep.
It's market day, and for once my purse is full. I've been wearing the same rags since the shipwreck, so I get myself a decent coat, a hat, and a good knife, and then find somewhere to have lunch.
Honestly there's not much left for us in this town. The trial isn't until the end of the month and I've talked to everybody twice. Just move things along to the day of the trial.
`;
