# A race: two tracks on one objective, judged at each round's end, with a secret difficulty.
name: An Audience with Lord Averin
notes: >
  Lord Averin has one company of spears to spare. Maren wants it for the river towns, and Envoy Sarn
  wants it far away on the silver road. The others can speak for Maren or trip up Sarn’s clerk: give
  or take momentum by hand when they succeed.


  The clock “Sarn buys the river” lasts, and so does its secret: in every sample, players see how
  much is filled and not how much is left.
sides:
  - name: Heroes
    participants:
      # A table that knows them needs only a name and `lasting`. With `turns`, any table will do.
      - &hero {name: Isaro, lasting: true, turns: 1}
      - {<<: *hero, name: Maren}
      - {<<: *hero, name: Pell}
      - {<<: *hero, name: Tuva}
  - name: The envoy’s party
    participants:
      - name: Envoy Sarn
        lasting: true
        turns: 1
        meters: [{name: Strife, max: 7, counts: up}]
        notes: Smooth and well briefed. He argues from the treasury, and never raises his voice.
      - name: Clerk Dimmet
        notes: Has a figure for everything. Some of them are invented, and he blushes at those.
objectives:
  - name: Sway Lord Averin
    difficulty: 7
    shown: progress
    bonus: per-two
    tracks:
      - {name: Maren’s plea, side: Heroes}
      - {name: Sarn’s case, side: The envoy’s party}
    notes: He lost a brother at the river. Whoever learns that and uses it gently gains 2.
    outcome: Lord Averin lifts a hand, and the hall falls quiet. “Enough. You shall have the spears.”
  - name: Catch the clerk in a lie
    difficulty: 2
    waiting: true
    tracks: [Heroes]
    notes: Bring this in when someone doubts the figures. It costs Sarn 2 momentum.
    outcome: The clerk turns the page, turns it back, and has nothing to say.
  - name: Unite the river towns
    lasting: true
    difficulty: 12
    bonus: per-two
    settles: at-once
    tracks: [{side: Heroes, start: 2}]
    notes: Give 3 momentum if Maren wins the spears.
    outcome: Seven towns hang their lanterns from one mast. The river will have no Margrave.
clocks:
  - name: His patience
    size: 4
    each_round: 1
    shown: name
    outcome: Lord Averin rises and goes in to dinner. The spears stay where they are.
  - name: Sarn buys the river
    lasting: true
    size: 8
    filled: 1
    shown: progress
    notes: Fill 2 sections if the spears go to the silver road.
    outcome: The last ferry runs up the black flag. Every crossing now pays the Margrave.
