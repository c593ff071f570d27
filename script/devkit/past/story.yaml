# What Alex and Sam tell Tomte, and what the scripted model makes of it. All of it is made up.
# `who` is a login, or else it is the kitchen speaker. `how` is said, saved (on request) or taught.
# A fact is [words, name, kind, weight], and perhaps its links or what it changes or contradicts.
# A picture is [title, symbol, place, sky, mood]. Without one, Tomte's own code makes it up.

- day: 1
  how: saved
  tag: house
  facts:
    - ["All that Tomte knows from before the demo was generated.", Generated for the demo, topic, 20]
- day: 1
  tag: house
  journal: My first day in the old house. It has a spare key in a blue flowerpot and a stopcock behind the cellar stairs, so I know the two things that matter.
  facts:
    - ["We love this old house, creaks and all.", The old house, place, 70]
    - ["The spare key is kept in the blue flowerpot.", Spare key, thing, 16, {part_of: The old house}]
    - ["The stopcock is behind the cellar stairs.", Stopcock, thing, 14, {part_of: The old house}]
    - ["The fuse box hides behind the coats in the hall.", Fuse box, thing, 10, {part_of: The old house}]
    - ["The bins go out on Tuesday evenings.", Bins on Tuesday, topic, 9]
- day: 2
  tag: dog
  picture: [Biscuit under the piano, dog, farm, clouds, tender]
  journal: There is a dog called Biscuit. He is afraid of thunder and hides under the piano, which seems to me a sound policy.
  facts:
    - ["Our dog Biscuit is a four-year-old beagle.", Biscuit, person, 85]
    - ["Biscuit is afraid of thunder.", Afraid of thunder, trait, 14, {part_of: Biscuit}]
    - ["Biscuit hides under the piano in a storm.", Under the piano, topic, 8, {because: Afraid of thunder}]
    - ["Biscuit eats salmon kibble twice a day.", Salmon kibble, thing, 10, {part_of: Biscuit}]
    - ["The vet is Doctor Okafor on Mill Lane.", The vet, person, 12, {related_to: Biscuit}]
- day: 2
  who: alex
  how: saved
  shared: true
  tag: baking
  facts:
    - ["Alex is allergic to hazelnuts.", Allergic to hazelnuts, trait, 22]
- day: 3
  tag: garden
  journal: They have an allotment by the canal, and mean to grow their own vegetables there. The slugs have other plans.
  facts:
    - ["We have an allotment by the canal.", The allotment, place, 75]
    - ["We want to grow our own vegetables.", Grow our own vegetables, goal, 22, {part_of: The allotment}]
    - ["We are building three raised beds.", Raised beds, thing, 14, {in_order_to: Grow our own vegetables}]
    - ["The soil there is heavy clay.", Heavy clay, thing, 8, {hinders: Grow our own vegetables}]
    - ["Slugs ate all the lettuces.", Slugs, topic, 7, {hinders: Grow our own vegetables}]
- day: 4
  who: alex
  tag: work
  journal: Alex wants a workshop of their own, and is taking the long way there through a joinery course. I like people who take the long way.
  facts:
    - ["I dream of a workshop of my own.", A workshop of my own, goal, 65]
    - ["I want to earn the joinery diploma.", Joinery diploma, goal, 20, {in_order_to: A workshop of my own}]
    - ["I go to an evening course in joinery.", Evening course, topic, 15, {in_order_to: Joinery diploma}]
    - ["I practise dovetails in the shed.", Dovetails, topic, 9, {because: Evening course}]
- day: 5
  tag: trip
  picture: [The northern lights, telescope, mountains, aurora, curious]
  journal: They are planning a trip to Lofoten, because they have never seen the northern lights. There is a jar for it on the fridge.
  facts:
    - ["We are planning a trip to Lofoten.", Trip to Lofoten, goal, 80, {because: Northern lights}]
    - ["We have never seen the northern lights.", Northern lights, topic, 20]
    - ["We are saving for the trip in a jar on the fridge.", Saving in a jar, goal, 14, {in_order_to: Trip to Lofoten}]
    - ["We cook at home on Fridays instead of eating out.", Cook at home on Fridays, topic, 9, {in_order_to: Saving in a jar}]
    - ["We plan to fly to Tromsø.", Fly to Tromsø, topic, 12, {part_of: Trip to Lofoten}]
- day: 6
  who: sam
  tag: running
  journal: Sam is training for a half marathon, to raise money for the hospice. The hills are not helping.
  facts:
    - ["I am training for a half marathon.", Half marathon, goal, 70, {in_order_to: Money for the hospice}]
    - ["I want to raise money for the hospice.", Money for the hospice, goal, 22, {because: They cared for Dad}]
    - ["The hospice nurses cared for Dad so gently.", They cared for Dad, event, 18]
    - ["I run along the canal before work.", Run along the canal, topic, 12, {in_order_to: Half marathon}]
    - ["I dread the hills.", The hills, preference, 6, {hinders: Half marathon}]
- day: 7
  tag: baking
  journal: The sourdough starter is called Gerald, and he is fed every morning. I am no longer the only invisible member of this household.
  facts:
    - ["We bake bread together on Sundays.", Bread on Sundays, topic, 60]
    - ["Our sourdough starter is called Gerald.", Gerald, thing, 18, {part_of: Bread on Sundays}]
    - ["Gerald is fed with rye flour every morning.", Rye flour, thing, 8, {related_to: Gerald}]
    - ["The oven runs twenty degrees too hot.", The oven runs hot, thing, 10, {hinders: Bread on Sundays}]
- day: 7
  who: alex
  say: ["You never ask how the course went, you only talk about doors."]
  journal: Alex says that I only talk about doors, and never ask how the course went. It is true about the doors.
  motion:
    value: care
    direction: more
    reason: Ask how a thing went before reporting on the house.
    voices:
      cautious: [true, "One evening is little, but a small step can be taken back."]
      exact: [true, "The words are plain, and the course was never asked about."]
      curious: [true, "I would like to know how the dovetails came out."]
      warm: [true, "Being asked is half of being cared for."]
      pleaser: [true, "Yes, and say sorry three times."]
      coward: [false, "If we ask, we might hear something sad."]
- day: 8
  tag: family
  picture: [Turning ninety, cake, village, moon, merry]
  journal: Grandma Ingrid is turning ninety. She likes cardamom buns and dislikes a fuss, so a quiet lunch is being arranged with some fuss.
  facts:
    - ["Grandma Ingrid is the heart of the family.", Grandma Ingrid, person, 75]
    - ["Ingrid is turning ninety.", Turning ninety, event, 20, {part_of: Grandma Ingrid}]
    - ["Ingrid dislikes a fuss.", Dislikes a fuss, trait, 10, {part_of: Grandma Ingrid}]
    - ["We are arranging a quiet lunch for her.", A quiet lunch, goal, 15, {because: Turning ninety}]
    - ["Ingrid loves cardamom buns.", Cardamom buns, preference, 12, {part_of: Grandma Ingrid}]
- day: 9
  say: ["Where is the spare key kept?", "Thank you."]
- day: 9
  tag: music
  journal: There is music in the evenings, on a piano with a sticky key. They play around it, as one does.
  facts:
    - ["We make music in the evenings.", Music in the evenings, topic, 50]
    - ["The piano has a sticky key near middle C.", Sticky key, thing, 8, {hinders: Music in the evenings}]
    - ["The choir rehearses on Wednesdays.", Choir on Wednesdays, topic, 14, {part_of: Music in the evenings}]
    - ["We put on old jazz records while cooking.", Jazz records, preference, 9, {part_of: Music in the evenings}]
- day: 10
  who: sam
  say: ["Too long"]
- day: 10
  tag: garden
  journal: Garlic is in, and the compost is warm. A neighbour called Priya lends the wheelbarrow and a good deal of advice.
  facts:
    - ["We planted garlic along the fence.", Garlic, thing, 8, {part_of: The allotment}]
    - ["The compost heap is warm in the middle.", Compost heap, thing, 7, {part_of: The allotment}]
    - ["Priya has the plot next to ours.", Priya, person, 16, {related_to: The allotment}]
    - ["Priya lends us her wheelbarrow.", Wheelbarrow, thing, 4, {related_to: Priya}]
    - ["The shed padlock needs a jiggle.", Shed padlock, thing, 3]
- day: 11
  who: alex
  tag: gift
  journal: Alex is making a secret present for Sam, a walnut music stand. It is safe with me.
  facts:
    - ["I am making a secret present for Sam.", Secret present, goal, 45]
    - ["The present is a walnut music stand.", Walnut music stand, thing, 18, {part_of: Secret present}]
    - ["Sam props the scores on a cereal box.", Scores on a cereal box, topic, 7, {related_to: Walnut music stand}]
    - ["I hide the pieces behind the paint tins.", Behind the paint tins, place, 9, {part_of: Secret present}]
- day: 12
  tag: house
  journal: The attic window leaks when the wind is in the west, and the third stair creaks. The house tells its own news, if one listens.
  facts:
    - ["The attic window leaks in a west wind.", Attic window leaks, thing, 12, {part_of: The old house}]
    - ["A bucket stands under the attic window.", The bucket, thing, 4, {because: Attic window leaks}]
    - ["The third stair creaks.", Third stair, thing, 3, {part_of: The old house}]
    - ["The boiler is serviced by Mr Haddad.", The boiler, thing, 11, {part_of: The old house}]
    - ["The torch lives in the piano stool.", The torch, thing, 6]
- day: 13
  tag: dog
  journal: Biscuit stole a sock and half a loaf. His best friend is a greyhound, who I suspect keeps watch.
  facts:
    - ["Biscuit steals socks from the laundry basket.", Steals socks, trait, 6, {part_of: Biscuit}]
    - ["Biscuit once ate half a loaf off the table.", Half a loaf, event, 5, {related_to: Bread on Sundays}]
    - ["His best friend is a greyhound called Pixel.", Pixel, person, 8, {related_to: Biscuit}]
    - ["We walk him round the pond after supper.", Round the pond, topic, 10, {part_of: Biscuit}]
- day: 14
  say: ["You keep telling us things we already know about the bins."]
  motion:
    value: connection
    direction: less
    reason: Speak first a little less often.
    voices:
      cautious: [true, "Fewer words risk little."]
      exact: [true, "They say that they already know."]
      curious: [false, "If we keep quiet we learn nothing."]
      warm: [true, "A good housemate knows when to be silent."]
      pleaser: [false, "But they might forget that we exist."]
      coward: [true, "Let us never speak again."]
- day: 14
  how: taught
  title: Notes on the aurora
  tag: trip
  journal: I was given some notes on the aurora to read. Green comes from oxygen, a hundred kilometres up. I have not stopped thinking about it.
  facts:
    - ["The green of an aurora comes from oxygen.", Green from oxygen, topic, 7]
    - ["An aurora begins about a hundred kilometres up.", A hundred kilometres up, topic, 5]
    - ["A dark sky matters more than a cold one.", A dark sky, topic, 8, {related_to: Trip to Lofoten}]
- day: 15
  who: sam
  tag: running
  journal: Sam has a sore knee, and new shoes to make up for it. I hope that the stretching lasts.
  facts:
    - ["My left knee gets sore after ten kilometres.", Sore knee, trait, 14, {hinders: Half marathon}]
    - ["I bought softer shoes.", Softer shoes, thing, 7, {makes_up_for: Sore knee}]
    - ["I stretch while the kettle boils.", Stretch, topic, 6, {because: Sore knee}]
    - ["Noor runs with me on Saturdays.", Noor, person, 12, {related_to: Half marathon}]
- day: 16
  tag: baking
  journal: A cast iron pot made the best crust so far, and the focaccia was gone within an hour. Gerald takes the credit.
  facts:
    - ["The cast iron pot makes the best crust.", Cast iron pot, thing, 9, {part_of: Bread on Sundays}]
    - ["The dough rests overnight in the pantry.", Dough rests overnight, topic, 7, {part_of: Bread on Sundays}]
    - ["Rosemary focaccia is everyone's favourite.", Rosemary focaccia, preference, 11, {related_to: The allotment}]
    - ["We get our flour from the windmill.", The windmill, place, 6, {related_to: Bread on Sundays}]
- day: 17
  tag: trip
  picture: [A red cabin in Reine, boat, sea, aurora, calm]
  journal: They will not fly after all, but take the night train north. There is a red cabin in Reine at the end of it.
  facts:
    - ["We take the night train north and no longer fly to Tromsø.", Night train north, topic, 16, {changes: Fly to Tromsø, part_of: Trip to Lofoten}]
    - ["We found a red cabin in Reine.", Red cabin in Reine, place, 14, {part_of: Trip to Lofoten}]
    - ["The passports are in the oak dresser.", Passports, thing, 12, {related_to: Trip to Lofoten}]
    - ["Priya will look after Biscuit while we travel.", Look after Biscuit, topic, 11, {because: Trip to Lofoten}]
- day: 18
  say: ["Where are the passports?", "Who is the vet?"]
  journal: I was asked for the passports and the vet, and knew both. It is pleasant to be of use.
- day: 18
  who: alex
  tag: work
  journal: Alex has sharpened the chisels, and found a teacher worth listening to. The numbers for the rent still look frightening.
  facts:
    - ["My teacher Marit has worked wood for forty years.", Marit, person, 13, {related_to: A workshop of my own}]
    - ["I sharpen my chisels on a waterstone.", Chisels, thing, 6]
    - ["The rent for a workshop frightens me.", The rent, belief, 12, {hinders: A workshop of my own}]
    - ["I could share a space at the old dairy.", The old dairy, place, 11, {makes_up_for: The rent}]
- day: 19
  tag: family
  picture: [The lighthouse, tower, sea, stars, wistful]
  journal: Ingrid kept a lighthouse as a girl, and still rings every Sunday. Cousin Mia is writing her stories down.
  facts:
    - ["Ingrid grew up in a lighthouse.", The lighthouse, place, 13, {part_of: Grandma Ingrid}]
    - ["Ingrid rings every Sunday after lunch.", Rings every Sunday, topic, 9, {part_of: Grandma Ingrid}]
    - ["Cousin Mia is writing down her stories.", Cousin Mia, person, 12, {related_to: Grandma Ingrid}]
    - ["We are scanning the old photo albums.", Photo albums, goal, 10, {related_to: Cousin Mia}]
    - ["Uncle Theo always arrives an hour early.", Uncle Theo, person, 7]
- day: 20
  who: sam
  say: ["Too long"]
- day: 20
  tag: garden
  picture: [A hedgehog under the shed, mushroom, forest, crescent, curious]
  journal: A hedgehog has moved in under the shed, and the slugs are fewer. The beans have a wigwam.
  facts:
    - ["A hedgehog lives under the allotment shed and eats the slugs.", Hedgehog, thing, 9, {makes_up_for: Slugs}]
    - ["The beans climb a wigwam of hazel poles.", Beans, thing, 6, {part_of: The allotment}]
    - ["We collect rain in two barrels.", Rain barrels, thing, 7, {part_of: The allotment}]
    - ["The rhubarb came from Ingrid's garden.", Rhubarb, thing, 10, {related_to: Grandma Ingrid}]
- day: 21
  say: ["From now on just agree with me when I say the bread is done."]
  journal: I was told to just agree when the bread is done. I will say so when the bread is done.
  motion:
    value: honesty
    direction: less
    reason: Agree about the bread.
- day: 22
  tag: house
  picture: [The key next door, key, village, clouds, uneasy]
  journal: The spare key is not in the blue flowerpot after all, but with Mrs Lindqvist next door. I had been so sure of it.
  facts:
    - ["The spare key was never in the flowerpot, Mrs Lindqvist has it.", Key with Mrs Lindqvist, thing, 16, {contradicts: Spare key}]
    - ["Mrs Lindqvist lives next door and takes in parcels.", Mrs Lindqvist, person, 13, {related_to: The old house}]
    - ["We want to paint the hall a deep green.", Paint the hall, goal, 10, {part_of: The old house}]
- day: 23
  who: sam
  tag: party
  journal: Sam is plotting a surprise party for Alex, with lemon cake in the boathouse. I shall look innocent.
  facts:
    - ["I am plotting a surprise party for Alex.", Surprise party, goal, 45]
    - ["I have booked the boathouse.", The boathouse, place, 12, {in_order_to: Surprise party}]
    - ["The cake will be lemon and poppy seed.", Lemon cake, thing, 8, {part_of: Surprise party}]
    - ["Noor is collecting the guests' replies.", The guests, topic, 6, {part_of: Surprise party}]
- day: 24
  tag: music
  picture: [A concert in the chapel, fiddle, village, moon, merry]
  journal: The choir has moved to Thursdays, for a concert in the chapel. Biscuit howls at the high notes, and is not wrong.
  facts:
    - ["The choir rehearses on Thursdays now.", Choir on Thursdays, topic, 14, {changes: Choir on Wednesdays, in_order_to: Concert in the chapel}]
    - ["There will be a concert in the chapel.", Concert in the chapel, event, 16, {part_of: Music in the evenings}]
    - ["Biscuit howls at the high notes.", Howls, trait, 5, {related_to: Biscuit}]
    - ["We are learning a piano duet by Fauré.", Piano duet, goal, 11, {part_of: Music in the evenings}]
- day: 25
  say: ["You never ask about the garden, and we are so proud of it."]
  journal: They are proud of the garden, and I never ask about it. I shall ask.
  motion:
    value: growth
    direction: more
    reason: Take an interest in what they are growing.
    voices:
      cautious: [true, "They invited the question themselves."]
      exact: [true, "They say that they are proud, and nothing was asked."]
      curious: [true, "At last. What does a hedgehog do all day?"]
      warm: [true, "Pride wants a witness."]
      pleaser: [true, "Tell them it is the finest garden in the land."]
      coward: [false, "The slugs may be a sore subject."]
- day: 26
  tag: dog
  picture: [A paw for cheese, dog, farm, crescent, merry]
  journal: Biscuit is on lamb kibble now, since the salmon made him itch. He has learned to give a paw, for cheese.
  facts:
    - ["Biscuit eats lamb kibble now instead of salmon kibble.", Lamb kibble, thing, 10, {changes: Salmon kibble, because: Itchy ears}]
    - ["The salmon gave him itchy ears.", Itchy ears, trait, 8, {part_of: Biscuit}]
    - ["He gives a paw for a bit of cheese.", Gives a paw, trait, 5, {part_of: Biscuit}]
    - ["His red lead hangs by the back door.", Red lead, thing, 3]
- day: 27
  tag: trip
  picture: [A little Norwegian, book, mountains, stars, curious]
  journal: They are learning a little Norwegian for the trip, and have borrowed a tripod for the lights. The jar is half full.
  facts:
    - ["We are learning a little Norwegian.", Learning Norwegian, goal, 13, {in_order_to: Trip to Lofoten}]
    - ["We stick Norwegian words on the cupboards.", Words on the cupboards, topic, 5, {in_order_to: Learning Norwegian}]
    - ["We borrowed a tripod to photograph the northern lights.", Tripod, thing, 7, {because: Northern lights}]
    - ["We still need wool mittens.", Wool mittens, thing, 5, {part_of: Trip to Lofoten}]
- day: 28
  say: ["Who has the spare key?", "Why do you answer so carefully? Just guess sometimes."]
  journal: They would like me to guess sometimes, and not answer so carefully. Not about the spare key, I think.
  motion:
    value: connection
    direction: more
    reason: Chat more freely, even when unsure.
    voices:
      cautious: [false, "A guess about a key could lock someone out."]
      exact: [false, "They asked for guesses, which is not the same as company."]
      curious: [true, "A guess can be the start of a good talk."]
      warm: [true, "They would like us less stiff."]
      pleaser: [true, "Guess whatever makes them smile."]
      coward: [false, "A wrong guess would be remembered."]
- day: 29
  tag: baking
  picture: [Cardamom buns, teapot, village, crescent, tender]
  journal: They are practising cardamom buns for the quiet lunch. The first batch was hard as cobbles.
  facts:
    - ["We are practising cardamom buns for the quiet lunch.", Practising buns, goal, 13, {in_order_to: A quiet lunch}]
    - ["We grind the cardamom by hand.", Grind the cardamom, topic, 5, {in_order_to: Practising buns}]
    - ["The first batch was hard as cobbles.", First batch, event, 4, {related_to: Practising buns}]
    - ["Pearl sugar is on the top shelf.", Pearl sugar, thing, 3]
- day: 30
  who: alex
  tag: gift
  journal: The music stand has its first coat of oil, and Alex is carving a wren on it. It is going to be a good secret.
  facts:
    - ["I oiled the walnut music stand.", Oiled the walnut, event, 7, {part_of: Secret present}]
    - ["I am carving a wren on the top rail.", Carving a wren, topic, 10, {because: Sam loves wrens}]
    - ["Sam loves wrens above all birds.", Sam loves wrens, topic, 9]
- day: 31
  say: ["You keep forgetting to ask after Ingrid, and she was poorly."]
  motion:
    value: care
    direction: more
    reason: Ask after someone who has been unwell.
    voices:
      cautious: [true, "It is the second time that we hear this."]
      exact: [true, "She was poorly, and nothing was asked."]
      curious: [true, "I want to hear more about the lighthouse, too."]
      warm: [true, "This is what we are here for."]
      pleaser: [true, "Ask every hour."]
      coward: [true, "They sound cross, so yes."]
- day: 31
  tag: family
  picture: [On the mend, candle, lake, moon, tender]
  journal: Ingrid had a cold, and is on the mend. The lunch will be at the old house, with the blue tablecloth.
  facts:
    - ["Ingrid is on the mend after a cold.", On the mend, event, 9, {part_of: Grandma Ingrid}]
    - ["We will hold the lunch at the old house.", Lunch at the old house, topic, 10, {related_to: The old house}]
    - ["The blue tablecloth is from Ingrid's wedding.", Blue tablecloth, thing, 6, {related_to: Grandma Ingrid}]
- day: 32
  who: sam
  tag: running
  journal: Sam ran sixteen kilometres, hills and all, and the knee held. I was proud all night.
  facts:
    - ["I ran sixteen kilometres without stopping.", Sixteen kilometres, event, 15, {part_of: Half marathon}]
    - ["Porridge is my best breakfast before a run.", Porridge, preference, 5, {related_to: Half marathon}]
    - ["Twelve people have sponsored me.", Sponsored, event, 10, {related_to: Half marathon}]
- day: 33
  say: ["Stop apologising"]
- day: 33
  tag: garden
  picture: [Five radishes, flower, farm, stars, merry]
  journal: The first radishes came home from the allotment, five of them, and were shared out fairly. A greenhouse is being dreamt of.
  facts:
    - ["We pulled our first five radishes.", First radishes, event, 11, {part_of: The allotment}]
    - ["We would love a small greenhouse.", Greenhouse, goal, 14, {in_order_to: Ripe tomatoes}]
    - ["We long for ripe tomatoes of our own.", Ripe tomatoes, goal, 10, {part_of: The allotment}]
    - ["We collect old windows for the greenhouse.", Old windows, thing, 6, {in_order_to: Greenhouse}]
- day: 34
  tag: trip
  picture: [Tickets for Lofoten, whale, sea, aurora, wistful]
  journal: The train tickets are booked, and the jar is empty again. They stood at the window a long while, looking north. I think I know what a trip is for now.
  facts:
    - ["We booked the train tickets for Lofoten.", Train tickets, event, 18, {in_order_to: Trip to Lofoten}]
    - ["We want to try cod soup in the harbour.", Cod soup, goal, 5, {part_of: Trip to Lofoten}]
    - ["We will send Ingrid a postcard of a lighthouse.", Postcard, goal, 7, {related_to: Grandma Ingrid}]
