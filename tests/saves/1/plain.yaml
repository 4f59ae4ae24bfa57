format: 1
name: The Warden of the Sunken Belfry
dice: two-dice
notes: |-
  The Warden has guarded the bell since the sea took the town, and rings it to call the tide.
  The party can beat it down or silence the bell. Either must happen before the water closes in.
  When the Warden falls, replace it with The Voice in the Bell.
sides:
  - name: Heroes
    participants:
      - name: Isaro
        meters:
          - name: HP
            max: 55
          - name: MP
            max: 35
            warns: false
      - name: Maren
        meters:
          - name: HP
            max: 40
          - name: MP
            max: 60
            warns: false
      - name: Pell
        meters:
          - name: HP
            max: 45
          - name: MP
            max: 40
            warns: false
      - name: Tuva
        meters:
          - name: HP
            max: 60
          - name: MP
            max: 30
            warns: false
  - name: The drowned
    participants:
      - name: Brass Warden
        turns: 3
        initiative: 9
        notes: |-
          Defence 11, magic defence 8. Weak to lightning.
          Anchor chain: d10 + d8, higher die + 8. Toll (10 MP): two heroes are dazed.
        meters:
          - name: HP
            max: 160
          - name: MP
            max: 40
            warns: false
      - name: Bell crab 1
        initiative: 7
        notes: |-
          Defence 9, magic defence 7. Pinch: d8 + d6, higher die + 5.
          Goes for whoever is on the bell rope.
        meters:
          - name: HP
            max: 30
      - name: Bell crab 2
        initiative: 7
        notes: |-
          Defence 9, magic defence 7. Pinch: d8 + d6, higher die + 5.
          Goes for whoever is on the bell rope.
        meters:
          - name: HP
            max: 30
      - name: The Voice in the Bell
        alias: Something in the bronze
        waiting: true
        turns: 2
        notes: |-
          Defence 8, magic defence 12. Undertow: d10 + d10, higher die + 6.
          It is the last bell-ringer. It will listen to anyone who tells it that the town got away.
        meters:
          - name: HP
            max: 70
      - name: Eel 1
        waiting: true
        meters:
          - name: HP
            max: 10
      - name: Eel 2
        waiting: true
        meters:
          - name: HP
            max: 10
objectives:
  - name: Silence the bell
    difficulty: 6
    bonus: each
    outcome: The clapper drops into the dark. In the hush, the sea slides back down the stairs.
    notes: Climb, cut the rope or muffle the clapper, each at difficulty 10.
    tracks:
      - Heroes
  - name: Grab the key
    difficulty: 1
    waiting: true
    tracks:
      - Maren
      - Eel 1
clocks:
  - name: The tide fills the belfry
    size: 6
    each_round: 1
    outcome: The last air leaves through the louvres. Swim for it, and leave the bell to the sea.
  - name: Ritual
    size: 4
    shown: nothing
    waiting: true
