format: 1
name: The market (copy)
order: none
game: fabula
sides:
  - name: Heroes
    participants:
      - name: Ida
        lasting: true
        meters:
          - name: HP
            max: 55
          - name: MP
            max: 45
            warns: false
          - name: IP
            max: 6
            warns: false
          - name: Fabula Points
            counts: up
            warns: false
      - name: Catto
        lasting: true
        meters:
          - name: HP
            max: 45
          - name: MP
            max: 45
            warns: false
          - name: IP
            max: 6
            warns: false
          - name: Fabula Points
            counts: up
            warns: false
          - name: Luck
            max: 5
            warns: false
      - name: Bryn
        lasting: true
        meters:
          - name: HP
            max: 48
          - name: MP
            max: 45
            warns: false
          - name: IP
            max: 6
            warns: false
          - name: Fabula Points
            counts: up
            warns: false
  - name: Foes
    participants:
      - name: Sister Maud
        alias: The pilgrim
        shown: all
        lasting: true
        meters:
          - name: HP
            max: 36
objectives:
  - name: Open the road
    difficulty: 14
    bonus: each
    lasting: true
    tracks:
      - Heroes
clocks:
  - name: The thaw
    size: 8
    lasting: true
