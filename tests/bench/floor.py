"""The floor: a bare discord.py bot whose /test makes one durable insert and sends a constant embed."""

import os
import sqlite3

import discord

database = sqlite3.connect("floor.db")
database.executescript(
    "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; CREATE TABLE IF NOT EXISTS rolls (text)"
)
client = discord.Client(intents=discord.Intents(guilds=True))
tree = discord.app_commands.CommandTree(client)


@tree.command()
async def test(interaction: discord.Interaction, aptitude: str, character: str):
    with database:
        database.execute("INSERT INTO rolls VALUES (?)", (aptitude,))
    await interaction.response.send_message(embed=discord.Embed(description="3 successes"))


@client.event
async def on_ready():
    print("Invite it", flush=True)


client.run(os.environ["DISCORD_TOKEN"], log_handler=None)
