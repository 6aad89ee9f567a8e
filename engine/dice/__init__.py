"""Dice: where their faces come from, the data of a roll, and formulas such as `2d6+1` ("free dice")."""
