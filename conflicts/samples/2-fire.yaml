# The plainest kind of scene: turns, momentum and a clock, with any dice you like.
name: Fire in Alder Ford
notes: >
  Alder Ford would not sell to the Margrave, and tonight a lantern went over in the dye shed. On the
  fire’s turn, say where it leaps: endanger a hero, or take 1 momentum from the bucket line.


  “Unite the river towns” is a long task. The momentum that it gains here is there in every other
  sample.
sides:
  - name: Heroes
    participants:
      # A table that knows them needs only a name and `lasting`. With `turns`, any table will do.
      - &hero {name: Isaro, lasting: true, turns: 1}
      - {<<: *hero, name: Maren}
      - {<<: *hero, name: Pell}
      - {<<: *hero, name: Tuva}
  - name: The fire
    participants:
      - {name: Flames, turns: 2, notes: "Leap to a new roof, cut off a lane or drop a beam."}
      - name: Bolting oxen
        waiting: true
        notes: Bring them in when the party seems to be winning. They scatter the bucket line.
      - name: Envoy Sarn
        lasting: true
        waiting: true
        turns: 1
        focus: 5
        vigilance: 3
        status: 45
        meters: [{name: Strife, max: 7, counts: up}]
        notes: Bring him in when the granary is in danger. He has barley to sell, and a deed to sign.
objectives:
  - name: Put out the fire
    difficulty: 8
    bonus: per-two
    tracks: [Heroes]
    outcome: The last thatch hisses and goes dark. Alder Ford will eat this winter.
  - name: Get the dyer’s children out
    difficulty: 3
    tracks: [Heroes]
    outcome: Three sooty children tumble into the lane. The smallest has saved the cat.
  - name: Unite the river towns
    lasting: true
    difficulty: 12
    bonus: per-two
    settles: at-once
    tracks: [{side: Heroes, start: 2}]
    notes: Rousing the next village to help counts here. Give 2 more if the granary stands.
    outcome: Seven towns hang their lanterns from one mast. The river will have no Margrave.
clocks:
  - name: The granary catches
    size: 4
    each_round: 1
    outcome: The granary roof lifts in one sheet of flame, and the year’s barley goes with it.
  - name: Sarn buys the river
    lasting: true
    size: 8
    filled: 1
    shown: progress
    notes: Fill 2 sections if the granary burns.
    outcome: The last ferry runs up the black flag. Every crossing now pays the Margrave.
