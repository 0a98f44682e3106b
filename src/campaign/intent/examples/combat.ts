/** Violence, now. Model-labelled, one a line. */
export const combat = `
I attack the goblin
attack
attack!
attack again
fight
fight them
kill it
kill him
kill the guard
stab
stab him in the back
I stab the cultist with my dagger
I swing my sword at the orc
swing at it
I slash at the bandit's throat
I hack at the troll's legs
I cleave through the nearest skeleton
I thrust my spear into the boar
I lunge with my rapier
I bring my warhammer down on his skull
I smash the zombie with my mace
I bash him with my shield
I crack the thug over the head with my staff
I run him through
I cut her down
I behead the vampire
off with his head
I slit the sentry's throat
I bury my axe in its chest
I drive my blade between its ribs
I go for the eyes
go for the jugular
I strike the knight
hit it
hit him again
I hit the wolf with my torch
I punch the drunk
punch him in the face
I kick the kobold off the ledge
I headbutt the jailer
I knee him in the groin
I elbow the man behind me in the teeth
I slap the baron as hard as I can
I deck the bouncer
I sucker punch the merchant
I bite the hand holding me
I strangle the spy
I choke him out
I snap its neck
knock him out
I beat him senseless
I tackle the assassin to the ground
grapple the ogre
I wrestle the knife from him and pin him down
I shove the archer off the wall
I trip the hobgoblin and stomp on him
I sweep his legs
I disarm the duelist with a twist of my blade
I break a chair over his back
I smash my tankard into the sailor's nose
I start a bar brawl
I throw the first punch
I shoot the harpy
shoot
shoot him
fire!
open fire
I loose an arrow at the lead rider
I fire my crossbow at the shaman
I nock an arrow and let fly
I take aim at its heart and release
I put a bolt in his knee
I snipe the lookout from the trees
I throw a dagger at the fleeing thief
I hurl my javelin at the wyvern
I sling a stone at the giant
I lob alchemist's fire at the spiders
I throw holy water on the wight
two arrows into the big one
longbow, the one on the left
greataxe to the face
sword, goblin
dagger in the ribs
fireball
fireball them all
I cast fireball at the group
cast magic missile at the mage
magic missile
eldritch blast
I blast it with eldritch blast
fire bolt on the rat
I cast burning hands on the swarm
lightning bolt down the hallway at them
I hit him with guiding bolt
sacred flame on the ghoul
I cast inflict wounds on the captain
thunderwave to knock them back
ray of frost at the salamander
I use shocking grasp on the guard
scorching ray, all three at the ogre
I cast hold person on the berserker so we can finish him
vicious mockery on the bugbear
I upcast shatter at third level on the golems
I cast a level 2 chromatic orb at the drake
hex the leader and blast him
hunter's mark, then shoot
I summon my spiritual weapon and strike
I call lightning down on the raiders
I unleash my breath weapon on them
I set the mummy on fire
burn them
I zap the imp with my wand
I incinerate the necromancer
smite
I smite the fiend
divine smite with a second level slot
I rage and charge
I enter a rage and attack recklessly
sneak attack the distracted guard
backstab
action surge and attack twice more
flurry of blows
stunning strike on the mage
I use my extra attack on the second wolf
offhand attack as a bonus action
I take my opportunity attack
I wild shape into a bear and maul him
I sic my wolf on the poacher
I use my new feat to power attack the ogre
roll initiative
roll for initiative!
I roll to hit
start combat
let's fight
let's kill these things
time to fight
to arms!
charge!
I charge the line
I rush the crossbowman
I engage the enemy
I draw my sword and attack
I draw steel and go at him
I join the fray
I leap onto the dragon's back and stab down
I ambush the patrol as it passes
we spring the ambush
we storm the barricade and cut down the defenders
I jump the courier in the alley and club him
I ride him down with my lance
I flank the ogre and strike
I fight back
I defend myself against the wolves
I parry and riposte
I block the blow and counterattack
I dodge its claws and slice at its belly
I duck under the swing and come up stabbing
I keep swinging
I press the attack
finish him
finish it off
I deliver the killing blow
I execute the prisoner
I murder the innkeeper
slay the beast
destroy the skeletons
take him down
take out the archers
get him!
I let him have it with both fists
I lay into them with my flail
I make him eat steel
I end him
I gut the pirate
wipe them out
I assassinate the duke in his sleep
I want to attack the shopkeeper
I'd like to shoot the one with the horn
can I stab him? I stab him
I try to hit the ghost with my silver sword
I'm going to smash that thing right now
Enough talk. I attack.
I'm done negotiating, I swing my maul at him
Before he can finish his sentence I stab him
I answer with my fist
I reply with an arrow to his chest
I let my axe do the talking
Instead of paying I knife the toll keeper
Forget the plan, I charge them
No time to think, I fire at the shape
"Die!" I scream, and plunge my sword into the priest.
I shout "For the king!" and charge the orcs
"You had your chance," I say, and shoot him.
I yell a war cry and hurl myself at the giant
I level my crossbow at him and pull the trigger
I level the cultists with a thunderwave
I give the troll a taste of my hammer
I introduce his face to the table
I put the goblin to sleep with my club
I send the skeleton back to its grave with my mace
I kick in the door and attack whoever is inside
I sneak up behind the guard and garrote him
I walk up to the mayor and hit him
I only have 3 hp left but I attack anyway
I target the wounded one
aim for the wings
same again on the other gnoll
I chop off the tentacle
I impale it
I throw sand in his eyes and slash
I plant my feet, raise my shield, and as the first raider comes over the wall I drive my spear up under his guard.
Roaring, I vault the table, grab the slaver by the collar and slam his head against the pillar until he stops moving.
I trace the sigil in the air, speak the word of power, and send a roaring sphere of flame into the middle of their ranks.
I hold my breath, draw the string to my cheek, wait for the chieftain to turn, and put the arrow through his neck.
I don't wait to hear the rest of his excuses; my blade is already out and sweeping toward his sword arm.
I slide between the giant's legs, slicing at the tendons with both daggers, and roll to my feet ready to strike again.
I thought about sparing him, I really did, but I lift the hammer and bring it down with everything I have.
While the others keep it busy I circle round behind the beast and ram my glaive into its flank as deep as it will go.
hit
strike
slash
punch
kick him
shoot it
swing
swing again
kill them all
attack the nearest one
attack with sword
melee attack
ranged attack
unarmed strike
bite
claw it
parry
counterattack
dodge and strike
grapple him
shove him prone
rage
reckless attack
action surge
smite him
volley
headshot
fight back
keep fighting
begin combat
start the fight
initiate combat
I pick a fight and swing first
battle
engage
bow attack
crossbow the guard
throw axe
firebolt
nuke them
blast em
get em
murder him
waste him
die, monster! I swing
I cleave the zombie in two
I carve into the hydra's neck
I run the bandit down and spear him
I pierce its hide with my lance
I sever its hand
I lop off the head
I split his helmet with my axe
I cave in its skull
I shatter the skeleton with a backhand
I gouge at its eyes
I rake it with my claws
I gore him with my horns
I stomp on the rat swarm
I drop-kick the cultist
I land a right hook on his chin
I throw a haymaker
I backhand the thug
I body slam the half-orc
I put him in a headlock and squeeze
I twist his arm until it breaks
I hold his head under the water
I push the guard off the tower
I fling the goblin into its friends
I ram him with my shoulder
I brain him with a candlestick
I glass the sailor
I pommel-strike him in the temple
I hamstring the giant
I disembowel the ghoul
I stick him with the pointy end
I shiv the warden
I plunge both daggers into its back
I feint high and cut low
I spin and slash at everyone around me
I whirl my flail into the mob
I chop at the treant
I lash the slaver with his own whip
I crush the beetle under my maul
I drive a stake through the vampire's heart
I pepper them with arrows
I draw my bow and take the shot
I pick off the sentry
I reload and fire again
I send a bolt through the shaman's eye
I fling a dart at the imp
I chuck a rock at his head
I throw my net over the gladiator and stab
I fire the ballista at the dragon
I toss a bomb into the middle of them
I dump boiling oil on the attackers
I roll the boulder down onto the orcs
I splash acid in its face
I shoot the horse out from under him
I let loose a volley
I aim between its eyes and fire
I fry the goblins with lightning
I freeze him solid
I roast the troll
I engulf them in flame
I scorch the nearest wight
I electrocute the knight
I drain his life with vampiric touch
I sear the undead with radiant light
I turn undead and smash the ones that stay
I drop a wall of fire on the archers
I hurl a ball of fire into the room full of gnolls
I send three glowing darts into the wizard
I point my wand at the hag and fire
spirit guardians and wade in
I obliterate him with a beam of force
I melt its face
I cast sleep on the charging goblins
I counterspell and hit back with fire bolt
I command my skeletons to tear him apart and join in
I breathe fire on the guards
I raise my shield and charge
I close the distance and attack
I wade into the melee
I throw myself at the assassin
I go after the archer with my knives
I take on all three at once
I stand my ground and strike at the first to come near
I ready an attack for when it rounds the corner
I take the dodge action as they swing at me
I disengage and shoot from range
I cover the wizard and cut down anything that gets close
I step in front of the girl and swing at the beast
I retaliate
I strike first
I hit back twice as hard
I go on the offensive
I launch a surprise attack
I drop from the rafters onto the guard, blade first
I burst from the bushes, axe swinging
I chase him down and cut him off at the knees
I put the wounded orc out of its misery
I go in for the kill
I dispatch the last one
I make short work of the rats
I silence the witness for good
I take his head
I teach him a lesson with my fists
I beat the tar out of him
I knock his lights out
I rough him up
I wipe the smile off his face with a punch
I send him to meet his god
I show her what my blade can do
I draw blood
I attack whoever is closest
I say nothing and shoot him
I tell him he's wrong, then stab him
"Sorry," I say, and cut his throat.
"Catch!" I yell, throwing my axe at his head
"No deal." I fire.
"This is for my father!" I run him through.
I laugh and punch the noble in the mouth
I pretend to shake his hand, then drive my knee into his gut
I interrupt her speech with a fireball
Negotiations are over, I attack the envoy
He won't listen, so I hit him
I warned him. I swing.
I make good on my threat and break his arm
Screw diplomacy, kill them
talking is over, draw and strike
I ask no questions and start shooting
My answer is a dagger in his thigh
I've thought long enough, I attack
whatever, I just stab it
Plan B: hit it with the axe
should have run, but I swing anyway
I don't care about the odds, I charge the dragon
I use my last spell slot to blast the demon
I attack with advantage
I spend a ki point to hit him twice more
I use my reaction to hit him as he runs
bonus action, second dagger
I attack using my +1 longsword
I roll an attack against the ghoul
third level magic missile at the boss
I try out my new spell on the orcs: lightning bolt
I level my spear and charge the rider
I advance on the goblin and cut it down
I search for an opening and thrust
I rest my crossbow on the wall and shoot the captain
I walk over and kick him in the ribs
I grab a knife from the table and go for the cook
I open the door and shoot the first thing I see
I pick up a rock and bash the wolf
I buy time by slashing at its legs
I run at the bandits with my sword out
I climb its back and stab at the neck
shank the jailer
axe. head. now.
I clobber the nearest gnoll
put an arrow in that thing
I whip my chain around his neck and pull
I pummel the scarecrow creature
I toss the halfling thief into the fire
witch bolt on the ogre
i swing at the ogre
I skewer the rat
"Nothing personal," I whisper as I slide the knife in.
I cut the conversation short with a mace to his jaw
I go berserk on them
I uppercut the pit fighter
another swing
I unload my hand crossbow into the doppelganger
no more words, I draw and strike
I bring the ceiling down on the trolls with shatter
kick his teeth in
I meet the charge with my halberd
rush him before he can reload
I've listened to this man gloat for ten minutes. He burned the orphanage and he's proud of it, and no court here will ever touch him. I cross the room in three strides and swing for his neck.
I let the arrow go, aiming for the gap under the rider's helmet. The wind is bad and the light is worse. If I miss, we're all dead.
The wolves have been circling for an hour and the fire is nearly out. When the grey one finally steps into the light, I snatch up my spear and drive it at her chest, screaming to keep my courage up.
My grandmother taught me never to start a fight. She also taught me to finish one. I pick up the stool and break it across the big sailor's face. Let's see who's laughing now.
Lightning gathers around my fingers as the ghouls pour out of the crypt, dozens of them, clawing over each other, and I release it all in one blinding line straight through the pack.
`;
