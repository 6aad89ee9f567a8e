-- A populated database of the first schema; 0001.json is its exported log. Never edit either.
BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL,
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0001');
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
	weapon TEXT,
	CONSTRAINT fk_characters_guild_id FOREIGN KEY(guild_id) REFERENCES guilds (id) ON DELETE CASCADE,
	CONSTRAINT uq_characters_guild_id_key UNIQUE (guild_id, "key")
);
INSERT INTO "characters" VALUES(1,1152921504606846976,2305843009213693953,'Maëlle','maelle',NULL,'{"format":1,"system":"sumnium","name":"Ma\u00eblle","age":"41 ans","concept":"Vigie, calme et curieuse","traits":{"AG":5,"CONN":3,"END":4,"FOR":3,"PER":4,"IMP":3,"SAFA":4,"BAT":4,"CONT":2,"VIS":3},"specialities":[{"name":"Saut","trait":"AG","level":2},{"name":"Mains nues","trait":"BAT","level":1},{"name":"Premiers secours","trait":"SAFA","level":1},{"name":"Intimidation","trait":"IMP","level":1}],"assets":[{"name":"Carri\u00e8re","cost":3,"detail":"(Marine) - SAFA Voiles, CONN Mar\u00e9es"},{"name":"R\u00e9putation","cost":2}],"health":null}',1,5,0,1800000000,0,1,1800000000,1,10,0,'Mains nues','Arc');
INSERT INTO "characters" VALUES(2,1152921504606846976,2305843009213693954,'Tiago','tiago',NULL,'{"format":1,"system":"sumnium","name":"Tiago","age":"41 ans","concept":"Vigie, calme et curieuse","traits":{"AG":5,"CONN":3,"END":4,"FOR":3,"PER":4,"IMP":3,"SAFA":4,"BAT":4,"CONT":2,"VIS":3},"specialities":[{"name":"Saut","trait":"AG","level":2},{"name":"Mains nues","trait":"BAT","level":1},{"name":"Premiers secours","trait":"SAFA","level":1},{"name":"Intimidation","trait":"IMP","level":1}],"assets":[{"name":"Carri\u00e8re","cost":3,"detail":"(Marine) - SAFA Voiles, CONN Mar\u00e9es"},{"name":"R\u00e9putation","cost":2}],"health":null}',1,6,0,1800000000,0,0,1800000000,1,0,0,NULL,NULL);
INSERT INTO "characters" VALUES(3,1152921504606846976,2305843009213693954,'Brennos','brennos',NULL,'{"format":1,"system":"praetoria","name":"Brennos","people":"Gaulois","archetype":"Bellator","traits":{"Virtus":2,"Fides":1,"Pietas":1,"Constitution":6,"Dext\u00e9rit\u00e9":7,"Charisme":3,"Relationnel":4,"Perception":6,"Esprit":4,"D\u00e9fense":5,"Influence":2,"Volont\u00e9":6},"specialities":[{"name":"Artisanat","trait":null,"level":5},{"name":"Vigilance","trait":null,"level":3}],"assets":[],"pairings":{"Charisme":"Pietas"},"health":null,"max_health":10}',1,10,0,0,0,0,0,0,0,0,NULL,NULL);
INSERT INTO "characters" VALUES(4,1152921504606846976,NULL,'Garde 1','garde1','Garde','{"format":1,"system":"sumnium","name":"Garde 1","traits":{"AG":3,"CONN":3,"END":3,"FOR":3,"PER":3,"IMP":3,"SAFA":3,"BAT":4,"CONT":3,"VIS":3},"specialities":[{"name":"Matraque","trait":"BAT","level":1}],"assets":[],"health":null}',1,6,0,1800000000,0,0,1800000000,1,0,0,NULL,'Couteau');
INSERT INTO "characters" VALUES(5,1152921504606846976,NULL,'Garde 2','garde2','Garde','{"format":1,"system":"sumnium","name":"Garde 2","traits":{"AG":3,"CONN":3,"END":3,"FOR":3,"PER":3,"IMP":3,"SAFA":3,"BAT":4,"CONT":3,"VIS":3},"specialities":[{"name":"Matraque","trait":"BAT","level":1}],"assets":[],"health":null}',1,4,0,1800000000,0,1,0,0,11,0,NULL,'Couteau');
CREATE TABLE choices (
	guild_id BIGINT NOT NULL,
	user_id BIGINT NOT NULL,
	channel_id BIGINT NOT NULL,
	character_id INTEGER NOT NULL,
	CONSTRAINT pk_choices PRIMARY KEY (guild_id, user_id, channel_id),
	CONSTRAINT fk_choices_character_id FOREIGN KEY(character_id) REFERENCES characters (id) ON DELETE CASCADE,
	CONSTRAINT fk_choices_guild_id FOREIGN KEY(guild_id) REFERENCES guilds (id) ON DELETE CASCADE
);
INSERT INTO "choices" VALUES(1152921504606846976,2305843009213693954,0,3);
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
	detail JSON NOT NULL,
	CONSTRAINT pk_entries PRIMARY KEY (guild_id, number),
	CONSTRAINT fk_entries_guild_id FOREIGN KEY(guild_id) REFERENCES guilds (id) ON DELETE CASCADE
);
INSERT INTO "entries" VALUES(1152921504606846976,1,1800000000,'created','public',2305843009213693953,1152921504606846977,NULL,1,'Maëlle',2305843009213693953,0,NULL,NULL,NULL,NULL,NULL,'{}');
INSERT INTO "entries" VALUES(1152921504606846976,2,1800000000,'created','public',2305843009213693954,1152921504606846977,NULL,2,'Tiago',2305843009213693954,0,NULL,NULL,NULL,NULL,NULL,'{}');
INSERT INTO "entries" VALUES(1152921504606846976,3,1800000000,'setup','public',2305843009213693952,1152921504606846977,NULL,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,'{"settings":["deadline_hours","gm_role_id"]}');
INSERT INTO "entries" VALUES(1152921504606846976,4,1800000000,'created','public',2305843009213693954,1152921504606846977,NULL,3,'Brennos',2305843009213693954,0,NULL,NULL,NULL,NULL,NULL,'{}');
INSERT INTO "entries" VALUES(1152921504606846976,5,1800000000,'weapon_set','public',2305843009213693952,1152921504606846977,NULL,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,'{"weapon":"Arc","pool":"2D 1R VIS"}');
INSERT INTO "entries" VALUES(1152921504606846976,6,1800000000,'weapon_removed','public',2305843009213693952,1152921504606846977,NULL,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,'{"weapon":"Pelle"}');
INSERT INTO "entries" VALUES(1152921504606846976,7,1800000000,'created','hidden',2305843009213693952,1152921504606846977,NULL,4,'Garde 1',NULL,1,NULL,NULL,NULL,NULL,NULL,'{}');
INSERT INTO "entries" VALUES(1152921504606846976,8,1800000000,'created','hidden',2305843009213693952,1152921504606846977,NULL,5,'Garde 2',NULL,1,NULL,NULL,NULL,NULL,NULL,'{}');
INSERT INTO "entries" VALUES(1152921504606846976,9,1800000000,'defence','public',2305843009213693953,1152921504606846977,NULL,1,'Maëlle',2305843009213693953,0,NULL,NULL,NULL,NULL,NULL,'{}');
INSERT INTO "entries" VALUES(1152921504606846976,10,1800000000,'wound','public',2305843009213693952,1152921504606846977,NULL,1,'Maëlle',2305843009213693953,0,NULL,NULL,NULL,NULL,NULL,'{"amount":1,"before":6,"after":5}');
INSERT INTO "entries" VALUES(1152921504606846976,11,1800000000,'wound','public',2305843009213693952,1152921504606846977,NULL,5,'Garde 2',NULL,1,NULL,NULL,NULL,NULL,NULL,'{"amount":2,"before":6,"after":4}');
INSERT INTO "entries" VALUES(1152921504606846976,12,1800000000,'test','secret',2305843009213693953,1152921504606846977,4611686018427387904,1,'Maëlle',2305843009213693953,0,'[6,1,2]',1,2,'failure','Chut','{"check":{"system":"sumnium","dice":2,"trait":"CONT"}}');
INSERT INTO "entries" VALUES(1152921504606846976,13,1800000000,'free','public',2305843009213693954,1152921504606846977,NULL,NULL,NULL,NULL,0,'[4,4,1,3]',12,NULL,NULL,NULL,'{"formula":"4d6kh3+1","dice":4}');
INSERT INTO "entries" VALUES(1152921504606846976,14,1800000000,'oppose','public',2305843009213693952,1152921504606846977,NULL,4,'Garde 1',NULL,1,'[4,4,4,4]',4,NULL,'win',NULL,'{"check":{"system":"sumnium","dice":4,"trait":"BAT"},"handicap":0,"against":15}');
INSERT INTO "entries" VALUES(1152921504606846976,15,1800000000,'oppose','public',2305843009213693953,1152921504606846977,NULL,1,'Maëlle',2305843009213693953,0,'[1,1,1,1]',0,NULL,'loss',NULL,'{"check":{"system":"sumnium","dice":4,"trait":"BAT"},"handicap":0,"against":14}');
INSERT INTO "entries" VALUES(1152921504606846976,16,1800000000,'damage','public',2305843009213693953,1152921504606846977,NULL,4,'Garde 1',NULL,1,'[4,1,1]',1,NULL,NULL,NULL,'{"check":{"system":"sumnium","dice":3},"weapon":"Couteau"}');
INSERT INTO "entries" VALUES(1152921504606846976,17,1800000000,'initiative','public',2305843009213693952,1152921504606846977,NULL,1,'Maëlle',2305843009213693953,0,'[4,4,4,4,4,4,4,4]',8,NULL,NULL,NULL,'{"check":{"system":"sumnium","dice":8,"trait":"AG+IMP"}}');
INSERT INTO "entries" VALUES(1152921504606846976,18,1800000000,'initiative','public',2305843009213693952,1152921504606846977,NULL,2,'Tiago',2305843009213693954,0,'[4,1,1,1,1,1,1,1]',1,NULL,NULL,NULL,'{"check":{"system":"sumnium","dice":8,"trait":"AG+IMP"}}');
INSERT INTO "entries" VALUES(1152921504606846976,19,1800000000,'initiative','public',2305843009213693952,1152921504606846977,NULL,4,'Garde 1',NULL,1,'[1,1,1,1,1,1]',0,NULL,NULL,NULL,'{"check":{"system":"sumnium","dice":6,"trait":"AG+IMP"}}');
INSERT INTO "entries" VALUES(1152921504606846976,20,1800000000,'proposed','public',2305843009213693953,1152921504606846977,NULL,1,'Maëlle',2305843009213693953,0,NULL,NULL,NULL,NULL,NULL,'{"changes":[["AG","5","6"]]}');
INSERT INTO "entries" VALUES(1152921504606846976,21,1800000000,'turn','public',2305843009213693953,1152921504606846977,NULL,1,'Maëlle',2305843009213693953,0,NULL,NULL,NULL,NULL,NULL,'{"round":1}');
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
	left_at BIGINT,
	CONSTRAINT pk_guilds PRIMARY KEY (id)
);
INSERT INTO "guilds" VALUES(1152921504606846976,1152921504606846985,NULL,'fr','real',0,'weapon',24,0,21,2305843009213693952,0,NULL);
CREATE TABLE receipts (
	id BIGINT NOT NULL,
	at BIGINT NOT NULL,
	CONSTRAINT pk_receipts PRIMARY KEY (id)
);
INSERT INTO "receipts" VALUES(4611686018427387904,1800000000);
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
	end_reason TEXT,
	CONSTRAINT fk_scenes_guild_id FOREIGN KEY(guild_id) REFERENCES guilds (id) ON DELETE CASCADE,
	CONSTRAINT uq_scenes_open_in_guild_id UNIQUE (open_in, guild_id)
);
INSERT INTO "scenes" VALUES(1,1152921504606846976,1152921504606846977,1152921504606846977,'sumnium',2305843009213693952,'{"fighters":[{"id":1,"rank":[8,32],"player":true,"conscious":true},{"id":2,"rank":[1,11],"player":true,"conscious":true},{"id":4,"rank":[0,6],"player":false,"conscious":true}],"round":1,"step":[2],"acted":[1],"attacked":[]}',NULL,1800000000,NULL);
CREATE TABLE seats (
	scene_id INTEGER NOT NULL,
	character_id INTEGER NOT NULL,
	CONSTRAINT pk_seats PRIMARY KEY (scene_id, character_id),
	CONSTRAINT fk_seats_character_id FOREIGN KEY(character_id) REFERENCES characters (id) ON DELETE CASCADE,
	CONSTRAINT fk_seats_scene_id FOREIGN KEY(scene_id) REFERENCES scenes (id) ON DELETE CASCADE
);
INSERT INTO "seats" VALUES(1,1);
INSERT INTO "seats" VALUES(1,2);
INSERT INTO "seats" VALUES(1,4);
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
INSERT INTO "undo_steps" VALUES(1,1152921504606846976,1152921504606846977,1152921504606846977,NULL,'wound',1800000000,'{"characters":{"1":{"vitals":{"health":6,"progress":0,"since":1800000000,"attempt_used":false,"aid_tries":0},"revision":0,"base":0,"held":false,"after":{"health":5,"progress":0,"since":1800000000,"attempt_used":false,"aid_tries":1},"changed_at":10}},"turns":{},"lapsed":[]}');
INSERT INTO "undo_steps" VALUES(2,1152921504606846976,1152921504606846977,1152921504606846977,NULL,'wound',1800000000,'{"characters":{"5":{"vitals":{"health":6,"progress":0,"since":1800000000,"attempt_used":false,"aid_tries":0},"revision":0,"base":0,"held":false,"after":{"health":4,"progress":0,"since":1800000000,"attempt_used":false,"aid_tries":1},"changed_at":11}},"turns":{},"lapsed":[]}');
INSERT INTO "undo_steps" VALUES(3,1152921504606846976,1152921504606846977,1152921504606846977,1,'turn',1800000000,'{"characters":{},"turns":{"1":{"fighters":[{"id":1,"rank":[8,32],"player":true,"conscious":true},{"id":2,"rank":[1,11],"player":true,"conscious":true},{"id":4,"rank":[0,6],"player":false,"conscious":true}],"round":1,"step":[1],"acted":[],"attacked":[1]}},"lapsed":[]}');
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
INSERT INTO "waits" VALUES(1,1152921504606846976,1152921504606846977,'duel','done',1,4,NULL,1,2305843009213693952,NULL,0,'{"attack":{"character_id":4,"check":{"system":"sumnium","dice":4,"trait":"BAT"},"handicap":0,"weapon":{"name":"Couteau","dice":3,"rerolls":0,"trait":"BAT"}},"aptitude":"BAT","spe":null,"handicap":0,"note":null,"choices":["Mains nues"],"reason":null,"number":14,"scores":[4,0]}',1800000000,0,NULL,NULL,0,0,0);
INSERT INTO "waits" VALUES(2,1152921504606846976,1152921504606846977,'wound','open',1,4,NULL,2,NULL,NULL,0,'{"amount":1,"weapon":"Couteau"}',1800000000,0,NULL,NULL,0,0,0);
INSERT INTO "waits" VALUES(3,1152921504606846976,1152921504606846977,'turn','done',1,NULL,1,3,NULL,2305843009213693952,0,'{"round":1}',1800000000,0,NULL,NULL,0,0,0);
INSERT INTO "waits" VALUES(4,1152921504606846976,1152921504606846977,'duel','open',2,1,1,4,2305843009213693953,2305843009213693952,0,'{"attack":{"character_id":1,"check":{"system":"sumnium","dice":4,"trait":"BAT"},"handicap":0,"weapon":{"name":"Poing","dice":1,"rerolls":0,"trait":"BAT"}},"aptitude":"BAT","spe":null,"handicap":0,"note":"En garde","choices":["Mains nues"],"reason":null}',1800000000,0,NULL,NULL,0,0,0);
INSERT INTO "waits" VALUES(5,1152921504606846976,1152921504606846977,'request','open',1,NULL,NULL,5,2305843009213693952,2305843009213693952,0,'{"system":"sumnium","aptitude":"PER","spe":null,"mod":0,"difficulty":{"value":2,"automatic":null},"note":null,"blind":true,"chance":0.7291666666666666,"choices":[]}',1800000000,0,NULL,NULL,0,0,0);
INSERT INTO "waits" VALUES(6,1152921504606846976,1152921504606846977,'request','open',5,NULL,NULL,5,2305843009213693952,2305843009213693952,0,'{"system":"sumnium","aptitude":"PER","spe":null,"mod":0,"difficulty":{"value":2,"automatic":null},"note":null,"blind":true,"chance":null,"choices":[]}',1800000000,0,NULL,NULL,0,0,0);
INSERT INTO "waits" VALUES(7,1152921504606846976,1152921504606846977,'approval','open',1,NULL,NULL,7,2305843009213693953,NULL,0,'{"sheet":{"format":1,"system":"sumnium","name":"Ma\u00eblle","age":"41 ans","concept":"Vigie, calme et curieuse","traits":{"AG":6,"CONN":3,"END":4,"FOR":3,"PER":4,"IMP":3,"SAFA":4,"BAT":4,"CONT":2,"VIS":3},"specialities":[{"name":"Saut","trait":"AG","level":2},{"name":"Mains nues","trait":"BAT","level":1},{"name":"Premiers secours","trait":"SAFA","level":1},{"name":"Intimidation","trait":"IMP","level":1}],"assets":[{"name":"Carri\u00e8re","cost":3,"detail":"(Marine) - SAFA Voiles, CONN Mar\u00e9es"},{"name":"R\u00e9putation","cost":2}],"health":null},"changes":[["AG","5","6"]]}',1800000000,0,NULL,NULL,0,0,0);
INSERT INTO "waits" VALUES(8,1152921504606846976,1152921504606846977,'turn','open',2,NULL,1,8,NULL,2305843009213693952,0,'{"round":1}',1800000000,0,NULL,NULL,0,0,0);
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
INSERT INTO "weapon_edits" VALUES(1152921504606846976,'sumnium','arc','Arc',2,1,'VIS');
INSERT INTO "weapon_edits" VALUES(1152921504606846976,'sumnium','pelle','Pelle',NULL,1,'BAT');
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
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('characters',5);
INSERT INTO "sqlite_sequence" VALUES('undo_steps',3);
INSERT INTO "sqlite_sequence" VALUES('waits',8);
INSERT INTO "sqlite_sequence" VALUES('scenes',1);
INSERT INTO "sqlite_sequence" VALUES('drafts',1);
COMMIT;
