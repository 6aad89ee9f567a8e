"""A game from a file, and a sheet for it."""

ABYSSES = """format = 1
game = "abysses"
name = "Abysses"

[traits]
FOR = "Force"
POU = { name = "Pouvoir", min = 15, max = 90 }

[skills]
use = "alone"
open = true
listed = { "Bibliothèque" = 20 }

[roll]
dice = "1d100"
under = true
difficulties = { facile = 20, difficile = -20 }
advantage = "2d100kl1"

[[outcomes]]
name = "Maladresse"
natural = [96, 100]
result = "critical"

[[outcomes]]
name = "Coup d'éclat"
margin = [30, inf]
result = "exceptional"

[initiative]
trait = "POU"

[health]
label = "PV"
recovery_hours = 24

[combat]
traits = ["FOR"]
unarmed = "1d3"
weapons = { Couteau = "1d4+1" }
"""


def diver(name, force=50):
    return (
        f"Nom : {name}\nForce : {force} %\nPouvoir : 60\nPV : 10\nCompétences : Plongée 45, Bibliothèque 70"
    )


SHIPPED = ("d100", "d20", "2d6", "d6-best", "d10-pool", "fudge")
