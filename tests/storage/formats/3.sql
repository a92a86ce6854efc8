BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL,
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('3');
CREATE TABLE former_players (
	match_id TEXT NOT NULL,
	sequence INTEGER NOT NULL,
	seat INTEGER NOT NULL,
	chair INTEGER NOT NULL,
	kind TEXT NOT NULL,
	name TEXT,
	level TEXT,
	browser TEXT,
	until INTEGER NOT NULL,
	reason TEXT NOT NULL,
	place INTEGER,
	at DOUBLE NOT NULL,
	table_id TEXT NOT NULL,
	game TEXT NOT NULL,
	players INTEGER NOT NULL,
	practice BOOLEAN NOT NULL,
	against TEXT NOT NULL,
	PRIMARY KEY (match_id, sequence, seat)
);
INSERT INTO "former_players" VALUES('7gvrj9xqtfwydd',2,0,0,'person','North',NULL,'bea2ecf4bb508303b9abdaceab179dec7ce1d39901320a812855aea1bf46aebf',1,'gave_up',2,1.79821871797574400902e+09,'qxg479zk8qsw66','makao',2,0,'steady');
INSERT INTO "former_players" VALUES('3d7bpy9m7p687n',7,2,2,'person',NULL,NULL,NULL,1,'removed',NULL,1.79821874897574400901e+09,'u7aneenp9gjf78','makao',3,0,'people');
INSERT INTO "former_players" VALUES('3d7bpy9m7p687n',10,1,1,'person','North',NULL,'bea2ecf4bb508303b9abdaceab179dec7ce1d39901320a812855aea1bf46aebf',1,'left',3,1.79821874897574400901e+09,'u7aneenp9gjf78','makao',3,0,'people');
CREATE TABLE log (
	table_id TEXT NOT NULL,
	sequence INTEGER NOT NULL,
	kind TEXT NOT NULL,
	data TEXT NOT NULL,
	at DOUBLE NOT NULL,
	PRIMARY KEY (table_id, sequence)
)
 WITHOUT ROWID

;
INSERT INTO "log" VALUES('guuqwsp4tx88jh',0,'room','{"code":"02394902","game":"fortuna","rules":{"target":501,"deals":0,"repeat_suits":false,"take_to_add":false,"reshuffles":1},"options":{"level":"steady","pace":"instant","clock":null,"hints":false},"seats":[{"chair":0,"member":"ht2bbfef","level":null,"covered":false,"wins":0,"idle":false},{"chair":1,"member":null,"level":null,"covered":false,"wins":0,"idle":false},{"chair":2,"member":null,"level":null,"covered":false,"wins":0,"idle":false},{"chair":3,"member":null,"level":null,"covered":false,"wins":0,"idle":false}],"members":[{"id":"ht2bbfef","name":"Host","token":"b2597893081f8ca2b56c2dc586f579fea4c6dc2324a22df62699ed73f1065d99","browser":"864e6ab0d76ebdcced091cc314faa2f977f689c7b4f77e12cfcd0f4e9de09335","link":null,"program":false,"wants_seat":null,"lost_chair":null,"ready":false}],"host":"ht2bbfef","absent_host":null,"status":"waiting","match":null,"matches_played":0,"rules_name":"","locked":false,"removed":[]}',1.79821874897574400901e+09);
INSERT INTO "log" VALUES('guuqwsp4tx88jh',1,'room','{"code":"02394902","game":"fortuna","rules":{"target":501,"deals":0,"repeat_suits":false,"take_to_add":false,"reshuffles":1},"options":{"level":"steady","pace":"instant","clock":null,"hints":false},"seats":[{"chair":0,"member":"ht2bbfef","level":null,"covered":false,"wins":0,"idle":false},{"chair":1,"member":"k7m3fhj5","level":null,"covered":false,"wins":0,"idle":false},{"chair":2,"member":null,"level":null,"covered":false,"wins":0,"idle":false},{"chair":3,"member":null,"level":null,"covered":false,"wins":0,"idle":false}],"members":[{"id":"ht2bbfef","name":"Host","token":"b2597893081f8ca2b56c2dc586f579fea4c6dc2324a22df62699ed73f1065d99","browser":"864e6ab0d76ebdcced091cc314faa2f977f689c7b4f77e12cfcd0f4e9de09335","link":null,"program":false,"wants_seat":null,"lost_chair":null,"ready":false},{"id":"k7m3fhj5","name":"Vendég","token":"2d53ddc0b83f3c2f4e2703d880e90d8a712763f91a7900a5548349b177674563","browser":"bc49f4f03b4a3e24571046cb4f90565ae7558850f222c774dcf5a134fa58d1cb","link":null,"program":false,"wants_seat":null,"lost_chair":null,"ready":false}],"host":"ht2bbfef","absent_host":null,"status":"waiting","match":null,"matches_played":0,"rules_name":"","locked":false,"removed":[]}',1.79821874897574400901e+09);
INSERT INTO "log" VALUES('u7aneenp9gjf78',0,'room','{"code":"94157756","game":"makao","rules":{"wild_aces":false,"ace_stops_penalty":false,"free_draw":false,"forgotten_call_skips":true,"play_on":false},"options":{"level":"steady","pace":"instant","clock":30,"hints":false},"seats":[{"chair":0,"member":"h3ma2kpw","level":null,"covered":false,"wins":0,"idle":false},{"chair":1,"member":null,"level":null,"covered":false,"wins":0,"idle":false},{"chair":2,"member":null,"level":null,"covered":false,"wins":0,"idle":false}],"members":[{"id":"h3ma2kpw","name":"Host","token":"a3b0fa093b0740e1a26be4fc045fc9d191f546b07efb9dbb97347f2192d7545c","browser":"71fde66dcac3eaf56a5c9c6a12e2bd991b59b82fd637b265711484da0d542b7b","link":null,"program":false,"wants_seat":null,"lost_chair":null,"ready":false}],"host":"h3ma2kpw","absent_host":null,"status":"waiting","match":null,"matches_played":0,"rules_name":"","locked":false,"removed":[]}',1.79821871797574400902e+09);
INSERT INTO "log" VALUES('u7aneenp9gjf78',1,'room','{"code":"94157756","game":"makao","rules":{"wild_aces":false,"ace_stops_penalty":false,"free_draw":false,"forgotten_call_skips":true,"play_on":false},"options":{"level":"steady","pace":"instant","clock":30,"hints":false},"seats":[{"chair":0,"member":"h3ma2kpw","level":null,"covered":false,"wins":0,"idle":false},{"chair":1,"member":"7tvgdw8x","level":null,"covered":false,"wins":0,"idle":false},{"chair":2,"member":null,"level":null,"covered":false,"wins":0,"idle":false}],"members":[{"id":"h3ma2kpw","name":"Host","token":"a3b0fa093b0740e1a26be4fc045fc9d191f546b07efb9dbb97347f2192d7545c","browser":"71fde66dcac3eaf56a5c9c6a12e2bd991b59b82fd637b265711484da0d542b7b","link":null,"program":false,"wants_seat":null,"lost_chair":null,"ready":false},{"id":"7tvgdw8x","name":"North","token":"56438f0d992923c87ac81680f7356c81686478c854310b2febd1f14e48ba4e1c","browser":"bea2ecf4bb508303b9abdaceab179dec7ce1d39901320a812855aea1bf46aebf","link":null,"program":false,"wants_seat":null,"lost_chair":null,"ready":false}],"host":"h3ma2kpw","absent_host":null,"status":"waiting","match":null,"matches_played":0,"rules_name":"","locked":false,"removed":[]}',1.79821871797574400902e+09);
INSERT INTO "log" VALUES('u7aneenp9gjf78',2,'room','{"code":"94157756","game":"makao","rules":{"wild_aces":false,"ace_stops_penalty":false,"free_draw":false,"forgotten_call_skips":true,"play_on":false},"options":{"level":"steady","pace":"instant","clock":30,"hints":false},"seats":[{"chair":0,"member":"h3ma2kpw","level":null,"covered":false,"wins":0,"idle":false},{"chair":1,"member":"7tvgdw8x","level":null,"covered":false,"wins":0,"idle":false},{"chair":2,"member":"rxcs423c","level":null,"covered":false,"wins":0,"idle":false}],"members":[{"id":"h3ma2kpw","name":"Host","token":"a3b0fa093b0740e1a26be4fc045fc9d191f546b07efb9dbb97347f2192d7545c","browser":"71fde66dcac3eaf56a5c9c6a12e2bd991b59b82fd637b265711484da0d542b7b","link":null,"program":false,"wants_seat":null,"lost_chair":null,"ready":false},{"id":"7tvgdw8x","name":"North","token":"56438f0d992923c87ac81680f7356c81686478c854310b2febd1f14e48ba4e1c","browser":"bea2ecf4bb508303b9abdaceab179dec7ce1d39901320a812855aea1bf46aebf","link":null,"program":false,"wants_seat":null,"lost_chair":null,"ready":false},{"id":"rxcs423c","name":"","token":"80a3630dac127e50b72c870c3a8199bd94d54ce9eb827abe9895d311a3f32969","browser":null,"link":null,"program":false,"wants_seat":null,"lost_chair":null,"ready":false}],"host":"h3ma2kpw","absent_host":null,"status":"waiting","match":null,"matches_played":0,"rules_name":"","locked":false,"removed":[]}',1.79821871797574400902e+09);
INSERT INTO "log" VALUES('u7aneenp9gjf78',3,'match','{"room":{"code":"94157756","game":"makao","rules":{"wild_aces":false,"ace_stops_penalty":false,"free_draw":false,"forgotten_call_skips":true,"play_on":false},"options":{"level":"steady","pace":"instant","clock":30,"hints":false},"seats":[{"chair":0,"member":"h3ma2kpw","level":null,"covered":false,"wins":0,"idle":false},{"chair":1,"member":"7tvgdw8x","level":null,"covered":false,"wins":0,"idle":false},{"chair":2,"member":"rxcs423c","level":null,"covered":false,"wins":0,"idle":false}],"members":[{"id":"h3ma2kpw","name":"Host","token":"a3b0fa093b0740e1a26be4fc045fc9d191f546b07efb9dbb97347f2192d7545c","browser":"71fde66dcac3eaf56a5c9c6a12e2bd991b59b82fd637b265711484da0d542b7b","link":null,"program":false,"wants_seat":null,"lost_chair":null,"ready":false},{"id":"7tvgdw8x","name":"North","token":"56438f0d992923c87ac81680f7356c81686478c854310b2febd1f14e48ba4e1c","browser":"bea2ecf4bb508303b9abdaceab179dec7ce1d39901320a812855aea1bf46aebf","link":null,"program":false,"wants_seat":null,"lost_chair":null,"ready":false},{"id":"rxcs423c","name":"","token":"80a3630dac127e50b72c870c3a8199bd94d54ce9eb827abe9895d311a3f32969","browser":null,"link":null,"program":false,"wants_seat":null,"lost_chair":null,"ready":false}],"host":"h3ma2kpw","absent_host":null,"status":"playing","match":{"id":"3d7bpy9m7p687n","seed":"7867166997942100677366761173397580583132131447097654070406513899733488010987","start":null,"started":1798218717.975744},"matches_played":0,"rules_name":"","locked":false,"removed":[]},"revision":0,"chat":[]}',1.79821871797574400902e+09);
INSERT INTO "log" VALUES('u7aneenp9gjf78',4,'forget','',1.79821871797574400902e+09);
INSERT INTO "log" VALUES('u7aneenp9gjf78',5,'chat','{"member":"h3ma2kpw","name":"Host","seat":0,"text":"Здраво"}',1.79821871797574400902e+09);
INSERT INTO "log" VALUES('u7aneenp9gjf78',6,'substitute','{"move":"play 8S","reason":"clock","level":"steady"}',1.79821874797574400898e+09);
INSERT INTO "log" VALUES('u7aneenp9gjf78',7,'room','{"code":"94157756","game":"makao","rules":{"wild_aces":false,"ace_stops_penalty":false,"free_draw":false,"forgotten_call_skips":true,"play_on":false},"options":{"level":"steady","pace":"instant","clock":30,"hints":false},"seats":[{"chair":0,"member":"h3ma2kpw","level":null,"covered":false,"wins":0,"idle":false},{"chair":1,"member":"7tvgdw8x","level":null,"covered":false,"wins":0,"idle":false},{"chair":2,"member":null,"level":"steady","covered":false,"wins":0,"idle":false}],"members":[{"id":"h3ma2kpw","name":"Host","token":"a3b0fa093b0740e1a26be4fc045fc9d191f546b07efb9dbb97347f2192d7545c","browser":"71fde66dcac3eaf56a5c9c6a12e2bd991b59b82fd637b265711484da0d542b7b","link":null,"program":false,"wants_seat":null,"lost_chair":null,"ready":false},{"id":"7tvgdw8x","name":"North","token":"56438f0d992923c87ac81680f7356c81686478c854310b2febd1f14e48ba4e1c","browser":"bea2ecf4bb508303b9abdaceab179dec7ce1d39901320a812855aea1bf46aebf","link":null,"program":false,"wants_seat":null,"lost_chair":null,"ready":false}],"host":"h3ma2kpw","absent_host":null,"status":"playing","match":{"id":"3d7bpy9m7p687n","seed":"7867166997942100677366761173397580583132131447097654070406513899733488010987","start":null,"started":1798218717.975744},"matches_played":0,"rules_name":"","locked":false,"removed":[{"id":"rxcs423c","name":"","browser":"bc77954b4f64a92534641c1e5dd793dab44e0110e718353a911c7060464315df"}]}',1.79821874897574400901e+09);
INSERT INTO "log" VALUES('u7aneenp9gjf78',8,'room','{"code":"94157756","game":"makao","rules":{"wild_aces":false,"ace_stops_penalty":false,"free_draw":false,"forgotten_call_skips":true,"play_on":false},"options":{"level":"steady","pace":"instant","clock":30,"hints":false},"seats":[{"chair":0,"member":"h3ma2kpw","level":null,"covered":false,"wins":0,"idle":false},{"chair":1,"member":"7tvgdw8x","level":null,"covered":false,"wins":0,"idle":false},{"chair":2,"member":null,"level":"steady","covered":false,"wins":0,"idle":false}],"members":[{"id":"h3ma2kpw","name":"Host","token":"a3b0fa093b0740e1a26be4fc045fc9d191f546b07efb9dbb97347f2192d7545c","browser":"71fde66dcac3eaf56a5c9c6a12e2bd991b59b82fd637b265711484da0d542b7b","link":null,"program":false,"wants_seat":null,"lost_chair":null,"ready":false},{"id":"7tvgdw8x","name":"North","token":"56438f0d992923c87ac81680f7356c81686478c854310b2febd1f14e48ba4e1c","browser":"bea2ecf4bb508303b9abdaceab179dec7ce1d39901320a812855aea1bf46aebf","link":null,"program":false,"wants_seat":null,"lost_chair":null,"ready":false}],"host":"h3ma2kpw","absent_host":null,"status":"playing","match":{"id":"3d7bpy9m7p687n","seed":"7867166997942100677366761173397580583132131447097654070406513899733488010987","start":null,"started":1798218717.975744},"matches_played":0,"rules_name":"","locked":false,"removed":[{"id":"rxcs423c","name":"","browser":"bc77954b4f64a92534641c1e5dd793dab44e0110e718353a911c7060464315df"}]}',1.79821874897574400901e+09);
INSERT INTO "log" VALUES('u7aneenp9gjf78',9,'forget','rxcs423c',1.79821874897574400901e+09);
INSERT INTO "log" VALUES('u7aneenp9gjf78',10,'room','{"code":"94157756","game":"makao","rules":{"wild_aces":false,"ace_stops_penalty":false,"free_draw":false,"forgotten_call_skips":true,"play_on":false},"options":{"level":"steady","pace":"instant","clock":30,"hints":false},"seats":[{"chair":0,"member":"h3ma2kpw","level":null,"covered":false,"wins":0,"idle":false},{"chair":1,"member":null,"level":"steady","covered":false,"wins":0,"idle":false},{"chair":2,"member":null,"level":"steady","covered":false,"wins":0,"idle":false}],"members":[{"id":"h3ma2kpw","name":"Host","token":"a3b0fa093b0740e1a26be4fc045fc9d191f546b07efb9dbb97347f2192d7545c","browser":"71fde66dcac3eaf56a5c9c6a12e2bd991b59b82fd637b265711484da0d542b7b","link":null,"program":false,"wants_seat":null,"lost_chair":null,"ready":false}],"host":"h3ma2kpw","absent_host":null,"status":"playing","match":{"id":"3d7bpy9m7p687n","seed":"7867166997942100677366761173397580583132131447097654070406513899733488010987","start":null,"started":1798218717.975744},"matches_played":0,"rules_name":"","locked":false,"removed":[{"id":"rxcs423c","name":"","browser":"bc77954b4f64a92534641c1e5dd793dab44e0110e718353a911c7060464315df"}]}',1.79821874897574400901e+09);
INSERT INTO "log" VALUES('u7aneenp9gjf78',11,'move','play 8H',1.79821874897574400901e+09);
INSERT INTO "log" VALUES('u7aneenp9gjf78',12,'move','draw',1.79821874897574400901e+09);
INSERT INTO "log" VALUES('u7aneenp9gjf78',13,'move','play 6H',1.79821874897574400901e+09);
INSERT INTO "log" VALUES('u7aneenp9gjf78',14,'room','{"code":"94157756","game":"makao","rules":{"wild_aces":false,"ace_stops_penalty":false,"free_draw":false,"forgotten_call_skips":true,"play_on":false},"options":{"level":"steady","pace":"instant","clock":null,"hints":false},"seats":[{"chair":0,"member":"h3ma2kpw","level":null,"covered":false,"wins":0,"idle":false},{"chair":1,"member":null,"level":"steady","covered":false,"wins":0,"idle":false},{"chair":2,"member":null,"level":"steady","covered":false,"wins":0,"idle":false}],"members":[{"id":"h3ma2kpw","name":"Host","token":"a3b0fa093b0740e1a26be4fc045fc9d191f546b07efb9dbb97347f2192d7545c","browser":"71fde66dcac3eaf56a5c9c6a12e2bd991b59b82fd637b265711484da0d542b7b","link":null,"program":false,"wants_seat":null,"lost_chair":null,"ready":false}],"host":"h3ma2kpw","absent_host":null,"status":"playing","match":{"id":"3d7bpy9m7p687n","seed":"7867166997942100677366761173397580583132131447097654070406513899733488010987","start":null,"started":1798218717.975744},"matches_played":0,"rules_name":"","locked":false,"removed":[{"id":"rxcs423c","name":"","browser":"bc77954b4f64a92534641c1e5dd793dab44e0110e718353a911c7060464315df"}]}',1.79821874897574400901e+09);
INSERT INTO "log" VALUES('va8zwzy8td4xx2',0,'match','{"room":{"code":"62990292","game":"makao","rules":{"wild_aces":false,"ace_stops_penalty":false,"free_draw":false,"forgotten_call_skips":true,"play_on":false},"options":{"level":"steady","pace":"instant","clock":null,"hints":false},"seats":[{"chair":0,"member":"9qqfwnea","level":null,"covered":false,"wins":0,"idle":false},{"chair":1,"member":"5vbyewr8","level":null,"covered":false,"wins":0,"idle":false}],"members":[{"id":"9qqfwnea","name":"East","token":"008cce112f00f2f0db2ef4caf4cb4bfa1edcbcf9419de3140cb0c66131ea3e3e","browser":"478f0a298a7b04d8f66154e2e4505caa734341cd26405807ba6754563bd89a6a","link":null,"program":false,"wants_seat":null,"lost_chair":null,"ready":false},{"id":"5vbyewr8","name":"South","token":"52e81ffe244a7eaf668359b7e4a57a6559037b9f14f5f986cfc10f19ec8f7dde","browser":"d4457927c9b3b59a2571a594c4bdd1d54558efbad6bb44a5134d0901c20d5e85","link":null,"program":false,"wants_seat":null,"lost_chair":null,"ready":false}],"host":"9qqfwnea","absent_host":null,"status":"playing","match":{"id":"g5psgruqxjhbq7","seed":"1","start":{"game":"makao","hands":["5H","4D KH"],"stock":"TH QC JH 3S AC 6H 8H 6D TS TC 4C KC 2C 6D QD JS TH QS 9S KD JD TS AS TD AH TD 9D 9C 3H 9H QH 8S 4S 8D 8S QH 3C JS 2S 2D QC 6S 8H KS JC 4D 2H 5C 7D 8C 6S 5S 3D AC KC 8C JH 8D 7S AH 3C KS 2S JD 5C 9D 7D 6H KD 7C QD 6C 3H 4C 5D JC AD 4H 5D KH 3S 5H 7C 9S 9H 4H AS 5S TC 7S AD 2C 2D 3D 9C 7H QS 2H 6C 4S","pile":"7H","rules":{"wild_aces":false,"ace_stops_penalty":false,"free_draw":false,"forgotten_call_skips":true,"play_on":false},"to_move":0,"suit":null,"penalty":0,"drawn":null,"skips":[],"finished":[]},"started":1798218748.975744},"matches_played":0,"rules_name":"","locked":false,"removed":[]},"revision":0,"chat":[]}',1.79821874897574400901e+09);
INSERT INTO "log" VALUES('va8zwzy8td4xx2',1,'move','play 5H',1.79821874897574400901e+09);
INSERT INTO "log" VALUES('va8zwzy8td4xx2',2,'move','play KH makao',1.79821874897574400901e+09);
CREATE TABLE match_seats (
	match_id TEXT NOT NULL,
	seat INTEGER NOT NULL,
	chair INTEGER NOT NULL,
	kind TEXT NOT NULL,
	name TEXT,
	level TEXT,
	browser TEXT,
	won BOOLEAN NOT NULL, place INTEGER, points INTEGER,
	PRIMARY KEY (match_id, seat)
);
INSERT INTO "match_seats" VALUES('7gvrj9xqtfwydd',0,0,'bot',NULL,'steady',NULL,0,NULL,NULL);
INSERT INTO "match_seats" VALUES('7gvrj9xqtfwydd',1,1,'bot',NULL,'steady',NULL,0,NULL,NULL);
INSERT INTO "match_seats" VALUES('g5psgruqxjhbq7',0,0,'person','East',NULL,'478f0a298a7b04d8f66154e2e4505caa734341cd26405807ba6754563bd89a6a',1,1,NULL);
INSERT INTO "match_seats" VALUES('g5psgruqxjhbq7',1,1,'person','South',NULL,'d4457927c9b3b59a2571a594c4bdd1d54558efbad6bb44a5134d0901c20d5e85',0,2,NULL);
CREATE TABLE matches (
	id TEXT NOT NULL,
	table_id TEXT NOT NULL,
	game TEXT NOT NULL,
	players INTEGER NOT NULL,
	rules TEXT NOT NULL,
	seed TEXT NOT NULL,
	start TEXT,
	moves TEXT NOT NULL,
	started DOUBLE NOT NULL,
	finished DOUBLE NOT NULL, played_for TEXT,
	PRIMARY KEY (id)
);
INSERT INTO "matches" VALUES('7gvrj9xqtfwydd','qxg479zk8qsw66','makao',2,'{"wild_aces":false,"ace_stops_penalty":false,"free_draw":true,"forgotten_call_skips":false,"play_on":false,"hand_size":6,"powers":"2C:back4,7:draw2,8:skip,J:wild,Q:reverse,A:again","call_penalty":2,"last_round":false}','109996003537009185132657156659893376755884107973722483227154968880964293417867',NULL,'play 8C',1.79821868697574400899e+09,1.79821871797574400902e+09,'{"0":["clock","steady"]}');
INSERT INTO "matches" VALUES('g5psgruqxjhbq7','va8zwzy8td4xx2','makao',2,'{"wild_aces":false,"ace_stops_penalty":false,"free_draw":false,"forgotten_call_skips":true,"play_on":false}','1','{"game":"makao","hands":["5H","4D KH"],"stock":"TH QC JH 3S AC 6H 8H 6D TS TC 4C KC 2C 6D QD JS TH QS 9S KD JD TS AS TD AH TD 9D 9C 3H 9H QH 8S 4S 8D 8S QH 3C JS 2S 2D QC 6S 8H KS JC 4D 2H 5C 7D 8C 6S 5S 3D AC KC 8C JH 8D 7S AH 3C KS 2S JD 5C 9D 7D 6H KD 7C QD 6C 3H 4C 5D JC AD 4H 5D KH 3S 5H 7C 9S 9H 4H AS 5S TC 7S AD 2C 2D 3D 9C 7H QS 2H 6C 4S","pile":"7H","rules":{"wild_aces":false,"ace_stops_penalty":false,"free_draw":false,"forgotten_call_skips":true,"play_on":false},"to_move":0,"suit":null,"penalty":0,"drawn":null,"skips":[],"finished":[]}','play 5H
play KH makao',1.79821874897574400901e+09,1.79821874897574400901e+09,'{}');
CREATE TABLE reviews (
	match_id TEXT NOT NULL,
	seat INTEGER NOT NULL,
	worker TEXT NOT NULL,
	touched DOUBLE NOT NULL,
	progress DOUBLE NOT NULL,
	result TEXT,
	PRIMARY KEY (match_id, seat)
);
CREATE TABLE scorepads (
	id TEXT NOT NULL,
	browser TEXT NOT NULL,
	pad TEXT NOT NULL,
	updated DOUBLE NOT NULL,
	PRIMARY KEY (id)
);
INSERT INTO "scorepads" VALUES('dtnbxtgj32xccg','bea2ecf4bb508303b9abdaceab179dec7ce1d39901320a812855aea1bf46aebf','{"version":1,"names":["Guest",""],"rules":{"target":501,"repeat_suits":false},"deals":[[{"melds":["run 5H 2C 7H"],"hand":["QS"]},{"points":480}],[{"points":5},null]]}',1.79821874897574400901e+09);
CREATE TABLE sitters (
	table_id TEXT NOT NULL,
	browser TEXT NOT NULL,
	PRIMARY KEY (table_id, browser)
);
INSERT INTO "sitters" VALUES('u7aneenp9gjf78','71fde66dcac3eaf56a5c9c6a12e2bd991b59b82fd637b265711484da0d542b7b');
INSERT INTO "sitters" VALUES('guuqwsp4tx88jh','864e6ab0d76ebdcced091cc314faa2f977f689c7b4f77e12cfcd0f4e9de09335');
INSERT INTO "sitters" VALUES('guuqwsp4tx88jh','bc49f4f03b4a3e24571046cb4f90565ae7558850f222c774dcf5a134fa58d1cb');
CREATE TABLE tables (
	id TEXT NOT NULL,
	code TEXT NOT NULL,
	status TEXT NOT NULL,
	base INTEGER NOT NULL,
	updated DOUBLE NOT NULL,
	PRIMARY KEY (id)
);
INSERT INTO "tables" VALUES('u7aneenp9gjf78','94157756','playing',3,1.79821874897574400901e+09);
INSERT INTO "tables" VALUES('guuqwsp4tx88jh','02394902','waiting',0,1.79821874897574400901e+09);
INSERT INTO "tables" VALUES('va8zwzy8td4xx2','62990292','over',0,1.79821874897574400901e+09);
CREATE TABLE uploads (
	id TEXT NOT NULL,
	browser TEXT NOT NULL,
	game TEXT NOT NULL,
	players INTEGER NOT NULL,
	record BLOB NOT NULL,
	uploaded DOUBLE NOT NULL, summary TEXT,
	PRIMARY KEY (id)
);
INSERT INTO "uploads" VALUES('w5khe8vm6uef2n','bea2ecf4bb508303b9abdaceab179dec7ce1d39901320a812855aea1bf46aebf','makao',2,X'5B4E6F74652022417420746865206C616B65225D0A5B4B69626963202231225D0A5B47616D6520226D616B616F225D0A5B506C6179657273202232225D0A5B52756C6573202277696C645F616365733D66616C7365206163655F73746F70735F70656E616C74793D66616C736520667265655F647261773D66616C736520666F72676F7474656E5F63616C6C5F736B6970733D7472756520706C61795F6F6E3D66616C7365225D0A5B53656564202231225D0A5B5365656448617368202236623836623237336666333466636531396436623830346566663561336635373437616461346561613232663164343963303165353264646237383735623462225D0A5B53746172742048616E64203020223943203248203548225D0A5B53746172742048616E64203120224B48225D0A5B53746172742053746F636B20225448205143204A48203443204143203648203848203644205453204A53203444203853203243203644205443203944205448205153204A53203948204A44205453204153205444204148205144204A44204B43203348203944204B44203853203453203844203848205148203343203744203253203244205143203653205148204B53204A43203444203248203543203843203653203553203344204143204B44203843204A48203844203753204148203344204B53203343203953203543203948203744203648205153203743205144203643203353203443203544204A43204144203448203544204B48203353203548203743205443203953203448204153203553205444203753204144203243203244203348203943203748204B43203253203643203453225D0A5B53746172742050696C6520223748225D0A5B537461727420546F4D6F7665202231225D0A0A706C6179204B480A706C61792035480A',1.79821874897574400901e+09,'{"names":[null,null],"title":"At the lake","file_name":"lake.kibic","date":null,"moves":2}');
CREATE UNIQUE INDEX tables_by_code ON tables (code);
CREATE INDEX tables_by_age ON tables (updated);
CREATE INDEX sitters_by_browser ON sitters (browser);
CREATE INDEX match_seats_by_browser ON match_seats (browser);
CREATE INDEX uploads_by_browser ON uploads (browser);
CREATE INDEX uploads_by_age ON uploads (uploaded);
CREATE INDEX former_players_by_browser ON former_players (browser);
CREATE UNIQUE INDEX scorepads_by_browser ON scorepads (browser);
CREATE INDEX scorepads_by_age ON scorepads (updated);
COMMIT;
