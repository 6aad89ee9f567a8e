"""The commands as the bot has declared them to Discord."""


class Tree:
    def __init__(self, discord):
        listed = discord.commands.listed()
        self.menus = [command["name"] for command in listed if command["type"] == 3]
        # By full name, each command's options by name.
        self.commands = {}
        for command in (command for command in listed if command["type"] == 1):
            options = command.get("options", ())
            branches = {f"{command['name']} {o['name']}": o for o in options if o["type"] == 1}
            for name, leaf in (branches or {command["name"]: command}).items():
                self.commands[name] = {option["name"]: option for option in leaf.get("options", ())}
        self.suggesting = [
            (name, key)
            for name, options in self.commands.items()
            for key, option in options.items()
            if option.get("autocomplete")
        ]
