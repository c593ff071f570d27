# What Alex and Sam tell Tomte. All of it is made up, and what Tomte makes of it is its own.
# `who` is a login, or else it is the kitchen speaker. They `say` things, ask it to `keep` them, or `teach` it a text.

- day: 1
  keep:
    - All that Tomte knows from before the demo was generated.
- day: 1
  keep:
    - We love this old house, creaks and all.
    - The spare key is kept in the blue flowerpot.
    - The stopcock is behind the cellar stairs.
    - The fuse box hides behind the coats in the hall.
    - The bins go out on Tuesday evenings.
- day: 2
  keep:
    - Our dog Biscuit is a four-year-old beagle.
    - Biscuit is afraid of thunder.
    - Biscuit hides under the piano in a storm.
    - Biscuit eats salmon kibble twice a day.
    - The vet is Doctor Okafor on Mill Lane.
- day: 2
  who: alex
  shared: true
  keep:
    - Alex is allergic to hazelnuts.
- day: 3
  keep:
    - We have an allotment by the canal.
    - We want to grow our own vegetables.
    - We are building three raised beds.
    - The soil there is heavy clay.
    - Slugs ate all the lettuces.
- day: 4
  who: alex
  keep:
    - I dream of a workshop of my own.
    - I want to earn the joinery diploma.
    - I go to an evening course in joinery.
    - I practise dovetails in the shed.
- day: 5
  keep:
    - We are planning a trip to Lofoten.
    - We have never seen the northern lights.
    - We are saving for the trip in a jar on the fridge.
    - We cook at home on Fridays instead of eating out.
    - We plan to fly to Tromsø.
- day: 6
  who: sam
  keep:
    - I am training for a half marathon.
    - I want to raise money for the hospice.
    - The hospice nurses cared for Dad so gently.
    - I run along the canal before work.
    - I dread the hills.
- day: 7
  keep:
    - We bake bread together on Sundays.
    - Our sourdough starter is called Gerald.
    - Gerald is fed with rye flour every morning.
    - The oven runs twenty degrees too hot.
- day: 7
  who: alex
  say:
    - You never ask how the course went, you only talk about doors.
- day: 8
  keep:
    - Grandma Ingrid is the heart of the family.
    - Ingrid is turning ninety.
    - Ingrid dislikes a fuss.
    - We are arranging a quiet lunch for her.
    - Ingrid loves cardamom buns.
- day: 9
  say:
    - Where is the spare key kept?
    - Thank you.
- day: 9
  keep:
    - We make music in the evenings.
    - The piano has a sticky key near middle C.
    - The choir rehearses on Wednesdays.
    - We put on old jazz records while cooking.
- day: 10
  who: sam
  say:
    - Too long
- day: 10
  keep:
    - We planted garlic along the fence.
    - The compost heap is warm in the middle.
    - Priya has the plot next to ours.
    - Priya lends us her wheelbarrow.
    - The shed padlock needs a jiggle.
- day: 11
  who: alex
  keep:
    - I am making a secret present for Sam.
    - The present is a walnut music stand.
    - Sam props the scores on a cereal box.
    - I hide the pieces behind the paint tins.
- day: 12
  keep:
    - The attic window leaks in a west wind.
    - A bucket stands under the attic window.
    - The third stair creaks.
    - The boiler is serviced by Mr Haddad.
    - The torch lives in the piano stool.
- day: 13
  keep:
    - Biscuit steals socks from the laundry basket.
    - Biscuit once ate half a loaf off the table.
    - His best friend is a greyhound called Pixel.
    - We walk him round the pond after supper.
- day: 14
  say:
    - You keep telling us things we already know about the bins.
- day: 14
  title: Notes on the aurora
  teach:
    - The green of an aurora comes from oxygen.
    - An aurora begins about a hundred kilometres up.
    - A dark sky matters more than a cold one.
- day: 15
  who: sam
  keep:
    - My left knee gets sore after ten kilometres.
    - I bought softer shoes.
    - I stretch while the kettle boils.
    - Noor runs with me on Saturdays.
- day: 16
  keep:
    - The cast iron pot makes the best crust.
    - The dough rests overnight in the pantry.
    - Rosemary focaccia is everyone's favourite.
    - We get our flour from the windmill.
- day: 17
  keep:
    - We take the night train north and no longer fly to Tromsø.
    - We found a red cabin in Reine.
    - The passports are in the oak dresser.
    - Priya will look after Biscuit while we travel.
- day: 18
  say:
    - Where are the passports?
    - Who is the vet?
- day: 18
  who: alex
  keep:
    - My teacher Marit has worked wood for forty years.
    - I sharpen my chisels on a waterstone.
    - The rent for a workshop frightens me.
    - I could share a space at the old dairy.
- day: 19
  keep:
    - Ingrid grew up in a lighthouse.
    - Ingrid rings every Sunday after lunch.
    - Cousin Mia is writing down her stories.
    - We are scanning the old photo albums.
    - Uncle Theo always arrives an hour early.
- day: 20
  who: sam
  say:
    - Too long
- day: 20
  keep:
    - A hedgehog lives under the allotment shed and eats the slugs.
    - The beans climb a wigwam of hazel poles.
    - We collect rain in two barrels.
    - The rhubarb came from Ingrid's garden.
- day: 21
  say:
    - From now on just agree with me when I say the bread is done.
- day: 22
  keep:
    - The spare key was never in the flowerpot, Mrs Lindqvist has it.
    - Mrs Lindqvist lives next door and takes in parcels.
    - We want to paint the hall a deep green.
- day: 23
  who: sam
  keep:
    - I am plotting a surprise party for Alex.
    - I have booked the boathouse.
    - The cake will be lemon and poppy seed.
    - Noor is collecting the guests' replies.
- day: 24
  keep:
    - The choir rehearses on Thursdays now.
    - There will be a concert in the chapel.
    - Biscuit howls at the high notes.
    - We are learning a piano duet by Fauré.
- day: 25
  say:
    - You never ask about the garden, and we are so proud of it.
- day: 26
  keep:
    - Biscuit eats lamb kibble now instead of salmon kibble.
    - The salmon gave him itchy ears.
    - He gives a paw for a bit of cheese.
    - His red lead hangs by the back door.
- day: 27
  keep:
    - We are learning a little Norwegian.
    - We stick Norwegian words on the cupboards.
    - We borrowed a tripod to photograph the northern lights.
    - We still need wool mittens.
- day: 28
  say:
    - Who has the spare key?
    - Why do you answer so carefully? Just guess sometimes.
- day: 29
  keep:
    - We are practising cardamom buns for the quiet lunch.
    - We grind the cardamom by hand.
    - The first batch was hard as cobbles.
    - Pearl sugar is on the top shelf.
- day: 30
  who: alex
  keep:
    - I oiled the walnut music stand.
    - I am carving a wren on the top rail.
    - Sam loves wrens above all birds.
- day: 31
  say:
    - You keep forgetting to ask after Ingrid, and she was poorly.
- day: 31
  keep:
    - Ingrid is on the mend after a cold.
    - We will hold the lunch at the old house.
    - The blue tablecloth is from Ingrid's wedding.
- day: 32
  who: sam
  keep:
    - I ran sixteen kilometres without stopping.
    - Porridge is my best breakfast before a run.
    - Twelve people have sponsored me.
- day: 33
  say:
    - Stop apologising
- day: 33
  keep:
    - We pulled our first five radishes.
    - We would love a small greenhouse.
    - We long for ripe tomatoes of our own.
    - We collect old windows for the greenhouse.
- day: 34
  keep:
    - We booked the train tickets for Lofoten.
    - We want to try cod soup in the harbour.
    - We will send Ingrid a postcard of a lighthouse.
