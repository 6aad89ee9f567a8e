cmd-weapon = La table des armes
cmd-weapon-list = Voir les armes
cmd-weapon-set = MJ : ajouter ou modifier une arme
cmd-weapon-remove = MJ : retirer une arme
opt-weapon-set-aptitude = Ce qu'on lance pour s'en servir

weapons-title = Armes
weapon-line = **{ $name }** · { $pool } · { $trait }
weapon-saved = Arme enregistrée : { $weapon }
weapon-removed = Arme retirée : { $weapon }
unknown-weapon = Aucune arme ne s'appelle « { $typed } ». Voyez `/weapon list` ; le MJ en ajoute avec `/weapon set`.
weapon-unfit = { $weapon } s'utilise avec { $trait }. Lancez { $trait }, ou changez d'arme.
weapon-bad-name = Une arme a besoin d'un vrai nom, de { $limit } caractères au plus.
weapon-bad-dice = Je ne lis pas de dés dans « { $typed } ». Écrivez par exemple « { $example } ».
weapon-bad-trait = Une arme ne s'utilise pas avec « { $typed } ». Choisissez parmi : { $traits }.
too-many-weapons = La table compte déjà { $limit } armes. Retirez-en une avec `/weapon remove`.
weapon-not-owned = { $name } ne possède pas cette arme ({ $weapon }), et les règles maison l'exigent. Voyez `/shop list`, ou le MJ.
