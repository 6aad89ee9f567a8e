-- A populated database of schema 0005; 0005.json is its exported log. Never edit either.
BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0005');
CREATE TABLE auto_voices (
	guild_id BIGINT NOT NULL, 
	user_id BIGINT NOT NULL, 
	channel_id BIGINT NOT NULL, 
	character_id BIGINT NOT NULL, 
	CONSTRAINT pk_auto_voices PRIMARY KEY (guild_id, user_id, channel_id), 
	CONSTRAINT fk_auto_voices_guild_id FOREIGN KEY(guild_id) REFERENCES guilds (id) ON DELETE CASCADE
);
INSERT INTO "auto_voices" VALUES(1152921504606846976,2305843009213693953,1152921504606846978,1);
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
	weapon TEXT, no_attempt_until BIGINT, extra_of BIGINT, host_id BIGINT, notes JSON, holdings JSON, earned JSON, 
	CONSTRAINT fk_characters_guild_id FOREIGN KEY(guild_id) REFERENCES guilds (id) ON DELETE CASCADE, 
	CONSTRAINT uq_characters_guild_id_key UNIQUE (guild_id, "key")
);
INSERT INTO "characters" VALUES(1,1152921504606846976,2305843009213693953,'Maëlle','maelle',NULL,'{"format":1,"system":"sumnium","name":"Ma\u00eblle","age":"41 ans","concept":"Vigie, calme et curieuse","traits":{"AG":5,"CONN":3,"END":4,"FOR":3,"PER":4,"IMP":3,"SAFA":4,"BAT":4,"CONT":2,"VIS":3},"specialities":[{"name":"Saut","trait":"AG","level":3},{"name":"Mains nues","trait":"BAT","level":1},{"name":"Premiers secours","trait":"SAFA","level":1},{"name":"Intimidation","trait":"IMP","level":1}],"assets":[{"name":"Carri\u00e8re","cost":3,"detail":"(Marine) - SAFA Voiles, CONN Mar\u00e9es"},{"name":"R\u00e9putation","cost":2}],"health":null}',1,6,0,1800000000,0,0,0,0,0,0,NULL,NULL,NULL,NULL,NULL,NULL,'{"counters":{"Mana":4,"xp":25,"Pi\u00e8ces":5,"Gilet":1},"effects":[{"number":36,"name":"Fatigu\u00e9","dice":-1,"on":["AG","END","initiative"],"author_id":2305843009213693952,"until":1800345600}]}','{"specialities":15}');
INSERT INTO "characters" VALUES(2,1152921504606846976,2305843009213693954,'Tiago','tiago',NULL,'{"format":1,"system":"sumnium","name":"Tiago","age":"41 ans","concept":"Vigie, calme et curieuse","traits":{"AG":5,"CONN":3,"END":4,"FOR":3,"PER":4,"IMP":3,"SAFA":4,"BAT":4,"CONT":2,"VIS":3},"specialities":[{"name":"Saut","trait":"AG","level":2},{"name":"Mains nues","trait":"BAT","level":1},{"name":"Premiers secours","trait":"SAFA","level":1},{"name":"Intimidation","trait":"IMP","level":1}],"assets":[{"name":"Carri\u00e8re","cost":3,"detail":"(Marine) - SAFA Voiles, CONN Mar\u00e9es"},{"name":"R\u00e9putation","cost":2}],"health":null}',1,5,0,1800172800,0,0,0,0,33,0,NULL,NULL,NULL,NULL,NULL,NULL,'{"counters":{"Mana":4,"xp":40,"Pi\u00e8ces":14}}',NULL);
INSERT INTO "characters" VALUES(3,1152921504606846976,2305843009213693955,'Ysolde','ysolde',NULL,'{"format":1,"system":"sumnium","name":"Ysolde","age":"41 ans","concept":"Vigie, calme et curieuse","traits":{"AG":5,"CONN":3,"END":4,"FOR":3,"PER":4,"IMP":3,"SAFA":4,"BAT":4,"CONT":2,"VIS":3},"specialities":[{"name":"Saut","trait":"AG","level":2},{"name":"Mains nues","trait":"BAT","level":1},{"name":"Premiers secours","trait":"SAFA","level":1},{"name":"Intimidation","trait":"IMP","level":1}],"assets":[{"name":"Carri\u00e8re","cost":3,"detail":"(Marine) - SAFA Voiles, CONN Mar\u00e9es"},{"name":"R\u00e9putation","cost":2}],"health":null}',1,6,0,1800000000,0,0,1800172800,1,0,0,NULL,NULL,NULL,NULL,NULL,NULL,'{"counters":{"Pi\u00e8ces":30,"Mana":4}}',NULL);
INSERT INTO "characters" VALUES(4,1152921504606846976,NULL,'Garde 1','garde1','Garde','{"format":1,"system":"sumnium","name":"Garde 1","traits":{"AG":0,"CONN":3,"END":3,"FOR":3,"PER":3,"IMP":0,"SAFA":3,"BAT":3,"CONT":3,"VIS":3},"specialities":[],"assets":[],"health":null}',1,0,0,1800172800,0,1,0,0,44,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "characters" VALUES(5,1152921504606846976,2305843009213693954,'Garde 2','garde2',NULL,'{"format":1,"system":"sumnium","name":"Garde 2","traits":{"AG":0,"CONN":3,"END":3,"FOR":3,"PER":3,"IMP":0,"SAFA":3,"BAT":3,"CONT":3,"VIS":3},"specialities":[],"assets":[],"health":null}',1,6,0,1800000000,0,0,0,0,0,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
CREATE TABLE choices (
	guild_id BIGINT NOT NULL, 
	user_id BIGINT NOT NULL, 
	channel_id BIGINT NOT NULL, 
	character_id INTEGER NOT NULL, 
	CONSTRAINT pk_choices PRIMARY KEY (guild_id, user_id, channel_id), 
	CONSTRAINT fk_choices_character_id FOREIGN KEY(character_id) REFERENCES characters (id) ON DELETE CASCADE, 
	CONSTRAINT fk_choices_guild_id FOREIGN KEY(guild_id) REFERENCES guilds (id) ON DELETE CASCADE
);
INSERT INTO "choices" VALUES(1152921504606846976,2305843009213693953,1152921504606846978,1);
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
INSERT INTO "departed" VALUES(6,1152921504606846976,NULL,'garde3',1800000000,'{"identity":{"owner_id":null,"group_name":"Garde","sheet":{"format":1,"system":"sumnium","name":"Garde 3","traits":{"AG":0,"CONN":3,"END":3,"FOR":3,"PER":3,"IMP":0,"SAFA":3,"BAT":3,"CONT":3,"VIS":3},"specialities":[],"assets":[],"health":null},"approved":true,"auto_defence":false,"defence_spe":null,"weapon":null,"earned":null},"vitals":{"health":6,"progress":0,"since":1800000000,"attempt_used":false,"aid_tries":0},"revision":0,"clock_base":0,"awaited_in":[],"other_in":[],"holdings":{}}');
CREATE TABLE drafts (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	guild_id BIGINT NOT NULL, 
	user_id BIGINT NOT NULL, 
	kind TEXT NOT NULL, 
	at BIGINT NOT NULL, 
	data JSON NOT NULL, 
	CONSTRAINT fk_drafts_guild_id FOREIGN KEY(guild_id) REFERENCES guilds (id) ON DELETE CASCADE
);
INSERT INTO "drafts" VALUES(1,1152921504606846976,2305843009213693954,'guide',1800000000,'{"sheet":{"format":1,"system":"sumnium","name":"","traits":{"AG":3,"CONN":3,"END":3,"FOR":3,"PER":3,"IMP":3,"SAFA":3,"BAT":3,"CONT":3,"VIS":3},"specialities":[],"assets":[],"health":null},"page":"traits","trait":"AG","speciality":null}');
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
	detail JSON NOT NULL, drawn TEXT, 
	CONSTRAINT pk_entries PRIMARY KEY (guild_id, number), 
	CONSTRAINT fk_entries_guild_id FOREIGN KEY(guild_id) REFERENCES guilds (id) ON DELETE CASCADE
);
INSERT INTO "entries" VALUES(1152921504606846976,1,1800000000,'created','public',2305843009213693953,1152921504606846977,NULL,1,'Maëlle',2305843009213693953,0,NULL,NULL,NULL,NULL,NULL,'{}',NULL);
INSERT INTO "entries" VALUES(1152921504606846976,2,1800000000,'created','public',2305843009213693954,1152921504606846977,NULL,2,'Tiago',2305843009213693954,0,NULL,NULL,NULL,NULL,NULL,'{}',NULL);
INSERT INTO "entries" VALUES(1152921504606846976,3,1800000000,'created','public',2305843009213693955,1152921504606846978,NULL,3,'Ysolde',2305843009213693955,0,NULL,NULL,NULL,NULL,NULL,'{}',NULL);
INSERT INTO "entries" VALUES(1152921504606846976,4,1800000000,'test','public',2305843009213693953,1152921504606846978,4611686018427387904,1,'Maëlle',2305843009213693953,0,'[4,4,1,3,5]',3,NULL,NULL,NULL,'{"check":{"system":"sumnium","dice":5,"trait":"AG"}}','[4*] [4*] [1] [3] [5*]');
INSERT INTO "entries" VALUES(1152921504606846976,5,1800000000,'test','secret',2305843009213693954,1152921504606846977,NULL,2,'Tiago',2305843009213693954,0,'[4,4,3,4]',3,NULL,NULL,'chut','{"check":{"system":"sumnium","dice":4,"trait":"PER"}}','[4*] [4*] [3] [4*]');
INSERT INTO "entries" VALUES(1152921504606846976,6,1800000000,'announced','public',2305843009213693955,1152921504606846978,NULL,3,'Ysolde',2305843009213693955,0,NULL,NULL,2,NULL,NULL,'{"check":{"system":"sumnium","dice":5,"trait":"AG"}}',NULL);
INSERT INTO "entries" VALUES(1152921504606846976,7,1800000000,'rules','public',2305843009213693952,1152921504606846977,NULL,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,'{"system":"sumnium","changes":[["tests.exceptional_margin","1","2"],["health.minimum_wounds","0","1"],["health.initiative_malus","0","1"],["advance.aptitude","","30"],["advance.asset_point","","5"],["counters.Pi\u00e8ces.money","","true"],["counters.Pi\u00e8ces.start","","30"],["counters.Mana.max","","6"],["counters.Mana.start","","4"],["effects.Fatigu\u00e9.dice","","-1"]],"count":50}',NULL);
INSERT INTO "entries" VALUES(1152921504606846976,8,1800000000,'ledger','public',2305843009213693952,1152921504606846977,NULL,1,'Maëlle',2305843009213693953,0,NULL,NULL,NULL,NULL,NULL,'{"what":"Pi\u00e8ces","amount":30,"balance":30,"why":"start"}',NULL);
INSERT INTO "entries" VALUES(1152921504606846976,9,1800000000,'ledger','public',2305843009213693952,1152921504606846977,NULL,1,'Maëlle',2305843009213693953,0,NULL,NULL,NULL,NULL,NULL,'{"what":"Mana","amount":4,"balance":4,"why":"start"}',NULL);
INSERT INTO "entries" VALUES(1152921504606846976,10,1800000000,'ledger','public',2305843009213693952,1152921504606846977,NULL,2,'Tiago',2305843009213693954,0,NULL,NULL,NULL,NULL,NULL,'{"what":"Pi\u00e8ces","amount":30,"balance":30,"why":"start"}',NULL);
INSERT INTO "entries" VALUES(1152921504606846976,11,1800000000,'ledger','public',2305843009213693952,1152921504606846977,NULL,2,'Tiago',2305843009213693954,0,NULL,NULL,NULL,NULL,NULL,'{"what":"Mana","amount":4,"balance":4,"why":"start"}',NULL);
INSERT INTO "entries" VALUES(1152921504606846976,12,1800000000,'ledger','public',2305843009213693952,1152921504606846977,NULL,3,'Ysolde',2305843009213693955,0,NULL,NULL,NULL,NULL,NULL,'{"what":"Pi\u00e8ces","amount":30,"balance":30,"why":"start"}',NULL);
INSERT INTO "entries" VALUES(1152921504606846976,13,1800000000,'ledger','public',2305843009213693952,1152921504606846977,NULL,3,'Ysolde',2305843009213693955,0,NULL,NULL,NULL,NULL,NULL,'{"what":"Mana","amount":4,"balance":4,"why":"start"}',NULL);
INSERT INTO "entries" VALUES(1152921504606846976,14,1800000000,'setup','public',2305843009213693952,1152921504606846977,NULL,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,'{"settings":["clock"]}',NULL);
INSERT INTO "entries" VALUES(1152921504606846976,15,1800000000,'weapon_set','public',2305843009213693952,1152921504606846977,NULL,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,'{"weapon":"Arc","pool":"2D 0R VIS"}',NULL);
INSERT INTO "entries" VALUES(1152921504606846976,16,1800000000,'created','hidden',2305843009213693952,1152921504606846977,NULL,4,'Garde 1',NULL,1,NULL,NULL,NULL,NULL,NULL,'{}',NULL);
INSERT INTO "entries" VALUES(1152921504606846976,17,1800000000,'created','hidden',2305843009213693952,1152921504606846977,NULL,5,'Garde 2',NULL,1,NULL,NULL,NULL,NULL,NULL,'{}',NULL);
INSERT INTO "entries" VALUES(1152921504606846976,18,1800000000,'created','hidden',2305843009213693952,1152921504606846977,NULL,6,'Garde 3',NULL,1,NULL,NULL,NULL,NULL,NULL,'{}',NULL);
INSERT INTO "entries" VALUES(1152921504606846976,19,1800000000,'deleted','hidden',2305843009213693952,1152921504606846977,NULL,6,'Garde 3',NULL,1,NULL,NULL,NULL,NULL,NULL,'{}',NULL);
INSERT INTO "entries" VALUES(1152921504606846976,20,1800000000,'ledger','public',2305843009213693952,1152921504606846977,NULL,1,'Maëlle',2305843009213693953,0,NULL,NULL,NULL,NULL,'La tour','{"what":"xp","amount":40,"balance":40,"why":"grant"}',NULL);
INSERT INTO "entries" VALUES(1152921504606846976,21,1800000000,'ledger','public',2305843009213693952,1152921504606846977,NULL,2,'Tiago',2305843009213693954,0,NULL,NULL,NULL,NULL,'La tour','{"what":"xp","amount":40,"balance":40,"why":"grant"}',NULL);
INSERT INTO "entries" VALUES(1152921504606846976,22,1800000000,'ledger','public',2305843009213693953,1152921504606846977,NULL,1,'Maëlle',2305843009213693953,0,NULL,NULL,NULL,NULL,'Saut (AG)','{"what":"xp","amount":-15,"balance":25,"why":"advance"}',NULL);
INSERT INTO "entries" VALUES(1152921504606846976,23,1800000000,'advance','public',2305843009213693953,1152921504606846977,NULL,1,'Maëlle',2305843009213693953,0,NULL,NULL,NULL,NULL,NULL,'{"changes":[["Saut (AG)","2","3"]]}',NULL);
INSERT INTO "entries" VALUES(1152921504606846976,24,1800000000,'ledger','public',2305843009213693953,1152921504606846977,NULL,1,'Maëlle',2305843009213693953,0,NULL,NULL,NULL,NULL,'Gilet','{"what":"Pi\u00e8ces","amount":-25,"balance":5,"why":"buy"}',NULL);
INSERT INTO "entries" VALUES(1152921504606846976,25,1800000000,'ledger','public',2305843009213693953,1152921504606846977,NULL,1,'Maëlle',2305843009213693953,0,NULL,NULL,NULL,NULL,NULL,'{"what":"Gilet","amount":1,"balance":1,"why":"buy"}',NULL);
INSERT INTO "entries" VALUES(1152921504606846976,26,1800000000,'ledger','public',2305843009213693954,1152921504606846977,NULL,2,'Tiago',2305843009213693954,0,NULL,NULL,NULL,NULL,'Potion','{"what":"Pi\u00e8ces","amount":-20,"balance":10,"why":"buy"}',NULL);
INSERT INTO "entries" VALUES(1152921504606846976,27,1800000000,'ledger','public',2305843009213693954,1152921504606846977,NULL,2,'Tiago',2305843009213693954,0,NULL,NULL,NULL,NULL,NULL,'{"what":"Potion","amount":2,"balance":2,"why":"buy"}',NULL);
INSERT INTO "entries" VALUES(1152921504606846976,28,1800000000,'ledger','public',2305843009213693954,1152921504606846977,NULL,2,'Tiago',2305843009213693954,0,NULL,NULL,NULL,NULL,NULL,'{"what":"Potion","amount":-1,"balance":1,"why":"sell"}',NULL);
INSERT INTO "entries" VALUES(1152921504606846976,29,1800000000,'ledger','public',2305843009213693954,1152921504606846977,NULL,2,'Tiago',2305843009213693954,0,NULL,NULL,NULL,NULL,'Potion','{"what":"Pi\u00e8ces","amount":4,"balance":14,"why":"sell"}',NULL);
INSERT INTO "entries" VALUES(1152921504606846976,30,1800000000,'wound','public',2305843009213693952,1152921504606846977,NULL,2,'Tiago',2305843009213693954,0,NULL,NULL,NULL,NULL,NULL,'{"amount":4,"before":6,"after":2}',NULL);
INSERT INTO "entries" VALUES(1152921504606846976,31,1800000000,'used','public',2305843009213693954,1152921504606846977,NULL,2,'Tiago',2305843009213693954,0,NULL,NULL,NULL,NULL,NULL,'{"what":"Potion"}',NULL);
INSERT INTO "entries" VALUES(1152921504606846976,32,1800000000,'ledger','public',2305843009213693954,1152921504606846977,NULL,2,'Tiago',2305843009213693954,0,NULL,NULL,NULL,NULL,'Potion','{"what":"Potion","amount":-1,"balance":0,"why":"use"}',NULL);
INSERT INTO "entries" VALUES(1152921504606846976,33,1800000000,'healing','public',2305843009213693954,1152921504606846977,NULL,2,'Tiago',2305843009213693954,0,NULL,NULL,NULL,NULL,NULL,'{"amount":2,"before":2,"after":4}',NULL);
INSERT INTO "entries" VALUES(1152921504606846976,34,1800000000,'time','public',2305843009213693952,1152921504606846977,NULL,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,'{"days":2}',NULL);
INSERT INTO "entries" VALUES(1152921504606846976,35,1800000000,'recovery','public',NULL,1152921504606846977,NULL,2,'Tiago',2305843009213693954,0,NULL,NULL,NULL,NULL,NULL,'{"before":4,"after":5}',NULL);
INSERT INTO "entries" VALUES(1152921504606846976,36,1800000000,'effect','public',2305843009213693952,1152921504606846977,NULL,1,'Maëlle',2305843009213693953,0,NULL,NULL,NULL,NULL,NULL,'{"name":"Fatigu\u00e9","system":"sumnium","dice":-1,"rerolls":0,"handicap":0,"on":["AG","END","initiative"],"lasts":"2 days"}',NULL);
INSERT INTO "entries" VALUES(1152921504606846976,37,1800000000,'rules','public',2305843009213693952,1152921504606846977,NULL,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,'{"system":"sumnium","changes":[["items.Potion.price","10","12"]],"count":1}',NULL);
INSERT INTO "entries" VALUES(1152921504606846976,38,1800000000,'initiative','public',2305843009213693952,1152921504606846977,NULL,1,'Maëlle',2305843009213693953,0,'[4,4,4,4,4,4,4]',7,NULL,NULL,NULL,'{"check":{"system":"sumnium","dice":7,"trait":"AG+IMP","modifiers":[{"name":"Fatigu\u00e9","source":"effect","dice":-1,"rerolls":0,"handicap":0}]}}','[4*] [4*] [4*] [4*] [4*] [4*] [4*]');
INSERT INTO "entries" VALUES(1152921504606846976,39,1800000000,'initiative','public',2305843009213693952,1152921504606846977,NULL,2,'Tiago',2305843009213693954,0,'[1,1,1,1,1,1,1,1]',0,NULL,NULL,NULL,'{"check":{"system":"sumnium","dice":8,"trait":"AG+IMP"}}','[1] [1] [1] [1] [1] [1] [1] [1]');
INSERT INTO "entries" VALUES(1152921504606846976,40,1800000000,'initiative','public',2305843009213693952,1152921504606846977,NULL,4,'Garde 1',NULL,1,'[]',0,NULL,NULL,NULL,'{"check":{"system":"sumnium","dice":0,"trait":"AG+IMP"}}',NULL);
INSERT INTO "entries" VALUES(1152921504606846976,41,1800000000,'initiative','public',2305843009213693952,1152921504606846977,NULL,5,'Garde 2',NULL,1,'[]',0,NULL,NULL,NULL,'{"check":{"system":"sumnium","dice":0,"trait":"AG+IMP"}}',NULL);
INSERT INTO "entries" VALUES(1152921504606846976,42,1800000000,'orders','hidden',2305843009213693952,1152921504606846977,NULL,4,'Garde 1',NULL,1,NULL,NULL,NULL,NULL,NULL,'{}',NULL);
INSERT INTO "entries" VALUES(1152921504606846976,43,1800000000,'orders','hidden',2305843009213693952,1152921504606846977,NULL,5,'Garde 2',NULL,1,NULL,NULL,NULL,NULL,NULL,'{}',NULL);
INSERT INTO "entries" VALUES(1152921504606846976,44,1800000000,'wound','public',2305843009213693952,1152921504606846977,NULL,4,'Garde 1',NULL,1,NULL,NULL,NULL,NULL,NULL,'{"amount":6,"before":6,"after":0}',NULL);
INSERT INTO "entries" VALUES(1152921504606846976,45,1800000000,'turn','public',2305843009213693953,1152921504606846977,NULL,1,'Maëlle',2305843009213693953,0,NULL,NULL,NULL,NULL,NULL,'{"round":1}',NULL);
INSERT INTO "entries" VALUES(1152921504606846976,46,1800000000,'transferred','public',2305843009213693952,1152921504606846977,NULL,5,'Garde 2',2305843009213693954,0,NULL,NULL,NULL,NULL,NULL,'{}',NULL);
INSERT INTO "entries" VALUES(1152921504606846976,47,1800000000,'scene_end','public',2305843009213693952,1152921504606846977,NULL,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,'{"reason":"ended"}',NULL);
INSERT INTO "entries" VALUES(1152921504606846976,48,1800000000,'initiative','public',2305843009213693952,1152921504606846979,NULL,3,'Ysolde',2305843009213693955,0,'[3,5,2,5,2,3,2,1]',2,NULL,NULL,NULL,'{"check":{"system":"sumnium","dice":8,"trait":"AG+IMP"}}','[3] [5*] [2] [5*] [2] [3] [2] [1]');
CREATE TABLE erasures (
	guild_id BIGINT NOT NULL, 
	user_id BIGINT NOT NULL, 
	data JSON NOT NULL, 
	CONSTRAINT pk_erasures PRIMARY KEY (guild_id, user_id), 
	CONSTRAINT fk_erasures_guild_id FOREIGN KEY(guild_id) REFERENCES guilds (id) ON DELETE CASCADE
);
INSERT INTO "erasures" VALUES(1152921504606846976,2305843009213693961,'{"character_ids":[],"last_step_id":3,"last_number":5}');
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
	left_at BIGINT, first_idle_at BIGINT, player_scenes BOOLEAN DEFAULT 1 NOT NULL, wake_at BIGINT, notes JSON, repost BOOLEAN DEFAULT 1 NOT NULL, totalled BIGINT DEFAULT '0' NOT NULL, 
	CONSTRAINT pk_guilds PRIMARY KEY (id)
);
INSERT INTO "guilds" VALUES(1152921504606846976,NULL,NULL,'fr','story',1800172800,'weapon',48,0,48,2305843009213693952,0,NULL,1800604800,1,1800172800,'{"absences":{"2305843009213693955":{"until":1802592000,"note":"En voyage","number":6}},"rules":{"sumnium":{"number":37,"digest":"cf22268029936bab63f47317"}},"sold":{"sumnium gilet":1}}',1,47);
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
INSERT INTO "outbox" VALUES(1,1152921504606846976,1152921504606846978,'spoken','{"character_id":1,"name":"Ma\u00eblle","portrait_url":null,"user_id":2305843009213693953,"origin_id":4611686018427387904,"parent_id":null,"rights":{"mentions_all":false,"embeds_links":false},"results":[{"roll":{"number":4,"name":"Ma\u00eblle","roll":{"check":{"system":"sumnium","dice":5,"rerolls":0,"bonus":0,"trait":"AG","speciality":null,"level":0,"untrained":false,"mod":0,"granted":0,"modifiers":[],"handicap":0,"shortfall":0},"faces":[4,4,1,3,5],"chains":[[4],[4],[1],[3],[5]],"score":3},"difficulty":null,"outcome":null,"note":null,"user_id":2305843009213693953,"by_gm":false,"marks":[[[4,true,""]],[[4,true,""]],[[1,false,""]],[[3,false,""]],[[5,true,""]]],"unprompted":null,"helped":false,"witnessed":null,"paid":[],"backlash":[]},"turn_id":null,"secret":false}],"spoilers":[],"text":"J''avance. [[AG]]","reposts":true}',1800000000,2305843009213693953,4611686018427387904,NULL,1800000060,0);
INSERT INTO "outbox" VALUES(2,1152921504606846976,1152921504606846977,'secret_notice','{"number":5,"user_id":2305843009213693954}',1800000000,2305843009213693954,NULL,NULL,1800000060,0);
INSERT INTO "outbox" VALUES(3,1152921504606846976,1152921504606846978,'wait','{"group_id":1,"channel_id":1152921504606846978}',1800000000,2305843009213693955,NULL,NULL,1800000060,0);
INSERT INTO "outbox" VALUES(4,1152921504606846976,1152921504606846978,'wait','{"group_id":1,"channel_id":1152921504606846978}',1800000000,2305843009213693955,NULL,NULL,1800000060,0);
INSERT INTO "outbox" VALUES(5,1152921504606846976,1152921504606846977,'rules_changed','{"system":"sumnium","changes":[["tests.exceptional_margin","1","2"],["health.minimum_wounds","0","1"],["health.initiative_malus","0","1"],["advance.aptitude","","30"],["advance.asset_point","","5"],["counters.Pi\u00e8ces.money","","true"],["counters.Pi\u00e8ces.start","","30"],["counters.Mana.max","","6"],["counters.Mana.start","","4"],["effects.Fatigu\u00e9.dice","","-1"],["effects.Fatigu\u00e9.on","","[\"AG\", \"END\", \"initiative\"]"],["effects.Fatigu\u00e9.lasts","","\"2 days\""],["effects.Sonn\u00e9.dice","","-2"],["effects.Sonn\u00e9.lasts","","\"1 roll\""],["effects.Alerte.rerolls","","1"],["effects.Alerte.on","","[\"PER\", \"initiative\"]"],["effects.Alerte.lasts","","\"3 rolls\""],["assets.Carri\u00e8re.rerolls","","1"],["assets.Contacts.rerolls","","1"],["assets.Contacts.on","","[\"CONN\"]"],["assets.R\u00e9putation.dice","","1"],["assets.R\u00e9putation.on","","[\"IMP\"]"],["assets.J''aime l''Abysse.rerolls","","1"],["assets.J''aime l''Abysse.on","","[\"PER\", \"CONT\"]"],["assets.Illumination.dice","","2"],["assets.Illumination.on","","[\"CONN\"]"],["assets.Illumination.cost","","{ Mana = 1 }"],["assets.Ma\u00eetrise pouvoir.rerolls","","1"],["assets.R\u00e9sistance Contrecoup.resists","","true"],["assets.Black Friday.discount","","25"],["items.Potion.price","","10"],["items.Potion.sell","","4"],["items.Potion.heals","","2"],["items.Caf\u00e9 serr\u00e9.price","","3"],["items.Caf\u00e9 serr\u00e9.effect","","\"Alerte\""],["items.Gilet.price","","25"],["items.Gilet.sell","","10"],["items.Gilet.stock","","2"],["items.Gilet.armour","","1"],["items.Katana.price","","40"]],"count":50,"misfits":[],"misfit_count":0,"restocked":[]}',1800000000,2305843009213693952,NULL,NULL,1800000060,0);
INSERT INTO "outbox" VALUES(6,1152921504606846976,1152921504606846977,'weapon','{"weapon":{"name":"Arc","dice":2,"rerolls":0,"trait":"VIS"},"removed":false}',1800000000,2305843009213693952,NULL,NULL,1800000060,0);
INSERT INTO "outbox" VALUES(7,1152921504606846976,1152921504606846977,'given','{"what":"xp","amount":40,"receivers":[["Ma\u00eblle",40],["Tiago",40]],"giver":null,"reason":"La tour","is_public":true}',1800000000,2305843009213693952,NULL,NULL,1800000060,0);
INSERT INTO "outbox" VALUES(8,1152921504606846976,1152921504606846977,'advanced','{"name":"Ma\u00eblle","system":"sumnium","what":"Saut (AG)","budget":"specialities","before":2,"after":3,"price":15,"left":25,"is_public":true}',1800000000,2305843009213693953,NULL,NULL,1800000060,0);
INSERT INTO "outbox" VALUES(9,1152921504606846976,1152921504606846977,'damaged','{"amount":4,"change":{"card":{"id":2,"name":"Tiago","owner_id":2305843009213693954,"system":"sumnium","health":2,"max_health":6,"down":false,"host_id":null,"away_until":null,"effects":[]},"before":6},"weapon":null,"roll":null,"ping_id":null,"absorbed":0}',1800000000,2305843009213693952,NULL,NULL,1800000060,0);
INSERT INTO "outbox" VALUES(10,1152921504606846976,1152921504606846977,'used','{"name":"Tiago","what":"Potion","target":null,"system":"sumnium","paid":[],"change":{"card":{"id":2,"name":"Tiago","owner_id":2305843009213693954,"system":"sumnium","health":4,"max_health":6,"down":false,"host_id":null,"away_until":null,"effects":[]},"before":2},"effect":null}',1800000000,2305843009213693954,NULL,NULL,1800000060,0);
INSERT INTO "outbox" VALUES(11,1152921504606846976,1152921504606846977,'time_passed','{"days":2,"recovered":[{"card":{"id":2,"name":"Tiago","owner_id":2305843009213693954,"system":"sumnium","health":5,"max_health":6,"down":false,"host_id":null,"away_until":null,"effects":[]},"before":4}],"held":[],"down":[]}',1800000000,2305843009213693952,NULL,NULL,1800000060,0);
INSERT INTO "outbox" VALUES(12,1152921504606846976,1152921504606846977,'effect_laid','{"names":["Ma\u00eblle"],"system":"sumnium","effect":{"effect":{"number":36,"name":"Fatigu\u00e9","dice":-1,"rerolls":0,"handicap":0,"on":["AG","END","initiative"],"author_id":2305843009213693952,"rolls":null,"rounds":null,"last_round":null,"scene_id":null,"until":1800345600,"awaits_scene":false},"left":{"unit":"day","count":2},"ends_at":null}}',1800000000,2305843009213693952,NULL,NULL,1800000060,0);
INSERT INTO "outbox" VALUES(13,1152921504606846976,1152921504606846977,'rules_changed','{"system":"sumnium","changes":[["items.Potion.price","10","12"]],"count":1,"misfits":[],"misfit_count":0,"restocked":[]}',1800000000,2305843009213693952,NULL,NULL,1800000060,0);
INSERT INTO "outbox" VALUES(14,1152921504606846976,1152921504606846977,'scene','{"scene_id":1,"channel_id":1152921504606846977}',1800000000,2305843009213693952,NULL,NULL,1800000060,0);
INSERT INTO "outbox" VALUES(15,1152921504606846976,1152921504606846977,'entered','{"entrants":[{"card":{"id":1,"name":"Ma\u00eblle","owner_id":2305843009213693953,"system":"sumnium","health":6,"max_health":6,"down":false,"host_id":null,"away_until":null,"effects":[{"name":"Fatigu\u00e9","source":"effect","dice":-1,"rerolls":0,"handicap":0}]},"rank":[7,28],"roll":{"number":38,"name":"Ma\u00eblle","roll":{"check":{"system":"sumnium","dice":7,"rerolls":0,"bonus":0,"trait":"AG+IMP","speciality":null,"level":0,"untrained":false,"mod":0,"granted":0,"modifiers":[{"name":"Fatigu\u00e9","source":"effect","dice":-1,"rerolls":0,"handicap":0}],"handicap":0,"shortfall":0},"faces":[4,4,4,4,4,4,4],"chains":[[4],[4],[4],[4],[4],[4],[4]],"score":7},"difficulty":null,"outcome":null,"note":null,"user_id":2305843009213693952,"by_gm":true,"marks":[[[4,true,""]],[[4,true,""]],[[4,true,""]],[[4,true,""]],[[4,true,""]],[[4,true,""]],[[4,true,""]]],"unprompted":null,"helped":false,"witnessed":null,"paid":[],"backlash":[]}},{"card":{"id":2,"name":"Tiago","owner_id":2305843009213693954,"system":"sumnium","health":5,"max_health":6,"down":false,"host_id":null,"away_until":null,"effects":[]},"rank":[0,8],"roll":{"number":39,"name":"Tiago","roll":{"check":{"system":"sumnium","dice":8,"rerolls":0,"bonus":0,"trait":"AG+IMP","speciality":null,"level":0,"untrained":false,"mod":0,"granted":0,"modifiers":[],"handicap":0,"shortfall":0},"faces":[1,1,1,1,1,1,1,1],"chains":[[1],[1],[1],[1],[1],[1],[1],[1]],"score":0},"difficulty":null,"outcome":null,"note":null,"user_id":2305843009213693952,"by_gm":true,"marks":[[[1,false,""]],[[1,false,""]],[[1,false,""]],[[1,false,""]],[[1,false,""]],[[1,false,""]],[[1,false,""]],[[1,false,""]]],"unprompted":null,"helped":false,"witnessed":null,"paid":[],"backlash":[]}}],"late":false}',1800000000,2305843009213693952,NULL,NULL,1800000060,0);
INSERT INTO "outbox" VALUES(16,1152921504606846976,1152921504606846977,'scene','{"scene_id":1,"channel_id":1152921504606846977}',1800000000,2305843009213693952,NULL,NULL,1800000060,0);
INSERT INTO "outbox" VALUES(17,1152921504606846976,1152921504606846977,'entered','{"entrants":[{"card":{"id":4,"name":"Garde 1","owner_id":null,"system":"sumnium","health":6,"max_health":6,"down":false,"host_id":null,"away_until":null,"effects":[]},"rank":[0,0],"roll":{"number":40,"name":"Garde 1","roll":{"check":{"system":"sumnium","dice":0,"rerolls":0,"bonus":0,"trait":"AG+IMP","speciality":null,"level":0,"untrained":false,"mod":0,"granted":0,"modifiers":[],"handicap":0,"shortfall":0},"faces":[],"chains":[],"score":0},"difficulty":null,"outcome":null,"note":null,"user_id":2305843009213693952,"by_gm":true,"marks":[],"unprompted":null,"helped":false,"witnessed":null,"paid":[],"backlash":[]}},{"card":{"id":5,"name":"Garde 2","owner_id":null,"system":"sumnium","health":6,"max_health":6,"down":false,"host_id":null,"away_until":null,"effects":[]},"rank":[0,0],"roll":{"number":41,"name":"Garde 2","roll":{"check":{"system":"sumnium","dice":0,"rerolls":0,"bonus":0,"trait":"AG+IMP","speciality":null,"level":0,"untrained":false,"mod":0,"granted":0,"modifiers":[],"handicap":0,"shortfall":0},"faces":[],"chains":[],"score":0},"difficulty":null,"outcome":null,"note":null,"user_id":2305843009213693952,"by_gm":true,"marks":[],"unprompted":null,"helped":false,"witnessed":null,"paid":[],"backlash":[]}}],"late":true}',1800000000,2305843009213693952,NULL,NULL,1800000060,0);
INSERT INTO "outbox" VALUES(18,1152921504606846976,1152921504606846977,'scene','{"scene_id":1,"channel_id":1152921504606846977}',1800000000,2305843009213693952,NULL,NULL,1800000060,0);
INSERT INTO "outbox" VALUES(19,1152921504606846976,1152921504606846977,'fell','{"card":{"id":4,"name":"Garde 1","owner_id":null,"system":"sumnium","health":0,"max_health":6,"down":true,"host_id":null,"away_until":null,"effects":[]},"channel_id":1152921504606846977,"gm":{"channel_id":1152921504606846977,"user_id":2305843009213693952,"role_id":null}}',1800000000,2305843009213693952,NULL,NULL,1800000060,0);
INSERT INTO "outbox" VALUES(20,1152921504606846976,1152921504606846977,'damaged','{"amount":6,"change":{"card":{"id":4,"name":"Garde 1","owner_id":null,"system":"sumnium","health":0,"max_health":6,"down":true,"host_id":null,"away_until":null,"effects":[]},"before":6},"weapon":null,"roll":null,"ping_id":null,"absorbed":0}',1800000000,2305843009213693952,NULL,NULL,1800000060,0);
INSERT INTO "outbox" VALUES(21,1152921504606846976,1152921504606846977,'scene','{"scene_id":1,"channel_id":1152921504606846977}',1800000000,2305843009213693953,NULL,NULL,1800000060,0);
INSERT INTO "outbox" VALUES(22,1152921504606846976,1152921504606846977,'wait','{"group_id":4,"channel_id":1152921504606846977}',1800000000,2305843009213693952,NULL,NULL,1800000060,0);
INSERT INTO "outbox" VALUES(23,1152921504606846976,1152921504606846977,'scene','{"scene_id":1,"channel_id":1152921504606846977}',1800000000,2305843009213693952,NULL,NULL,1800000060,0);
INSERT INTO "outbox" VALUES(24,1152921504606846976,1152921504606846977,'transferred','{"card":{"id":5,"name":"Garde 2","owner_id":2305843009213693954,"system":"sumnium","health":6,"max_health":6,"down":false,"host_id":null,"away_until":null,"effects":[]}}',1800000000,2305843009213693952,NULL,NULL,1800000060,0);
INSERT INTO "outbox" VALUES(25,1152921504606846976,1152921504606846977,'scene','{"scene_id":1,"channel_id":1152921504606846977}',1800000000,2305843009213693952,NULL,NULL,1800000060,0);
INSERT INTO "outbox" VALUES(26,1152921504606846976,1152921504606846977,'scene_ended','{"channel_id":1152921504606846977,"rounds":1,"tolls":[{"name":"Garde 1","wounds":6,"fell":true}],"was_idle":false}',1800000000,2305843009213693952,NULL,NULL,1800000060,0);
INSERT INTO "outbox" VALUES(27,1152921504606846976,1152921504606846979,'scene','{"scene_id":2,"channel_id":1152921504606846979}',1800000000,2305843009213693952,NULL,NULL,1800000060,0);
INSERT INTO "outbox" VALUES(28,1152921504606846976,1152921504606846979,'entered','{"entrants":[{"card":{"id":3,"name":"Ysolde","owner_id":2305843009213693955,"system":"sumnium","health":6,"max_health":6,"down":false,"host_id":null,"away_until":1802592000,"effects":[]},"rank":[2,23],"roll":{"number":48,"name":"Ysolde","roll":{"check":{"system":"sumnium","dice":8,"rerolls":0,"bonus":0,"trait":"AG+IMP","speciality":null,"level":0,"untrained":false,"mod":0,"granted":0,"modifiers":[],"handicap":0,"shortfall":0},"faces":[3,5,2,5,2,3,2,1],"chains":[[3],[5],[2],[5],[2],[3],[2],[1]],"score":2},"difficulty":null,"outcome":null,"note":null,"user_id":2305843009213693952,"by_gm":true,"marks":[[[3,false,""]],[[5,true,""]],[[2,false,""]],[[5,true,""]],[[2,false,""]],[[3,false,""]],[[2,false,""]],[[1,false,""]]],"unprompted":null,"helped":false,"witnessed":null,"paid":[],"backlash":[]}}],"late":false}',1800000000,2305843009213693952,NULL,NULL,1800000060,0);
CREATE TABLE receipts (
	id BIGINT NOT NULL, 
	at BIGINT NOT NULL, 
	CONSTRAINT pk_receipts PRIMARY KEY (id)
);
INSERT INTO "receipts" VALUES(4611686018427387904,1800000000);
CREATE TABLE rulesets (
	guild_id BIGINT NOT NULL, 
	number BIGINT NOT NULL, 
	system TEXT NOT NULL, 
	data JSON NOT NULL, 
	CONSTRAINT pk_rulesets PRIMARY KEY (guild_id, number), 
	CONSTRAINT fk_rulesets_guild_id FOREIGN KEY(guild_id) REFERENCES guilds (id) ON DELETE CASCADE
);
INSERT INTO "rulesets" VALUES(1152921504606846976,7,'sumnium','{"tests":{"exceptional_margin":2},"advance":{"aptitude":30,"asset_point":5},"health":{"minimum_wounds":1,"initiative_malus":1},"counters":{"Pi\u00e8ces":{"money":true,"start":30},"Mana":{"max":6,"start":4}},"effects":{"Fatigu\u00e9":{"dice":-1,"on":["AG","END","initiative"],"lasts":"2 days"},"Sonn\u00e9":{"dice":-2,"lasts":"1 roll"},"Alerte":{"rerolls":1,"on":["PER","initiative"],"lasts":"3 rolls"}},"assets":{"Carri\u00e8re":{"rerolls":1},"Contacts":{"rerolls":1,"on":["CONN"]},"R\u00e9putation":{"dice":1,"on":["IMP"]},"J''aime l''Abysse":{"rerolls":1,"on":["PER","CONT"]},"Illumination":{"dice":2,"on":["CONN"],"cost":{"Mana":1}},"Ma\u00eetrise pouvoir":{"rerolls":1},"R\u00e9sistance Contrecoup":{"resists":true},"Black Friday":{"discount":25}},"items":{"Potion":{"price":10,"sell":4,"heals":2},"Caf\u00e9 serr\u00e9":{"price":3,"effect":"Alerte"},"Gilet":{"price":25,"sell":10,"stock":2,"armour":1},"Katana":{"price":40,"stock":1,"weapon":"4D 1R BAT"}},"powers":{"Boule de feu":{"aptitude":"CONT","family":"Contr\u00f4le des \u00e9l\u00e9ments","weapon":"3D","cost":{"Mana":2},"backlash":"Fatigu\u00e9"},"Souffle apaisant":{"family":"Soutien","cost":{"Mana":2},"heals":1}}}');
INSERT INTO "rulesets" VALUES(1152921504606846976,37,'sumnium','{"tests":{"exceptional_margin":2},"advance":{"aptitude":30,"asset_point":5},"health":{"minimum_wounds":1,"initiative_malus":1},"counters":{"Pi\u00e8ces":{"money":true,"start":30},"Mana":{"max":6,"start":4}},"effects":{"Fatigu\u00e9":{"dice":-1,"on":["AG","END","initiative"],"lasts":"2 days"},"Sonn\u00e9":{"dice":-2,"lasts":"1 roll"},"Alerte":{"on":["PER","initiative"],"rerolls":1,"lasts":"3 rolls"}},"assets":{"Carri\u00e8re":{"rerolls":1},"Contacts":{"on":["CONN"],"rerolls":1},"R\u00e9putation":{"dice":1,"on":["IMP"]},"J''aime l''Abysse":{"on":["PER","CONT"],"rerolls":1},"Illumination":{"dice":2,"on":["CONN"],"cost":{"Mana":1}},"Ma\u00eetrise pouvoir":{"rerolls":1},"R\u00e9sistance Contrecoup":{"resists":true},"Black Friday":{"discount":25}},"items":{"Potion":{"heals":2,"price":12,"sell":4},"Caf\u00e9 serr\u00e9":{"effect":"Alerte","price":3},"Gilet":{"price":25,"sell":10,"stock":2,"armour":1},"Katana":{"weapon":"4D 1R BAT","price":40,"stock":1}},"powers":{"Boule de feu":{"cost":{"Mana":2},"weapon":"3D","aptitude":"CONT","backlash":"Fatigu\u00e9","family":"Contr\u00f4le des \u00e9l\u00e9ments"},"Souffle apaisant":{"cost":{"Mana":2},"heals":1,"family":"Soutien"}}}');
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
INSERT INTO "scenes" VALUES(1,1152921504606846976,1152921504606846977,NULL,'sumnium',2305843009213693952,'{"fighters":[{"id":1,"rank":[7,28],"player":true,"conscious":true},{"id":2,"rank":[0,8],"player":true,"conscious":true},{"id":4,"rank":[0,0],"player":false,"conscious":false},{"id":5,"rank":[0,0],"player":true,"conscious":true}],"round":1,"step":[2],"acted":[1],"attacked":[]}',NULL,1800000000,'ended',NULL,'{"wounds":{"4":6},"fallen":[4]}');
INSERT INTO "scenes" VALUES(2,1152921504606846976,1152921504606846979,1152921504606846979,'sumnium',2305843009213693952,'{"fighters":[{"id":3,"rank":[2,23],"player":true,"conscious":true}],"round":1,"step":[3],"acted":[],"attacked":[]}',NULL,1800000000,NULL,NULL,NULL);
CREATE TABLE seats (
	scene_id INTEGER NOT NULL, 
	character_id INTEGER NOT NULL, orders JSON, 
	CONSTRAINT pk_seats PRIMARY KEY (scene_id, character_id), 
	CONSTRAINT fk_seats_character_id FOREIGN KEY(character_id) REFERENCES characters (id) ON DELETE CASCADE, 
	CONSTRAINT fk_seats_scene_id FOREIGN KEY(scene_id) REFERENCES scenes (id) ON DELETE CASCADE
);
INSERT INTO "seats" VALUES(2,3,NULL);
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
	name TEXT NOT NULL, 
	CONSTRAINT fk_spoken_guild_id FOREIGN KEY(guild_id) REFERENCES guilds (id) ON DELETE CASCADE
);
INSERT INTO "spoken" VALUES(1152921504606846976,1,1152921504606846978,4611686018427387905,4611686018427387904,2305843009213693953,1,1800000000,77,'Maëlle');
CREATE TABLE starts (
	guild_id BIGINT NOT NULL, 
	user_id BIGINT NOT NULL, 
	"key" TEXT NOT NULL, 
	CONSTRAINT pk_starts PRIMARY KEY (guild_id, user_id, "key"), 
	CONSTRAINT fk_starts_guild_id FOREIGN KEY(guild_id) REFERENCES guilds (id) ON DELETE CASCADE
);
INSERT INTO "starts" VALUES(1152921504606846976,2305843009213693953,'sumnium piece');
INSERT INTO "starts" VALUES(1152921504606846976,2305843009213693953,'sumnium mana');
INSERT INTO "starts" VALUES(1152921504606846976,2305843009213693954,'sumnium piece');
INSERT INTO "starts" VALUES(1152921504606846976,2305843009213693954,'sumnium mana');
INSERT INTO "starts" VALUES(1152921504606846976,2305843009213693955,'sumnium piece');
INSERT INTO "starts" VALUES(1152921504606846976,2305843009213693955,'sumnium mana');
CREATE TABLE stories (
	guild_id BIGINT NOT NULL, 
	channel_id BIGINT NOT NULL, 
	opened_at BIGINT NOT NULL, 
	opener_id BIGINT, 
	title TEXT, 
	is_open BOOLEAN NOT NULL, 
	CONSTRAINT pk_stories PRIMARY KEY (guild_id, channel_id), 
	CONSTRAINT fk_stories_guild_id FOREIGN KEY(guild_id) REFERENCES guilds (id) ON DELETE CASCADE
);
INSERT INTO "stories" VALUES(1152921504606846976,1152921504606846978,1800000000,2305843009213693953,'La tour',1);
CREATE TABLE totals (
	guild_id BIGINT NOT NULL, 
	character_id BIGINT NOT NULL, 
	data JSON NOT NULL, 
	CONSTRAINT pk_totals PRIMARY KEY (guild_id, character_id), 
	CONSTRAINT fk_totals_guild_id FOREIGN KEY(guild_id) REFERENCES guilds (id) ON DELETE CASCADE
);
INSERT INTO "totals" VALUES(1152921504606846976,2,'{"public":{"sumnium":{"rolls":1,"faces":[8,0,0,0,0,0],"score":0,"expected":4.799999999999969,"variance":3.8399999999992644}},"all":{"sumnium":{"rolls":2,"faces":[8,0,1,3,0,0],"score":3,"expected":7.1999999999999496,"variance":5.759999999998857}}}');
INSERT INTO "totals" VALUES(1152921504606846976,0,'{"public":{"sumnium":{"rolls":3,"faces":[9,0,1,9,1,0],"score":10,"expected":11.999999999999943,"variance":9.59999999999866}},"all":{"sumnium":{"rolls":4,"faces":[9,0,2,12,1,0],"score":13,"expected":14.399999999999924,"variance":11.519999999998252}}}');
INSERT INTO "totals" VALUES(1152921504606846976,1,'{"public":{"sumnium":{"rolls":2,"faces":[1,0,1,9,1,0],"score":10,"expected":7.199999999999974,"variance":5.759999999999396}},"all":{"sumnium":{"rolls":2,"faces":[1,0,1,9,1,0],"score":10,"expected":7.199999999999974,"variance":5.759999999999396}}}');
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
INSERT INTO "undo_steps" VALUES(1,1152921504606846976,1152921504606846977,1152921504606846977,NULL,'rules',1800000000,'{"characters":{},"turns":{},"turns_after":{},"lapsed":[],"opened":[],"subjects":[],"hosted_in":null,"moves":[{"character_id":1,"what":"Pi\u00e8ces","amount":30,"start_of":2305843009213693953},{"character_id":1,"what":"Mana","amount":4,"start_of":2305843009213693953},{"character_id":2,"what":"Pi\u00e8ces","amount":30,"start_of":2305843009213693954},{"character_id":2,"what":"Mana","amount":4,"start_of":2305843009213693954},{"character_id":3,"what":"Pi\u00e8ces","amount":30,"start_of":2305843009213693955},{"character_id":3,"what":"Mana","amount":4,"start_of":2305843009213693955}],"effects":[],"sold":{},"system":"sumnium","before":null,"after":"e53add4a4c21a1adb71c4469","retimed":false}');
INSERT INTO "undo_steps" VALUES(2,1152921504606846976,1152921504606846977,1152921504606846977,NULL,'setup',1800000000,'{"characters":{},"turns":{},"turns_after":{},"lapsed":[],"opened":[],"subjects":[],"hosted_in":null,"moves":[],"effects":[],"sold":{},"before":{"clock":"real"}}');
INSERT INTO "undo_steps" VALUES(3,1152921504606846976,1152921504606846977,1152921504606846977,NULL,'weapon',1800000000,'{"characters":{},"turns":{},"turns_after":{},"lapsed":[],"opened":[],"subjects":[],"hosted_in":null,"moves":[],"effects":[],"sold":{},"system":"sumnium","name":"Arc","before":null}');
INSERT INTO "undo_steps" VALUES(4,1152921504606846976,1152921504606846977,1152921504606846977,NULL,'creation',1800000000,'{"characters":{"4":{"vitals":{"health":6,"progress":0,"since":1800000000,"attempt_used":false,"aid_tries":0},"revision":0,"base":0,"held":false,"after":{"health":6,"progress":0,"since":1800000000,"attempt_used":false,"aid_tries":0},"changed_at":0,"identities":null,"created":true,"deleted":false},"5":{"vitals":{"health":6,"progress":0,"since":1800000000,"attempt_used":false,"aid_tries":0},"revision":0,"base":0,"held":false,"after":{"health":6,"progress":0,"since":1800000000,"attempt_used":false,"aid_tries":0},"changed_at":0,"identities":null,"created":true,"deleted":false},"6":{"vitals":{"health":6,"progress":0,"since":1800000000,"attempt_used":false,"aid_tries":0},"revision":0,"base":0,"held":false,"after":{"health":6,"progress":0,"since":1800000000,"attempt_used":false,"aid_tries":0},"changed_at":0,"identities":null,"created":true,"deleted":false}},"turns":{},"turns_after":{},"lapsed":[],"opened":[],"subjects":[4,5,6],"hosted_in":null,"moves":[],"effects":[],"sold":{}}');
INSERT INTO "undo_steps" VALUES(5,1152921504606846976,1152921504606846977,1152921504606846977,NULL,'deletion',1800000000,'{"characters":{"6":{"vitals":{"health":6,"progress":0,"since":1800000000,"attempt_used":false,"aid_tries":0},"revision":0,"base":0,"held":false,"after":{"health":6,"progress":0,"since":1800000000,"attempt_used":false,"aid_tries":0},"changed_at":0,"identities":null,"created":false,"deleted":true}},"turns":{},"turns_after":{},"lapsed":[],"opened":[],"subjects":[6],"hosted_in":null,"moves":[],"effects":[],"sold":{}}');
INSERT INTO "undo_steps" VALUES(6,1152921504606846976,1152921504606846977,1152921504606846977,NULL,'gift',1800000000,'{"characters":{},"turns":{},"turns_after":{},"lapsed":[],"opened":[],"subjects":[1,2],"hosted_in":null,"moves":[{"character_id":1,"what":"xp","amount":40,"start_of":null},{"character_id":2,"what":"xp","amount":40,"start_of":null}],"effects":[],"sold":{}}');
INSERT INTO "undo_steps" VALUES(7,1152921504606846976,1152921504606846977,1152921504606846977,NULL,'advance',1800000000,'{"characters":{"1":{"vitals":{"health":6,"progress":0,"since":1800000000,"attempt_used":false,"aid_tries":0},"revision":0,"base":0,"held":false,"after":{"health":6,"progress":0,"since":1800000000,"attempt_used":false,"aid_tries":0},"changed_at":0,"identities":[{"owner_id":2305843009213693953,"group_name":null,"sheet":{"format":1,"system":"sumnium","name":"Ma\u00eblle","age":"41 ans","concept":"Vigie, calme et curieuse","traits":{"AG":5,"CONN":3,"END":4,"FOR":3,"PER":4,"IMP":3,"SAFA":4,"BAT":4,"CONT":2,"VIS":3},"specialities":[{"name":"Saut","trait":"AG","level":2},{"name":"Mains nues","trait":"BAT","level":1},{"name":"Premiers secours","trait":"SAFA","level":1},{"name":"Intimidation","trait":"IMP","level":1}],"assets":[{"name":"Carri\u00e8re","cost":3,"detail":"(Marine) - SAFA Voiles, CONN Mar\u00e9es"},{"name":"R\u00e9putation","cost":2}],"health":null},"approved":true,"auto_defence":false,"defence_spe":null,"weapon":null,"earned":null},{"owner_id":2305843009213693953,"group_name":null,"sheet":{"format":1,"system":"sumnium","name":"Ma\u00eblle","age":"41 ans","concept":"Vigie, calme et curieuse","traits":{"AG":5,"CONN":3,"END":4,"FOR":3,"PER":4,"IMP":3,"SAFA":4,"BAT":4,"CONT":2,"VIS":3},"specialities":[{"name":"Saut","trait":"AG","level":3},{"name":"Mains nues","trait":"BAT","level":1},{"name":"Premiers secours","trait":"SAFA","level":1},{"name":"Intimidation","trait":"IMP","level":1}],"assets":[{"name":"Carri\u00e8re","cost":3,"detail":"(Marine) - SAFA Voiles, CONN Mar\u00e9es"},{"name":"R\u00e9putation","cost":2}],"health":null},"approved":true,"auto_defence":false,"defence_spe":null,"weapon":null,"earned":{"specialities":15}}],"created":false,"deleted":false}},"turns":{},"turns_after":{},"lapsed":[],"opened":[],"subjects":[1],"hosted_in":null,"moves":[{"character_id":1,"what":"xp","amount":-15,"start_of":null}],"effects":[],"sold":{}}');
INSERT INTO "undo_steps" VALUES(8,1152921504606846976,1152921504606846977,1152921504606846977,NULL,'purchase',1800000000,'{"characters":{},"turns":{},"turns_after":{},"lapsed":[],"opened":[],"subjects":[1],"hosted_in":null,"moves":[{"character_id":1,"what":"Pi\u00e8ces","amount":-25,"start_of":null},{"character_id":1,"what":"Gilet","amount":1,"start_of":null}],"effects":[],"sold":{"sumnium gilet":1}}');
INSERT INTO "undo_steps" VALUES(9,1152921504606846976,1152921504606846977,1152921504606846977,NULL,'purchase',1800000000,'{"characters":{},"turns":{},"turns_after":{},"lapsed":[],"opened":[],"subjects":[2],"hosted_in":null,"moves":[{"character_id":2,"what":"Pi\u00e8ces","amount":-20,"start_of":null},{"character_id":2,"what":"Potion","amount":2,"start_of":null}],"effects":[],"sold":{}}');
INSERT INTO "undo_steps" VALUES(10,1152921504606846976,1152921504606846977,1152921504606846977,NULL,'sale',1800000000,'{"characters":{},"turns":{},"turns_after":{},"lapsed":[],"opened":[],"subjects":[2],"hosted_in":null,"moves":[{"character_id":2,"what":"Potion","amount":-1,"start_of":null},{"character_id":2,"what":"Pi\u00e8ces","amount":4,"start_of":null}],"effects":[],"sold":{}}');
INSERT INTO "undo_steps" VALUES(11,1152921504606846976,1152921504606846977,1152921504606846977,NULL,'wound',1800000000,'{"characters":{"2":{"vitals":{"health":6,"progress":0,"since":1800000000,"attempt_used":false,"aid_tries":0},"revision":0,"base":0,"held":false,"after":{"health":2,"progress":0,"since":1800000000,"attempt_used":false,"aid_tries":1},"changed_at":30,"identities":null,"created":false,"deleted":false}},"turns":{},"turns_after":{},"lapsed":[],"opened":[],"subjects":[2],"hosted_in":null,"moves":[],"effects":[],"sold":{}}');
INSERT INTO "undo_steps" VALUES(12,1152921504606846976,1152921504606846977,1152921504606846977,NULL,'use',1800000000,'{"characters":{"2":{"vitals":{"health":2,"progress":0,"since":1800000000,"attempt_used":false,"aid_tries":1},"revision":30,"base":0,"held":false,"after":{"health":4,"progress":0,"since":1800000000,"attempt_used":false,"aid_tries":1},"changed_at":33,"identities":null,"created":false,"deleted":false}},"turns":{},"turns_after":{},"lapsed":[],"opened":[],"subjects":[2],"hosted_in":null,"moves":[{"character_id":2,"what":"Potion","amount":-1,"start_of":null}],"effects":[],"sold":{}}');
INSERT INTO "undo_steps" VALUES(13,1152921504606846976,1152921504606846977,1152921504606846977,NULL,'time',1800000000,'{"characters":{"2":{"vitals":{"health":4,"progress":0,"since":1800000000,"attempt_used":false,"aid_tries":1},"revision":33,"base":0,"held":false,"after":{"health":5,"progress":0,"since":1800172800,"attempt_used":false,"aid_tries":0},"changed_at":33,"identities":null,"created":false,"deleted":false}},"turns":{},"turns_after":{},"lapsed":[],"opened":[],"subjects":[],"hosted_in":null,"moves":[],"effects":[],"sold":{},"seconds":172800,"number":34,"held":[]}');
INSERT INTO "undo_steps" VALUES(14,1152921504606846976,1152921504606846977,1152921504606846977,NULL,'effect',1800000000,'{"characters":{},"turns":{},"turns_after":{},"lapsed":[],"opened":[],"subjects":[1],"hosted_in":null,"moves":[],"effects":[{"character_id":1,"before":null,"after":{"number":36,"name":"Fatigu\u00e9","dice":-1,"rerolls":0,"handicap":0,"on":["AG","END","initiative"],"author_id":2305843009213693952,"until":1800345600}}],"sold":{}}');
INSERT INTO "undo_steps" VALUES(15,1152921504606846976,1152921504606846977,1152921504606846977,NULL,'rules',1800000000,'{"characters":{},"turns":{},"turns_after":{},"lapsed":[],"opened":[],"subjects":[],"hosted_in":null,"moves":[],"effects":[],"sold":{},"system":"sumnium","before":7,"after":"cf22268029936bab63f47317","retimed":false}');
INSERT INTO "undo_steps" VALUES(16,1152921504606846976,1152921504606846977,1152921504606846977,1,'initiative',1800000000,'{"characters":{},"turns":{"1":{"fighters":[],"round":1,"step":[],"acted":[],"attacked":[]}},"turns_after":{"1":{"fighters":[{"id":1,"rank":[7,28],"player":true,"conscious":true},{"id":2,"rank":[0,8],"player":true,"conscious":true}],"round":1,"step":[1],"acted":[],"attacked":[]}},"lapsed":[],"opened":[],"subjects":[],"hosted_in":null,"moves":[],"effects":[],"sold":{},"replaced_id":null}');
INSERT INTO "undo_steps" VALUES(17,1152921504606846976,1152921504606846977,1152921504606846977,1,'scene_add',1800000000,'{"characters":{},"turns":{"1":{"fighters":[{"id":1,"rank":[7,28],"player":true,"conscious":true},{"id":2,"rank":[0,8],"player":true,"conscious":true}],"round":1,"step":[1],"acted":[],"attacked":[]}},"turns_after":{"1":{"fighters":[{"id":1,"rank":[7,28],"player":true,"conscious":true},{"id":2,"rank":[0,8],"player":true,"conscious":true},{"id":4,"rank":[0,0],"player":false,"conscious":true},{"id":5,"rank":[0,0],"player":false,"conscious":true}],"round":1,"step":[1],"acted":[],"attacked":[]}},"lapsed":[],"opened":[],"subjects":[4,5],"hosted_in":null,"moves":[],"effects":[],"sold":{}}');
INSERT INTO "undo_steps" VALUES(18,1152921504606846976,1152921504606846977,1152921504606846977,1,'orders',1800000000,'{"characters":{},"turns":{},"turns_after":{},"lapsed":[],"opened":[],"subjects":[4,5],"hosted_in":null,"orders":{"4":null,"5":null},"moves":[],"effects":[],"sold":{}}');
INSERT INTO "undo_steps" VALUES(19,1152921504606846976,1152921504606846977,1152921504606846977,NULL,'wound',1800000000,'{"characters":{"4":{"vitals":{"health":6,"progress":0,"since":1800172800,"attempt_used":false,"aid_tries":0},"revision":0,"base":1800172800,"held":true,"after":{"health":0,"progress":0,"since":1800172800,"attempt_used":false,"aid_tries":1},"changed_at":44,"identities":null,"created":false,"deleted":false}},"turns":{"1":{"fighters":[{"id":1,"rank":[7,28],"player":true,"conscious":true},{"id":2,"rank":[0,8],"player":true,"conscious":true},{"id":4,"rank":[0,0],"player":false,"conscious":true},{"id":5,"rank":[0,0],"player":false,"conscious":true}],"round":1,"step":[1],"acted":[],"attacked":[]}},"turns_after":{"1":{"fighters":[{"id":1,"rank":[7,28],"player":true,"conscious":true},{"id":2,"rank":[0,8],"player":true,"conscious":true},{"id":4,"rank":[0,0],"player":false,"conscious":false},{"id":5,"rank":[0,0],"player":false,"conscious":true}],"round":1,"step":[1],"acted":[],"attacked":[]}},"lapsed":[],"opened":[],"subjects":[4],"hosted_in":null,"moves":[],"effects":[],"sold":{}}');
INSERT INTO "undo_steps" VALUES(20,1152921504606846976,1152921504606846977,1152921504606846977,1,'turn',1800000000,'{"characters":{},"turns":{"1":{"fighters":[{"id":1,"rank":[7,28],"player":true,"conscious":true},{"id":2,"rank":[0,8],"player":true,"conscious":true},{"id":4,"rank":[0,0],"player":false,"conscious":false},{"id":5,"rank":[0,0],"player":false,"conscious":true}],"round":1,"step":[1],"acted":[],"attacked":[]}},"turns_after":{"1":{"fighters":[{"id":1,"rank":[7,28],"player":true,"conscious":true},{"id":2,"rank":[0,8],"player":true,"conscious":true},{"id":4,"rank":[0,0],"player":false,"conscious":false},{"id":5,"rank":[0,0],"player":false,"conscious":true}],"round":1,"step":[2],"acted":[1],"attacked":[]}},"lapsed":[],"opened":[],"subjects":[1],"hosted_in":null,"moves":[],"effects":[],"sold":{}}');
INSERT INTO "undo_steps" VALUES(21,1152921504606846976,1152921504606846977,1152921504606846977,NULL,'request',1800000000,'{"characters":{},"turns":{},"turns_after":{},"lapsed":[],"opened":[4,5],"subjects":[1,2],"hosted_in":null,"moves":[],"effects":[],"sold":{}}');
INSERT INTO "undo_steps" VALUES(22,1152921504606846976,1152921504606846977,1152921504606846977,NULL,'transfer',1800000000,'{"characters":{"5":{"vitals":{"health":6,"progress":0,"since":1800000000,"attempt_used":false,"aid_tries":0},"revision":0,"base":1800172800,"held":true,"after":{"health":6,"progress":0,"since":1800000000,"attempt_used":false,"aid_tries":0},"changed_at":0,"identities":[{"owner_id":null,"group_name":"Garde","sheet":{"format":1,"system":"sumnium","name":"Garde 2","traits":{"AG":0,"CONN":3,"END":3,"FOR":3,"PER":3,"IMP":0,"SAFA":3,"BAT":3,"CONT":3,"VIS":3},"specialities":[],"assets":[],"health":null},"approved":true,"auto_defence":false,"defence_spe":null,"weapon":null,"earned":null},{"owner_id":2305843009213693954,"group_name":null,"sheet":{"format":1,"system":"sumnium","name":"Garde 2","traits":{"AG":0,"CONN":3,"END":3,"FOR":3,"PER":3,"IMP":0,"SAFA":3,"BAT":3,"CONT":3,"VIS":3},"specialities":[],"assets":[],"health":null},"approved":true,"auto_defence":false,"defence_spe":null,"weapon":null,"earned":null}],"created":false,"deleted":false}},"turns":{},"turns_after":{},"lapsed":[],"opened":[],"subjects":[5],"hosted_in":null,"moves":[],"effects":[],"sold":{}}');
INSERT INTO "undo_steps" VALUES(23,1152921504606846976,1152921504606846977,1152921504606846977,1,'scene_end',1800000000,'{"characters":{"1":{"vitals":{"health":6,"progress":0,"since":1800000000,"attempt_used":false,"aid_tries":0},"revision":0,"base":1800172800,"held":true,"after":{"health":6,"progress":0,"since":1800000000,"attempt_used":false,"aid_tries":0},"changed_at":0,"identities":null,"created":false,"deleted":false},"2":{"vitals":{"health":5,"progress":0,"since":1800172800,"attempt_used":false,"aid_tries":0},"revision":33,"base":1800172800,"held":true,"after":{"health":5,"progress":0,"since":1800172800,"attempt_used":false,"aid_tries":0},"changed_at":33,"identities":null,"created":false,"deleted":false},"4":{"vitals":{"health":0,"progress":0,"since":1800172800,"attempt_used":false,"aid_tries":1},"revision":44,"base":1800172800,"held":true,"after":{"health":0,"progress":0,"since":1800172800,"attempt_used":false,"aid_tries":1},"changed_at":44,"identities":null,"created":false,"deleted":false},"5":{"vitals":{"health":6,"progress":0,"since":1800000000,"attempt_used":false,"aid_tries":0},"revision":0,"base":1800172800,"held":true,"after":{"health":6,"progress":0,"since":1800000000,"attempt_used":false,"aid_tries":0},"changed_at":0,"identities":null,"created":false,"deleted":false}},"turns":{},"turns_after":{},"lapsed":[],"opened":[],"subjects":[],"hosted_in":null,"moves":[],"effects":[],"sold":{}}');
INSERT INTO "undo_steps" VALUES(24,1152921504606846976,1152921504606846979,1152921504606846979,2,'initiative',1800000000,'{"characters":{},"turns":{"2":{"fighters":[],"round":1,"step":[],"acted":[],"attacked":[]}},"turns_after":{"2":{"fighters":[{"id":3,"rank":[2,23],"player":true,"conscious":true}],"round":1,"step":[3],"acted":[],"attacked":[]}},"lapsed":[],"opened":[],"subjects":[],"hosted_in":null,"moves":[],"effects":[],"sold":{},"replaced_id":null}');
CREATE TABLE voices (
	guild_id BIGINT NOT NULL, 
	character_id BIGINT NOT NULL, 
	prefix TEXT, 
	portrait BLOB, 
	portrait_url TEXT, 
	CONSTRAINT pk_voices PRIMARY KEY (guild_id, character_id), 
	CONSTRAINT fk_voices_guild_id FOREIGN KEY(guild_id) REFERENCES guilds (id) ON DELETE CASCADE
);
INSERT INTO "voices" VALUES(1152921504606846976,1,'M:',X'706E67',NULL);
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
INSERT INTO "waits" VALUES(1,1152921504606846976,1152921504606846978,'announcement','open',3,NULL,NULL,1,2305843009213693955,NULL,0,'{"check":{"system":"sumnium","dice":5,"trait":"AG"},"difficulty":{"value":2,"automatic":null},"note":null}',1800000000,0,NULL,NULL,0,0,0);
INSERT INTO "waits" VALUES(2,1152921504606846976,1152921504606846977,'turn','done',1,NULL,1,2,NULL,2305843009213693952,0,'{"round":1}',1800000000,0,NULL,NULL,0,0,0);
INSERT INTO "waits" VALUES(3,1152921504606846976,1152921504606846977,'turn','done',2,NULL,1,3,NULL,2305843009213693952,0,'{"round":1}',1800000000,0,NULL,NULL,0,0,0);
INSERT INTO "waits" VALUES(4,1152921504606846976,1152921504606846977,'request','open',1,NULL,NULL,4,2305843009213693952,2305843009213693952,0,'{"system":"sumnium","aptitude":"PER","spe":null,"mod":0,"difficulty":{"value":2,"automatic":null},"note":"Un bruit","blind":false,"chance":0.7291666666666666,"choices":[]}',1800000000,0,NULL,NULL,0,0,0);
INSERT INTO "waits" VALUES(5,1152921504606846976,1152921504606846977,'request','open',2,NULL,NULL,4,2305843009213693952,2305843009213693952,0,'{"system":"sumnium","aptitude":"PER","spe":null,"mod":0,"difficulty":{"value":2,"automatic":null},"note":"Un bruit","blind":false,"chance":0.7291666666666666,"choices":[]}',1800000000,0,NULL,NULL,0,0,0);
INSERT INTO "waits" VALUES(6,1152921504606846976,1152921504606846979,'turn','open',3,NULL,2,6,NULL,2305843009213693952,0,'{"round":1}',1800000000,0,NULL,NULL,0,0,0);
CREATE TABLE weapon_edits (
	guild_id BIGINT NOT NULL, 
	system TEXT NOT NULL, 
	"key" TEXT NOT NULL, 
	name TEXT NOT NULL, 
	dice BIGINT, 
	rerolls BIGINT NOT NULL, 
	trait TEXT NOT NULL, 
	CONSTRAINT pk_weapon_edits PRIMARY KEY (guild_id, system, "key"), 
	CONSTRAINT fk_weapon_edits_guild_id FOREIGN KEY(guild_id) REFERENCES guilds (id) ON DELETE CASCADE
);
INSERT INTO "weapon_edits" VALUES(1152921504606846976,'sumnium','arc','Arc',2,0,'VIS');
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
	follows BOOLEAN NOT NULL, 
	CONSTRAINT pk_writers PRIMARY KEY (guild_id, channel_id, user_id), 
	CONSTRAINT fk_writers_guild_id FOREIGN KEY(guild_id) REFERENCES guilds (id) ON DELETE CASCADE
);
INSERT INTO "writers" VALUES(1152921504606846976,1152921504606846978,2305843009213693953,4,1,4611686018427387904,1800000000,NULL,NULL,NULL,1);
INSERT INTO "writers" VALUES(1152921504606846976,1152921504606846978,2305843009213693955,0,3,NULL,NULL,4611686018427387905,1800000000,1800172800,1);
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
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('characters',6);
INSERT INTO "sqlite_sequence" VALUES('outbox',28);
INSERT INTO "sqlite_sequence" VALUES('spoken',1);
INSERT INTO "sqlite_sequence" VALUES('drafts',1);
INSERT INTO "sqlite_sequence" VALUES('waits',6);
INSERT INTO "sqlite_sequence" VALUES('undo_steps',24);
INSERT INTO "sqlite_sequence" VALUES('scenes',2);
COMMIT;
