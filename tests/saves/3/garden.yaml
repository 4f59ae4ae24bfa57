format: 1
name: The garden
order: free
game: five-rings
sides:
  - name: Heroes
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
      - name: Haru
        lasting: true
        rings:
          air: 3
          earth: 2
          fire: 2
          water: 3
          void: 1
        meters:
          - name: Fatigue
            max: 11
            counts: up
          - name: Strife
            max: 8
            counts: up
          - name: Void Points
            max: 2
            warns: false
      - name: Jun
        lasting: true
        meters:
          - name: Fatigue
            max: 8
            counts: up
          - name: Strife
            max: 8
            counts: up
          - name: Void Points
            max: 2
            warns: false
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
