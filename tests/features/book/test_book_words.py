"""The book has every word that was written in character, and none that was out of it."""

from dataclasses import replace

import discord
import pytest
from markdown_it import MarkdownIt

from bot.client.client import Options
from bot.features.book import story_records
from bot.features.book.views import markup
from bot.features.posts import post_records
from bot.features.posts.delivery import reposting
from tests.support.books import blocks_of, export, read
from tests.support.sheets import sheet
from tests.support.snapshots import played_once

AGIR = "🎲 Maëlle · Agir · 5D · 2 réussites"
TWO = "4 4 1 1 1"


@pytest.fixture
def options():
    return Options(shard_count=1, inline_rolls=True)


@pytest.fixture
@played_once
async def t(t):
    await t.run(t.alice, "character voice", prefix="M:")
    await t.run(t.bruno, "character voice", prefix="T:")
    return t


@pytest.fixture(params=["copied", "kept", "copied raw"])
async def any_way(t, request, monkeypatch):
    """A post is copied with marks, stays as it was written, or is copied as earlier releases did."""
    if request.param == "kept":
        await t.run(t.gm, "setup", repost=False)
    if request.param == "copied raw":
        monkeypatch.setattr(reposting, "replace_spans", lambda text, _: text)
        monkeypatch.setattr(post_records, "_find_messages", _unmarked(post_records._find_messages))
        monkeypatch.setattr(story_records, "read_entries", _unnumbered(story_records.read_entries))
    return t


def _unmarked(find):
    async def find_them(*args, **options):
        return [replace(copy, is_marked=False) for copy in await find(*args, **options)]

    return find_them


def _unnumbered(happenings):
    async def read_them(tx, after, until):
        return [
            story_records.BookEntry(h.after_id, h.line, h.group) for h in await happenings(tx, after, until)
        ]

    return read_them


async def write(t, who, text, faces="", **options):
    t.dice.load(faces)
    post = await who.send(t.channel, text, **options)
    await t.env.advance_time(2)
    return post


@pytest.mark.parametrize(
    ("post", "faces", "blocks"),
    [
        (
            "Je lis [[Propriété de Valmont]] et je grimpe [[AG]].",
            TWO,
            ["Je lis [[Propriété de Valmont]] et je grimpe 🎲.", AGIR],
        ),
        ("je prends [[2d6]] pièces", "3 4", ["je prends 7 pièces", "🎲 2d6 (3 4) · Total : 7"]),
        (
            "Je grimpe [[AG # en silence]].\n\nEn haut, [[1d6]] corbeaux.\n\nJ'attends.",
            f"{TWO} 3",
            [
                "Je grimpe 🎲.",
                f"{AGIR} · « en silence »",
                "En haut, 3 corbeaux.",
                "🎲 1d6 (3) · Total : 3",
                "J'attends.",
            ],
        ),
        ("Rien. ||Je vole [[AG]].||", TWO, ["Rien. ⟦Je vole 🎲.⟧", f"⟦{AGIR}⟧"]),
        ("Je vole [[||AG||]].", TWO, ["Je vole 🎲.", f"⟦{AGIR}⟧"]),
        ("J'ai [[||1d6||]] as.", "3", ["J'ai ⟦3⟧ as.", "⟦🎲 1d6 (3) · Total : 3⟧"]),
        ("[[AG]]", TWO, [AGIR]),
        ("`[[AG]]` puis [[AG]]", TWO, ["[[AG]] puis 🎲", AGIR]),
        ("Un [[AG diff:99]], un [[AG]]", TWO, None),
        ("(soupir) Bon.", "", ["(soupir) Bon."]),
        ("Je pars. (HRP : absente demain) Adieu.\n// bonne nuit\nLa porte claque.", "", None),
        ("||Je pars.\nHRP : à demain||\nFin.", "", ["⟦Je pars.⟧\nFin."]),
    ],
)
async def test_a_post_reads_the_same_however_it_was_kept(any_way, post, faces, blocks):
    await write(any_way, any_way.alice, f"M: {post}", faces)
    if blocks is None:
        blocks = ["Un [[AG diff:99]], un 🎲", AGIR] if faces else ["Je pars. Adieu.\nLa porte claque."]
    assert await read(any_way) == ["# Maëlle", *blocks]


async def test_an_attack_on_a_player_has_its_result_weapon_and_note(any_way):
    t = any_way
    await write(t, t.alice, "M: Je frappe [[BAT contre Tiago avec mon couteau # au flanc]] !")
    await write(t, t.bruno, "T: Je plonge [[esquive]].", "4 4 4 1  4 1 1 1 1  4 5 1")
    assert await read(t) == [
        *("# Maëlle", "Je frappe 🎲 !", "# Tiago", "Je plonge 🎲."),
        "🎲 Maëlle affronte Tiago (Se battre contre Agir) et l'emporte, 3 contre 1"
        " · Couteau (4 5 1) · 2 blessures pour Tiago · « au flanc »",
    ]


async def test_the_note_of_an_answer_is_kept(any_way):
    t = any_way
    await write(t, t.alice, "M: [[BAT contre Tiago]]")
    await write(t, t.bruno, "T: [[esquive # sous la charrette]]", "1 1 1 1  4 1 1 1 1")
    assert "« sous la charrette »" in (await read(t))[-1]


@pytest.mark.parametrize("repost", [True, False])
async def test_two_characters_in_a_post_keep_their_own_rolls(t, repost):
    await t.run(t.gm, "setup", repost=repost)
    await t.paste(t.alice, sheet("Elara"))
    await t.run(t.alice, "character voice", prefix="E:", character="Elara")
    await write(t, t.alice, "M: Viens [[AG]] !\nE: J'arrive [[PER]].", f"{TWO} 4 1 1 1")
    blocks = [block.split(" · ")[0] for block in await read(t)]
    assert blocks == ["# Maëlle", "Viens 🎲 !", "🎲 Maëlle", "# Elara", "J'arrive 🎲.", "🎲 Elara"]


async def test_a_bracket_that_a_tap_settled_is_a_roll(any_way):
    t = any_way
    await write(t, t.alice, "M: Je guette [[Percevor]].\n\nRien ne bouge.")
    await t.click(t.alice, t.last("❓"), "PER", "4 4 1 1")
    roll = "🎲 Maëlle · Percevoir · 4D · 2 réussites"
    assert await read(t) == ["# Maëlle", "Je guette 🎲.", roll, "Rien ne bouge."]


async def test_a_proxy_bots_repost_has_the_rolls_of_its_original(t):
    await t.run(t.gm, "setup", repost=False)
    text = "(bas) Je prends [[2d6]] pièces, ||puis je file [[AG]]||."
    await t.alice.delete(await write(t, t.alice, f"m- {text}", f"3 4 {TWO}"))
    await t.guild.create_webhook(t.channel).send(text, username="Maë")
    assert await read(t) == [
        *("# Maë", "(bas) Je prends 7 pièces, ⟦puis je file 🎲⟧."),
        *("🎲 2d6 (3 4) · Total : 7", f"⟦{AGIR}⟧"),
    ]


async def test_a_roll_in_a_spoiler_stays_masked_without_its_post(t):
    await t.alice.delete(await write(t, t.alice, "||[[AG]]||", TWO))
    await write(t, t.alice, "(pour voir : ||[[AG]]||)", TWO)
    assert await read(t) == [f"⟦{AGIR}⟧"] * 2
    assert (await export(t, "markdown")).decode().count("> ||🎲") == 2


async def test_no_secret_or_blind_roll_is_told_even_to_a_gm(t):
    await t.run(t.alice, "test", aptitude="VIS", secret=True, note="motus")
    await t.run(t.gm, "ask", characters="Maëlle", aptitude="PER", blind=True)
    await write(t, t.alice, "M: Je tends l'oreille [[PER]].")
    assert await read(t) == ["# Maëlle", "Je tends l'oreille 🎲."]


async def test_a_deed_is_whole_across_batches_and_says_that_it_was_undone(t, monkeypatch):
    monkeypatch.setattr(story_records, "BATCH", 4)
    await t.run(t.gm, "npc", name="Garde", stats="BAT 2")
    for _ in range(3):
        await t.run(
            t.alice, "oppose", "4 4 4 1  1 1  4 1 1", aptitude="BAT", target="Garde", weapon="Couteau"
        )
    await t.run(t.gm, "undo")
    blow = "🎲 Maëlle affronte Garde (Se battre) et l'emporte, 3 contre 0 · Couteau (4 1 1) : 1 blessure"
    assert await read(t) == [blow, blow, f"{blow} · annulé depuis"]


async def test_what_the_bot_plays_follows_the_post_that_ended_the_turn(any_way):
    t = any_way
    await t.run(t.gm, "npc", name="Garde", stats="AG 1, BAT 2")
    await t.run(t.alice, "character defence", auto=True)
    await t.run(t.gm, "initiative", "4 4 4 4 1 1 1 1  1 1", characters="Maëlle, Garde")
    await t.run(t.gm, "orders", character="Garde", aptitude="BAT", targets="Maëlle")
    await write(t, t.alice, "M: Je lis [[Propriété de Valmont]]. [[fin]]\n\nJ'attends.")
    await t.click(t.alice, t.last("Pas de jet"), "pas un jet")
    initiative, *post, blow = await read(t)
    assert initiative.startswith("🎲 Initiative : Maëlle 4, Garde") and "Garde affronte Maëlle" in blow
    assert post == ["# Maëlle", "Je lis [[Propriété de Valmont]].\nJ'attends."]


async def test_brackets_of_a_character_that_is_gone_are_still_rolls(any_way):
    t = any_way
    await t.run(t.gm, "npc", name="Garde", stats="AG 2, BAT 2")
    await t.run(
        t.gm, "say", "4 1", character="Garde", text="[[Ci-gît Ambroise]] Hop [[AG]] [[BAT contre Tiago]]"
    )
    await t.click(t.gm, (await t.run(t.gm, "character delete", character="Garde")).message, "Supprimer")
    assert (await read(t))[:2] == ["# Garde", "[[Ci-gît Ambroise]] Hop 🎲 🎲"]


async def test_words_said_to_the_bot_leave_only_their_roll(t):
    await write(t, t.alice, f"{t.env.bot.user.mention} AG", TWO)
    assert await read(t) == [AGIR]


async def test_forwards_and_embeds_keep_their_words(t):
    elsewhere = t.guild.create_text_channel("lettres")
    await t.bruno.forward(await t.gm.send(elsewhere, "Viens à **minuit**.\n||Seul.||"), t.channel)
    embed = discord.Embed(title="Avis", description="On recherche *Tiago*.").set_footer(text="Le prévôt")
    embed.set_author(name="Gazette").add_field(name="Prime", value="100 écus")
    await t.guild.create_webhook(t.channel).send("Oyez !", username="Crieur", embed=embed)
    await write(t, t.gm, "", attachments=[("SPOILER_traitre.png", b"x")])
    assert await read(t) == [
        *("# bruno", "Viens à minuit.\n⟦Seul.⟧", "# Crieur", "Oyez !", "Gazette", "Avis"),
        *("On recherche Tiago.", "Prime", "100 écus", "Le prévôt", "# gm", "📎 ⟦traitre.png⟧"),
    ]


@pytest.mark.parametrize("is_auto", [False, True])
async def test_a_post_that_only_opens_with_a_parenthesis_is_in_the_book(t, is_auto):
    await t.run(t.bruno, "character voice", auto=is_auto)
    for text in (
        "*(Trois jours plus tard.)*\n\nLa pluie tombe.",
        "(je file) (à demain) :)",
        "(Il soupire.) Le vent se lève.",
        "(HRP : pardon du retard)\n\nLa nuit vient.",
        "[HRP]\nje file",
    ):
        await write(t, t.bruno, text)
    book = " ".join(await read(t))
    assert all(words in book for words in ("Trois jours", "La pluie", "Il soupire", "Le vent", "La nuit"))
    assert "je file" not in book and "pardon" not in book


async def test_asides_are_left_out(t):
    await t.run(t.gm, "npc", name="Garde", stats="BAT 2")
    await t.run(t.gm, "character voice", prefix="{text}", character="Garde")
    await t.run(t.bruno, "character voice", auto=True)
    for text in (
        "M: (HRP : je file)",
        "M: // je file",
        "**(je file)**",
        "M : *ooc* je file",
        "X: [HRP] je file",
    ):
        await write(t, t.alice, text)
    await write(t, t.gm, "{(HRP : je file)}")
    await write(t, t.bruno, "\\je file")
    await t.run(t.alice, "say", text="(HRP : je file)")
    await write(t, t.alice, "M: Voir https://a.example/hrp, dit Hrpzog.\nM: (HRP : je file)")
    assert await read(t) == ["# Maëlle", "Voir https://a.example/hrp, dit Hrpzog."]


async def test_plain_posts_are_never_given_to_a_later_character(t):
    await t.run(t.alice, "story open", characters="Tiago")
    await write(t, t.alice, "Avant.")
    await write(t, t.bruno, "Toujours moi.")
    await t.paste(t.alice, sheet("Elara"))
    await t.run(t.alice, "say", text="Me voici.", character="Elara")
    await write(t, t.alice, "Après.")
    assert await read(t) == [
        *("# alice", "Avant.", "# Tiago", "Toujours moi."),
        *("# Elara", "Me voici.", "# alice", "Après."),
    ]


async def test_a_post_from_before_ones_character_is_under_ones_nickname(t):
    chloe = t.member("chloe", nick="Clo")
    await write(t, chloe, "Avant.")
    await t.paste(chloe, sheet("Elara"))
    await t.run(chloe, "story open")
    await write(t, chloe, "Après.")
    assert await read(t) == ["# Clo", "Avant.", "# Elara", "Après."]


async def test_mentions_read_as_the_reader_sees_them(t):
    chloe, role = t.member("chloe", nick="*Clo*"), t.guild.create_role("Veilleurs")
    port = t.guild.create_text_channel("le-port")
    hidden = {t.guild.default_role: discord.PermissionOverwrite(view_channel=False)}
    lair = t.guild.create_text_channel("le-traitre", overwrites=hidden)
    tags = (
        f"{chloe.mention} {role.mention} {port.mention} {lair.mention} <@1> <@&1> <:epee:1> </story list:1>"
    )
    await write(t, t.gm, f"{tags} `{chloe.mention}`")
    assert (await read(t, t.bruno))[1] == (
        "@*Clo* @Veilleurs #le-port #salon inaccessible @membre inconnu @rôle supprimé :epee: /story list"
        f" {chloe.mention}"
    )


async def test_times_have_their_hour(t):
    shown = {
        ":t": "20:30 UTC",
        ":T": "20:30:00 UTC",
        ":d": "15/01/2027",
        ":D": "15 janvier 2027",
        ":F": "vendredi 15 janvier 2027 à 20:30 UTC",
        ":s": "15/01/2027 à 20:30 UTC",
        ":S": "15/01/2027 à 20:30:00 UTC",
        **dict.fromkeys(("", ":f", ":R"), "15 janvier 2027 à 20:30 UTC"),
    }
    tags = [*(f"<t:1800045000{style}>" for style in shown), "<t:-86400:D>", "<t:9999999999999>"]
    await write(t, t.gm, "\n".join(tags))
    assert (await read(t))[1].split("\n") == [*shown.values(), "31 décembre 1969", tags[-1]]


@pytest.mark.parametrize(
    ("post", "blocks"),
    [
        ("||Il a :\n- une clé\n- un plan||", ["⟦Il a :⟧", "⟦une clé⟧", "⟦un plan⟧"]),
        ("||* une clé\n* un plan|| et", ["⟦une clé⟧", "⟦un plan⟧ et"]),
        ("||Il dit :\n> Fuis.\n# Vite||", ["⟦Il dit :⟧", "⟦Fuis.⟧", "⟦Vite⟧"]),
        ("> ||un\n> deux||", ["⟦un\ndeux⟧"]),
        ("||un\n\ndeux||\ntrois", ["⟦un\ndeux⟧\ntrois"]),
        ("||Lis ```py\nle code``` vite||", ["⟦Lis ⟧", "⟦le code⟧", "⟦ vite⟧"]),
        ("||- Fuis, dit-il.||", ["⟦— Fuis, dit-il.⟧"]),
        ("`||a||` \\||b||", ["||a|| ||b||"]),
        ("- Bonjour, dit-il.\n- Salut", ["— Bonjour, dit-il.", "— Salut"]),
        ("Il dit :\n- Bonjour", ["Il dit :", "— Bonjour"]),
        ("**********", ["**********"]),
        ("```Halte\n```", ["Halte"]),
        ("2 * 3 * 4, nom_de_code et ¯\\_(ツ)_/¯", ["2 * 3 * 4, nom_de_code et ¯\\_(ツ)_/¯"]),
    ],
)
def test_blocks_and_spoilers(post, blocks):
    assert blocks_of(markup.to_html(post)) == blocks


@pytest.mark.parametrize(
    ("post", "html", "markdown"),
    [
        ("**Tu viens ? **", "<strong>Tu viens ? </strong>", "<strong>Tu viens ?</strong>"),
        ("** Non**, dit-il", "<strong> Non</strong>", "<strong>Non</strong>"),
        ("__ là __ ~~ ici ~~", "<u> là </u> <s> ici </s>", "<strong>là</strong>   <s>ici</s>"),
        ("l'**« Aube »**s", "<strong>« Aube »</strong>", "<strong>« Aube »\u2060</strong>"),
        ("***a** b*", "<em><strong>a</strong> b</em>", "<em><strong>a</strong> b</em>"),
        ("*un\n\ndeux*", "<em>un<span", "<em>un</em></p>\n<p><em>deux</em>"),
        ("- Bonjour, dit-il.", '<p class="speech">—', "<p>—"),
        ("- corde\n- lanterne", "<li>corde</li>", "<li>corde</li>"),
        ("> Halte !\nElle fuit.", "</blockquote><p>Elle", "</blockquote>\n<p>Elle"),
        (">>> un\n\ndeux", "deux</p></blockquote>", "deux</p>\n</blockquote>"),
        ("1789. Un an\n===", "1789. Un an<br/>===", "1789. Un an<br />\n==="),
    ],
)
def test_markup_reads_as_in_discord(post, html, markdown):
    assert html in markup.to_html(post)
    assert markdown in MarkdownIt().enable("strikethrough").render(markup.to_markdown(post))


def test_in_markdown_each_line_of_a_spoiler_keeps_its_bars():
    assert markup.to_markdown("||Il a\n> dit\n* ceci||") == "||Il a||\n\n> ||dit||\n\n- ||ceci||"
