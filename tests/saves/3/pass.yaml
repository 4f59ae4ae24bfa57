format: 1
name: The pass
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
      - name: Cato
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
        notes: Here he offers a bargain.
        lasting: true
        meters:
          - name: HP
            max: 80
objectives:
  - name: Open the road
    difficulty: 14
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
clocks:
  - name: The thaw
    size: 8
    lasting: true
