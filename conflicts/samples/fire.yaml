# The plainest kind of scene: turns, momentum and a clock, with any dice you like.
name: Fire in Alder Ford
notes: |
  A lantern went over in the dye shed, and the wind is toward the granary.
  On the fire's turn, say where it leaps: endanger a hero, or take 1 momentum from the bucket line.
sides:
  - name: Heroes
    participants: [Isaro, Maren, Pell, Tuva]
  - name: The fire
    participants:
      - {name: Flames, turns: 2, notes: "Leap to a new roof, cut off a lane or drop a beam."}
      - name: Bolting oxen
        waiting: true
        notes: Bring them in when the party seems to be winning. They scatter the bucket line.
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
clocks:
  - name: The granary catches
    size: 4
    each_round: 1
    outcome: The granary roof lifts in one sheet of flame, and the year’s barley goes with it.
