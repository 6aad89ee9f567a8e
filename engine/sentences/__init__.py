"""Reading a sentence such as "j'attaque le garde au couteau" as a command and its options."""
