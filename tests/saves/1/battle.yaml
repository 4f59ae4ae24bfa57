format: 1
name: The Battle of Heron Bridge
kind: battle
dice: roll-and-keep
notes: |-
  The Margrave has the numbers, but his troops are unpaid and will break before they are beaten.
  He opens by grinding the levy down, and goes for Isaro once he is losing.
sides:
  - name: River levy
    commander: Isaro
    army:
      strength: 50
      discipline: 40
    participants:
      - name: Isaro
        focus: 4
        vigilance: 2
        command: 3
        tactics: 2
        glory: 4
      - name: Maren
        focus: 5
        vigilance: 3
        command: 2
        tactics: 3
        glory: 3
      - name: Pell
        focus: 6
        vigilance: 3
        command: 1
        tactics: 2
        glory: 2
        cover: 1
      - name: Tuva
        focus: 3
        vigilance: 2
        command: 3
        tactics: 1
        glory: 4
  - name: The Margrave’s host
    commander: Margrave Dask
    army:
      strength: 65
      discipline: 30
    participants:
      - name: Margrave Dask
        focus: 6
        vigilance: 3
        command: 4
        tactics: 3
        glory: 5
        notes: Proud. He accepts any challenge that is made in front of his troops.
      - name: Captain Yeva
        focus: 5
        vigilance: 3
        command: 3
        tactics: 2
        glory: 3
        cover: 2
        notes: Holds the toll house. She reinforces first, and assaults only the weakest.
      - name: Old Harrow
        focus: 4
        vigilance: 2
        command: 2
        tactics: 1
        glory: 2
        notes: A hired lance who means to live. He rallies whenever panic passes 10.
objectives:
  - name: Bleed the host
    kind: grind-down
    outcome: The host’s front rank steps back, and the second does not step up.
    tracks:
      - River levy
  - name: Take the toll house
    kind: capture
    outcome: A fishing net goes up the toll house flagpole, to cheers from both banks.
    target: Captain Yeva
    tracks:
      - River levy
  - name: Unhorse the Margrave
    kind: behead
    outcome: The black banner dips, sways and is gone.
    target: Margrave Dask
    tracks:
      - River levy
  - name: Lure them into the reeds
    kind: ambush
    outcome: The horses are in to their girths when the reeds stand up and loose.
    tracks:
      - River levy
  - name: Clear the bridge
    kind: seize-victory
    requires: 2
    outcome: The host streams away up the north road. The bridge is yours.
    tracks:
      - River levy
  - name: Wear down the levy
    kind: grind-down
    outcome: Farmers look over their shoulders, toward home.
    tracks:
      - The Margrave’s host
  - name: Burn the willow copse
    kind: capture
    outcome: Smoke drives Pell’s archers into the open.
    target: Pell
    tracks:
      - The Margrave’s host
  - name: Ride down Isaro
    kind: behead
    outcome: Lances close round the levy’s standard, and the cry goes up that Isaro has fallen.
    target: Isaro
    tracks:
      - The Margrave’s host
  - name: Force the crossing
    kind: seize-victory
    outcome: Hooves ring on the south bank. The road to the villages lies open.
    tracks:
      - The Margrave’s host
