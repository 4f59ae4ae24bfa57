# A fight: a foe with several turns, a countdown, and a second form that waits off stage.
name: The Warden of the Sunken Belfry
game: fabula
dice: two-dice
notes: >
  The Margrave wants the river, and his envoy has woken the Warden to ring a flood up it. Beat it
  down or silence the bell, before the water closes in. When the Warden falls, replace it with The
  Voice in the Bell.


  The heroes last: the wounds that they take here follow them into whichever sample you start next.
sides:
  - name: Heroes
    participants:
      - name: Isaro
        lasting: true
        meters: [{name: HP, max: 55}, {name: MP, max: 35, warns: false}]
      - name: Maren
        lasting: true
        meters: [{name: HP, max: 40}, {name: MP, max: 60, warns: false}]
      - name: Pell
        lasting: true
        meters: [{name: HP, max: 45}, {name: MP, max: 40, warns: false}]
      - name: Tuva
        lasting: true
        meters: [{name: HP, max: 60}, {name: MP, max: 30, warns: false}]
  - name: The drowned
    participants:
      - name: Brass Warden
        turns: 3
        initiative: 9
        meters: [{name: HP, max: 160}, {name: MP, max: 40, warns: false}]
        notes: |
          Defence 11, magic defence 8. Weak to lightning.
          Anchor chain: d10 + d8, higher die + 8. Toll (10 MP): two heroes are dazed.
      - name: Bell crab
        count: 2
        initiative: 7
        meters: [{name: HP, max: 30}]
        notes: |
          Defence 9, magic defence 7. Pinch: d8 + d6, higher die + 5.
          Goes for whoever is on the bell rope.
      - name: The Voice in the Bell
        alias: Something in the bronze
        waiting: true
        turns: 2
        meters: [{name: HP, max: 70}]
        notes: |
          Defence 8, magic defence 12. Undertow: d10 + d10, higher die + 6.
          It is the last bell-ringer. It will listen to anyone who tells it that the town got away.
objectives:
  - name: Silence the bell
    difficulty: 6
    bonus: each
    tracks: [Heroes]
    notes: Climb, cut the rope or muffle the clapper, each at difficulty 10.
    outcome: The clapper drops into the dark. In the hush, the sea slides back down the stairs.
  - name: Unite the river towns
    lasting: true
    difficulty: 12
    bonus: per-two
    settles: at-once
    tracks: [{side: Heroes, start: 2}]
    notes: Give 2 momentum if the bell falls silent. The towns downstream hear it stop.
    outcome: Seven towns hang their lanterns from one mast. The river will have no Margrave.
clocks:
  - name: The tide fills the belfry
    size: 6
    each_round: 1
    outcome: The last air leaves through the louvres. Swim for it, and leave the bell to the sea.
  - name: Sarn buys the river
    lasting: true
    size: 8
    filled: 1
    shown: progress
    notes: Fill 2 sections if the party has to swim for it.
    outcome: The last ferry runs up the black flag. Every crossing now pays the Margrave.
