-- A populated database of schema 0010. 0010.json is its exported log, and 0010-table.json its Discord ids
-- and the buttons that it had posted. Never edit any of them.
BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0010');
CREATE TABLE auto_voices (
	guild_id BIGINT NOT NULL, 
	user_id BIGINT NOT NULL, 
	channel_id BIGINT NOT NULL, 
	character_id BIGINT NOT NULL, 
	CONSTRAINT pk_auto_voices PRIMARY KEY (guild_id, user_id, channel_id), 
	CONSTRAINT fk_auto_voices_guild_id FOREIGN KEY(guild_id) REFERENCES guilds (id) ON DELETE CASCADE
);
INSERT INTO "auto_voices" VALUES(1456074443980800048,1456074443980800062,1456074443980800065,6);
CREATE TABLE characters (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	guild_id BIGINT NOT NULL, 
	owner_id BIGINT, 
	name TEXT NOT NULL, 
	"key" TEXT NOT NULL, 
	group_name TEXT, 
	sheet JSON NOT NULL, 
	approved BOOLEAN NOT NULL, 
	health BIGINT, 
	progress BIGINT NOT NULL, 
	since BIGINT NOT NULL, 
	attempt_used BOOLEAN NOT NULL, 
	aid_tries BIGINT NOT NULL, 
	clock_base BIGINT NOT NULL, 
	held BOOLEAN NOT NULL, 
	revision BIGINT NOT NULL, 
	auto_defence BOOLEAN NOT NULL, 
	defence_spe TEXT, 
	weapon TEXT, no_attempt_until BIGINT, extra_of BIGINT, host_id BIGINT, notes JSON, holdings JSON, earned JSON, is_hidden BOOLEAN, voice_key TEXT, 
	CONSTRAINT fk_characters_guild_id FOREIGN KEY(guild_id) REFERENCES guilds (id) ON DELETE CASCADE, 
	CONSTRAINT uq_characters_guild_id_key UNIQUE (guild_id, "key")
);
INSERT INTO "characters" VALUES(1,1456074443980800048,1456074443980800054,'Maëlle','maelle',NULL,'{"format":1,"system":"sumnium","name":"Ma\u00eblle","age":"41 ans","concept":"Vigie, calme et curieuse","traits":{"AG":5,"CONN":3,"END":4,"FOR":3,"PER":4,"IMP":3,"SAFA":4,"BAT":4,"CONT":2,"VIS":3},"specialities":[{"name":"Saut","trait":"AG","level":2},{"name":"Mains nues","trait":"BAT","level":1},{"name":"Premiers secours","trait":"SAFA","level":1},{"name":"Intimidation","trait":"IMP","level":1}],"assets":[{"name":"Carri\u00e8re","cost":3,"detail":"(Marine) - SAFA Voiles, CONN Mar\u00e9es"},{"name":"R\u00e9putation","cost":2}],"health":null}',1,5,0,1800000000,0,1,0,0,52,0,NULL,NULL,NULL,NULL,NULL,NULL,'{"counters":{"Pi\u00e8ces":30,"Mana":4,"Souffle":3,"Doublons":2,"Boussole folle":1},"effects":[{"number":39,"name":"Fatigu\u00e9","dice":-1,"on":["AG","END","initiative"],"author_id":1456074443980800053,"until":1800172800}]}',NULL,NULL,NULL);
INSERT INTO "characters" VALUES(2,1456074443980800048,1456074443980800055,'Tiago','tiago',NULL,'{"format":1,"system":"sumnium","name":"Tiago","age":"41 ans","concept":"Vigie, calme et curieuse","traits":{"AG":5,"CONN":3,"END":4,"FOR":3,"PER":4,"IMP":3,"SAFA":4,"BAT":4,"CONT":2,"VIS":3},"specialities":[{"name":"Saut","trait":"AG","level":2},{"name":"Mains nues","trait":"BAT","level":1},{"name":"Premiers secours","trait":"SAFA","level":1},{"name":"Intimidation","trait":"IMP","level":1}],"assets":[{"name":"Carri\u00e8re","cost":3,"detail":"(Marine) - SAFA Voiles, CONN Mar\u00e9es"},{"name":"R\u00e9putation","cost":2}],"health":null}',1,6,0,1800000000,0,0,0,0,0,0,NULL,NULL,NULL,NULL,NULL,NULL,'{"counters":{"Pi\u00e8ces":30,"Mana":4,"Souffle":3,"Sabre d''abordage":1,"Doublons":15},"effects":[{"number":38,"name":"Maudit","dice":-1,"author_id":1456074443980800053,"is_secret":true}],"secret":{"Sabre d''abordage":1,"Doublons":3}}',NULL,NULL,NULL);
INSERT INTO "characters" VALUES(3,1456074443980800048,1456074443980800062,'Carl','carl',NULL,'{"format":1,"system":"sumnium","name":"Carl","age":"41 ans","concept":"Vigie, calme et curieuse","traits":{"AG":5,"CONN":3,"END":4,"FOR":3,"PER":4,"IMP":3,"SAFA":4,"BAT":4,"CONT":2,"VIS":3},"specialities":[{"name":"Saut","trait":"AG","level":2},{"name":"Mains nues","trait":"BAT","level":1},{"name":"Premiers secours","trait":"SAFA","level":1},{"name":"Intimidation","trait":"IMP","level":1}],"assets":[{"name":"Carri\u00e8re","cost":3,"detail":"(Marine) - SAFA Voiles, CONN Mar\u00e9es"},{"name":"R\u00e9putation","cost":2}],"health":null}',1,4,0,1800000000,0,1,0,0,44,0,NULL,NULL,NULL,NULL,NULL,NULL,'{"counters":{"Mana":4,"Doublons":12,"Souffle":3,"Pi\u00e8ces":37}}',NULL,NULL,NULL);
INSERT INTO "characters" VALUES(4,1456074443980800048,1456074443980800063,'Dora','dora',NULL,'{"format":1,"system":"sumnium","name":"Dora","age":"41 ans","concept":"Vigie, calme et curieuse","traits":{"AG":5,"CONN":3,"END":4,"FOR":3,"PER":4,"IMP":3,"SAFA":4,"BAT":4,"CONT":2,"VIS":3},"specialities":[{"name":"Saut","trait":"AG","level":2},{"name":"Mains nues","trait":"BAT","level":1},{"name":"Premiers secours","trait":"SAFA","level":1},{"name":"Intimidation","trait":"IMP","level":1}],"assets":[{"name":"Carri\u00e8re","cost":3,"detail":"(Marine) - SAFA Voiles, CONN Mar\u00e9es"},{"name":"R\u00e9putation","cost":2}],"health":null}',1,6,0,1800000000,0,0,1800000000,1,0,0,NULL,NULL,NULL,NULL,NULL,NULL,'{"counters":{"Pi\u00e8ces":30,"Mana":4,"Doublons":12,"Souffle":3}}',NULL,NULL,NULL);
INSERT INTO "characters" VALUES(5,1456074443980800048,1456074443980800063,'Ondine','ondine',NULL,'{"format":1,"system":"abysses","name":"Ondine","traits":{"FOR":50,"POU":60},"specialities":[{"name":"Plong\u00e9e","trait":null,"level":45},{"name":"Biblioth\u00e8que","trait":null,"level":70}],"assets":[],"health":null,"max_health":10}',1,10,0,1800000000,0,0,0,0,0,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "characters" VALUES(6,1456074443980800048,1456074443980800062,'Le Barman','lebarman 1456074443980800062',NULL,'{"format":1,"system":"free","name":"Le Barman","traits":{},"specialities":[],"assets":[],"health":null}',1,NULL,0,0,0,0,0,0,0,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'lebarman');
INSERT INTO "characters" VALUES(7,1456074443980800048,NULL,'Djinn','djinn',NULL,'{"format":1,"system":"sumnium","name":"Djinn","traits":{"AG":3,"CONN":3,"END":3,"FOR":3,"PER":3,"IMP":3,"SAFA":3,"BAT":3,"CONT":3,"VIS":3},"specialities":[],"assets":[],"health":null}',1,6,0,1800000000,0,0,0,0,0,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,1,NULL);
INSERT INTO "characters" VALUES(8,1456074443980800048,NULL,'Pirate 1','pirate1','Pirate','{"format":1,"system":"sumnium","name":"Pirate 1","traits":{"AG":3,"CONN":3,"END":3,"FOR":3,"PER":3,"IMP":3,"SAFA":3,"BAT":3,"CONT":3,"VIS":3},"specialities":[],"assets":[],"health":null}',1,6,0,1800000000,0,0,1800000000,1,0,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "characters" VALUES(9,1456074443980800048,NULL,'Pirate 2','pirate2','Pirate','{"format":1,"system":"sumnium","name":"Pirate 2","traits":{"AG":3,"CONN":3,"END":3,"FOR":3,"PER":3,"IMP":3,"SAFA":3,"BAT":3,"CONT":3,"VIS":3},"specialities":[],"assets":[],"health":null}',1,6,0,1800000000,0,0,0,0,0,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
CREATE TABLE choices (
	guild_id BIGINT NOT NULL, 
	user_id BIGINT NOT NULL, 
	channel_id BIGINT NOT NULL, 
	character_id INTEGER NOT NULL, 
	CONSTRAINT pk_choices PRIMARY KEY (guild_id, user_id, channel_id), 
	CONSTRAINT fk_choices_character_id FOREIGN KEY(character_id) REFERENCES characters (id) ON DELETE CASCADE, 
	CONSTRAINT fk_choices_guild_id FOREIGN KEY(guild_id) REFERENCES guilds (id) ON DELETE CASCADE
);
INSERT INTO "choices" VALUES(1456074443980800048,1456074443980800054,1456074443980800051,1);
INSERT INTO "choices" VALUES(1456074443980800048,1456074443980800063,0,4);
CREATE TABLE departed (
	id BIGINT NOT NULL, 
	guild_id BIGINT NOT NULL, 
	owner_id BIGINT, 
	"key" TEXT NOT NULL, 
	at BIGINT NOT NULL, 
	data JSON NOT NULL, 
	CONSTRAINT pk_departed PRIMARY KEY (id), 
	CONSTRAINT fk_departed_guild_id FOREIGN KEY(guild_id) REFERENCES guilds (id) ON DELETE CASCADE
);
INSERT INTO "departed" VALUES(10,1456074443980800048,NULL,'mousse',1800000000,'{"identity":{"owner_id":null,"group_name":null,"sheet":{"format":1,"system":"sumnium","name":"Mousse","traits":{"AG":3,"CONN":3,"END":3,"FOR":3,"PER":3,"IMP":3,"SAFA":3,"BAT":3,"CONT":3,"VIS":3},"specialities":[],"assets":[],"health":null},"approved":true,"auto_defence":false,"defence_spe":null,"weapon":null,"earned":null},"vitals":{"health":6,"progress":0,"since":1800000000,"attempt_used":false,"aid_tries":0},"revision":0,"clock_base":0,"awaited_in":[],"other_in":[],"holdings":{}}');
CREATE TABLE drafts (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	guild_id BIGINT NOT NULL, 
	user_id BIGINT NOT NULL, 
	kind TEXT NOT NULL, 
	at BIGINT NOT NULL, 
	data JSON NOT NULL, 
	CONSTRAINT fk_drafts_guild_id FOREIGN KEY(guild_id) REFERENCES guilds (id) ON DELETE CASCADE
);
INSERT INTO "drafts" VALUES(1,1456074443980800048,1456074443980800055,'guide',1800000000,'{"sheet":{"format":1,"system":"sumnium","name":"","traits":{"AG":3,"CONN":3,"END":3,"FOR":3,"PER":3,"IMP":3,"SAFA":3,"BAT":3,"CONT":3,"VIS":3},"specialities":[],"assets":[],"health":null},"page":"traits","trait":"AG","speciality":null}');
CREATE TABLE entries (
	guild_id BIGINT NOT NULL, 
	number BIGINT NOT NULL, 
	at BIGINT NOT NULL, 
	kind TEXT NOT NULL, 
	visibility TEXT NOT NULL, 
	user_id BIGINT, 
	channel_id BIGINT NOT NULL, 
	origin_id BIGINT, 
	character_id BIGINT, 
	character_name TEXT, 
	owner_id BIGINT, 
	npc BOOLEAN NOT NULL, 
	faces JSON, 
	score BIGINT, 
	difficulty BIGINT, 
	outcome TEXT, 
	note TEXT, 
	detail JSON NOT NULL, drawn TEXT, was_public BOOLEAN, author_id BIGINT, 
	CONSTRAINT pk_entries PRIMARY KEY (guild_id, number), 
	CONSTRAINT fk_entries_guild_id FOREIGN KEY(guild_id) REFERENCES guilds (id) ON DELETE CASCADE
);
INSERT INTO "entries" VALUES(1456074443980800048,1,1800000000,'created','public',1456074443980800054,1456074443980800051,1456074443980800057,1,'Maëlle',1456074443980800054,0,NULL,NULL,NULL,NULL,NULL,'{}',NULL,1,NULL);
INSERT INTO "entries" VALUES(1456074443980800048,2,1800000000,'created','public',1456074443980800055,1456074443980800051,1456074443980800060,2,'Tiago',1456074443980800055,0,NULL,NULL,NULL,NULL,NULL,'{}',NULL,1,NULL);
INSERT INTO "entries" VALUES(1456074443980800048,3,1800000000,'setup','public',1456074443980800053,1456074443980800051,1456074443980800069,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,'{"settings":["gm_channel_id"]}',NULL,1,NULL);
INSERT INTO "entries" VALUES(1456074443980800048,4,1800000000,'rules','public',1456074443980800053,1456074443980800051,1456074443980800072,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,'{"system":"sumnium","changes":[["tests.exceptional_margin","1","2"],["health.minimum_wounds","0","1"],["health.initiative_malus","0","1"],["advance.aptitude","","30"],["advance.asset_point","","5"],["counters.Pi\u00e8ces.money","","true"],["counters.Pi\u00e8ces.start","","30"],["counters.Mana.max","","6"],["counters.Mana.start","","4"],["effects.Fatigu\u00e9.dice","","-1"]],"count":50}',NULL,1,NULL);
INSERT INTO "entries" VALUES(1456074443980800048,5,1800000000,'ledger','public',1456074443980800053,1456074443980800051,1456074443980800072,1,'Maëlle',1456074443980800054,0,NULL,NULL,NULL,NULL,NULL,'{"what":"Pi\u00e8ces","amount":30,"balance":30,"why":"start"}',NULL,1,NULL);
INSERT INTO "entries" VALUES(1456074443980800048,6,1800000000,'ledger','public',1456074443980800053,1456074443980800051,1456074443980800072,1,'Maëlle',1456074443980800054,0,NULL,NULL,NULL,NULL,NULL,'{"what":"Mana","amount":4,"balance":4,"why":"start"}',NULL,1,NULL);
INSERT INTO "entries" VALUES(1456074443980800048,7,1800000000,'ledger','public',1456074443980800053,1456074443980800051,1456074443980800072,2,'Tiago',1456074443980800055,0,NULL,NULL,NULL,NULL,NULL,'{"what":"Pi\u00e8ces","amount":30,"balance":30,"why":"start"}',NULL,1,NULL);
INSERT INTO "entries" VALUES(1456074443980800048,8,1800000000,'ledger','public',1456074443980800053,1456074443980800051,1456074443980800072,2,'Tiago',1456074443980800055,0,NULL,NULL,NULL,NULL,NULL,'{"what":"Mana","amount":4,"balance":4,"why":"start"}',NULL,1,NULL);
INSERT INTO "entries" VALUES(1456074443980800048,9,1800000000,'created','public',1456074443980800062,1456074443980800051,1456074443980800075,3,'Carl',1456074443980800062,0,NULL,NULL,NULL,NULL,NULL,'{}',NULL,1,NULL);
INSERT INTO "entries" VALUES(1456074443980800048,10,1800000000,'ledger','public',1456074443980800062,1456074443980800051,1456074443980800075,3,'Carl',1456074443980800062,0,NULL,NULL,NULL,NULL,NULL,'{"what":"Pi\u00e8ces","amount":30,"balance":30,"why":"start"}',NULL,1,NULL);
INSERT INTO "entries" VALUES(1456074443980800048,11,1800000000,'ledger','public',1456074443980800062,1456074443980800051,1456074443980800075,3,'Carl',1456074443980800062,0,NULL,NULL,NULL,NULL,NULL,'{"what":"Mana","amount":4,"balance":4,"why":"start"}',NULL,1,NULL);
INSERT INTO "entries" VALUES(1456074443980800048,12,1800000000,'created','public',1456074443980800063,1456074443980800051,1456074443980800078,4,'Dora',1456074443980800063,0,NULL,NULL,NULL,NULL,NULL,'{}',NULL,1,NULL);
INSERT INTO "entries" VALUES(1456074443980800048,13,1800000000,'ledger','public',1456074443980800063,1456074443980800051,1456074443980800078,4,'Dora',1456074443980800063,0,NULL,NULL,NULL,NULL,NULL,'{"what":"Pi\u00e8ces","amount":30,"balance":30,"why":"start"}',NULL,1,NULL);
INSERT INTO "entries" VALUES(1456074443980800048,14,1800000000,'ledger','public',1456074443980800063,1456074443980800051,1456074443980800078,4,'Dora',1456074443980800063,0,NULL,NULL,NULL,NULL,NULL,'{"what":"Mana","amount":4,"balance":4,"why":"start"}',NULL,1,NULL);
INSERT INTO "entries" VALUES(1456074443980800048,15,1800000000,'rules','public',1456074443980800053,1456074443980800065,1456074443980800081,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,'{"system":"abysses","changes":[["game","","Abysses"]],"count":1}',NULL,1,NULL);
INSERT INTO "entries" VALUES(1456074443980800048,16,1800000000,'created','public',1456074443980800063,1456074443980800065,1456074443980800084,5,'Ondine',1456074443980800063,0,NULL,NULL,NULL,NULL,NULL,'{}',NULL,1,NULL);
INSERT INTO "entries" VALUES(1456074443980800048,17,1800000000,'test','public',1456074443980800063,1456074443980800065,1456074443980800086,5,'Ondine',1456074443980800063,0,'[20]',20,NULL,'exceptional',NULL,'{"check":{"system":"abysses","dice":1,"trait":"FOR","formula":"1d100","rating":50},"wording":{"pool":{"key":"defined-check","values":{"what":"Force","dice":"1d100 \u2264 50"}},"result":{"key":"defined-result","values":{"score":20}},"verdict":{"key":"defined-verdict","values":{"result":"exceptional","label":{"key":"as-is","values":{"text":"Coup d''\u00e9clat"}},"score":20,"against":{"key":"defined-under","values":{"target":50,"difficulty":null}},"margin":"+30"}},"explained":[],"difficulty":null,"label":{"key":"as-is","values":{"text":"Coup d''\u00e9clat"}}}}','[20*]',1,NULL);
INSERT INTO "entries" VALUES(1456074443980800048,18,1800000000,'setup','public',1456074443980800053,1456074443980800065,1456074443980800088,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,'{"settings":["game"]}',NULL,1,NULL);
INSERT INTO "entries" VALUES(1456074443980800048,19,1800000000,'created','public',1456074443980800062,1456074443980800065,1456074443980800091,6,'Le Barman',1456074443980800062,0,NULL,NULL,NULL,NULL,NULL,'{}',NULL,1,NULL);
INSERT INTO "entries" VALUES(1456074443980800048,20,1800000000,'rules','public',1456074443980800053,1456074443980800051,1456074443980800107,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,'{"system":"sumnium","changes":[["counters.Doublons.money","","true"],["counters.Doublons.start","","12"],["counters.Souffle.max","","3"],["counters.Souffle.start","","3"],["effects.Mal de mer.dice","","-1"],["effects.Mal de mer.lasts","","\"2 rolls\""],["items.Sabre d''abordage.weapon","","\"4D BAT\""],["items.Sabre d''abordage.price","","8"],["items.Sabre d''abordage.currency","","\"Doublons\""],["items.Grog.heals","","1"]],"count":19}',NULL,1,NULL);
INSERT INTO "entries" VALUES(1456074443980800048,21,1800000000,'world_start','public',1456074443980800053,1456074443980800051,1456074443980800107,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,'Les Sept Mers','{}',NULL,1,NULL);
INSERT INTO "entries" VALUES(1456074443980800048,22,1800000000,'ledger','public',NULL,1456074443980800051,NULL,1,'Maëlle',1456074443980800054,0,NULL,NULL,NULL,NULL,NULL,'{"what":"Doublons","amount":12,"balance":12,"why":"start"}',NULL,1,NULL);
INSERT INTO "entries" VALUES(1456074443980800048,23,1800000000,'ledger','public',NULL,1456074443980800051,NULL,1,'Maëlle',1456074443980800054,0,NULL,NULL,NULL,NULL,NULL,'{"what":"Souffle","amount":3,"balance":3,"why":"start"}',NULL,1,NULL);
INSERT INTO "entries" VALUES(1456074443980800048,24,1800000000,'ledger','public',NULL,1456074443980800051,NULL,2,'Tiago',1456074443980800055,0,NULL,NULL,NULL,NULL,NULL,'{"what":"Doublons","amount":12,"balance":12,"why":"start"}',NULL,1,NULL);
INSERT INTO "entries" VALUES(1456074443980800048,25,1800000000,'ledger','public',NULL,1456074443980800051,NULL,2,'Tiago',1456074443980800055,0,NULL,NULL,NULL,NULL,NULL,'{"what":"Souffle","amount":3,"balance":3,"why":"start"}',NULL,1,NULL);
INSERT INTO "entries" VALUES(1456074443980800048,26,1800000000,'ledger','public',NULL,1456074443980800051,NULL,3,'Carl',1456074443980800062,0,NULL,NULL,NULL,NULL,NULL,'{"what":"Doublons","amount":12,"balance":12,"why":"start"}',NULL,1,NULL);
INSERT INTO "entries" VALUES(1456074443980800048,27,1800000000,'ledger','public',NULL,1456074443980800051,NULL,3,'Carl',1456074443980800062,0,NULL,NULL,NULL,NULL,NULL,'{"what":"Souffle","amount":3,"balance":3,"why":"start"}',NULL,1,NULL);
INSERT INTO "entries" VALUES(1456074443980800048,28,1800000000,'ledger','public',NULL,1456074443980800051,NULL,4,'Dora',1456074443980800063,0,NULL,NULL,NULL,NULL,NULL,'{"what":"Doublons","amount":12,"balance":12,"why":"start"}',NULL,1,NULL);
INSERT INTO "entries" VALUES(1456074443980800048,29,1800000000,'ledger','public',NULL,1456074443980800051,NULL,4,'Dora',1456074443980800063,0,NULL,NULL,NULL,NULL,NULL,'{"what":"Souffle","amount":3,"balance":3,"why":"start"}',NULL,1,NULL);
INSERT INTO "entries" VALUES(1456074443980800048,30,1800000000,'ledger','public',1456074443980800054,1456074443980800051,1456074443980800109,1,'Maëlle',1456074443980800054,0,NULL,NULL,NULL,NULL,'Boussole folle','{"what":"Doublons","amount":-10,"balance":2,"why":"buy"}',NULL,1,NULL);
INSERT INTO "entries" VALUES(1456074443980800048,31,1800000000,'ledger','public',1456074443980800054,1456074443980800051,1456074443980800109,1,'Maëlle',1456074443980800054,0,NULL,NULL,NULL,NULL,NULL,'{"what":"Boussole folle","amount":1,"balance":1,"why":"buy"}',NULL,1,NULL);
INSERT INTO "entries" VALUES(1456074443980800048,32,1800000000,'mission','public',1456074443980800053,1456074443980800051,1456074443980800111,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,'La crique','{}',NULL,1,NULL);
INSERT INTO "entries" VALUES(1456074443980800048,33,1800000000,'test','public',1456074443980800054,1456074443980800051,1456074443980800116,1,'Maëlle',1456074443980800054,0,'[4,4,1,3]',2,NULL,NULL,NULL,'{"check":{"system":"sumnium","dice":4,"trait":"PER"}}','[4*] [4*] [1] [3]',1,NULL);
INSERT INTO "entries" VALUES(1456074443980800048,34,1800000000,'free','public',1456074443980800054,1456074443980800051,1456074443980800116,NULL,NULL,NULL,0,'[5]',5,NULL,NULL,NULL,'{"formula":"1d6","dice":1}','[5*]',1,NULL);
INSERT INTO "entries" VALUES(1456074443980800048,35,1800000000,'whisper','public',1456074443980800053,1456074443980800051,1456074477535232000,2,'Tiago',1456074443980800055,0,NULL,NULL,NULL,NULL,NULL,'{"id":1}',NULL,1,NULL);
INSERT INTO "entries" VALUES(1456074443980800048,36,1800000000,'ledger','confided',1456074443980800053,1456074443980800051,1456074477535232003,2,'Tiago',1456074443980800055,0,NULL,NULL,NULL,NULL,NULL,'{"what":"Sabre d''abordage","amount":1,"balance":1,"why":"grant","seen":0}',NULL,1,NULL);
INSERT INTO "entries" VALUES(1456074443980800048,37,1800000000,'ledger','confided',1456074443980800053,1456074443980800051,1456074477535232003,2,'Tiago',1456074443980800055,0,NULL,NULL,NULL,NULL,NULL,'{"what":"Doublons","amount":3,"balance":15,"why":"grant","seen":12}',NULL,1,NULL);
INSERT INTO "entries" VALUES(1456074443980800048,38,1800000000,'effect','confided',1456074443980800053,1456074443980800051,1456074477535232005,2,'Tiago',1456074443980800055,0,NULL,NULL,NULL,NULL,NULL,'{"name":"Maudit","system":"sumnium","dice":-1,"rerolls":0,"handicap":0,"on":[],"lasts":null}',NULL,1,NULL);
INSERT INTO "entries" VALUES(1456074443980800048,39,1800000000,'effect','public',1456074443980800053,1456074443980800051,1456074477535232007,1,'Maëlle',1456074443980800054,0,NULL,NULL,NULL,NULL,NULL,'{"name":"Fatigu\u00e9","system":"sumnium","dice":-1,"rerolls":0,"handicap":0,"on":["AG","END","initiative"],"lasts":"2 days"}',NULL,1,NULL);
INSERT INTO "entries" VALUES(1456074443980800048,40,1800000000,'created','hidden',1456074443980800053,1456074443980800051,1456074477535232009,7,'Djinn',NULL,1,NULL,NULL,NULL,NULL,NULL,'{}',NULL,1,NULL);
INSERT INTO "entries" VALUES(1456074443980800048,41,1800000000,'created','hidden',1456074443980800053,1456074443980800051,1456074477535232011,8,'Pirate 1',NULL,1,NULL,NULL,NULL,NULL,NULL,'{}',NULL,1,NULL);
INSERT INTO "entries" VALUES(1456074443980800048,42,1800000000,'created','hidden',1456074443980800053,1456074443980800051,1456074477535232011,9,'Pirate 2',NULL,1,NULL,NULL,NULL,NULL,NULL,'{}',NULL,1,NULL);
INSERT INTO "entries" VALUES(1456074443980800048,43,1800000000,'test','secret',1456074443980800054,1456074443980800051,1456074477535232013,1,'Maëlle',1456074443980800054,0,'[4,4,1,1]',2,NULL,NULL,'Chut','{"check":{"system":"sumnium","dice":4,"trait":"AG","modifiers":[{"name":"Fatigu\u00e9","source":"effect","dice":-1,"rerolls":0,"handicap":0}]}}','[4*] [4*] [1] [1]',1,NULL);
INSERT INTO "entries" VALUES(1456074443980800048,44,1800000000,'wound','public',1456074443980800053,1456074443980800051,1456074477535232017,3,'Carl',1456074443980800062,0,NULL,NULL,NULL,NULL,NULL,'{"amount":2,"before":6,"after":4}',NULL,1,NULL);
INSERT INTO "entries" VALUES(1456074443980800048,45,1800000000,'created','hidden',1456074443980800053,1456074443980800051,1456074477535232019,10,'Mousse',NULL,1,NULL,NULL,NULL,NULL,NULL,'{}',NULL,1,NULL);
INSERT INTO "entries" VALUES(1456074443980800048,46,1800000000,'deleted','hidden',1456074443980800053,1456074443980800051,1456074477535232021,10,'Mousse',NULL,1,NULL,NULL,NULL,NULL,NULL,'{}',NULL,1,NULL);
INSERT INTO "entries" VALUES(1456074443980800048,47,1800000000,'weapon_removed','public',1456074443980800053,1456074443980800051,1456074477535232023,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,'{"weapon":"Pelle"}',NULL,1,NULL);
INSERT INTO "entries" VALUES(1456074443980800048,48,1800000000,'initiative','public',1456074443980800053,1456074443980800067,1456074477535232025,4,'Dora',1456074443980800063,0,'[4,4,3,4,3,5,2,5]',5,NULL,NULL,NULL,'{"check":{"system":"sumnium","dice":8,"trait":"AG+IMP"}}','[4*] [4*] [3] [4*] [3] [5*] [2] [5*]',1,NULL);
INSERT INTO "entries" VALUES(1456074443980800048,49,1800000000,'initiative','public',1456074443980800053,1456074443980800067,1456074477535232025,8,'Pirate 1',NULL,1,'[2,3,2,1,5,3]',1,NULL,NULL,NULL,'{"check":{"system":"sumnium","dice":6,"trait":"AG+IMP"}}','[2] [3] [2] [1] [5*] [3]',1,NULL);
INSERT INTO "entries" VALUES(1456074443980800048,50,1800000000,'test','public',1456074443980800062,1456074443980800051,1456074477535232035,3,'Carl',1456074443980800062,0,'[4,4,1]',2,NULL,NULL,'La porte','{"check":{"system":"sumnium","dice":3,"trait":"FOR"}}','[4*] [4*] [1]',1,1456074443980800053);
INSERT INTO "entries" VALUES(1456074443980800048,51,1800000000,'ledger','public',1456074443980800053,1456074443980800051,1456074477535232051,3,'Carl',1456074443980800062,0,NULL,NULL,NULL,NULL,'Prime de guet','{"what":"Pi\u00e8ces","amount":7,"balance":37,"why":"grant"}',NULL,1,NULL);
INSERT INTO "entries" VALUES(1456074443980800048,52,1800000000,'wound','public',1456074443980800053,1456074443980800051,1456074477535232053,1,'Maëlle',1456074443980800054,0,NULL,NULL,NULL,NULL,NULL,'{"amount":1,"before":6,"after":5}',NULL,1,NULL);
CREATE TABLE erasures (
	guild_id BIGINT NOT NULL, 
	user_id BIGINT NOT NULL, 
	data JSON NOT NULL, 
	CONSTRAINT pk_erasures PRIMARY KEY (guild_id, user_id), 
	CONSTRAINT fk_erasures_guild_id FOREIGN KEY(guild_id) REFERENCES guilds (id) ON DELETE CASCADE
);
CREATE TABLE guilds (
	id BIGINT NOT NULL, 
	gm_role_id BIGINT, 
	gm_channel_id BIGINT, 
	language TEXT NOT NULL, 
	clock TEXT NOT NULL, 
	clock_offset BIGINT NOT NULL, 
	damage TEXT NOT NULL, 
	deadline_hours BIGINT NOT NULL, 
	blocks BOOLEAN NOT NULL, 
	last_number BIGINT NOT NULL, 
	last_gm_id BIGINT, 
	welcomed BOOLEAN NOT NULL, 
	left_at BIGINT, first_idle_at BIGINT, player_scenes BOOLEAN DEFAULT 1 NOT NULL, wake_at BIGINT, notes JSON, repost BOOLEAN DEFAULT 1 NOT NULL, totalled BIGINT DEFAULT '0' NOT NULL, seen_at BIGINT, trusted_at BIGINT, doubted_at BIGINT, 
	CONSTRAINT pk_guilds PRIMARY KEY (id)
);
INSERT INTO "guilds" VALUES(1456074443980800048,NULL,1456074443980800064,'fr','real',0,'weapon',48,0,52,1456074443980800053,0,NULL,1800604800,1,1800000000,'{"absences":{"1456074477535232048":{"until":1800432000,"note":null,"number":50}},"rules":{"sumnium":{"number":20,"digest":"d26e698effe7e18df4296ecc"},"abysses":{"number":15,"digest":"55ee16077bbab55bf7f410e1"}},"timed_groups":[8,4,6],"world":{"name":"Les Sept Mers","system":"sumnium","number":20,"names":{"counters":["Doublons","Souffle"],"effects":["Mal de mer"],"items":["Sabre d''abordage","Grog","Boussole folle"],"powers":["Appel du vent"]},"kept":["Boussole folle"]},"game":"sumnium"}',1,0,1800000000,1800000000,NULL);
CREATE TABLE outbox (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	guild_id BIGINT NOT NULL, 
	channel_id BIGINT NOT NULL, 
	kind TEXT NOT NULL, 
	data JSON NOT NULL, 
	at BIGINT NOT NULL, 
	user_id BIGINT, 
	origin_id BIGINT, 
	token TEXT, 
	leased_until BIGINT NOT NULL, 
	tries BIGINT NOT NULL, 
	CONSTRAINT fk_outbox_guild_id FOREIGN KEY(guild_id) REFERENCES guilds (id) ON DELETE CASCADE
);
INSERT INTO "outbox" VALUES(27,1456074443980800048,1456074443980800051,'given','{"what":"Pi\u00e8ces","amount":7,"receivers":[["Carl",37]],"giver":null,"reason":"Prime de guet","is_public":true,"more":[],"short":[],"is_secret":false}',1800000000,1456074443980800053,1456074477535232051,'simcord_interaction_1456074477535232051',1800000060,1);
INSERT INTO "outbox" VALUES(28,1456074443980800048,1456074443980800051,'damaged','{"amount":1,"change":{"card":{"id":1,"name":"Ma\u00eblle","owner_id":1456074443980800054,"system":"sumnium","health":5,"max_health":6,"down":false,"host_id":null,"away_until":null,"effects":[{"name":"Fatigu\u00e9","source":"effect","dice":-1,"rerolls":0,"handicap":0}]},"before":6},"weapon":null,"roll":null,"ping_id":null,"absorbed":0}',1800000000,1456074443980800053,1456074477535232053,'simcord_interaction_1456074477535232053',1800000060,1);
CREATE TABLE receipts (
	id BIGINT NOT NULL, 
	at BIGINT NOT NULL, 
	CONSTRAINT pk_receipts PRIMARY KEY (id)
);
INSERT INTO "receipts" VALUES(1456074443980800057,1800000000);
INSERT INTO "receipts" VALUES(1456074443980800060,1800000000);
INSERT INTO "receipts" VALUES(1456074443980800069,1800000000);
INSERT INTO "receipts" VALUES(1456074443980800072,1800000000);
INSERT INTO "receipts" VALUES(1456074443980800075,1800000000);
INSERT INTO "receipts" VALUES(1456074443980800078,1800000000);
INSERT INTO "receipts" VALUES(1456074443980800081,1800000000);
INSERT INTO "receipts" VALUES(1456074443980800084,1800000000);
INSERT INTO "receipts" VALUES(1456074443980800086,1800000000);
INSERT INTO "receipts" VALUES(1456074443980800088,1800000000);
INSERT INTO "receipts" VALUES(1456074443980800091,1800000000);
INSERT INTO "receipts" VALUES(1456074443980800093,1800000000);
INSERT INTO "receipts" VALUES(1456074443980800096,1800000000);
INSERT INTO "receipts" VALUES(1456074443980800100,1800000000);
INSERT INTO "receipts" VALUES(1456074443980800102,1800000000);
INSERT INTO "receipts" VALUES(1456074443980800104,1800000000);
INSERT INTO "receipts" VALUES(1456074443980800107,1800000000);
INSERT INTO "receipts" VALUES(1456074443980800109,1800000000);
INSERT INTO "receipts" VALUES(1456074443980800111,1800000000);
INSERT INTO "receipts" VALUES(1456074443980800114,1800000000);
INSERT INTO "receipts" VALUES(1456074443980800115,1800000000);
INSERT INTO "receipts" VALUES(1456074443980800116,1800000000);
INSERT INTO "receipts" VALUES(1456074460758016000,1800000000);
INSERT INTO "receipts" VALUES(1456074477535232000,1800000000);
INSERT INTO "receipts" VALUES(1456074477535232003,1800000000);
INSERT INTO "receipts" VALUES(1456074477535232005,1800000000);
INSERT INTO "receipts" VALUES(1456074477535232007,1800000000);
INSERT INTO "receipts" VALUES(1456074477535232009,1800000000);
INSERT INTO "receipts" VALUES(1456074477535232011,1800000000);
INSERT INTO "receipts" VALUES(1456074477535232013,1800000000);
INSERT INTO "receipts" VALUES(1456074477535232017,1800000000);
INSERT INTO "receipts" VALUES(1456074477535232019,1800000000);
INSERT INTO "receipts" VALUES(1456074477535232021,1800000000);
INSERT INTO "receipts" VALUES(1456074477535232023,1800000000);
INSERT INTO "receipts" VALUES(1456074477535232025,1800000000);
INSERT INTO "receipts" VALUES(1456074477535232028,1800000000);
INSERT INTO "receipts" VALUES(1456074477535232030,1800000000);
INSERT INTO "receipts" VALUES(1456074477535232033,1800000000);
INSERT INTO "receipts" VALUES(1456074477535232035,1800000000);
INSERT INTO "receipts" VALUES(1456074477535232037,1800000000);
INSERT INTO "receipts" VALUES(1456074477535232039,1800000000);
INSERT INTO "receipts" VALUES(1456074477535232041,1800000000);
INSERT INTO "receipts" VALUES(1456074477535232044,1800000000);
INSERT INTO "receipts" VALUES(1456074477535232046,1800000000);
INSERT INTO "receipts" VALUES(1456074477535232049,1800000000);
INSERT INTO "receipts" VALUES(1456074477535232051,1800000000);
INSERT INTO "receipts" VALUES(1456074477535232053,1800000000);
CREATE TABLE rulesets (
	guild_id BIGINT NOT NULL, 
	number BIGINT NOT NULL, 
	system TEXT NOT NULL, 
	data JSON NOT NULL, 
	CONSTRAINT pk_rulesets PRIMARY KEY (guild_id, number), 
	CONSTRAINT fk_rulesets_guild_id FOREIGN KEY(guild_id) REFERENCES guilds (id) ON DELETE CASCADE
);
INSERT INTO "rulesets" VALUES(1456074443980800048,4,'sumnium','{"tests":{"exceptional_margin":2},"advance":{"aptitude":30,"asset_point":5},"health":{"minimum_wounds":1,"initiative_malus":1},"counters":{"Pi\u00e8ces":{"money":true,"start":30},"Mana":{"max":6,"start":4}},"effects":{"Fatigu\u00e9":{"dice":-1,"on":["AG","END","initiative"],"lasts":"2 days"},"Sonn\u00e9":{"dice":-2,"lasts":"1 roll"},"Alerte":{"rerolls":1,"on":["PER","initiative"],"lasts":"3 rolls"}},"assets":{"Carri\u00e8re":{"rerolls":1},"Contacts":{"rerolls":1,"on":["CONN"]},"R\u00e9putation":{"dice":1,"on":["IMP"]},"J''aime l''Abysse":{"rerolls":1,"on":["PER","CONT"]},"Illumination":{"dice":2,"on":["CONN"],"cost":{"Mana":1}},"Ma\u00eetrise pouvoir":{"rerolls":1},"R\u00e9sistance Contrecoup":{"resists":true},"Black Friday":{"discount":25}},"items":{"Potion":{"price":10,"sell":4,"heals":2},"Caf\u00e9 serr\u00e9":{"price":3,"effect":"Alerte"},"Gilet":{"price":25,"sell":10,"stock":2,"armour":1},"Katana":{"price":40,"stock":1,"weapon":"4D 1R BAT"}},"powers":{"Boule de feu":{"aptitude":"CONT","family":"Contr\u00f4le des \u00e9l\u00e9ments","weapon":"3D","cost":{"Mana":2},"backlash":"Fatigu\u00e9"},"Souffle apaisant":{"family":"Soutien","cost":{"Mana":2},"heals":1}}}');
INSERT INTO "rulesets" VALUES(1456074443980800048,15,'abysses','{"definition":{"name":"Abysses","traits":{"FOR":{"name":"Force"},"POU":{"name":"Pouvoir","min":15,"max":90}},"skills":{"use":"alone","open":true,"listed":{"Biblioth\u00e8que":{"level":20}}},"roll":{"dice":"1d100","under":true,"difficulties":{"facile":20,"difficile":-20},"advantage":"2d100kl1"},"outcomes":[{"natural":[96,100],"name":"Maladresse","result":"critical"},{"margin":[30,null],"name":"Coup d''\u00e9clat","result":"exceptional"}],"initiative":{"trait":"POU"},"health":{"label":"PV","recovery_hours":24},"combat":{"traits":["FOR"],"unarmed":{"dice":"1d3"},"weapons":{"Couteau":{"dice":"1d4+1"}}}}}');
INSERT INTO "rulesets" VALUES(1456074443980800048,20,'sumnium','{"tests":{"exceptional_margin":2},"advance":{"aptitude":30,"asset_point":5},"health":{"minimum_wounds":1,"initiative_malus":1},"counters":{"Pi\u00e8ces":{"money":true,"start":30},"Mana":{"max":6,"start":4},"Doublons":{"money":true,"start":12},"Souffle":{"max":3,"start":3}},"effects":{"Fatigu\u00e9":{"dice":-1,"on":["AG","END","initiative"],"lasts":"2 days"},"Sonn\u00e9":{"dice":-2,"lasts":"1 roll"},"Alerte":{"on":["PER","initiative"],"rerolls":1,"lasts":"3 rolls"},"Mal de mer":{"dice":-1,"lasts":"2 rolls"}},"assets":{"Carri\u00e8re":{"rerolls":1},"Contacts":{"on":["CONN"],"rerolls":1},"R\u00e9putation":{"dice":1,"on":["IMP"]},"J''aime l''Abysse":{"on":["PER","CONT"],"rerolls":1},"Illumination":{"dice":2,"on":["CONN"],"cost":{"Mana":1}},"Ma\u00eetrise pouvoir":{"rerolls":1},"R\u00e9sistance Contrecoup":{"resists":true},"Black Friday":{"discount":25}},"items":{"Potion":{"heals":2,"price":10,"sell":4},"Caf\u00e9 serr\u00e9":{"effect":"Alerte","price":3},"Gilet":{"price":25,"sell":10,"stock":2,"armour":1},"Katana":{"weapon":"4D 1R BAT","price":40,"stock":1},"Sabre d''abordage":{"currency":"Doublons","price":8,"weapon":"4D BAT"},"Grog":{"currency":"Doublons","price":2,"heals":1},"Boussole folle":{"currency":"Doublons","price":10,"rerolls":1,"on":["PER"]}},"powers":{"Boule de feu":{"cost":{"Mana":2},"weapon":"3D","aptitude":"CONT","backlash":"Fatigu\u00e9","family":"Contr\u00f4le des \u00e9l\u00e9ments"},"Souffle apaisant":{"cost":{"Mana":2},"heals":1,"family":"Soutien"},"Appel du vent":{"aptitude":"CONT","cost":{"Souffle":1},"backlash":"Mal de mer"}}}');
CREATE TABLE scenes (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	guild_id BIGINT NOT NULL, 
	channel_id BIGINT NOT NULL, 
	open_in BIGINT, 
	system TEXT NOT NULL, 
	gm_id BIGINT, 
	turns JSON NOT NULL, 
	message_id BIGINT, 
	active_at BIGINT NOT NULL, 
	end_reason TEXT, host_id BIGINT, notes JSON, 
	CONSTRAINT fk_scenes_guild_id FOREIGN KEY(guild_id) REFERENCES guilds (id) ON DELETE CASCADE, 
	CONSTRAINT uq_scenes_open_in_guild_id UNIQUE (open_in, guild_id)
);
INSERT INTO "scenes" VALUES(1,1456074443980800048,1456074443980800067,1456074443980800067,'sumnium',1456074443980800053,'{"fighters":[{"id":4,"rank":[5,30],"player":true,"conscious":true},{"id":8,"rank":[1,16],"player":false,"conscious":true}],"round":1,"step":[8],"acted":[4],"attacked":[8]}',1456074477535232027,1800000000,NULL,NULL,'{"ambushers":[8]}');
CREATE TABLE seats (
	scene_id INTEGER NOT NULL, 
	character_id INTEGER NOT NULL, orders JSON, 
	CONSTRAINT pk_seats PRIMARY KEY (scene_id, character_id), 
	CONSTRAINT fk_seats_character_id FOREIGN KEY(character_id) REFERENCES characters (id) ON DELETE CASCADE, 
	CONSTRAINT fk_seats_scene_id FOREIGN KEY(scene_id) REFERENCES scenes (id) ON DELETE CASCADE
);
INSERT INTO "seats" VALUES(1,4,NULL);
INSERT INTO "seats" VALUES(1,8,NULL);
CREATE TABLE spoken (
	guild_id BIGINT NOT NULL, 
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	channel_id BIGINT NOT NULL, 
	message_id BIGINT NOT NULL, 
	origin_id BIGINT NOT NULL, 
	user_id BIGINT NOT NULL, 
	character_id BIGINT NOT NULL, 
	at BIGINT NOT NULL, 
	webhook_id BIGINT, 
	name TEXT NOT NULL, first_number BIGINT, last_number BIGINT, hides_dice BOOLEAN, 
	CONSTRAINT fk_spoken_guild_id FOREIGN KEY(guild_id) REFERENCES guilds (id) ON DELETE CASCADE
);
INSERT INTO "spoken" VALUES(1456074443980800048,1,1456074443980800051,1456074443980800118,1456074443980800116,1456074443980800054,1,1800000000,1456074443980800117,'Maëlle',33,34,1);
INSERT INTO "spoken" VALUES(1456074443980800048,2,1456074443980800051,1456074460758016001,1456074460758016000,1456074443980800062,6,1800000000,1456074443980800117,'Le Barman',NULL,NULL,0);
CREATE TABLE starts (
	guild_id BIGINT NOT NULL, 
	user_id BIGINT NOT NULL, 
	"key" TEXT NOT NULL, 
	CONSTRAINT pk_starts PRIMARY KEY (guild_id, user_id, "key"), 
	CONSTRAINT fk_starts_guild_id FOREIGN KEY(guild_id) REFERENCES guilds (id) ON DELETE CASCADE
);
INSERT INTO "starts" VALUES(1456074443980800048,1456074443980800054,'sumnium piece');
INSERT INTO "starts" VALUES(1456074443980800048,1456074443980800054,'sumnium mana');
INSERT INTO "starts" VALUES(1456074443980800048,1456074443980800055,'sumnium piece');
INSERT INTO "starts" VALUES(1456074443980800048,1456074443980800055,'sumnium mana');
INSERT INTO "starts" VALUES(1456074443980800048,1456074443980800062,'sumnium piece');
INSERT INTO "starts" VALUES(1456074443980800048,1456074443980800062,'sumnium mana');
INSERT INTO "starts" VALUES(1456074443980800048,1456074443980800063,'sumnium piece');
INSERT INTO "starts" VALUES(1456074443980800048,1456074443980800063,'sumnium mana');
INSERT INTO "starts" VALUES(1456074443980800048,1456074443980800054,'sumnium doublon 20');
INSERT INTO "starts" VALUES(1456074443980800048,1456074443980800054,'sumnium souffle 20');
INSERT INTO "starts" VALUES(1456074443980800048,1456074443980800055,'sumnium doublon 20');
INSERT INTO "starts" VALUES(1456074443980800048,1456074443980800055,'sumnium souffle 20');
INSERT INTO "starts" VALUES(1456074443980800048,1456074443980800062,'sumnium doublon 20');
INSERT INTO "starts" VALUES(1456074443980800048,1456074443980800062,'sumnium souffle 20');
INSERT INTO "starts" VALUES(1456074443980800048,1456074443980800063,'sumnium doublon 20');
INSERT INTO "starts" VALUES(1456074443980800048,1456074443980800063,'sumnium souffle 20');
CREATE TABLE stories (
	guild_id BIGINT NOT NULL, 
	channel_id BIGINT NOT NULL, 
	opened_at BIGINT NOT NULL, 
	opener_id BIGINT, 
	title TEXT, 
	is_open BOOLEAN NOT NULL, mission JSON, board_id BIGINT, 
	CONSTRAINT pk_stories PRIMARY KEY (guild_id, channel_id), 
	CONSTRAINT fk_stories_guild_id FOREIGN KEY(guild_id) REFERENCES guilds (id) ON DELETE CASCADE
);
INSERT INTO "stories" VALUES(1456074443980800048,1456074443980800051,1800000000,1456074443980800053,'La crique',1,'{"places":3,"reward":{"xp":5,"Pi\u00e8ces":20}}',1456074443980800113);
CREATE TABLE totals (
	guild_id BIGINT NOT NULL, 
	character_id BIGINT NOT NULL, 
	data JSON NOT NULL, 
	CONSTRAINT pk_totals PRIMARY KEY (guild_id, character_id), 
	CONSTRAINT fk_totals_guild_id FOREIGN KEY(guild_id) REFERENCES guilds (id) ON DELETE CASCADE
);
CREATE TABLE undo_steps (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	guild_id BIGINT NOT NULL, 
	channel_id BIGINT NOT NULL, 
	asked_in BIGINT NOT NULL, 
	scene_id BIGINT, 
	kind TEXT NOT NULL, 
	at BIGINT NOT NULL, 
	data JSON NOT NULL, 
	CONSTRAINT fk_undo_steps_guild_id FOREIGN KEY(guild_id) REFERENCES guilds (id) ON DELETE CASCADE
);
INSERT INTO "undo_steps" VALUES(1,1456074443980800048,1456074443980800051,1456074443980800051,NULL,'setup',1800000000,'{"fields":[{"table":"guilds","key":[1456074443980800048],"name":"gm_channel_id","before":null,"after":1456074443980800064}],"span":[3,3],"begun":[],"ended":[],"turn_ids":[],"characters":{},"turns":{},"turns_after":{},"lapsed":[],"opened":[],"subjects":[],"hosted_in":null,"moves":[],"effects":[],"sold":{},"before":{"gm_channel_id":null}}');
INSERT INTO "undo_steps" VALUES(2,1456074443980800048,1456074443980800051,1456074443980800051,NULL,'rules',1800000000,'{"fields":[{"table":"starts","key":[1456074443980800048,1456074443980800054,"sumnium piece"],"after":{"guild_id":1456074443980800048,"user_id":1456074443980800054,"key":"sumnium piece"}},{"table":"starts","key":[1456074443980800048,1456074443980800054,"sumnium mana"],"after":{"guild_id":1456074443980800048,"user_id":1456074443980800054,"key":"sumnium mana"}},{"table":"starts","key":[1456074443980800048,1456074443980800055,"sumnium piece"],"after":{"guild_id":1456074443980800048,"user_id":1456074443980800055,"key":"sumnium piece"}},{"table":"starts","key":[1456074443980800048,1456074443980800055,"sumnium mana"],"after":{"guild_id":1456074443980800048,"user_id":1456074443980800055,"key":"sumnium mana"}}],"span":[4,8],"begun":[],"ended":[],"turn_ids":[],"characters":{},"turns":{},"turns_after":{},"lapsed":[],"opened":[],"subjects":[],"hosted_in":null,"moves":[{"character_id":1,"what":"Pi\u00e8ces","amount":30,"start_of":1456074443980800054},{"character_id":1,"what":"Mana","amount":4,"start_of":1456074443980800054},{"character_id":2,"what":"Pi\u00e8ces","amount":30,"start_of":1456074443980800055},{"character_id":2,"what":"Mana","amount":4,"start_of":1456074443980800055}],"effects":[],"sold":{},"system":"sumnium","before":null,"after":"e53add4a4c21a1adb71c4469","retimed":false,"number":4}');
INSERT INTO "undo_steps" VALUES(3,1456074443980800048,1456074443980800065,1456074443980800065,NULL,'rules',1800000000,'{"fields":[],"span":[15,15],"begun":[],"ended":[],"turn_ids":[],"characters":{},"turns":{},"turns_after":{},"lapsed":[],"opened":[],"subjects":[],"hosted_in":null,"moves":[],"effects":[],"sold":{},"system":"abysses","before":null,"after":"55ee16077bbab55bf7f410e1","retimed":false,"number":15}');
INSERT INTO "undo_steps" VALUES(4,1456074443980800048,1456074443980800065,1456074443980800065,NULL,'setup',1800000000,'{"fields":[{"table":"guilds","key":[1456074443980800048],"name":"notes.game","before":null,"after":"sumnium"}],"span":[18,18],"begun":[],"ended":[],"turn_ids":[],"characters":{},"turns":{},"turns_after":{},"lapsed":[],"opened":[],"subjects":[],"hosted_in":null,"moves":[],"effects":[],"sold":{},"before":{},"rules":null}');
INSERT INTO "undo_steps" VALUES(5,1456074443980800048,1456074443980800051,1456074443980800051,NULL,'world_start',1800000000,'{"fields":[],"span":[20,21],"begun":[],"ended":[],"turn_ids":[],"characters":{},"turns":{},"turns_after":{},"lapsed":[],"opened":[],"subjects":[],"hosted_in":null,"orders":{},"moves":[],"effects":[],"sold":{},"system":"sumnium","before":4,"after":"d26e698effe7e18df4296ecc","retimed":false,"number":20}');
INSERT INTO "undo_steps" VALUES(6,1456074443980800048,-20,-20,NULL,'gift',1800000000,'{"fields":[{"table":"starts","key":[1456074443980800048,1456074443980800054,"sumnium doublon 20"],"after":{"guild_id":1456074443980800048,"user_id":1456074443980800054,"key":"sumnium doublon 20"}},{"table":"starts","key":[1456074443980800048,1456074443980800054,"sumnium souffle 20"],"after":{"guild_id":1456074443980800048,"user_id":1456074443980800054,"key":"sumnium souffle 20"}},{"table":"starts","key":[1456074443980800048,1456074443980800055,"sumnium doublon 20"],"after":{"guild_id":1456074443980800048,"user_id":1456074443980800055,"key":"sumnium doublon 20"}},{"table":"starts","key":[1456074443980800048,1456074443980800055,"sumnium souffle 20"],"after":{"guild_id":1456074443980800048,"user_id":1456074443980800055,"key":"sumnium souffle 20"}},{"table":"starts","key":[1456074443980800048,1456074443980800062,"sumnium doublon 20"],"after":{"guild_id":1456074443980800048,"user_id":1456074443980800062,"key":"sumnium doublon 20"}},{"table":"starts","key":[1456074443980800048,1456074443980800062,"sumnium souffle 20"],"after":{"guild_id":1456074443980800048,"user_id":1456074443980800062,"key":"sumnium souffle 20"}},{"table":"starts","key":[1456074443980800048,1456074443980800063,"sumnium doublon 20"],"after":{"guild_id":1456074443980800048,"user_id":1456074443980800063,"key":"sumnium doublon 20"}},{"table":"starts","key":[1456074443980800048,1456074443980800063,"sumnium souffle 20"],"after":{"guild_id":1456074443980800048,"user_id":1456074443980800063,"key":"sumnium souffle 20"}}],"span":[22,29],"begun":[],"ended":[],"turn_ids":[],"characters":{},"turns":{},"turns_after":{},"lapsed":[],"opened":[],"subjects":[],"hosted_in":null,"moves":[{"character_id":1,"what":"Doublons","amount":12,"start_of":1456074443980800054},{"character_id":1,"what":"Souffle","amount":3,"start_of":1456074443980800054},{"character_id":2,"what":"Doublons","amount":12,"start_of":1456074443980800055},{"character_id":2,"what":"Souffle","amount":3,"start_of":1456074443980800055},{"character_id":3,"what":"Doublons","amount":12,"start_of":1456074443980800062},{"character_id":3,"what":"Souffle","amount":3,"start_of":1456074443980800062},{"character_id":4,"what":"Doublons","amount":12,"start_of":1456074443980800063},{"character_id":4,"what":"Souffle","amount":3,"start_of":1456074443980800063}],"effects":[],"sold":{}}');
INSERT INTO "undo_steps" VALUES(7,1456074443980800048,1456074443980800051,1456074443980800051,NULL,'purchase',1800000000,'{"fields":[],"span":[30,31],"begun":[],"ended":[],"turn_ids":[],"characters":{},"turns":{},"turns_after":{},"lapsed":[],"opened":[],"subjects":[1],"hosted_in":null,"moves":[{"character_id":1,"what":"Doublons","amount":-10,"start_of":null},{"character_id":1,"what":"Boussole folle","amount":1,"start_of":null}],"effects":[],"sold":{}}');
INSERT INTO "undo_steps" VALUES(8,1456074443980800048,1456074443980800051,1456074443980800051,NULL,'story',1800000000,'{"fields":[],"span":[32,32],"begun":[],"ended":[],"turn_ids":[],"characters":{},"turns":{},"turns_after":{},"lapsed":[],"opened":[],"subjects":[],"hosted_in":null,"moves":[],"effects":[],"sold":{},"was_open":false,"title":null,"mission":null,"pays":false}');
INSERT INTO "undo_steps" VALUES(9,1456074443980800048,1456074443980800051,1456074443980800051,NULL,'whisper',1800000000,'{"fields":[],"span":[35,35],"begun":[],"ended":[],"turn_ids":[],"characters":{},"turns":{},"turns_after":{},"lapsed":[],"opened":[],"subjects":[],"hosted_in":null,"moves":[],"effects":[],"sold":{},"id":1}');
INSERT INTO "undo_steps" VALUES(10,1456074443980800048,1456074443980800051,1456074443980800051,NULL,'secret',1800000000,'{"fields":[],"span":[36,37],"begun":[],"ended":[],"turn_ids":[],"characters":{},"turns":{},"turns_after":{},"lapsed":[],"opened":[],"subjects":[2],"hosted_in":null,"moves":[{"character_id":2,"what":"Sabre d''abordage","amount":1,"start_of":null,"visibility":"confided"},{"character_id":2,"what":"Doublons","amount":3,"start_of":null,"visibility":"confided"}],"effects":[],"sold":{}}');
INSERT INTO "undo_steps" VALUES(11,1456074443980800048,1456074443980800051,1456074443980800051,NULL,'secret',1800000000,'{"fields":[],"span":[38,38],"begun":[],"ended":[],"turn_ids":[],"characters":{},"turns":{},"turns_after":{},"lapsed":[],"opened":[],"subjects":[2],"hosted_in":null,"moves":[],"effects":[{"character_id":2,"before":null,"after":{"number":38,"name":"Maudit","dice":-1,"rerolls":0,"handicap":0,"on":[],"author_id":1456074443980800053,"is_secret":true}}],"sold":{}}');
INSERT INTO "undo_steps" VALUES(12,1456074443980800048,1456074443980800051,1456074443980800051,NULL,'effect',1800000000,'{"fields":[],"span":[39,39],"begun":[],"ended":[],"turn_ids":[],"characters":{},"turns":{},"turns_after":{},"lapsed":[],"opened":[],"subjects":[1],"hosted_in":null,"moves":[],"effects":[{"character_id":1,"before":null,"after":{"number":39,"name":"Fatigu\u00e9","dice":-1,"rerolls":0,"handicap":0,"on":["AG","END","initiative"],"author_id":1456074443980800053,"until":1800172800}}],"sold":{}}');
INSERT INTO "undo_steps" VALUES(13,1456074443980800048,1456074443980800051,1456074443980800051,NULL,'creation',1800000000,'{"fields":[],"span":[40,40],"begun":[],"ended":[],"turn_ids":[],"characters":{"7":{"vitals":{"health":6,"progress":0,"since":1800000000,"attempt_used":false,"aid_tries":0},"revision":0,"base":0,"held":false,"after":{"health":6,"progress":0,"since":1800000000,"attempt_used":false,"aid_tries":0},"changed_at":0,"created":true,"deleted":false}},"turns":{},"turns_after":{},"lapsed":[],"opened":[],"subjects":[7],"hosted_in":null,"moves":[],"effects":[],"sold":{}}');
INSERT INTO "undo_steps" VALUES(14,1456074443980800048,1456074443980800051,1456074443980800051,NULL,'creation',1800000000,'{"fields":[],"span":[41,42],"begun":[],"ended":[],"turn_ids":[],"characters":{"8":{"vitals":{"health":6,"progress":0,"since":1800000000,"attempt_used":false,"aid_tries":0},"revision":0,"base":0,"held":false,"after":{"health":6,"progress":0,"since":1800000000,"attempt_used":false,"aid_tries":0},"changed_at":0,"created":true,"deleted":false},"9":{"vitals":{"health":6,"progress":0,"since":1800000000,"attempt_used":false,"aid_tries":0},"revision":0,"base":0,"held":false,"after":{"health":6,"progress":0,"since":1800000000,"attempt_used":false,"aid_tries":0},"changed_at":0,"created":true,"deleted":false}},"turns":{},"turns_after":{},"lapsed":[],"opened":[],"subjects":[8,9],"hosted_in":null,"moves":[],"effects":[],"sold":{}}');
INSERT INTO "undo_steps" VALUES(15,1456074443980800048,1456074443980800051,1456074443980800051,NULL,'wound',1800000000,'{"fields":[],"span":[44,44],"begun":[],"ended":[],"turn_ids":[],"characters":{"3":{"vitals":{"health":6,"progress":0,"since":1800000000,"attempt_used":false,"aid_tries":0},"revision":0,"base":0,"held":false,"after":{"health":4,"progress":0,"since":1800000000,"attempt_used":false,"aid_tries":1},"changed_at":44,"created":false,"deleted":false}},"turns":{},"turns_after":{},"lapsed":[],"opened":[],"subjects":[3],"hosted_in":null,"moves":[],"effects":[],"sold":{}}');
INSERT INTO "undo_steps" VALUES(16,1456074443980800048,1456074443980800051,1456074443980800051,NULL,'creation',1800000000,'{"fields":[],"span":[45,45],"begun":[],"ended":[],"turn_ids":[],"characters":{"10":{"vitals":{"health":6,"progress":0,"since":1800000000,"attempt_used":false,"aid_tries":0},"revision":0,"base":0,"held":false,"after":{"health":6,"progress":0,"since":1800000000,"attempt_used":false,"aid_tries":0},"changed_at":0,"created":true,"deleted":false}},"turns":{},"turns_after":{},"lapsed":[],"opened":[],"subjects":[10],"hosted_in":null,"moves":[],"effects":[],"sold":{}}');
INSERT INTO "undo_steps" VALUES(17,1456074443980800048,1456074443980800051,1456074443980800051,NULL,'deletion',1800000000,'{"fields":[{"table":"characters","key":[10],"before":{"id":10,"guild_id":1456074443980800048,"owner_id":null,"group_name":null,"sheet":{"format":1,"system":"sumnium","name":"Mousse","traits":{"AG":3,"CONN":3,"END":3,"FOR":3,"PER":3,"IMP":3,"SAFA":3,"BAT":3,"CONT":3,"VIS":3},"specialities":[],"assets":[],"health":null},"approved":true,"auto_defence":false,"defence_spe":null,"weapon":null,"no_attempt_until":null,"extra_of":null,"host_id":null,"notes":null,"earned":null,"is_hidden":null}}],"span":[46,46],"begun":[],"ended":[],"turn_ids":[],"characters":{"10":{"vitals":{"health":6,"progress":0,"since":1800000000,"attempt_used":false,"aid_tries":0},"revision":0,"base":0,"held":false,"after":{"health":6,"progress":0,"since":1800000000,"attempt_used":false,"aid_tries":0},"changed_at":0,"created":false,"deleted":true}},"turns":{},"turns_after":{},"lapsed":[],"opened":[],"subjects":[10],"hosted_in":null,"moves":[],"effects":[],"sold":{}}');
INSERT INTO "undo_steps" VALUES(18,1456074443980800048,1456074443980800051,1456074443980800051,NULL,'weapon',1800000000,'{"fields":[{"table":"weapon_edits","key":[1456074443980800048,"sumnium","pelle"],"after":{"guild_id":1456074443980800048,"system":"sumnium","key":"pelle","name":"Pelle","dice":null,"rerolls":0,"trait":"","formula":null}}],"span":[47,47],"begun":[],"ended":[],"turn_ids":[],"characters":{},"turns":{},"turns_after":{},"lapsed":[],"opened":[],"subjects":[],"hosted_in":null,"moves":[],"effects":[],"sold":{},"system":"sumnium","name":"Pelle","before":{"name":"Pelle","dice":3,"rerolls":1,"trait":"BAT"}}');
INSERT INTO "undo_steps" VALUES(19,1456074443980800048,1456074443980800067,1456074443980800067,1,'initiative',1800000000,'{"fields":[],"span":[48,49],"begun":[1],"ended":[],"turn_ids":[],"characters":{"4":{"vitals":{"health":6,"progress":0,"since":1800000000,"attempt_used":false,"aid_tries":0},"revision":0,"base":0,"held":false,"after":{"health":6,"progress":0,"since":1800000000,"attempt_used":false,"aid_tries":0},"changed_at":0,"created":false,"deleted":false},"8":{"vitals":{"health":6,"progress":0,"since":1800000000,"attempt_used":false,"aid_tries":0},"revision":0,"base":0,"held":false,"after":{"health":6,"progress":0,"since":1800000000,"attempt_used":false,"aid_tries":0},"changed_at":0,"created":false,"deleted":false}},"turns":{"1":{"fighters":[],"round":1,"step":[],"acted":[],"attacked":[]}},"turns_after":{"1":{"fighters":[{"id":4,"rank":[5,30],"player":true,"conscious":true},{"id":8,"rank":[1,16],"player":false,"conscious":true}],"round":1,"step":[8],"acted":[4],"attacked":[]}},"lapsed":[],"opened":[],"subjects":[],"hosted_in":null,"moves":[],"effects":[],"sold":{},"replaced_id":null}');
INSERT INTO "undo_steps" VALUES(20,1456074443980800048,1456074443980800067,1456074443980800067,NULL,'challenge',1800000000,'{"fields":[],"span":null,"begun":[],"ended":[],"turn_ids":[],"characters":{},"turns":{"1":{"fighters":[{"id":4,"rank":[5,30],"player":true,"conscious":true},{"id":8,"rank":[1,16],"player":false,"conscious":true}],"round":1,"step":[8],"acted":[4],"attacked":[]}},"turns_after":{"1":{"fighters":[{"id":4,"rank":[5,30],"player":true,"conscious":true},{"id":8,"rank":[1,16],"player":false,"conscious":true}],"round":1,"step":[8],"acted":[4],"attacked":[8]}},"lapsed":[],"opened":[2],"subjects":[8,4],"hosted_in":null,"moves":[],"effects":[],"sold":{}}');
INSERT INTO "undo_steps" VALUES(21,1456074443980800048,1456074443980800051,1456074443980800051,NULL,'request',1800000000,'{"fields":[],"span":null,"begun":[],"ended":[],"turn_ids":[],"characters":{},"turns":{},"turns_after":{},"lapsed":[],"opened":[4,5],"subjects":[1,3],"hosted_in":null,"moves":[],"effects":[],"sold":{}}');
INSERT INTO "undo_steps" VALUES(22,1456074443980800048,1456074443980800051,1456074443980800051,NULL,'choice',1800000000,'{"fields":[],"span":null,"begun":[],"ended":[],"turn_ids":[],"characters":{},"turns":{},"turns_after":{},"lapsed":[],"opened":[6,7],"subjects":[1,2],"hosted_in":null,"moves":[],"effects":[],"sold":{}}');
INSERT INTO "undo_steps" VALUES(23,1456074443980800048,1456074443980800051,1456074443980800051,NULL,'choice',1800000000,'{"fields":[],"span":null,"begun":[],"ended":[],"turn_ids":[],"characters":{},"turns":{},"turns_after":{},"lapsed":[],"opened":[8,9],"subjects":[1,3],"hosted_in":null,"moves":[],"effects":[],"sold":{}}');
INSERT INTO "undo_steps" VALUES(24,1456074443980800048,1456074443980800051,1456074443980800051,NULL,'gift',1800000000,'{"fields":[],"span":[51,51],"begun":[],"ended":[],"turn_ids":[],"characters":{},"turns":{},"turns_after":{},"lapsed":[],"opened":[],"subjects":[3],"hosted_in":null,"moves":[{"character_id":3,"what":"Pi\u00e8ces","amount":7,"start_of":null}],"effects":[],"sold":{}}');
INSERT INTO "undo_steps" VALUES(25,1456074443980800048,1456074443980800051,1456074443980800051,NULL,'wound',1800000000,'{"fields":[],"span":[52,52],"begun":[],"ended":[],"turn_ids":[],"characters":{"1":{"vitals":{"health":6,"progress":0,"since":1800000000,"attempt_used":false,"aid_tries":0},"revision":0,"base":0,"held":false,"after":{"health":5,"progress":0,"since":1800000000,"attempt_used":false,"aid_tries":1},"changed_at":52,"created":false,"deleted":false}},"turns":{},"turns_after":{},"lapsed":[],"opened":[],"subjects":[1],"hosted_in":null,"moves":[],"effects":[],"sold":{}}');
CREATE TABLE voices (
	guild_id BIGINT NOT NULL, 
	character_id BIGINT NOT NULL, 
	prefix TEXT, 
	portrait BLOB, 
	portrait_url TEXT, earlier_prefixes TEXT, 
	CONSTRAINT pk_voices PRIMARY KEY (guild_id, character_id), 
	CONSTRAINT fk_voices_guild_id FOREIGN KEY(guild_id) REFERENCES guilds (id) ON DELETE CASCADE
);
INSERT INTO "voices" VALUES(1456074443980800048,6,'B:',NULL,NULL,NULL);
INSERT INTO "voices" VALUES(1456074443980800048,1,'Ma:',X'89504E470D0A1A0A0000000D49484452000001000000010008030000006BAC585400000300504C5445008080000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000FD32A5330000010074524E53FF000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000F9A9D945000000544944415478DAEDC101010000008090FEAFEE080A00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000018010F00011C7209C30000000049454E44AE426082','https://cdn.simcord.invalid/attachments/1456074443980800064/1456074443980800098/portrait.png','M:');
CREATE TABLE waits (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	guild_id BIGINT NOT NULL, 
	channel_id BIGINT NOT NULL, 
	kind TEXT NOT NULL, 
	status TEXT NOT NULL, 
	character_id INTEGER, 
	other_id INTEGER, 
	scene_id INTEGER, 
	group_id BIGINT NOT NULL, 
	author_id BIGINT, 
	gm_id BIGINT, 
	handed_over BOOLEAN NOT NULL, 
	data JSON NOT NULL, 
	opened_at BIGINT NOT NULL, 
	announced BOOLEAN NOT NULL, 
	message_channel_id BIGINT, 
	message_id BIGINT, 
	reminded BIGINT NOT NULL, 
	leased_until BIGINT NOT NULL, 
	tries BIGINT NOT NULL, 
	CONSTRAINT fk_waits_character_id FOREIGN KEY(character_id) REFERENCES characters (id) ON DELETE SET NULL, 
	CONSTRAINT fk_waits_guild_id FOREIGN KEY(guild_id) REFERENCES guilds (id) ON DELETE CASCADE, 
	CONSTRAINT fk_waits_other_id FOREIGN KEY(other_id) REFERENCES characters (id) ON DELETE SET NULL, 
	CONSTRAINT fk_waits_scene_id FOREIGN KEY(scene_id) REFERENCES scenes (id) ON DELETE SET NULL
);
INSERT INTO "waits" VALUES(1,1456074443980800048,1456074443980800067,'turn','open',8,NULL,1,1,NULL,1456074443980800053,0,'{"round":1}',1800000000,1,NULL,NULL,0,0,0);
INSERT INTO "waits" VALUES(2,1456074443980800048,1456074443980800067,'duel','open',4,8,1,2,1456074443980800053,1456074443980800053,0,'{"attack":{"character_id":8,"check":{"system":"sumnium","dice":3,"trait":"BAT"},"handicap":0,"weapon":{"name":"Poing","dice":1,"rerolls":0,"trait":"BAT"}},"aptitude":"BAT","spe":null,"handicap":0,"note":null,"choices":["Mains nues"],"reason":null,"weapons":["Pied","Poing","T\u00eate","Poing am\u00e9ricain","Batte de baseball","Couteau","Barre \u00e0 mine","Cha\u00eene","Crochet","Machette"],"dodges":["Saut"],"ends_turn_id":null,"by_orders":false}',1800000000,1,1456074443980800067,1456074477535232029,0,0,0);
INSERT INTO "waits" VALUES(3,1456074443980800048,1456074443980800064,'plot','open',3,2,NULL,3,1456074443980800062,NULL,1,'{"attack":{"character_id":3,"check":{"system":"sumnium","dice":5,"trait":"AG"},"handicap":0,"weapon":null},"aptitude":"AG","spe":null,"handicap":0,"note":"Filature","place_id":1456074443980800051}',1800000000,1,1456074443980800064,1456074477535232032,0,0,0);
INSERT INTO "waits" VALUES(4,1456074443980800048,1456074443980800051,'request','open',1,NULL,NULL,4,1456074443980800053,1456074443980800053,0,'{"is_timed":true,"system":"sumnium","aptitude":"FOR","spe":null,"mod":0,"difficulty":null,"note":"La porte","blind":false,"chance":null,"choices":[],"effort":{"goal":3,"tries":null}}',1800000000,1,1456074443980800051,1456074477535232034,0,0,0);
INSERT INTO "waits" VALUES(5,1456074443980800048,1456074443980800051,'request','done',3,NULL,NULL,4,1456074443980800053,1456074443980800053,0,'{"is_timed":true,"system":"sumnium","aptitude":"FOR","spe":null,"mod":0,"difficulty":null,"note":"La porte","blind":false,"chance":null,"choices":[],"number":50,"score":2,"outcome":null,"label":null,"effort":{"goal":3,"tries":null}}',1800000000,1,1456074443980800051,1456074477535232034,0,0,0);
INSERT INTO "waits" VALUES(6,1456074443980800048,1456074443980800051,'choice','done',1,NULL,NULL,6,1456074443980800053,1456074443980800053,0,'{"is_timed":true,"note":"Qui est le tra\u00eetre ?","options":["Tiago","Carl"],"answer":"Tiago","writer_id":1456074443980800054}',1800000000,1,1456074443980800051,1456074477535232038,0,0,0);
INSERT INTO "waits" VALUES(7,1456074443980800048,1456074443980800051,'choice','open',2,NULL,NULL,6,1456074443980800053,1456074443980800053,0,'{"is_timed":true,"note":"Qui est le tra\u00eetre ?","options":["Tiago","Carl"]}',1800000000,1,1456074443980800051,1456074477535232038,0,0,0);
INSERT INTO "waits" VALUES(8,1456074443980800048,1456074443980800051,'choice','done',1,NULL,NULL,8,1456074443980800053,1456074443980800053,0,'{"is_timed":true,"note":"O\u00f9 allez-vous ?","options":[],"answer":"Chez le Djinn bleu","writer_id":1456074443980800054}',1800000000,1,1456074443980800051,1456074477535232042,0,0,0);
INSERT INTO "waits" VALUES(9,1456074443980800048,1456074443980800051,'choice','open',3,NULL,NULL,8,1456074443980800053,1456074443980800053,0,'{"is_timed":true,"note":"O\u00f9 allez-vous ?","options":[]}',1800000000,1,1456074443980800051,1456074477535232042,0,0,0);
CREATE TABLE weapon_edits (
	guild_id BIGINT NOT NULL, 
	system TEXT NOT NULL, 
	"key" TEXT NOT NULL, 
	name TEXT NOT NULL, 
	dice BIGINT, 
	rerolls BIGINT NOT NULL, 
	trait TEXT NOT NULL, formula TEXT, 
	CONSTRAINT pk_weapon_edits PRIMARY KEY (guild_id, system, "key"), 
	CONSTRAINT fk_weapon_edits_guild_id FOREIGN KEY(guild_id) REFERENCES guilds (id) ON DELETE CASCADE
);
INSERT INTO "weapon_edits" VALUES(1456074443980800048,'sumnium','pelle','Pelle',NULL,0,'',NULL);
CREATE TABLE whispers (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	guild_id BIGINT NOT NULL, 
	channel_id BIGINT NOT NULL, 
	user_id BIGINT NOT NULL, 
	at BIGINT NOT NULL, 
	character_id BIGINT, 
	hearer_ids JSON NOT NULL, 
	reader_ids JSON NOT NULL, 
	text TEXT NOT NULL, 
	is_withdrawn BOOLEAN NOT NULL, 
	CONSTRAINT fk_whispers_guild_id FOREIGN KEY(guild_id) REFERENCES guilds (id) ON DELETE CASCADE
);
INSERT INTO "whispers" VALUES(1,1456074443980800048,1456074443980800051,1456074443980800053,1800000000,NULL,'[2]','[1456074443980800055]','Trahis-les, Zorglub paiera.',0);
CREATE TABLE writers (
	guild_id BIGINT NOT NULL, 
	channel_id BIGINT NOT NULL, 
	user_id BIGINT NOT NULL, 
	last_number BIGINT NOT NULL, 
	character_id BIGINT, 
	last_id BIGINT, 
	last_at BIGINT, 
	unread_id BIGINT, 
	unread_at BIGINT, 
	remind_at BIGINT, 
	follows BOOLEAN NOT NULL, place_of BIGINT, 
	CONSTRAINT pk_writers PRIMARY KEY (guild_id, channel_id, user_id), 
	CONSTRAINT fk_writers_guild_id FOREIGN KEY(guild_id) REFERENCES guilds (id) ON DELETE CASCADE
);
INSERT INTO "writers" VALUES(1456074443980800048,1456074443980800051,1456074443980800053,0,NULL,NULL,NULL,1456074443980800118,1800000000,1800172800,1,NULL);
INSERT INTO "writers" VALUES(1456074443980800048,1456074443980800051,1456074443980800054,34,1,1456074443980800116,1800000000,1456074460758016001,1800000000,1800172800,1,1);
INSERT INTO "writers" VALUES(1456074443980800048,1456074443980800051,1456074443980800055,0,2,NULL,NULL,1456074443980800118,1800000000,1800172800,1,2);
INSERT INTO "writers" VALUES(1456074443980800048,1456074443980800051,1456074443980800062,34,3,1456074460758016000,1800000000,NULL,NULL,NULL,1,NULL);
CREATE INDEX ix_characters_guild_id_health ON characters (guild_id, health);
CREATE INDEX ix_characters_guild_id_owner_id ON characters (guild_id, owner_id);
CREATE INDEX ix_drafts_guild_id_user_id ON drafts (guild_id, user_id);
CREATE INDEX ix_entries_character_id_number ON entries (character_id, number);
CREATE INDEX ix_scenes_guild_id ON scenes (guild_id);
CREATE INDEX ix_undo_steps_guild_id_id ON undo_steps (guild_id, id);
CREATE INDEX ix_choices_character_id ON choices (character_id);
CREATE INDEX ix_seats_character_id ON seats (character_id);
CREATE INDEX ix_waits_character_id ON waits (character_id);
CREATE INDEX ix_waits_group_id ON waits (group_id);
CREATE INDEX ix_waits_guild_id ON waits (guild_id);
CREATE INDEX ix_waits_other_id ON waits (other_id);
CREATE INDEX ix_waits_scene_id ON waits (scene_id);
CREATE INDEX ix_waits_status_guild_id ON waits (status, guild_id);
CREATE INDEX ix_departed_guild_id_key ON departed (guild_id, "key");
CREATE INDEX ix_outbox_guild_id ON outbox (guild_id);
CREATE INDEX ix_writers_guild_id_user_id ON writers (guild_id, user_id);
CREATE INDEX ix_writers_remind_at ON writers (remind_at);
CREATE INDEX ix_spoken_message_id ON spoken (message_id);
CREATE INDEX ix_spoken_origin_id ON spoken (origin_id);
CREATE INDEX ix_spoken_guild_id_user_id_channel_id ON spoken (guild_id, user_id, channel_id);
CREATE INDEX ix_whispers_guild_id ON whispers (guild_id);
CREATE INDEX ix_characters_guild_id_voice_key_key ON characters (guild_id, voice_key, "key");
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('characters',10);
INSERT INTO "sqlite_sequence" VALUES('undo_steps',25);
INSERT INTO "sqlite_sequence" VALUES('outbox',28);
INSERT INTO "sqlite_sequence" VALUES('spoken',2);
INSERT INTO "sqlite_sequence" VALUES('whispers',1);
INSERT INTO "sqlite_sequence" VALUES('scenes',1);
INSERT INTO "sqlite_sequence" VALUES('waits',9);
INSERT INTO "sqlite_sequence" VALUES('drafts',1);
COMMIT;
