# A duel: sealed bids, stances and strikes. Anyone but the two duellists has no turns.
name: The duel at the ferry
kind: duel
terms: first-blood
game: five-rings
dice: roll-and-keep
notes: >
  The Margrave’s champion has chained the ferry, and will loose it for whoever draws her blood.
  Seat a phone as Isaro, or play both duellists from here.


  Each round, both bid strife in secret to go first. Then each picks a stance, and strikes, predicts
  the other’s stance or takes a calming breath.


  Watch their strife: whoever is first Compromised opens themselves to a finishing blow. The app
  keeps the score and names the winner.
sides:
  - name: Heroes
    participants:
      - name: Isaro
        rings: {air: 2, earth: 3, fire: 2, water: 1, void: 2}
        honor: 45
        armor: 1
        weapons:
          - {name: Eel spear, damage: 5, deadliness: 4}
          - {name: Reed knife, damage: 2, deadliness: 5, razor: true}
        meters:
          - {name: Fatigue, max: 10, counts: up}
          - {name: Strife, max: 8, counts: up}
          - {name: Void Points, max: 2, warns: false, start: 1}
  - name: The far bank
    participants:
      - name: Oshel Varr
        rings: {air: 2, earth: 2, fire: 3, water: 2, void: 1}
        honor: 30
        armor: 2
        weapons:
          - {name: Long sabre, damage: 4, deadliness: 6, razor: true}
        meters:
          - {name: Fatigue, max: 10, counts: up}
          - {name: Strife, max: 8, counts: up}
          - {name: Void Points, max: 1, warns: false}
        notes: Has never lost, and is in a hurry. She bids high and favours Fire.
      - name: Ferryman Budge
        turns: 0
        notes: Looks on from the landing. He will tell the whole river who flinched.
