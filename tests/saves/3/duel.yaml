format: 1
name: Duel
kind: duel
order: ranked
game: five-rings
dice: roll-and-keep
sides:
  - name: Heroes
    party: true
    participants:
      - name: Emi
        lasting: true
        rings:
          air: 2
          earth: 3
          fire: 3
          water: 2
          void: 2
        meters:
          - name: Fatigue
            max: 8
            counts: up
            start: 0
          - name: Strife
            max: 8
            counts: up
            start: 2
          - name: Void Points
            max: 2
            warns: false
            start: 2
  - name: Guests
    participants:
      - name: Tetsu
        lasting: true
        rings:
          air: 2
          earth: 3
          fire: 2
          water: 3
          void: 1
        weapons:
          - name: Knife
            damage: 3
            deadliness: 4
        meters:
          - name: Fatigue
            max: 10
            counts: up
            start: 1
          - name: Strife
            max: 12
            counts: up
            start: 0
