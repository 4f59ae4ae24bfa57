"""The fight that these tests play."""

QUARRY = """
name: The quarry
game: fabula
dice: two-dice
sides:
  - name: Heroes
    participants:
      - name: Wren
        attributes: {dex: 8, ins: 10, mig: 6, wlp: 8}
        attacks:
          - {name: Sickle, roll: [dex, mig], accuracy: 1, damage: 5}
          - {name: Cinders, roll: [ins, wlp], damage: 10, type: fire, against: mdef,
             targets: 3, mp: 10, mp_each: true}
        meters: [{name: HP, max: 41}, {name: MP, max: 35}, {name: Fabula Points, start: 2}]
      - name: Holt
        def: 11
        mdef: 7
        meters: [{name: HP, max: 60}, {name: Fabula Points}]
  - name: Foes
    participants:
      - name: Foreman
        turns: 2
        rank: elite
        traits: tireless
        attributes: {dex: 10, ins: 8, mig: 12, wlp: 6}
        def_bonus: 1
        mdef_bonus: 2
        affinities: {fire: resists, ice: vulnerable, earth: absorbs, poison: immune}
        immunities: [weak]
        attacks:
          - {name: Pickaxe, roll: [mig, dex], damage: 7, effect: They are slow.}
          - {name: Gravel, roll: [dex, dex], damage: 6, high_roll: false, ranged: true, targets: 2}
        meters: [{name: HP, max: 120}, {name: MP, max: 30}, {name: Ultima Points, max: 2}]
      - {name: Mole, count: 2, def: 8, mdef: 6, affinities: {fire: vulnerable},
         meters: [{name: HP, max: 50}]}
      - {name: Shade}
clocks: [{name: Rockfall, size: 6}]
"""


def value(gm, meter):
    return gm[meter]["value"]


def conditions(gm, name):
    return [each["name"] for each in gm[name]["conditions"]]
