"""Reading and writing what users supply: sheets, house rules, games, worlds and other bots' exports."""
