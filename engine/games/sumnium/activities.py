"""The verbs for what each Aptitude does, and the Spécialité that suits each weapon.

The actions are those that the game's rules give. Their wording, and the weapons' Spécialités, are our ruling.
"""

from engine.text.verbs import Activity

ACTIVITIES = (
    Activity(
        "AG",
        "grimper escalader hisser gravis/gravit/gravir",
        "climb scale clamber",
        "monter descends/descend",
        "Escalade Grimpe Grimper Climbing",
    ),
    Activity(
        "AG",
        "sauter bondis/bondit/bondir enjamber franchis/franchit/franchir",
        "jump leap vault",
        "plonger",
        "Saut",
    ),
    Activity(
        "AG",
        "garder_l'équilibre garder_mon_équilibre marcher_en_équilibre longer_la_corniche",
        "keep_my_balance",
        "longer traverser",
        "Équilibre",
    ),
    Activity("AG", "réagis/réagit/réagir", "react", "rattraper attraper catch", "Réflexes"),
    Activity(
        "CONN",
        "me_souviens se_souvient me_souvenir me_rappeler se_rappeler remémorer déchiffrer identifier"
        " fouiller_ma_mémoire fouiller_dans_ma_mémoire fouiller_mes_souvenirs fouiller_dans_mes_souvenirs",
        "recall remember decipher identify",
        "sais/sait connais/connaît reconnais/reconnaît étudier analyser traduis/traduit réfléchis know study",
    ),
    Activity(
        "END", "sprinter cours/court/courir", "sprint", "poursuis/poursuit nager run chase swim", "Course"
    ),
    Activity(
        "END",
        "résister endurer tiens/tient/tenir_bon tiens/tient/tenir_le_coup serrer_les_dents",
        "endure withstand resist grit_my_teeth",
        "supporter",
    ),
    Activity(
        "END",
        "retiens/retient/retenir_ma_respiration retiens/retient/retenir_mon_souffle",
        "hold_my_breath",
        "",
        "Respiration",
    ),
    Activity("FOR", "pousser bousculer repousser", "push shove", "", "Pousser", is_opposed=True),
    Activity(
        "FOR",
        "soulever forcer défoncer arracher renverser traîner enfoncer_la_porte",
        "lift heave drag haul pry force",
        "porter casser briser tords/tord déplacer carry pull break",
    ),
    Activity("FOR", "fais/fait/faire_un_bras_de_fer bras_de_fer", "arm-wrestle", is_opposed=True),
    Activity(
        "PER",
        "observer scruter examiner inspecter fouiller guetter surveiller repérer épier chercher",
        "observe examine inspect search scan spot",
        "regarder vérifier look watch peer",
        "Observation Fouille",
    ),
    Activity(
        "PER",
        "écouter tends/tend/tendre_l'oreille prêter_l'oreille coller_mon_oreille coller_l'oreille",
        "listen eavesdrop",
        "entends/entend hear",
        "Écoute",
    ),
    Activity(
        "PER",
        "m'orienter s'orienter me_repérer se_repérer chercher_mon_chemin retrouver_mon_chemin",
        "navigate find_my_way",
        "pister track",
        "Orientation",
    ),
    Activity(
        "PER", "flairer renifler humer goûter tâter palper", "sniff smell taste", "sens/sent toucher feel"
    ),
    Activity(
        "IMP",
        "argumenter convaincs/convainc/convaincre persuader négocier plaider justifier raisonner",
        "argue convince persuade negotiate plead",
        "expliquer mens/ment baratiner marchander bluffer lie bluff haggle",
        "Argumentation Persuasion",
        is_opposed=True,
    ),
    Activity("IMP", "ordonner", "", "commander exiger command order demand", is_opposed=True),
    Activity(
        "IMP",
        "intimider menacer toiser",
        "intimidate threaten",
        "effrayer hurler crier glare scare yell shout",
        "Intimidation",
        is_opposed=True,
    ),
    Activity("SAFA", "piloter", "steer", "conduis/conduit/conduire démarrer drive", "Conduite Pilotage"),
    Activity(
        "SAFA",
        "crocheter",
        "lockpick pick_the_lock pick_a_lock",
        "déverrouiller désamorcer unlock pick",
        "Crochetage Serrurerie Lockpicking",
    ),
    Activity(
        "SAFA",
        "réparer rafistoler bricoler",
        "repair mend tinker",
        "trafiquer démonter fabriquer fix",
        "Mécanique Bricolage",
    ),
    Activity("SAFA", "nouer ligoter fais/fait/faire_un_nœud", "knot", "attacher jouer tie play"),
    Activity(
        "CONT",
        "me_cacher se_cacher me_faufiler se_faufiler me_dissimuler se_dissimuler me_planquer se_planquer"
        " me_tapis se_tapit me_fonds se_fond me_fais_discrète me_fais_discret",
        "sneak hide creep tiptoe",
        "me_glisser se_glisser ramper slip",
        "Discrétion",
    ),
    Activity(
        "CONT",
        "garder_mon_sang-froid garder_son_sang-froid garder_mon_calme garder_son_calme rester_calme"
        " rester_impassible rester_de_marbre me_calmer se_calmer maîtriser ravaler réprimer",
        "keep_calm stay_calm keep_my_cool keep_my_nerve",
        "retiens/retient contiens/contient me_concentrer se_concentrer",
    ),
)

# The weapons that a verb implies, the likeliest first.
WEAPONS_OF_VERBS = {
    **dict.fromkeys(("poignarder", "stab"), ("Couteau",)),
    **dict.fromkeys(("trancher", "taillader", "slash"), ("Machette", "Couteau")),
}

WEAPON_SPECIALITIES = {
    **dict.fromkeys(("Poing", "Pied", "Tête", "Poing américain"), "Mains nues"),
    **dict.fromkeys(("Couteau", "Machette"), "Armes blanches"),
    **dict.fromkeys(("Batte de baseball", "Pelle", "Barre à mine", "Crochet", "Chaîne"), "Armes improvisées"),
    "Pistolet": "Armes à feu",
    "Lance-pierre": "Cibler",
    "Cocktail Molotov": "Lancer",
}
