format: 1
name: Quick scene
sides:
  - name: Heroes
    party: true
    participants:
      - name: Odo
        meters:
          - name: HP
            max: 34
  - name: Foes
    participants:
      - name: Drover
        meters:
          - name: HP
            max: 20
