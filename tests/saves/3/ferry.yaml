format: 1
name: The ferry
order: none
game: fabula
sides:
  - name: Heroes
    participants:
      - name: Ida
        lasting: true
        meters:
          - name: HP
            max: 50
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
      - name: Duke Verrin
        alias: The grey rider
        notes: He only watches here.
        lasting: true
        meters:
          - name: HP
            max: 80
      - name: Sister Maud
        alias: The pilgrim
        lasting: true
        meters:
          - name: HP
            max: 36
      - name: Toll wight
        notes: From the library.
        lasting: true
        meters:
          - name: HP
            max: 70
objectives:
  - name: Open the road
    difficulty: 12
    bonus: each
    lasting: true
    tracks:
      - Heroes
      - Duke Verrin
  - name: Find the heir
    difficulty: 8
    private: true
    lasting: true
    tracks:
      - Ida
  - name: Board the ferry
    difficulty: 2
    outcome: The ferry casts off.
clocks:
  - name: The thaw
    size: 8
    lasting: true
