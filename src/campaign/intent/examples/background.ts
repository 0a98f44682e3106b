/** Scene-setting that asks for nothing, which players write around their request. Model-labelled, one a line. */
export const background = `
The rain has not let up since morning.
It has been a long day and everyone is tired.
The tavern is loud and smells of smoke and spilled ale.
My cloak is soaked through and my boots are full of mud.
The torchlight flickers across the damp stone walls.
A cold wind blows down from the peaks.
We have been on the road for nearly two weeks.
My character grew up on the streets and doesn't trust anyone.
She has always been the cautious one of the group.
I still remember what happened to my village.
My heart is pounding in my chest.
I take a deep breath.
My hands are shaking a little.
Okay, so here's the thing.
Sorry, I was away for a bit.
Alright.
That was a great scene, by the way.
The others are watching me in silence.
The sun is sinking behind the hills, painting the sky red.
Somewhere in the distance a bell is ringing.
The guard looks bored and half asleep.
The merchant is a fat man with rings on every finger.
The old woman has been staring at us since we came in.
The bandits have blocked the road with a fallen tree.
The ogre is still standing there, drooling.
There are six of them and only three of us.
That last battle nearly killed us.
We finally killed the troll and burned what was left.
My shoulder still aches where the arrow hit.
The dead lie where they fell.
The mayor told us that nobody has come back from the mine.
The priest said it would not be easy.
Our talk with the duke went badly.
We bought what we needed yesterday and slept well.
My sword hangs heavy at my side.
My father gave me this bow before he died.
The corridor stretches away into darkness.
Dust lies thick over everything.
The market is packed with people from every corner of the realm.
The fire has burned down to embers.
The cleric is still pale from her wounds.
The dwarf mutters something into his beard.
Nobody has said a word for an hour.
This place gives me the creeps.
I have had enough of this.
I have waited years for this moment.
It's now or never.
Whatever happens, happens.
I hope this works.
There's no going back now.
Thanks!
That's all for now.
It seems only fair.
I owe them that much.
We don't have much time.
My mentor would be proud.
The whole room goes quiet.
The castle looms above us, black against the moon.
Fog curls between the gravestones.
The ship creaks and rolls beneath our feet.
After everything we've been through these last few days,
With the storm closing in and the light failing,
As the last of the crowd drifts away,
Remembering the oath I swore to my mother,
Now that things have finally calmed down,
Even though my legs feel like lead,
Tired, hungry and covered in dust from the road,
Without taking my eyes off the doorway,
While the rest of the party gets settled,
Thorin is a proud man who has never backed down from anything.
Elara has changed a great deal since she left the academy.
It has been quite a journey from the farm where it all began.
The map we found is torn and stained with something dark.
The cultists are chanting around the altar and haven't noticed us.
The stranger smiles, but it doesn't reach his eyes.
He laughs in my face and spits on the floor.
The door at the end of the hall is bound with iron.
The villagers were kind to us, though they have little to spare.
I've been playing this character for a while and really like her.
This is my first campaign so bear with me.
I can hear water dripping somewhere below.
I know this is probably a mistake.
I never wanted any of this.
I feel the weight of the last few days.
I haven't slept properly since the fire.
I promised her I would come back.
I glance at my companions.
I wipe the sweat from my brow.
I grit my teeth.
I was a soldier once, a long time ago.
I'm tired of being pushed around.
I don't like the look of him.
I remember my master's words.
I sigh.
I can feel everyone's eyes on me.
We lost two good people getting here.
We arrived in the city late last night.
We've been hired to find the miller's daughter.
We barely escaped the ambush at the ford.
We spent all day arguing about it.
The goblins are all dead and the cave is quiet.
The dragon sleeps on its heap of coins.
The orc captain raises his axe and bellows.
The innkeeper keeps wiping the same mug.
The king listens with his chin on his fist.
The prisoner is tied to a chair, sweating.
The shop is cramped and full of oddities.
The road forks at an old shrine.
The gate is shut and there are archers on the wall.
Snow is falling and the horses are restless.
Blood is running into my eyes.
Smoke rises from the village below.
His men are spreading out to surround us.
Her story doesn't add up.
They say nobody has ever returned from there.
It killed my brother.
It's been a while since our last session.
It was a hard fight and we earned every coin.
It's quiet, too quiet.
Something about this feels wrong.
Everything depends on the next few minutes.
Enough is enough.
So be it.
Here goes nothing.
Wish me luck.
No rush.
Just curious.
Sorry if that's a silly thing to bring up.
Hey, quick thing before we carry on.
Anyway.
Let them come.
He had it coming.
She deserves better than this.
Tomorrow will be worse.
The rest can wait.
That should do it.
My pack is heavy and my feet hurt.
My companions are already asleep.
Our torches are nearly spent.
Dawn is still hours away.
`;
