# A skirmish: a squad, techniques, opportunities and the range strip.
name: Ambush on the causeway
order: ranked
game: five-rings
dice: roll-and-keep
notes: >
  The Margrave’s toll-takers wait in the reeds. Roll initiative for them in one tap, and let each
  hero check theirs. Press Range… if distance matters at your table.


  The four cutthroats are a squad: they share a card and a turn, and the first of them strikes with
  the help of the rest. Maren’s Marsh fire needs Fire stance, and can catch three of them.


  Keep a die with an opportunity, and see what it buys. Isaro and Tuva each have one of their own.
sides:
  - name: Heroes
    participants:
      - name: Isaro
        rings: {air: 2, earth: 3, fire: 2, water: 1, void: 2}
        skills: {melee: 3, fitness: 2, meditation: 2, tactics: 2}
        honor: 45
        armor: 1
        weapons:
          - {name: Eel spear, damage: 5, deadliness: 4, range: [1, 2], two_handed: {damage: 1}}
        opportunities:
          - {name: Heron’s feint, cost: 2, on: target, inflicts: [dazed]}
        advantages: [Sure of foot]
        meters: [{name: Void Points, max: 2, warns: false, start: 1}]
      - name: Maren
        rings: {air: 2, earth: 2, fire: 3, water: 3, void: 2}
        skills: {theology: 3, fitness: 1, tactics: 3}
        honor: 50
        supernatural_armor: 1
        techniques:
          - name: Marsh fire
            action: attack
            skill: theology
            ring: fire
            target_number: 3
            targets: 3
            range: [1, 3]
            damage: 4
            supernatural: true
          - name: Cool water
            action: support
            skill: theology
            ring: water
            target_number: 2
            heals: 3
            cures: [bleeding, burning]
        meters: [{name: Void Points, max: 2, warns: false, start: 1}]
      - name: Tuva
        rings: {air: 1, earth: 3, fire: 2, water: 3, void: 1}
        skills: {melee: 2, fitness: 3, tactics: 1}
        honor: 40
        armor: 3
        weapons:
          - {name: Mooring maul, damage: 7, deadliness: 2, range: [1, 1]}
        opportunities:
          - {name: Stand like a piling, ring: earth, repeats: true, gives: {armor: 1}}
        disadvantages: [Old knee wound]
        meters: [{name: Void Points, max: 1, warns: false, start: 0}]
  - name: The toll-takers
    participants:
      - name: Sergeant Brack
        rings: {air: 2, earth: 3, fire: 3, water: 2, void: 1}
        skills: {martial: 2, social: 1}
        honor: 15
        armor: 2
        weapons:
          - {name: Long sabre, damage: 4, deadliness: 6, razor: true, range: [1, 1]}
        notes: He is paid by the head, and runs once his cutthroats are down.
      - name: Cutthroat
        count: 4
        squad: true
        minion: true
        rings: {air: 1, earth: 1, fire: 2, water: 2, void: 1}
        skills: {martial: 1}
        weapons:
          - {name: Boathook, damage: 3, deadliness: 3, range: [1, 2]}
