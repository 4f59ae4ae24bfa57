format: 1
name: The Night of Paper Boats
kind: intrigue
dice: roll-and-keep
notes: |-
  At dawn the Regent signs away the marsh, unless someone changes her mind at tonight's festival.
  Envoy Sarn has bought her steward, and is putting it about that the party are smugglers.
sides:
  - name: Heroes
    participants:
      - name: Isaro
        focus: 4
        vigilance: 2
        status: 35
        meters:
          - name: Strife
            max: 8
            counts: up
      - name: Maren
        focus: 5
        vigilance: 3
        status: 40
        meters:
          - name: Strife
            max: 10
            counts: up
      - name: Pell
        focus: 6
        vigilance: 3
        status: 20
        meters:
          - name: Strife
            max: 6
            counts: up
      - name: Tuva
        focus: 3
        vigilance: 2
        status: 30
        meters:
          - name: Strife
            max: 12
            counts: up
  - name: The court
    participants:
      - name: Regent Ilwen
        focus: 6
        vigilance: 3
        status: 75
        notes: Tired of flattery. She listens to anyone who has been to the marsh.
        meters:
          - name: Strife
            max: 12
            counts: up
      - name: Envoy Sarn
        focus: 5
        vigilance: 3
        status: 45
        notes: Cannot bear to be laughed at. Each jibe that lands gives him 2 strife.
        meters:
          - name: Strife
            max: 7
            counts: up
      - name: Steward Coll
        focus: 3
        vigilance: 2
        status: 30
        notes: Keeps touching his left sleeve.
        meters:
          - name: Strife
            max: 6
            counts: up
      - name: Dowager Peth
        turns: 0
        focus: 4
        vigilance: 2
        status: 55
        notes: Repeats whatever she is told, with improvements.
objectives:
  - name: Win the Regent’s ear
    kind: appeal
    outcome: The Regent sets her paper boat on the water. “I have heard enough. You are right.”
    target: Regent Ilwen
    tracks:
      - Heroes
      - Envoy Sarn
  - name: Read the steward
    kind: discern
    outcome: The steward is afraid. Sarn’s letter, with the price in it, is in his left sleeve.
    target: Steward Coll
    tracks:
      - Heroes
  - name: Shame the envoy
    kind: discredit
    outcome: Sarn’s cup cracks in his hand. Everyone on the terrace hears what he says next.
    target: Envoy Sarn
    tracks:
      - Heroes
  - name: Call the party smugglers
    kind: rumor
    outcome: Fans rise as the party passes. Nobody will be seen talking to them now.
    tracks:
      - The court
clocks:
  - name: Dawn
    size: 6
    each_round: 1
    outcome: The last boat gutters out, and a servant brings the Regent her seal.
