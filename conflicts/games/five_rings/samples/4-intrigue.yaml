# An intrigue with all four social objectives. Their difficulties come from their targets.
name: The Night of Paper Boats
kind: intrigue
game: five-rings
dice: roll-and-keep
notes: >
  At dawn the Regent signs the marsh over to the Margrave, unless someone changes her mind at
  tonight’s festival. Envoy Sarn has bought her steward, and is putting it about that the party are
  smugglers.


  Sarn is a recurring foe. His strife and his conditions go with him to the fire and to Lord
  Averin’s hall.
sides:
  - name: Heroes
    participants:
      - name: Isaro
        focus: 4
        vigilance: 2
        status: 35
        meters: [{name: Strife, max: 8, counts: up}]
      - name: Maren
        focus: 5
        vigilance: 3
        status: 40
        meters: [{name: Strife, max: 10, counts: up}]
      - name: Pell
        focus: 6
        vigilance: 3
        status: 20
        meters: [{name: Strife, max: 6, counts: up}]
      - name: Tuva
        focus: 3
        vigilance: 2
        status: 30
        meters: [{name: Strife, max: 12, counts: up}]
  - name: The court
    participants:
      - name: Regent Ilwen
        focus: 6
        vigilance: 3
        status: 75
        meters: [{name: Strife, max: 12, counts: up}]
        notes: Tired of flattery. She listens to anyone who has been to the marsh.
      - name: Envoy Sarn
        lasting: true
        turns: 1
        focus: 5
        vigilance: 3
        status: 45
        meters: [{name: Strife, max: 7, counts: up}]
        notes: Cannot bear to be laughed at. Each jibe that lands gives him 2 strife.
      - name: Steward Coll
        focus: 3
        vigilance: 2
        status: 30
        meters: [{name: Strife, max: 6, counts: up}]
        notes: Keeps touching his left sleeve.
      - name: Dowager Peth
        turns: 0
        focus: 4
        vigilance: 2
        status: 55
        notes: Repeats whatever she is told, with improvements.
objectives:
  - name: Win the Regent’s ear
    kind: appeal
    target: Regent Ilwen
    tracks: [Heroes, Envoy Sarn]
    outcome: The Regent sets her paper boat on the water. “I have heard enough. You are right.”
  - name: Read the steward
    kind: discern
    target: Steward Coll
    tracks: [Heroes]
    outcome: The steward is afraid. Sarn’s letter, with the price in it, is in his left sleeve.
  - name: Shame the envoy
    kind: discredit
    target: Envoy Sarn
    tracks: [Heroes]
    outcome: Sarn’s cup cracks in his hand. Everyone on the terrace hears what he says next.
  - name: Call the party smugglers
    kind: rumor
    tracks: [The court]
    outcome: Fans rise as the party passes. Nobody will be seen talking to them now.
  - name: Unite the river towns
    lasting: true
    waiting: true
    difficulty: 12
    bonus: per-two
    settles: at-once
    tracks: [{side: Heroes, start: 2}]
    notes: Bring this in when someone seeks out the towns’ elders. Give 2 if the marsh is saved.
    outcome: Seven towns hang their lanterns from one mast. The river will have no Margrave.
clocks:
  - name: Dawn
    size: 6
    each_round: 1
    outcome: The last boat gutters out, and a servant brings the Regent her seal.
  - name: Sarn buys the river
    lasting: true
    size: 8
    filled: 1
    shown: progress
    notes: Fill 2 sections if the Regent signs.
    outcome: The last ferry runs up the black flag. Every crossing now pays the Margrave.
