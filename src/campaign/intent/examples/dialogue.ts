/** Speaking to a character, including haggling, begging and threats. Model-labelled, one a line. */
export const dialogue = `
I talk to the innkeeper
talk to the guard
talk to her
speak with the elder
chat with the locals
I greet the stranger
say hello
hello there
hi, who are you?
Good evening, friend.
Well met, traveler!
greetings, my lord
I introduce myself to the captain
I strike up a conversation with the dwarf
I make small talk with the ferryman
I approach the hooded woman and ask her name
I ask the bartender about rumors
ask about the missing children
ask him where the key is
ask the priest what he knows about the curse
I ask the guard for directions to the palace
I ask the smith how much the sword costs
I ask the wizard how the spell works
I ask my companion what she thinks we should do
ask the ranger which road is safest
I ask the old knight for advice
I ask the captain what his plan is
I ask the master whether she will train me
I ask the sergeant how many men he has
I ask around town about the cult
I inquire after a room
I question the witness
interrogate the prisoner
I press him for details
I demand to know who sent them
I demand an audience with the queen
"Who sent you?"
"What do you know about the tower?"
"Where were you last night?"
"How much for the room?"
"Have you seen a girl in a red cloak?"
"What's your name, little one?"
"Why should I trust you?"
"Do you have any work for a sellsword?"
"What should we do with you, thief?"
"We mean you no harm."
"I am Kaelen of the Grey Watch, and I come in peace."
"Thank you, I won't forget this."
"You're lying."
"Lead the way, old man."
"Deal."
Barkeep, what's the news around here?
Excuse me sir, which way is the temple?
Your Majesty, we bring grave tidings from the north
Captain, your men are walking into a trap
Mira, are you all right?
Tell me, wizard, what do you want from us?
hey you, stop right there
oi, what are you staring at
who are you and what are you doing here
what brings you out so late, stranger?
do you know a man named Corvin?
can you help us, good woman?
what are you selling today?
sorry about your brother, he was a good man
nice to meet you
farewell, and thanks for the soup
yes, we'll take the job, my lady
no thanks, I work alone
I tell the mayor what we found
tell her the truth
tell him to get lost
I tell them about the fight with the ogre
I tell the guards that bandits attacked us on the road
I tell the party my plan
I explain that we are only pilgrims
I report to the commander
I warn the villagers about the raid
I say that I accept
I say "open the gate"
I reply that it's none of his business
I answer the sphinx: a river
I respond politely that we must decline
I whisper to the rogue to stay close
I shout up to the watchman to let us in
I call out, is anyone there?
I yell at the driver to stop
I address the crowd
I give a rousing speech to the militia
I thank the healer
I apologize to the widow
I comfort the crying child
I reassure him that he's safe
I compliment her singing
I flirt with the barmaid
I try to seduce the count with sweet words
I tell a joke to the soldiers
I insult his mother
I taunt the champion
I mock the noble's hat
I argue with the magistrate
I accuse the steward of the theft
I confront Aldric about the letter
I confess everything to the abbot
I promise to bring her son home
I swear my loyalty to the duchess
I invite him to join us
I agree to her terms
I refuse his offer
I say goodbye to my mentor
I speak to the wolf in a soothing voice
I ask the ghost why it lingers
haggle
haggle with the merchant
I haggle over the price of the armor
I try to talk the price down
I bargain for a better rate
ask for a discount
I offer him thirty gold instead
I counter with 15 silver
Fifty gold? I'll give you twenty.
that's robbery, ten and not a copper more
come on, you can do better than that
any chance of a lower price for a loyal customer?
throw in the scabbard and we have a deal
would you take 40 for it
too expensive, half that
I negotiate a bigger reward
we want double, and half up front
I barter with the peddler, my ring for his map
I propose a truce to the goblin chief
parley
I try to reason with the troll
I try to talk them out of fighting
I lower my sword and ask them to talk
I persuade the guard to let us pass
convince her to come with us
persuasion check to get the clerk to help
I bribe the gatekeeper, asking him to look the other way
I sweet-talk the librarian
I lie and say we're from the guild
I bluff that reinforcements are coming
I claim to be the royal inspector
I deceive him about where we're going
I beg for mercy
beg the king to spare him
please, don't hurt me
please sir, just a crust of bread
I plead with the judge
I'm begging you, let her go
spare us, we have children
I fall to my knees and implore the priestess for help
I grovel before the dragon
have mercy!
I surrender, don't shoot!
I threaten the shopkeeper
threaten him
I intimidate the bandit into talking
I threaten to kill him if he doesn't talk
I threaten to burn the place down
I tell him I'll break his fingers unless he pays
I warn her that the next arrow won't miss
Talk, or I'll cut your throat.
drop your weapons or die
back off or you'll regret it
"One more step and I'll run you through."
"Give me the key or I will kill you."
"Touch her again and you lose the hand."
hand over the gold and nobody gets hurt
I'll gut you like a fish if you lie to me again
surrender now and you may live
I rest my hand on my hilt and tell him to move
I hold my dagger to his neck and ask where the boss is
I point my crossbow at him and order him to kneel
I growl that he had better start talking
I blackmail the councillor
I challenge the knight to a duel at dawn
I order the soldiers to stand down
I command the spirit to name itself
I boast about how I killed the hydra
I level with him and admit we're broke
"Level with me, what's really down there?"
"I've grown stronger since we last met, master."
"What are our options, captain?"
I turn to Lyra: any ideas?
I remind the baron of his promise
I discuss the route with the caravan master
I have a word with the stable boy
I catch up with my old friend over a drink
I lean on the bar, slide a coin across, and quietly ask whether anyone has been asking about a man with a scar.
I bow low before the throne and say, "Your Grace, we have come a long way to warn you. The dead are walking, and they will be here by the new moon."
I turn the blade over, frown at a nick in the edge, and tell the smith that I couldn't possibly pay more than twelve for it.
Listen to me carefully, because I will say this once. You are going to tell me where they took her, or I am going to make you wish you had.
With tears in my eyes I clutch at her sleeve and beg her to give us one more day to find the money.
I sit down next to the boy and gently explain that his father isn't coming back, and that none of it is his fault.
"Look," I sigh, spreading my hands, "neither of us wants blood tonight. Let us through and you'll never see us again."
I know you have no reason to believe me, my lady, but your brother is alive and I can take you to him.
hi
hey there
good morning
goodbye
thank you kindly
talk
speak to him
ask her
ask why
greet them
say yes
say no
tell him no
apologize
persuade him
intimidate her
bribe the guard
negotiate
bargain
beg
plead
lie to him
flirt
ask for work
ask for help
ask the price
lower the price
name your price
who goes there?
show yourself!
halt!
state your business
after you, my lady
at your service
as you wish, sire
how dare you
I owe you my life
I love you
forgive me
trust me
follow me, quickly
calm down, nobody's going to hurt you
wake up, friend
keep the change
another round, barkeep
one room for the night, please, innkeeper
what's your story?
what happened to you?
where are you headed?
are you hurt?
what do you want from me?
why are you following us?
who's in charge here, soldier?
how did you get that scar?
when did you last see your husband?
what's in it for me?
how much do you want for the horse?
what would you have me do, my queen?
heard any good rumors lately?
do you remember me?
could you point me to the nearest inn, ma'am?
would you care to dance?
may I come in?
what is this place, old one?
you there, boy, whose house is that?
so how's business?
what do you make of all this, Tomas?
which road would you take, ranger?
can you teach me that trick, master?
do you have anything cheaper?
what level of the tower is your master on?
how many of you are there?
I ask if she has seen anything odd
I ask what he wants
I ask them to wait here
I ask who owns the mill
I ask whether there's another way in
I ask the sage to explain the prophecy
I ask the referee about the rules of the tournament
I ask the guildmaster for a promotion
I ask the trainer how I can get stronger
I ask the healer how bad it is
I ask the general what our options are
I ask the clerk what time it is
I ask the orc why he attacked us
I request a meeting with the abbot
I consult the oracle about my fate
I petition the council for aid
I interview the servants one by one
I grill the suspect about his alibi
I probe her gently about her past
I sound him out about the rebellion
I check with the stablehand whether anyone left last night
I see what the bartender has to say
I try to get the prisoner to open up
I find out from the maid who visited
I tell the tale of our journey
I recount the battle to the king
I describe the thief to the watch
I mention the symbol and watch her reaction
I share my suspicions with the paladin
I suggest to the captain that we attack at night
I propose an alliance
I offer my condolences
I offer our services to the mayor
I accept the quest and tell her so
I decline politely
I admit that I took it
I deny everything
I insist on seeing the body
I object loudly
I protest my innocence
I vouch for the rogue
I complain about the food
I lecture the young squire
I scold the children
I encourage the frightened recruit
I console her
I cheer him up with a story
I toast our host
I hail the passing ship
I wave and shout a greeting
I welcome them to our fire
I wish her luck
I curse at the guard
I snap at him to be quiet
I joke with the cook
I gossip with the washerwomen
I banter with the bard
I confide in my sister
I give the password
I announce our arrival
I speak in Elvish to the dryad
I use sending to tell the duke we're coming
I try to communicate with the creature
I hiss at him to get down
I charm the hostess with compliments
I butter up the official
I win the crowd over with a speech
I recruit the mercenary with promises of gold
I talk my way past the doorman
I stall him with questions
I con the banker with a sob story
I fast-talk the customs officer
ten gold, take it or leave it
make it sixty and it's yours
I can go as high as 35
meet me in the middle?
that's too steep for me
it's worth twice that and you know it
knock off five and I'll buy both
I'll buy it if you drop the price
surely you can spare a discount for the heroes of the town
I lowball him
I make a counteroffer
I dicker with the horse trader
I try to get a better deal on the potions
I point out the rust and ask for less
I push for more pay
I talk the fence up to ninety
I wheedle a free meal out of the cook
two hundred or we walk
please, I have nowhere else to go
don't do this, I'm begging you
take me instead
give me one more chance
let him live, he's only a boy
I throw myself on the mercy of the court
I beseech the goddess's envoy
I entreat him to reconsider
I beg passersby for coins
I yield, I yield!
we give up, please stop
I cry and ask her not to leave
leave now or I'll kill every one of you
say that again and I'll knock your teeth out
I will burn this village to the ground if you don't answer
pay up or else
you have three seconds to start talking
don't make me hurt you
next time I won't be so gentle
I'll have your head for this
try it and see what happens, worm
move and you're dead
scream and I'll slit your throat
if you attack, you will all die here
stand aside or face my blade
I could turn you to ash with a word
I'm going to kill you, Varek, not today but soon
run home before I put an arrow in you
I vow to him that I'll hunt him down
I promise the thug a slow death unless he names his boss
I crack my knuckles and suggest he reconsider
I draw my sword and demand they surrender
I brandish my axe and roar at them to back off
I grab his collar and ask where the money is
I let flames dance on my palm and ask if she's sure
I menace the clerk until he talks
I scare him into confessing
I give them an ultimatum
I dare him to hit me
I say I'll attack if they come any closer
I shout at them to stop fighting
I call for a ceasefire
wait, we don't have to fight!
I talk the ogre down
mornin', farmer
20 gold, final offer
pls let us in, we're freezing
say sorry
"Is this seat taken?"
I quiz the apprentice on his master's habits
Open this door or I'll kick it down and you with it
I tell the ogre I'll smash his skull if he doesn't move
I ask the quartermaster what's in his inventory
I try to get the fence to go up to 200
I coax the girl into telling me what she saw
Sister, how long have you served at this temple?
I congratulate the groom
I let the captain know we're leaving at dawn
you call that a fair price?
I appeal to his sense of honor
I wish the guard a good night
Don't kill me, I can pay!
I ask Borin whether we should fight or run
tell the dragon a riddle
I scold the squire
I pretend to be lost and ask the sentry the way
The merchant has clearly taken me for a fool. I set the lamp back on the counter, look him in the eye, and say that I saw the same one across the street for half as much. Surely he can match that.
"I don't want to hurt you," I tell the boy, keeping my sword low. "But I've killed better men than you for less. Put it down and go home to your mother."
We walked for three days to get here and I'm not leaving empty-handed. I push to the front of the petitioners and ask the duchess, as politely as I can manage, why she recalled the garrison.
My lord, I have served your house for twenty years and never asked for a thing. I am asking now. My son is a fool, but he is no traitor, and I beg you to spare his life.
I pour the old soldier another cup and get him talking about the war, nudging him toward the night the fort fell. He's the only one left who was there.
`;
