format: 1
name: A dream of salt
order: none
game: fabula
one_off: true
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
