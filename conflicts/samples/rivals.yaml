# A race: two tracks on one objective, judged at each round's end, with a secret difficulty.
name: An Audience with Lord Averin
notes: |
  Lord Averin has one company of spears to spare. Maren wants it for the river villages, and
  Castellan Orrec for the silver road. The others can speak for Maren or trip up Orrec's people:
  give or take momentum by hand when they succeed.
sides:
  - name: Heroes
    participants: [Isaro, Maren, Pell, Tuva]
  - name: The castellan’s party
    participants:
      - name: Castellan Orrec
        turns: 2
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
      - {name: Orrec’s case, side: The castellan’s party}
    notes: He lost a brother at the river. Whoever learns that and uses it gently gains 2.
    outcome: Lord Averin lifts a hand, and the hall falls quiet. “Enough. You shall have the spears.”
  - name: Catch the clerk in a lie
    difficulty: 2
    waiting: true
    tracks: [Heroes]
    notes: Bring this in when someone doubts the figures. It costs Orrec 2 momentum.
    outcome: The clerk turns the page, turns it back, and has nothing to say.
clocks:
  - name: His patience
    size: 4
    each_round: 1
    shown: name
    outcome: Lord Averin rises and goes in to dinner. The spears stay where they are.
