# A fight: a healer, a ward, potions, a counterattack, a countdown, and a boss with a second form.
name: The Warden of the Sunken Belfry
game: fabula
dice: two-dice
notes: >
  The Margrave wants the river, and his envoy has woken the Warden to ring a flood up it. Beat it
  down or silence the bell, before the water closes in.

  Things to try: Maren heals, and a critical with her lightning can daze all whom it hits. Tuva
  raises a ward. Pell carries the potions, under Item. When a foe misses Isaro, open his menu and
  take his counterattack as a free action.


  The heroes last: the wounds that they take here follow them to the fire, the audience and the
  battle.
sides:
  - name: Heroes
    participants:
      - name: Isaro
        lasting: true
        attributes: {dex: 10, ins: 8, mig: 8, wlp: 6}
        def_bonus: 1
        attacks:
          - {name: Eel spear, roll: [dex, mig], accuracy: 1, damage: 8}
          - {name: Sling, roll: [dex, dex], damage: 4, ranged: true}
          - name: Butt of the spear
            roll: [dex, mig]
            accuracy: 1
            damage: 8
            high_roll: false
            text: A counterattack. Take it as a free action when a foe in reach misses you.
        bonds: [{name: Tuva, strength: 2}]
        meters:
          - {name: HP, max: 55}
          - {name: MP, max: 35, warns: false}
          - {name: Fabula Points, counts: up, warns: false, start: 2}
      - name: Maren
        lasting: true
        attributes: {dex: 8, ins: 10, mig: 6, wlp: 8}
        mdef_bonus: 2
        attacks:
          - {name: Sounding pole, roll: [wlp, wlp], damage: 6}
          - name: Marsh lightning
            roll: [ins, wlp]
            damage: 15
            type: bolt
            against: mdef
            targets: 3
            mp: 10
            mp_each: true
            opportunity: [dazed]
        abilities:
          - name: Warm spring
            heals: 30
            targets: 3
            mp: 10
            mp_each: true
            text: Water from under the marsh rises round your friends, and takes the hurt with it.
        bonds: [{name: Pell}]
        meters:
          - {name: HP, max: 40}
          - {name: MP, max: 60, warns: false}
          - {name: Fabula Points, counts: up, warns: false, start: 2}
      - name: Pell
        lasting: true
        attributes: {dex: 10, ins: 10, mig: 6, wlp: 6}
        def_bonus: 1
        attacks:
          - {name: Gutting knife, roll: [dex, ins], accuracy: 1, damage: 4}
          - {name: Lamp oil, roll: [dex, ins], damage: 8, type: fire, ranged: true, targets: 2, mp: 10}
        meters:
          - {name: HP, max: 45}
          - {name: MP, max: 40, warns: false}
          - {name: IP, max: 6, warns: false}
          - {name: Fabula Points, counts: up, warns: false, start: 2}
      - name: Tuva
        lasting: true
        attributes: {dex: 6, ins: 8, mig: 10, wlp: 8}
        def: 11
        attacks:
          - {name: Mooring mallet, roll: [mig, mig], damage: 10}
        abilities:
          - name: Breakwater
            targets: 3
            mp: 5
            mp_each: true
            gives: {def_at_least: 12}
            text: You plant your feet, and whoever stands behind you is hard to reach.
        passives: [{name: Tarred coat, damage_taken: -2}]
        meters:
          - {name: HP, max: 60}
          - {name: MP, max: 30, warns: false}
          - {name: Fabula Points, counts: up, warns: false, start: 2}
  - name: The drowned
    participants:
      - name: Brass Warden
        turns: 3
        initiative: 9
        rank: champion
        species: construct
        traits: dutiful, barnacled, deaf to pleading
        attributes: {dex: 8, ins: 8, mig: 10, wlp: 8}
        def: 11
        affinities: {bolt: vulnerable, earth: resists, poison: immune}
        immunities: [poisoned]
        attacks:
          - {name: Anchor chain, roll: [mig, dex], accuracy: 1, damage: 8}
          - name: Toll
            roll: [ins, wlp]
            accuracy: 1
            damage: 5
            type: air
            against: mdef
            targets: 3
            mp: 5
            mp_each: true
            inflicts: [dazed]
        at_crisis: Its shell cracks, and something sings inside. When you like, bring in The Voice in the Bell.
        meters:
          - {name: HP, max: 160}
          - {name: MP, max: 40, warns: false}
          - {name: Ultima Points, max: 3, warns: false}
      - name: Bell crab
        count: 2
        initiative: 7
        rank: soldier
        species: beast
        traits: sidelong, greedy
        attributes: {dex: 8, ins: 6, mig: 8, wlp: 6}
        def_bonus: 1
        mdef_bonus: 1
        affinities: {fire: vulnerable, ice: resists}
        attacks:
          - {name: Pinch, roll: [dex, mig], damage: 5}
        meters: [{name: HP, max: 30}]
        notes: Goes for whoever is on the bell rope.
      - name: The Voice in the Bell
        alias: Something in the bronze
        waiting: true
        turns: 2
        rank: elite
        species: undead
        traits: lonely, punctual
        attributes: {dex: 8, ins: 10, mig: 6, wlp: 10}
        mdef_bonus: 2
        affinities: {light: vulnerable, physical: resists, dark: absorbs}
        attacks:
          - {name: Undertow, roll: [ins, wlp], damage: 6, type: ice, against: mdef, inflicts: [slow]}
        meters: [{name: HP, max: 70}, {name: Ultima Points, max: 3, warns: false}]
        notes: It is the last bell-ringer. It will listen to anyone who tells it that the town got away.
objectives:
  - name: Silence the bell
    difficulty: 6
    bonus: each
    tracks: [Heroes]
    notes: Climb, cut the rope or muffle the clapper, each at difficulty 10.
    outcome: The clapper drops into the dark. In the hush, the sea slides back down the stairs.
  - name: Unite the river towns
    lasting: true
    difficulty: 12
    bonus: per-two
    settles: at-once
    tracks: [{side: Heroes, start: 2}]
    notes: Give 2 momentum if the bell falls silent. The towns downstream hear it stop.
    outcome: Seven towns hang their lanterns from one mast. The river will have no Margrave.
clocks:
  - name: The tide fills the belfry
    size: 6
    each_round: 1
    outcome: The last air leaves through the louvres. Swim for it, and leave the bell to the sea.
  - name: Sarn buys the river
    lasting: true
    size: 8
    filled: 1
    shown: progress
    notes: Fill 2 sections if the party has to swim for it.
    outcome: The last ferry runs up the black flag. Every crossing now pays the Margrave.
