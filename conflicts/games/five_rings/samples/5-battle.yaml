# A mass battle. Most difficulties come from the enemy's commander or from the target.
name: The Battle of Heron Bridge
kind: battle
game: five-rings
dice: roll-and-keep
notes: >
  What Sarn cannot buy, the Margrave comes to take. He has the numbers, but his troops are unpaid
  and will break before they are beaten. He opens by grinding the levy down, and goes for Isaro once
  he is losing.


  The armies belong to this scene, and the heroes to the whole story. Afterwards, open Samples on
  the home page: its Campaign screen has all that lasts, and is the place to heal.
sides:
  - name: River levy
    commander: Isaro
    army: {strength: 50, discipline: 40}
    participants:
      - {name: Isaro, lasting: true, command: 3, tactics: 2, glory: 4, focus: 4, vigilance: 2}
      - {name: Maren, lasting: true, command: 2, tactics: 3, glory: 3, focus: 5, vigilance: 3}
      - {name: Pell, lasting: true, command: 1, tactics: 2, glory: 2, focus: 6, vigilance: 3, cover: woods}
      - {name: Tuva, lasting: true, command: 3, tactics: 1, glory: 4, focus: 3, vigilance: 2}
  - name: The Margrave’s host
    commander: Margrave Dask
    army: {strength: 65, discipline: 30}
    participants:
      - name: Margrave Dask
        command: 4
        tactics: 3
        glory: 5
        focus: 6
        vigilance: 3
        notes: Proud. He accepts any challenge that is made in front of his troops.
      - name: Captain Yeva
        command: 3
        tactics: 2
        glory: 3
        focus: 5
        vigilance: 3
        cover: outpost
        notes: Holds the toll house. She reinforces first, and assaults only the weakest.
      - name: Old Harrow
        command: 2
        tactics: 1
        glory: 2
        focus: 4
        vigilance: 2
        notes: A hired lance who means to live. He rallies whenever panic passes 10.
objectives:
  - name: Bleed the host
    kind: grind-down
    tracks: [River levy]
    outcome: The host’s front rank steps back, and the second does not step up.
  - name: Take the toll house
    kind: capture
    target: Captain Yeva
    tracks: [River levy]
    outcome: A fishing net goes up the toll house flagpole, to cheers from both banks.
  - name: Unhorse the Margrave
    kind: behead
    target: Margrave Dask
    tracks: [River levy]
    outcome: The black banner dips, sways and is gone.
  - name: Lure them into the reeds
    kind: ambush
    tracks: [River levy]
    outcome: The horses are in to their girths when the reeds stand up and loose.
  - name: Clear the bridge
    kind: seize-victory
    requires: 2
    tracks: [River levy]
    outcome: The host streams away up the north road. The bridge is yours.
  - name: Wear down the levy
    kind: grind-down
    tracks: [The Margrave’s host]
    outcome: Farmers look over their shoulders, toward home.
  - name: Burn the willow copse
    kind: capture
    target: Pell
    tracks: [The Margrave’s host]
    outcome: Smoke drives Pell’s archers into the open.
  - name: Ride down Isaro
    kind: behead
    target: Isaro
    tracks: [The Margrave’s host]
    outcome: Lances close round the levy’s standard, and the cry goes up that Isaro has fallen.
  - name: Force the crossing
    kind: seize-victory
    tracks: [The Margrave’s host]
    outcome: Hooves ring on the south bank. The road to the villages lies open.
  - name: Unite the river towns
    lasting: true
    difficulty: 12
    bonus: per-two
    settles: at-once
    tracks: [{name: Heroes, members: [], start: 2}]
    notes: No check counts here while the armies fight. Give 4 momentum if the bridge holds.
    outcome: Seven towns hang their lanterns from one mast. The river will have no Margrave.
clocks:
  - name: Sarn buys the river
    lasting: true
    size: 8
    filled: 1
    shown: progress
    notes: Fill 3 sections if the host crosses.
    outcome: The last ferry runs up the black flag. Every crossing now pays the Margrave.
