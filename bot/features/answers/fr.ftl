opt-answer-diff = Pour une annonce : la difficulté que je propose à la place
opt-answer-text = Pour un choix scellé : ma réponse
cmd-answer = Répondre à ce qui m'attend
opt-answer-aptitude = Me défendre avec autre chose
answer-as-it-stands = C'est à prendre ou à laisser : utilisez `/answer` seul, ou avec `decline:True`.
nothing-asked-of-you = Ce message n'attend aucune réponse de vous.
