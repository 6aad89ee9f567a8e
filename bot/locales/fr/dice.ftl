too-many-faces = Ce jet a dépassé { $limit } dés à force d'exploser : il ne compte pas. Lancez moins de dés.
dice-too-long = Cette formule est trop longue : { $limit } caractères au plus.
dice-unreadable = Je ne comprends pas « { $part } » (caractère { $position }). Essayez `3d6+2`, `4d6kh3`, `2d20kl1`, `8d10>=7` ou `1d100 # légende`.
dice-none = Il n'y a aucun dé dans cette formule. Essayez `2d6+1`.
dice-too-many = « { $part } » : un jet compte de 1 à { $limit } dés.
dice-sides = « { $part } » : un dé a de 1 à { $limit } faces.
dice-constant = « { $part } » est trop grand : { $limit } au plus.
dice-endless = « { $part } » ne s'arrêterait jamais. Retirez le `!`, ou relancez moins de faces.
dice-keep = « { $part } » : on peut garder de 1 à { $count } dés.
reading-repeats = { $count } jets séparés
reading-product = Un jet, multiplié par { $count }
dice-twice = « { $part } » donne deux fois la même consigne. N'en gardez qu'une.
dice-advantage = Ailleurs, ce signe en tête demande un avantage ou un désavantage. Ici, écrivez « { $instead } ».
dice-repeats = Un jet se répète de 1 à { $limit } fois.
dice-too-deep = Cela fait trop de parenthèses imbriquées : { $limit } au plus.
dice-zero = Cette formule pourrait diviser par zéro. Changez son diviseur.
dice-too-large = Le total pourrait dépasser un million de milliards. Multipliez moins.
