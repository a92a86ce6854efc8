BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('3');
CREATE TABLE bans (
	player TEXT NOT NULL, 
	id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	note TEXT NOT NULL, 
	at DOUBLE NOT NULL, 
	until DOUBLE, 
	PRIMARY KEY (player)
);
INSERT INTO "bans" VALUES('64d819150e696eb10cc358fd3efbc77b555d87964f89dd2fed3ba136163b431d','xn5fd7afnws7vd','Outlaw','spam',1.79867611035816073422e+09,NULL);
CREATE TABLE blocks (
	player TEXT NOT NULL, 
	other TEXT NOT NULL, 
	id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	at DOUBLE NOT NULL, 
	PRIMARY KEY (player, other)
);
INSERT INTO "blocks" VALUES('166bd028c3fe2f7366a0fc127a74c3351fe966ea270bece22a0c2551348ab84e','89766fd762ce262b2ecd8cc1f4c7b46e978919fce7775fbc0d13b93a62d2f092','9yzdyf4zjvmckz','Béla',1.79867617545701885227e+09);
CREATE TABLE bookings (
	player TEXT NOT NULL, 
	queue TEXT NOT NULL, 
	table_id TEXT NOT NULL, 
	confirmed BOOLEAN NOT NULL, 
	version INTEGER NOT NULL, 
	PRIMARY KEY (player, queue)
);
INSERT INTO "bookings" VALUES('8ef0cde68ff3be41eef9de899cc1ff1c38fb3055f161025b7b0330b63a445733','makao/classic','yfzbctn87ktnuy',1,1);
CREATE TABLE closures (
	table_id TEXT NOT NULL, 
	at DOUBLE NOT NULL, 
	PRIMARY KEY (table_id)
);
INSERT INTO "closures" VALUES('cys9dct5sgp5q6',1798676110.34029);
CREATE TABLE daily_deals (
	day TEXT NOT NULL, 
	game TEXT NOT NULL, 
	seed TEXT NOT NULL, 
	secret TEXT NOT NULL, 
	ends DOUBLE, 
	master TEXT, 
	PRIMARY KEY (day, game)
);
INSERT INTO "daily_deals" VALUES('2026-12-31','makao','1','GzhdPKNRcygx-sdFjSLqY8jNzBOFc1rh5pZAKd8u_uk',1798761600.0,'draw
pass
play KD
draw
pass
play 5D
play 4D
draw
play 4H
play 6H
play KH
play AH C
play AS H
draw
play 3H
play 2H
draw
draw
pass
draw
pass
play 7H
draw
pass
draw
pass
play QH
draw
pass
play QC
play 4C
play 4S
play 9S
play 9C
play 3C
draw
draw
pass
draw
play 5C
play 9C
draw
pass
draw
pass
play 9S
play AS D
draw
pass
play AD S
draw
pass
play KS
play QS
play QC
play 6C
play 5C
play 5D
draw
pass
draw
pass
play 4D
draw
pass
draw
pass
play 8D
play 8S
play 8S
draw
play 7S
play KS
draw
pass
draw
pass
play TS
draw
play 7S
draw
pass
draw
pass
draw
pass
draw
play 4S
draw
play 6S
draw
pass
draw
pass
play 6H
play 9H
play JH
play 8H makao
play 8C
play 8D
draw
pass
play JD
play TD
draw
pass
play 3D
draw
play 3H
play 3C makao
draw
play AC S makao
draw
pass
play 5S
draw
pass
draw
pass
play 2S
draw
play 2C
draw
draw
pass
play 7C makao
play 8C
draw
play 6C
draw
play 6D makao
play 6S
play 3S
draw
draw
pass
play 3D
draw
play 6D
play 9D
draw
pass
play 7D
draw
play 9D
draw
pass
play QD
draw
play AD H
play QH
play TH
play TH makao
play TC
play TC
draw
pass
play 4C
play 7C
draw
play 7D
draw
pass
play TD
play KD makao
play KH
draw
pass
play JH
play JS
play JD');
CREATE TABLE daily_names (
	player TEXT NOT NULL, 
	PRIMARY KEY (player)
);
INSERT INTO "daily_names" VALUES('166bd028c3fe2f7366a0fc127a74c3351fe966ea270bece22a0c2551348ab84e');
CREATE TABLE daily_tries (
	player TEXT NOT NULL, 
	day TEXT NOT NULL, 
	game TEXT NOT NULL, 
	table_id TEXT NOT NULL, 
	match_id TEXT NOT NULL, 
	started DOUBLE NOT NULL, 
	finished DOUBLE, 
	result TEXT, 
	score INTEGER, 
	PRIMARY KEY (player, day, game)
);
INSERT INTO "daily_tries" VALUES('166bd028c3fe2f7366a0fc127a74c3351fe966ea270bece22a0c2551348ab84e','2026-12-31','makao','ghjz3yaspwus83','sxsxtxj67h7vmt',1.79867617545701885227e+09,1.79867617545701885227e+09,'{"won":false,"lead":null,"cards":3,"turns":42,"gave_up":false}',-3);
CREATE TABLE devices (
	device TEXT NOT NULL, 
	id TEXT NOT NULL, 
	player TEXT, 
	label TEXT NOT NULL, 
	added DOUBLE NOT NULL, 
	seen DOUBLE NOT NULL, 
	PRIMARY KEY (device)
);
INSERT INTO "devices" VALUES('bea2ecf4bb508303b9abdaceab179dec7ce1d39901320a812855aea1bf46aebf','nzfg29zhqsz3md','bea2ecf4bb508303b9abdaceab179dec7ce1d39901320a812855aea1bf46aebf','Firefox, Android',1.79867610315701889991e+09,1.79867610315701889991e+09);
INSERT INTO "devices" VALUES('315ed39e5b534f2e0af81eff353639c9ddd895792637110f1534064318443227','463raqsftc6njm','315ed39e5b534f2e0af81eff353639c9ddd895792637110f1534064318443227','',1.79867616515701889993e+09,1.79867616515701889993e+09);
INSERT INTO "devices" VALUES('64f4a1c5b13c3a7dcbe261a64d261a4de3a8733d22689513f1fe7a8459a627cc','hmb3tsxrd5mg4u','64f4a1c5b13c3a7dcbe261a64d261a4de3a8733d22689513f1fe7a8459a627cc','',1.79867616515701889993e+09,1.79867616515701889993e+09);
INSERT INTO "devices" VALUES('166bd028c3fe2f7366a0fc127a74c3351fe966ea270bece22a0c2551348ab84e','kj2e7u6xyrtyx9','166bd028c3fe2f7366a0fc127a74c3351fe966ea270bece22a0c2551348ab84e','',1.79867610848673462869e+09,1.79867610848673462869e+09);
INSERT INTO "devices" VALUES('89766fd762ce262b2ecd8cc1f4c7b46e978919fce7775fbc0d13b93a62d2f092','pqbmegsbtszm6q','89766fd762ce262b2ecd8cc1f4c7b46e978919fce7775fbc0d13b93a62d2f092','',1.79867610849071574204e+09,1.79867610849071574204e+09);
INSERT INTO "devices" VALUES('b671347cdba871a8cbeb52a9ffe1b62a5e81c8a965dbbeb8c342e5deeff0a5d1','2tstzxusw9sr9u',NULL,'',1.79867617545701885227e+09,1.79867617545701885227e+09);
INSERT INTO "devices" VALUES('a8b4323d94462d9ca3bcff22230bde6e30e0eac9d4176306e573018269751431','h6veawkn432uut','166bd028c3fe2f7366a0fc127a74c3351fe966ea270bece22a0c2551348ab84e','',1.79867617545701885227e+09,1.79867617545701885227e+09);
INSERT INTO "devices" VALUES('64d819150e696eb10cc358fd3efbc77b555d87964f89dd2fed3ba136163b431d','v59spgyvbrje7m','64d819150e696eb10cc358fd3efbc77b555d87964f89dd2fed3ba136163b431d','Firefox, Android',1.79867617545701885227e+09,1.79867617545701885227e+09);
INSERT INTO "devices" VALUES('85251d1280431eb71022092428c5312a1976ee4f594fa6fd4521ffb624f632e0','nehxv5zbn7kmyr','85251d1280431eb71022092428c5312a1976ee4f594fa6fd4521ffb624f632e0','',1.79867617545701885227e+09,1.79867617545701885227e+09);
INSERT INTO "devices" VALUES('71f404177deacb7b8104676b13ed4934ab6d55a5067c90fd199154e03b0bdad4','6zd3n4v9ga3jw8','71f404177deacb7b8104676b13ed4934ab6d55a5067c90fd199154e03b0bdad4','',1.79867617545701885227e+09,1.79867617545701885227e+09);
INSERT INTO "devices" VALUES('8ef0cde68ff3be41eef9de899cc1ff1c38fb3055f161025b7b0330b63a445733','ap3ebquw6pwnjk','8ef0cde68ff3be41eef9de899cc1ff1c38fb3055f161025b7b0330b63a445733','Firefox, Android',1.79867617545701885227e+09,1.79867617545701885227e+09);
INSERT INTO "devices" VALUES('bb6a76ab6619cf27f6f79b349a0d24f8ac801f007c07c52cfc37f2a72a0a437c','r57ssdn4mnn6kd',NULL,'',1.79867617545701885227e+09,1.79867617545701885227e+09);
INSERT INTO "devices" VALUES('2fa756626c9d5b275196df8469750fb5a51374cbe4ff7d272433d1fd34e86189','634j2cjb4k4yee','2fa756626c9d5b275196df8469750fb5a51374cbe4ff7d272433d1fd34e86189','Firefox, Android',1.79867617545701885227e+09,1.79867617545701885227e+09);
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
INSERT INTO "former_players" VALUES('en2sbhmd462cm7',6,0,0,'person','North',NULL,'bea2ecf4bb508303b9abdaceab179dec7ce1d39901320a812855aea1bf46aebf',4,'gave_up',2,1.79867616515701889993e+09,'nxk7r53by2ezfg','makao',2,0,'steady');
INSERT INTO "former_players" VALUES('8hha8a5zt8p7z2',5,2,2,'person','Rude',NULL,'64f4a1c5b13c3a7dcbe261a64d261a4de3a8733d22689513f1fe7a8459a627cc',0,'removed',NULL,1.79867616515701889993e+09,'z7kzkd44p3d7na','makao',3,0,'people');
INSERT INTO "former_players" VALUES('8hha8a5zt8p7z2',6,1,1,'person','North',NULL,'bea2ecf4bb508303b9abdaceab179dec7ce1d39901320a812855aea1bf46aebf',0,'left',3,1.79867616515701889993e+09,'z7kzkd44p3d7na','makao',3,0,'people');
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
INSERT INTO "log" VALUES('22fxg4rxshamby',0,'room','{"code":"86562440","game":"makao","rules":{"wild_aces":false,"ace_stops_penalty":false,"free_draw":false,"forgotten_call_skips":true,"play_on":false},"options":{"level":"steady","pace":"instant","clock":86400,"hints":false},"seats":[{"chair":0,"member":"nsqva2b2","level":null,"covered":false,"wins":0,"idle":false},{"chair":1,"member":null,"level":null,"covered":false,"wins":0,"idle":false},{"chair":2,"member":null,"level":null,"covered":false,"wins":0,"idle":false}],"members":[{"id":"nsqva2b2","name":"Anna","token":"9fa4be4bd1e88468616fba3162508c5aed147e503bcca6bafb8a8aafa3ee7c12","browser":"166bd028c3fe2f7366a0fc127a74c3351fe966ea270bece22a0c2551348ab84e","link":null,"program":false,"wants_seat":null,"lost_chair":null,"ready":false,"next_up":false,"free_chat":false,"blocked":[],"face":null,"device":null}],"host":"nsqva2b2","absent_host":null,"status":"waiting","match":null,"matches_played":0,"rules_name":"","locked":false,"removed":[],"listed":true,"quick":false,"deals_at":null,"public":true,"daily":null}',1.79867617545701885227e+09);
INSERT INTO "log" VALUES('6fzaxr38apepzm',0,'match','{"room":{"code":"94828424","game":"fortuna","rules":{"target":501,"deals":0,"repeat_suits":false,"take_to_add":false,"reshuffles":1},"options":{"level":"steady","pace":"instant","clock":86400,"hints":false},"seats":[{"chair":0,"member":"ad3444tk","level":null,"covered":false,"wins":0,"idle":false},{"chair":1,"member":"h773m6rr","level":null,"covered":false,"wins":0,"idle":false}],"members":[{"id":"ad3444tk","name":"Anna","token":"89cad3b1a9891d1e16ea06dad58084b42e34b2f6b9c9e04e9e0844a9ce5d2d27","browser":"b2cd20ff746b2727323de6f5f0425738d944af52d344019a1fc581582a879e18","link":null,"program":false,"wants_seat":null,"lost_chair":null,"ready":false,"next_up":false,"free_chat":false,"blocked":[],"face":null,"device":null},{"id":"h773m6rr","name":"Béla","token":"cffac75e347dc92cac3f36b4c0ddd4a722a8644b5b4176e61448d31742b2055f","browser":"1599de66c4e14e773b9da10c5aaadcf370e4677d81b8039d06a703e0ef502bca","link":null,"program":false,"wants_seat":null,"lost_chair":null,"ready":false,"next_up":false,"free_chat":false,"blocked":[],"face":null,"device":null}],"host":"ad3444tk","absent_host":null,"status":"playing","match":{"id":"s2z36wy8evum5z","seed":"1","start":{"game":"fortuna","hands":["3C 9C 7D JH 5S","6C 4D TD 8H QS"],"stock":"KD JD QC 4S 9D 9S 8S QD 6H 9C 2C 4D KD TC 4C 7C TH JC 8C AS AH 7S 8D 9S QH 6S QS 3H JS AC 5C QH 3C 7C 2S 2D QC 6H JH 9D TS 4H 2H 8S 7H 5S 3D AC KC JD 9H 3D KS 8H KC 2S 5D TD 6S JS KH 8D AH 7H QD 6D 3S 4C 5H JC AD 4H 5D KH 3S 5H 7D TH TC 4S AS 6C TS 8C AD 2C 2D 3H 9H 7S 2H 6D 5C","pile":"KS","rules":{"target":501,"deals":0,"repeat_suits":false,"take_to_add":false,"reshuffles":1},"to_move":0,"has_drawn":false,"melds":[[],[]],"totals":[0,0],"deal":1,"reshuffled":0},"started":1798676175.4570189,"chosen_seed":true},"matches_played":0,"rules_name":"","locked":false,"removed":[],"listed":false,"quick":false,"deals_at":null,"public":false,"daily":null},"revision":0,"chat":[]}',1.79867617545701885227e+09);
INSERT INTO "log" VALUES('6fzaxr38apepzm',1,'move','draw',1.79867617545701885227e+09);
INSERT INTO "log" VALUES('a7zjw2shfzcngr',0,'room','{"code":"70162317","game":"makao","rules":{"wild_aces":false,"ace_stops_penalty":false,"free_draw":false,"forgotten_call_skips":true,"play_on":false},"options":{"level":"steady","pace":"instant","clock":null,"hints":false},"seats":[{"chair":0,"member":"9zu4z8uc","level":null,"covered":false,"wins":0,"idle":false},{"chair":1,"member":null,"level":null,"covered":false,"wins":0,"idle":false}],"members":[{"id":"9zu4z8uc","name":"","token":"4cd1a2aa1f2dfd13ab14098e4210ea3e663c9007a733511381147cecb5bf5353","browser":"bb6a76ab6619cf27f6f79b349a0d24f8ac801f007c07c52cfc37f2a72a0a437c","link":null,"program":false,"wants_seat":null,"lost_chair":null,"ready":false,"next_up":false,"free_chat":false,"blocked":[],"face":null,"device":null}],"host":"9zu4z8uc","absent_host":null,"status":"waiting","match":null,"matches_played":0,"rules_name":"","locked":false,"removed":[],"listed":false,"quick":false,"deals_at":null,"public":false,"daily":null}',1.79867617545701885227e+09);
INSERT INTO "log" VALUES('ae3j3cyf3yhyne',0,'room','{"code":"71826444","game":"fortuna","rules":{"target":501,"deals":0,"repeat_suits":false,"take_to_add":false,"reshuffles":1},"options":{"level":"steady","pace":"instant","clock":null,"hints":false},"seats":[{"chair":0,"member":"kmrsf9ct","level":null,"covered":false,"wins":0,"idle":false},{"chair":1,"member":null,"level":null,"covered":false,"wins":0,"idle":false},{"chair":2,"member":null,"level":null,"covered":false,"wins":0,"idle":false},{"chair":3,"member":null,"level":null,"covered":false,"wins":0,"idle":false}],"members":[{"id":"kmrsf9ct","name":"Host","token":"72c46ec323140513e828c3de92fc070129c802d31b982d8b947963e24623ceae","browser":"85251d1280431eb71022092428c5312a1976ee4f594fa6fd4521ffb624f632e0","link":null,"program":false,"wants_seat":null,"lost_chair":null,"ready":false,"next_up":false,"free_chat":false,"blocked":[],"face":null,"device":null}],"host":"kmrsf9ct","absent_host":null,"status":"waiting","match":null,"matches_played":0,"rules_name":"","locked":false,"removed":[],"listed":false,"quick":false,"deals_at":null,"public":false,"daily":null}',1.79867617545701885227e+09);
INSERT INTO "log" VALUES('ae3j3cyf3yhyne',1,'room','{"code":"71826444","game":"fortuna","rules":{"target":501,"deals":0,"repeat_suits":false,"take_to_add":false,"reshuffles":1},"options":{"level":"steady","pace":"instant","clock":null,"hints":false},"seats":[{"chair":0,"member":"kmrsf9ct","level":null,"covered":false,"wins":0,"idle":false},{"chair":1,"member":"tv9v3w7q","level":null,"covered":false,"wins":0,"idle":false},{"chair":2,"member":null,"level":null,"covered":false,"wins":0,"idle":false},{"chair":3,"member":null,"level":null,"covered":false,"wins":0,"idle":false}],"members":[{"id":"kmrsf9ct","name":"Host","token":"72c46ec323140513e828c3de92fc070129c802d31b982d8b947963e24623ceae","browser":"85251d1280431eb71022092428c5312a1976ee4f594fa6fd4521ffb624f632e0","link":null,"program":false,"wants_seat":null,"lost_chair":null,"ready":false,"next_up":false,"free_chat":false,"blocked":[],"face":null,"device":null},{"id":"tv9v3w7q","name":"Vendég","token":"3c6b3346df11d61bb4e7086b4f53e258559f792c774f7beda4710f441b6430a2","browser":"71f404177deacb7b8104676b13ed4934ab6d55a5067c90fd199154e03b0bdad4","link":null,"program":false,"wants_seat":null,"lost_chair":null,"ready":false,"next_up":false,"free_chat":false,"blocked":[],"face":null,"device":null}],"host":"kmrsf9ct","absent_host":null,"status":"waiting","match":null,"matches_played":0,"rules_name":"","locked":false,"removed":[],"listed":false,"quick":false,"deals_at":null,"public":false,"daily":null}',1.79867617545701885227e+09);
INSERT INTO "log" VALUES('gfawm5xnxa8apu',0,'match','{"room":{"code":"71467305","game":"makao","rules":{"wild_aces":false,"ace_stops_penalty":false,"free_draw":false,"forgotten_call_skips":true,"play_on":false},"options":{"level":"steady","pace":"instant","clock":null,"hints":false},"seats":[{"chair":0,"member":"t9qjp7j9","level":null,"covered":false,"wins":0,"idle":false},{"chair":1,"member":"7v29mk9u","level":null,"covered":false,"wins":0,"idle":false}],"members":[{"id":"t9qjp7j9","name":"Anna","token":"95033551af0887223e4ce924cc1ef8caedfbb0538d45b631bb4623d5c327ba0a","browser":"166bd028c3fe2f7366a0fc127a74c3351fe966ea270bece22a0c2551348ab84e","link":null,"program":false,"wants_seat":null,"lost_chair":null,"ready":false,"next_up":false,"free_chat":false,"blocked":[],"face":null,"device":null},{"id":"7v29mk9u","name":"Béla","token":"fda4a3b35815d5070f5a791dd3c132fee8e736bf893bfc78fa579361404c8d7a","browser":"89766fd762ce262b2ecd8cc1f4c7b46e978919fce7775fbc0d13b93a62d2f092","link":null,"program":false,"wants_seat":null,"lost_chair":null,"ready":false,"next_up":false,"free_chat":false,"blocked":[],"face":null,"device":null}],"host":"t9qjp7j9","absent_host":null,"status":"playing","match":{"id":"czkd7pp7w39mus","seed":"342","start":null,"started":1798676175.4570189,"chosen_seed":false},"matches_played":0,"rules_name":"","locked":false,"removed":[],"listed":false,"quick":false,"deals_at":null,"public":false,"daily":null},"revision":0,"chat":[]}',1.79867617545701885227e+09);
INSERT INTO "log" VALUES('gfawm5xnxa8apu',1,'move','play TC',1.79867617545701885227e+09);
INSERT INTO "log" VALUES('gfawm5xnxa8apu',2,'move','play QC',1.79867617545701885227e+09);
INSERT INTO "log" VALUES('gfawm5xnxa8apu',3,'move','play KC',1.79867617545701885227e+09);
INSERT INTO "log" VALUES('gfawm5xnxa8apu',4,'move','play 4C',1.79867617545701885227e+09);
INSERT INTO "log" VALUES('gfawm5xnxa8apu',5,'move','play 4D',1.79867617545701885227e+09);
INSERT INTO "log" VALUES('gfawm5xnxa8apu',6,'move','play 4S',1.79867617545701885227e+09);
INSERT INTO "log" VALUES('gfawm5xnxa8apu',7,'move','play QS makao',1.79867617545701885227e+09);
INSERT INTO "log" VALUES('gfawm5xnxa8apu',8,'move','play JS',1.79867617545701885227e+09);
INSERT INTO "log" VALUES('gfawm5xnxa8apu',9,'move','play KS',1.79867617545701885227e+09);
INSERT INTO "log" VALUES('gfawm5xnxa8apu',10,'room','{"code":"71467305","game":"makao","rules":{"wild_aces":false,"ace_stops_penalty":false,"free_draw":false,"forgotten_call_skips":true,"play_on":false},"options":{"level":"steady","pace":"instant","clock":null,"hints":false},"seats":[{"chair":0,"member":"t9qjp7j9","level":null,"covered":false,"wins":1,"idle":false},{"chair":1,"member":"7v29mk9u","level":null,"covered":false,"wins":0,"idle":false}],"members":[{"id":"t9qjp7j9","name":"Anna","token":"f433050b6fc888e0f1da00235651fcee92f61ae6617a3a1046052fa91ad1b2de","browser":"166bd028c3fe2f7366a0fc127a74c3351fe966ea270bece22a0c2551348ab84e","link":null,"program":false,"wants_seat":null,"lost_chair":null,"ready":false,"next_up":false,"free_chat":false,"blocked":[],"face":null,"device":null},{"id":"7v29mk9u","name":"Béla","token":"fda4a3b35815d5070f5a791dd3c132fee8e736bf893bfc78fa579361404c8d7a","browser":"89766fd762ce262b2ecd8cc1f4c7b46e978919fce7775fbc0d13b93a62d2f092","link":null,"program":false,"wants_seat":null,"lost_chair":null,"ready":false,"next_up":false,"free_chat":false,"blocked":[],"face":null,"device":null}],"host":"t9qjp7j9","absent_host":null,"status":"over","match":{"id":"czkd7pp7w39mus","seed":"342","start":null,"started":1798676175.4570189,"chosen_seed":false},"matches_played":1,"rules_name":"","locked":false,"removed":[],"listed":false,"quick":false,"deals_at":null,"public":false,"daily":null}',1.79867617545701885227e+09);
INSERT INTO "log" VALUES('gfawm5xnxa8apu',11,'room','{"code":"71467305","game":"makao","rules":{"wild_aces":false,"ace_stops_penalty":false,"free_draw":false,"forgotten_call_skips":true,"play_on":false},"options":{"level":"steady","pace":"instant","clock":null,"hints":false},"seats":[{"chair":0,"member":"t9qjp7j9","level":null,"covered":false,"wins":1,"idle":false},{"chair":1,"member":"7v29mk9u","level":null,"covered":false,"wins":0,"idle":false}],"members":[{"id":"t9qjp7j9","name":"Anna","token":"f433050b6fc888e0f1da00235651fcee92f61ae6617a3a1046052fa91ad1b2de","browser":"166bd028c3fe2f7366a0fc127a74c3351fe966ea270bece22a0c2551348ab84e","link":null,"program":false,"wants_seat":null,"lost_chair":null,"ready":false,"next_up":false,"free_chat":false,"blocked":["7v29mk9u"],"face":null,"device":null},{"id":"7v29mk9u","name":"Béla","token":"fda4a3b35815d5070f5a791dd3c132fee8e736bf893bfc78fa579361404c8d7a","browser":"89766fd762ce262b2ecd8cc1f4c7b46e978919fce7775fbc0d13b93a62d2f092","link":null,"program":false,"wants_seat":null,"lost_chair":null,"ready":false,"next_up":false,"free_chat":false,"blocked":[],"face":null,"device":null}],"host":"t9qjp7j9","absent_host":null,"status":"over","match":{"id":"czkd7pp7w39mus","seed":"342","start":null,"started":1798676175.4570189,"chosen_seed":false},"matches_played":1,"rules_name":"","locked":false,"removed":[],"listed":false,"quick":false,"deals_at":null,"public":false,"daily":null}',1.79867617545701885227e+09);
INSERT INTO "log" VALUES('ghjz3yaspwus83',0,'match','{"room":{"code":"91789196","game":"makao","rules":{"wild_aces":false,"ace_stops_penalty":false,"free_draw":false,"forgotten_call_skips":true,"play_on":false},"options":{"level":"expert","pace":"instant","clock":null,"hints":false},"seats":[{"chair":0,"member":"5tvuseme","level":null,"covered":false,"wins":0,"idle":false},{"chair":1,"member":null,"level":"expert","covered":false,"wins":0,"idle":false},{"chair":2,"member":null,"level":"expert","covered":false,"wins":0,"idle":false}],"members":[{"id":"5tvuseme","name":"Anna","token":"91d23dcca24d67b65dcb4413dc803480c21500408444967327c937247b83413f","browser":"166bd028c3fe2f7366a0fc127a74c3351fe966ea270bece22a0c2551348ab84e","link":null,"program":false,"wants_seat":null,"lost_chair":null,"ready":false,"next_up":false,"free_chat":false,"blocked":[],"face":"hare","device":null}],"host":"5tvuseme","absent_host":null,"status":"playing","match":{"id":"sxsxtxj67h7vmt","seed":"1","start":null,"started":1798676175.4570189,"chosen_seed":true},"matches_played":0,"rules_name":"","locked":true,"removed":[],"listed":false,"quick":false,"deals_at":null,"public":false,"daily":"2026-12-31"},"revision":0,"chat":[]}',1.79867617545701885227e+09);
INSERT INTO "log" VALUES('ghjz3yaspwus83',1,'move','draw',1.79867617545701885227e+09);
INSERT INTO "log" VALUES('ghjz3yaspwus83',2,'move','pass',1.79867617545701885227e+09);
INSERT INTO "log" VALUES('ghjz3yaspwus83',3,'move','play KD',1.79867617545701885227e+09);
INSERT INTO "log" VALUES('ghjz3yaspwus83',4,'move','draw',1.79867617545701885227e+09);
INSERT INTO "log" VALUES('ghjz3yaspwus83',5,'move','pass',1.79867617545701885227e+09);
INSERT INTO "log" VALUES('ghjz3yaspwus83',6,'move','play 5D',1.79867617545701885227e+09);
INSERT INTO "log" VALUES('ghjz3yaspwus83',7,'move','play 4D',1.79867617545701885227e+09);
INSERT INTO "log" VALUES('ghjz3yaspwus83',8,'move','draw',1.79867617545701885227e+09);
INSERT INTO "log" VALUES('ghjz3yaspwus83',9,'move','play 4H',1.79867617545701885227e+09);
INSERT INTO "log" VALUES('ghjz3yaspwus83',10,'move','play 6H',1.79867617545701885227e+09);
INSERT INTO "log" VALUES('ghjz3yaspwus83',11,'move','play KH',1.79867617545701885227e+09);
INSERT INTO "log" VALUES('ghjz3yaspwus83',12,'move','play AH C',1.79867617545701885227e+09);
INSERT INTO "log" VALUES('ghjz3yaspwus83',13,'move','play AS H',1.79867617545701885227e+09);
INSERT INTO "log" VALUES('ghjz3yaspwus83',14,'move','draw',1.79867617545701885227e+09);
INSERT INTO "log" VALUES('ghjz3yaspwus83',15,'move','play 3H',1.79867617545701885227e+09);
INSERT INTO "log" VALUES('ghjz3yaspwus83',16,'move','play 2H',1.79867617545701885227e+09);
INSERT INTO "log" VALUES('ghjz3yaspwus83',17,'move','draw',1.79867617545701885227e+09);
INSERT INTO "log" VALUES('ghjz3yaspwus83',18,'move','draw',1.79867617545701885227e+09);
INSERT INTO "log" VALUES('ghjz3yaspwus83',19,'move','pass',1.79867617545701885227e+09);
INSERT INTO "log" VALUES('ghjz3yaspwus83',20,'move','draw',1.79867617545701885227e+09);
INSERT INTO "log" VALUES('ghjz3yaspwus83',21,'move','pass',1.79867617545701885227e+09);
INSERT INTO "log" VALUES('ghjz3yaspwus83',22,'move','play 7H',1.79867617545701885227e+09);
INSERT INTO "log" VALUES('ghjz3yaspwus83',23,'move','draw',1.79867617545701885227e+09);
INSERT INTO "log" VALUES('ghjz3yaspwus83',24,'move','pass',1.79867617545701885227e+09);
INSERT INTO "log" VALUES('ghjz3yaspwus83',25,'move','draw',1.79867617545701885227e+09);
INSERT INTO "log" VALUES('ghjz3yaspwus83',26,'move','pass',1.79867617545701885227e+09);
INSERT INTO "log" VALUES('ghjz3yaspwus83',27,'move','play QH',1.79867617545701885227e+09);
INSERT INTO "log" VALUES('ghjz3yaspwus83',28,'move','draw',1.79867617545701885227e+09);
INSERT INTO "log" VALUES('ghjz3yaspwus83',29,'move','pass',1.79867617545701885227e+09);
INSERT INTO "log" VALUES('ghjz3yaspwus83',30,'move','play QC',1.79867617545701885227e+09);
INSERT INTO "log" VALUES('ghjz3yaspwus83',31,'move','play 4C',1.79867617545701885227e+09);
INSERT INTO "log" VALUES('ghjz3yaspwus83',32,'move','play 4S',1.79867617545701885227e+09);
INSERT INTO "log" VALUES('ghjz3yaspwus83',33,'move','play 9S',1.79867617545701885227e+09);
INSERT INTO "log" VALUES('ghjz3yaspwus83',34,'move','play 9C',1.79867617545701885227e+09);
INSERT INTO "log" VALUES('ghjz3yaspwus83',35,'move','play 3C',1.79867617545701885227e+09);
INSERT INTO "log" VALUES('ghjz3yaspwus83',36,'move','draw',1.79867617545701885227e+09);
INSERT INTO "log" VALUES('ghjz3yaspwus83',37,'move','draw',1.79867617545701885227e+09);
INSERT INTO "log" VALUES('ghjz3yaspwus83',38,'move','pass',1.79867617545701885227e+09);
INSERT INTO "log" VALUES('ghjz3yaspwus83',39,'move','draw',1.79867617545701885227e+09);
INSERT INTO "log" VALUES('ghjz3yaspwus83',40,'move','play 5C',1.79867617545701885227e+09);
INSERT INTO "log" VALUES('ghjz3yaspwus83',41,'move','play 9C',1.79867617545701885227e+09);
INSERT INTO "log" VALUES('ghjz3yaspwus83',42,'move','draw',1.79867617545701885227e+09);
INSERT INTO "log" VALUES('ghjz3yaspwus83',43,'move','pass',1.79867617545701885227e+09);
INSERT INTO "log" VALUES('ghjz3yaspwus83',44,'move','draw',1.79867617545701885227e+09);
INSERT INTO "log" VALUES('ghjz3yaspwus83',45,'move','pass',1.79867617545701885227e+09);
INSERT INTO "log" VALUES('ghjz3yaspwus83',46,'move','play 9S',1.79867617545701885227e+09);
INSERT INTO "log" VALUES('ghjz3yaspwus83',47,'move','play AS D',1.79867617545701885227e+09);
INSERT INTO "log" VALUES('ghjz3yaspwus83',48,'move','draw',1.79867617545701885227e+09);
INSERT INTO "log" VALUES('ghjz3yaspwus83',49,'move','pass',1.79867617545701885227e+09);
INSERT INTO "log" VALUES('ghjz3yaspwus83',50,'move','play AD S',1.79867617545701885227e+09);
INSERT INTO "log" VALUES('ghjz3yaspwus83',51,'move','draw',1.79867617545701885227e+09);
INSERT INTO "log" VALUES('ghjz3yaspwus83',52,'move','pass',1.79867617545701885227e+09);
INSERT INTO "log" VALUES('ghjz3yaspwus83',53,'move','play KS',1.79867617545701885227e+09);
INSERT INTO "log" VALUES('ghjz3yaspwus83',54,'move','play QS',1.79867617545701885227e+09);
INSERT INTO "log" VALUES('ghjz3yaspwus83',55,'move','play QC',1.79867617545701885227e+09);
INSERT INTO "log" VALUES('ghjz3yaspwus83',56,'move','play 6C',1.79867617545701885227e+09);
INSERT INTO "log" VALUES('ghjz3yaspwus83',57,'move','play 5C',1.79867617545701885227e+09);
INSERT INTO "log" VALUES('ghjz3yaspwus83',58,'move','play 5D',1.79867617545701885227e+09);
INSERT INTO "log" VALUES('ghjz3yaspwus83',59,'move','draw',1.79867617545701885227e+09);
INSERT INTO "log" VALUES('ghjz3yaspwus83',60,'move','pass',1.79867617545701885227e+09);
INSERT INTO "log" VALUES('ghjz3yaspwus83',61,'move','draw',1.79867617545701885227e+09);
INSERT INTO "log" VALUES('ghjz3yaspwus83',62,'move','pass',1.79867617545701885227e+09);
INSERT INTO "log" VALUES('ghjz3yaspwus83',63,'move','play 4D',1.79867617545701885227e+09);
INSERT INTO "log" VALUES('ghjz3yaspwus83',64,'move','draw',1.79867617545701885227e+09);
INSERT INTO "log" VALUES('ghjz3yaspwus83',65,'move','pass',1.79867617545701885227e+09);
INSERT INTO "log" VALUES('ghjz3yaspwus83',66,'move','draw',1.79867617545701885227e+09);
INSERT INTO "log" VALUES('ghjz3yaspwus83',67,'move','pass',1.79867617545701885227e+09);
INSERT INTO "log" VALUES('ghjz3yaspwus83',68,'move','play 8D',1.79867617545701885227e+09);
INSERT INTO "log" VALUES('ghjz3yaspwus83',69,'move','play 8S',1.79867617545701885227e+09);
INSERT INTO "log" VALUES('ghjz3yaspwus83',70,'move','play 8S',1.79867617545701885227e+09);
INSERT INTO "log" VALUES('ghjz3yaspwus83',71,'move','draw',1.79867617545701885227e+09);
INSERT INTO "log" VALUES('ghjz3yaspwus83',72,'move','play 7S',1.79867617545701885227e+09);
INSERT INTO "log" VALUES('ghjz3yaspwus83',73,'move','play KS',1.79867617545701885227e+09);
INSERT INTO "log" VALUES('ghjz3yaspwus83',74,'move','draw',1.79867617545701885227e+09);
INSERT INTO "log" VALUES('ghjz3yaspwus83',75,'move','pass',1.79867617545701885227e+09);
INSERT INTO "log" VALUES('ghjz3yaspwus83',76,'move','draw',1.79867617545701885227e+09);
INSERT INTO "log" VALUES('ghjz3yaspwus83',77,'move','pass',1.79867617545701885227e+09);
INSERT INTO "log" VALUES('ghjz3yaspwus83',78,'move','play TS',1.79867617545701885227e+09);
INSERT INTO "log" VALUES('ghjz3yaspwus83',79,'move','draw',1.79867617545701885227e+09);
INSERT INTO "log" VALUES('ghjz3yaspwus83',80,'move','play 7S',1.79867617545701885227e+09);
INSERT INTO "log" VALUES('ghjz3yaspwus83',81,'move','draw',1.79867617545701885227e+09);
INSERT INTO "log" VALUES('ghjz3yaspwus83',82,'move','pass',1.79867617545701885227e+09);
INSERT INTO "log" VALUES('ghjz3yaspwus83',83,'move','draw',1.79867617545701885227e+09);
INSERT INTO "log" VALUES('ghjz3yaspwus83',84,'move','pass',1.79867617545701885227e+09);
INSERT INTO "log" VALUES('ghjz3yaspwus83',85,'move','draw',1.79867617545701885227e+09);
INSERT INTO "log" VALUES('ghjz3yaspwus83',86,'move','pass',1.79867617545701885227e+09);
INSERT INTO "log" VALUES('ghjz3yaspwus83',87,'move','draw',1.79867617545701885227e+09);
INSERT INTO "log" VALUES('ghjz3yaspwus83',88,'move','play 4S',1.79867617545701885227e+09);
INSERT INTO "log" VALUES('ghjz3yaspwus83',89,'move','draw',1.79867617545701885227e+09);
INSERT INTO "log" VALUES('ghjz3yaspwus83',90,'move','play 6S',1.79867617545701885227e+09);
INSERT INTO "log" VALUES('ghjz3yaspwus83',91,'move','draw',1.79867617545701885227e+09);
INSERT INTO "log" VALUES('ghjz3yaspwus83',92,'move','pass',1.79867617545701885227e+09);
INSERT INTO "log" VALUES('ghjz3yaspwus83',93,'move','draw',1.79867617545701885227e+09);
INSERT INTO "log" VALUES('ghjz3yaspwus83',94,'move','pass',1.79867617545701885227e+09);
INSERT INTO "log" VALUES('ghjz3yaspwus83',95,'move','play 6H',1.79867617545701885227e+09);
INSERT INTO "log" VALUES('ghjz3yaspwus83',96,'move','play 9H',1.79867617545701885227e+09);
INSERT INTO "log" VALUES('ghjz3yaspwus83',97,'move','play JH',1.79867617545701885227e+09);
INSERT INTO "log" VALUES('ghjz3yaspwus83',98,'move','play 8H makao',1.79867617545701885227e+09);
INSERT INTO "log" VALUES('ghjz3yaspwus83',99,'move','play 8C',1.79867617545701885227e+09);
INSERT INTO "log" VALUES('ghjz3yaspwus83',100,'move','play 8D',1.79867617545701885227e+09);
INSERT INTO "log" VALUES('ghjz3yaspwus83',101,'move','draw',1.79867617545701885227e+09);
INSERT INTO "log" VALUES('ghjz3yaspwus83',102,'move','pass',1.79867617545701885227e+09);
INSERT INTO "log" VALUES('ghjz3yaspwus83',103,'move','play JD',1.79867617545701885227e+09);
INSERT INTO "log" VALUES('ghjz3yaspwus83',104,'move','play TD',1.79867617545701885227e+09);
INSERT INTO "log" VALUES('ghjz3yaspwus83',105,'move','draw',1.79867617545701885227e+09);
INSERT INTO "log" VALUES('ghjz3yaspwus83',106,'move','pass',1.79867617545701885227e+09);
INSERT INTO "log" VALUES('ghjz3yaspwus83',107,'move','play 3D',1.79867617545701885227e+09);
INSERT INTO "log" VALUES('ghjz3yaspwus83',108,'move','draw',1.79867617545701885227e+09);
INSERT INTO "log" VALUES('ghjz3yaspwus83',109,'move','play 3H',1.79867617545701885227e+09);
INSERT INTO "log" VALUES('ghjz3yaspwus83',110,'move','play 3C makao',1.79867617545701885227e+09);
INSERT INTO "log" VALUES('ghjz3yaspwus83',111,'move','draw',1.79867617545701885227e+09);
INSERT INTO "log" VALUES('ghjz3yaspwus83',112,'move','play AC S makao',1.79867617545701885227e+09);
INSERT INTO "log" VALUES('ghjz3yaspwus83',113,'move','draw',1.79867617545701885227e+09);
INSERT INTO "log" VALUES('ghjz3yaspwus83',114,'move','pass',1.79867617545701885227e+09);
INSERT INTO "log" VALUES('ghjz3yaspwus83',115,'move','play 5S',1.79867617545701885227e+09);
INSERT INTO "log" VALUES('ghjz3yaspwus83',116,'move','draw',1.79867617545701885227e+09);
INSERT INTO "log" VALUES('ghjz3yaspwus83',117,'move','pass',1.79867617545701885227e+09);
INSERT INTO "log" VALUES('ghjz3yaspwus83',118,'move','draw',1.79867617545701885227e+09);
INSERT INTO "log" VALUES('ghjz3yaspwus83',119,'move','pass',1.79867617545701885227e+09);
INSERT INTO "log" VALUES('ghjz3yaspwus83',120,'move','play 2S',1.79867617545701885227e+09);
INSERT INTO "log" VALUES('ghjz3yaspwus83',121,'move','draw',1.79867617545701885227e+09);
INSERT INTO "log" VALUES('ghjz3yaspwus83',122,'move','play 2C',1.79867617545701885227e+09);
INSERT INTO "log" VALUES('ghjz3yaspwus83',123,'move','draw',1.79867617545701885227e+09);
INSERT INTO "log" VALUES('ghjz3yaspwus83',124,'move','draw',1.79867617545701885227e+09);
INSERT INTO "log" VALUES('ghjz3yaspwus83',125,'move','pass',1.79867617545701885227e+09);
INSERT INTO "log" VALUES('ghjz3yaspwus83',126,'move','play 7C makao',1.79867617545701885227e+09);
INSERT INTO "log" VALUES('ghjz3yaspwus83',127,'move','play 8C',1.79867617545701885227e+09);
INSERT INTO "log" VALUES('ghjz3yaspwus83',128,'move','draw',1.79867617545701885227e+09);
INSERT INTO "log" VALUES('ghjz3yaspwus83',129,'move','play 6C',1.79867617545701885227e+09);
INSERT INTO "log" VALUES('ghjz3yaspwus83',130,'move','draw',1.79867617545701885227e+09);
INSERT INTO "log" VALUES('ghjz3yaspwus83',131,'move','play 6D makao',1.79867617545701885227e+09);
INSERT INTO "log" VALUES('ghjz3yaspwus83',132,'move','play 6S',1.79867617545701885227e+09);
INSERT INTO "log" VALUES('ghjz3yaspwus83',133,'move','play 3S',1.79867617545701885227e+09);
INSERT INTO "log" VALUES('ghjz3yaspwus83',134,'move','draw',1.79867617545701885227e+09);
INSERT INTO "log" VALUES('ghjz3yaspwus83',135,'move','draw',1.79867617545701885227e+09);
INSERT INTO "log" VALUES('ghjz3yaspwus83',136,'move','pass',1.79867617545701885227e+09);
INSERT INTO "log" VALUES('ghjz3yaspwus83',137,'move','play 3D',1.79867617545701885227e+09);
INSERT INTO "log" VALUES('ghjz3yaspwus83',138,'move','draw',1.79867617545701885227e+09);
INSERT INTO "log" VALUES('ghjz3yaspwus83',139,'move','play 6D',1.79867617545701885227e+09);
INSERT INTO "log" VALUES('ghjz3yaspwus83',140,'move','play 9D',1.79867617545701885227e+09);
INSERT INTO "log" VALUES('ghjz3yaspwus83',141,'move','draw',1.79867617545701885227e+09);
INSERT INTO "log" VALUES('ghjz3yaspwus83',142,'move','pass',1.79867617545701885227e+09);
INSERT INTO "log" VALUES('ghjz3yaspwus83',143,'move','play 7D',1.79867617545701885227e+09);
INSERT INTO "log" VALUES('ghjz3yaspwus83',144,'move','draw',1.79867617545701885227e+09);
INSERT INTO "log" VALUES('ghjz3yaspwus83',145,'move','play 9D',1.79867617545701885227e+09);
INSERT INTO "log" VALUES('ghjz3yaspwus83',146,'move','draw',1.79867617545701885227e+09);
INSERT INTO "log" VALUES('ghjz3yaspwus83',147,'move','pass',1.79867617545701885227e+09);
INSERT INTO "log" VALUES('ghjz3yaspwus83',148,'move','play QD',1.79867617545701885227e+09);
INSERT INTO "log" VALUES('ghjz3yaspwus83',149,'move','draw',1.79867617545701885227e+09);
INSERT INTO "log" VALUES('ghjz3yaspwus83',150,'move','play AD H',1.79867617545701885227e+09);
INSERT INTO "log" VALUES('ghjz3yaspwus83',151,'move','play QH',1.79867617545701885227e+09);
INSERT INTO "log" VALUES('ghjz3yaspwus83',152,'move','play TH',1.79867617545701885227e+09);
INSERT INTO "log" VALUES('ghjz3yaspwus83',153,'move','play TH makao',1.79867617545701885227e+09);
INSERT INTO "log" VALUES('ghjz3yaspwus83',154,'move','play TC',1.79867617545701885227e+09);
INSERT INTO "log" VALUES('ghjz3yaspwus83',155,'move','play TC',1.79867617545701885227e+09);
INSERT INTO "log" VALUES('ghjz3yaspwus83',156,'move','draw',1.79867617545701885227e+09);
INSERT INTO "log" VALUES('ghjz3yaspwus83',157,'move','pass',1.79867617545701885227e+09);
INSERT INTO "log" VALUES('ghjz3yaspwus83',158,'move','play 4C',1.79867617545701885227e+09);
INSERT INTO "log" VALUES('ghjz3yaspwus83',159,'move','play 7C',1.79867617545701885227e+09);
INSERT INTO "log" VALUES('ghjz3yaspwus83',160,'move','draw',1.79867617545701885227e+09);
INSERT INTO "log" VALUES('ghjz3yaspwus83',161,'move','play 7D',1.79867617545701885227e+09);
INSERT INTO "log" VALUES('ghjz3yaspwus83',162,'move','draw',1.79867617545701885227e+09);
INSERT INTO "log" VALUES('ghjz3yaspwus83',163,'move','pass',1.79867617545701885227e+09);
INSERT INTO "log" VALUES('ghjz3yaspwus83',164,'move','play TD',1.79867617545701885227e+09);
INSERT INTO "log" VALUES('ghjz3yaspwus83',165,'move','play KD makao',1.79867617545701885227e+09);
INSERT INTO "log" VALUES('ghjz3yaspwus83',166,'move','play KH',1.79867617545701885227e+09);
INSERT INTO "log" VALUES('ghjz3yaspwus83',167,'move','draw',1.79867617545701885227e+09);
INSERT INTO "log" VALUES('ghjz3yaspwus83',168,'move','pass',1.79867617545701885227e+09);
INSERT INTO "log" VALUES('ghjz3yaspwus83',169,'move','play JH',1.79867617545701885227e+09);
INSERT INTO "log" VALUES('ghjz3yaspwus83',170,'move','play JS',1.79867617545701885227e+09);
INSERT INTO "log" VALUES('ghjz3yaspwus83',171,'move','play JD',1.79867617545701885227e+09);
INSERT INTO "log" VALUES('p9udy8ycvmdqb6',0,'match','{"room":{"code":"47852359","game":"makao","rules":{"wild_aces":false,"ace_stops_penalty":false,"free_draw":false,"forgotten_call_skips":true,"play_on":false},"options":{"level":"steady","pace":"instant","clock":null,"hints":false},"seats":[{"chair":0,"member":"xe2e5f3n","level":null,"covered":false,"wins":0,"idle":false},{"chair":1,"member":"x7yj7epk","level":null,"covered":false,"wins":0,"idle":false}],"members":[{"id":"xe2e5f3n","name":"East","token":"e9e1496a18ee410da5e0eeb25ed77a07b45cd576a714d73276fe64c2396bb2a9","browser":"d7367382620267969d073f2756557032e148ff4c7b48b03e3cfff0f812729cd3","link":null,"program":false,"wants_seat":null,"lost_chair":null,"ready":false,"next_up":false,"free_chat":false,"blocked":[],"face":null,"device":null},{"id":"x7yj7epk","name":"South","token":"26fab37228db570ff1034a356076abad1feb5876b94d0f06e9dd59dde603b15f","browser":"b99196df600cf073a727d314ae403ff7aa024c07f250977a42d3ae99838352aa","link":null,"program":false,"wants_seat":null,"lost_chair":null,"ready":false,"next_up":false,"free_chat":false,"blocked":[],"face":null,"device":null}],"host":"xe2e5f3n","absent_host":null,"status":"playing","match":{"id":"g7yxuxtd7qzbz7","seed":"1","start":{"game":"makao","hands":["5H","9C KH"],"stock":"TH QC JH 3S AC 6D 8D 6C TS TC 4C KC 2C 6D QD JS TH QS 9S KD JD TS AS TD AH TD 9D 9C 3H 9H QH 8S 4H 8D 8H QH 3C JS 2S 2D QC 6H 8H KS JC 4D 2H 5C 7C 8C 6S 5H 3D AC KC 7S JH 8C 7S AH 3C KS 2S JD 4S 9D 7D 6H KD 7C QD 6C 3H 4C 5D JC AD 4D 5C KH 3S 5D 6S 9S 9H 4H AS 5S TC 7H AD 2C 2D 3D 8S 7D QS 2H 5S 4S","pile":"7H","rules":{"wild_aces":false,"ace_stops_penalty":false,"free_draw":false,"forgotten_call_skips":true,"play_on":false},"to_move":0,"suit":null,"penalty":0,"drawn":null,"skips":[],"finished":[]},"started":1798676175.4570189,"chosen_seed":true},"matches_played":0,"rules_name":"","locked":false,"removed":[],"listed":false,"quick":false,"deals_at":null,"public":false,"daily":null},"revision":0,"chat":[]}',1.79867617545701885227e+09);
INSERT INTO "log" VALUES('p9udy8ycvmdqb6',1,'move','play 5H',1.79867617545701885227e+09);
INSERT INTO "log" VALUES('p9udy8ycvmdqb6',2,'move','play KH makao',1.79867617545701885227e+09);
INSERT INTO "log" VALUES('yfzbctn87ktnuy',0,'room','{"code":"94388146","game":"makao","rules":{"wild_aces":false,"ace_stops_penalty":false,"free_draw":false,"forgotten_call_skips":true,"play_on":false},"options":{"level":"steady","pace":"normal","clock":30,"hints":false},"seats":[{"chair":0,"member":null,"level":null,"covered":false,"wins":0,"idle":false},{"chair":1,"member":null,"level":null,"covered":false,"wins":0,"idle":false},{"chair":2,"member":null,"level":null,"covered":false,"wins":0,"idle":false},{"chair":3,"member":null,"level":null,"covered":false,"wins":0,"idle":false}],"members":[],"host":null,"absent_host":null,"status":"waiting","match":null,"matches_played":0,"rules_name":"","locked":false,"removed":[],"listed":false,"quick":true,"deals_at":null,"public":true,"daily":null}',1.79867617545701885227e+09);
INSERT INTO "log" VALUES('yfzbctn87ktnuy',1,'room','{"code":"94388146","game":"makao","rules":{"wild_aces":false,"ace_stops_penalty":false,"free_draw":false,"forgotten_call_skips":true,"play_on":false},"options":{"level":"steady","pace":"normal","clock":30,"hints":false},"seats":[{"chair":0,"member":"mdbzbyrf","level":null,"covered":false,"wins":0,"idle":false},{"chair":1,"member":null,"level":null,"covered":false,"wins":0,"idle":false},{"chair":2,"member":null,"level":null,"covered":false,"wins":0,"idle":false},{"chair":3,"member":null,"level":null,"covered":false,"wins":0,"idle":false}],"members":[{"id":"mdbzbyrf","name":"Seeker","token":"8089394c350cb7929675cc0047e70e90b7eea7ce324908920a6ef7ef52664788","browser":"8ef0cde68ff3be41eef9de899cc1ff1c38fb3055f161025b7b0330b63a445733","link":null,"program":false,"wants_seat":null,"lost_chair":null,"ready":false,"next_up":false,"free_chat":false,"blocked":[],"face":"puli","device":null}],"host":null,"absent_host":null,"status":"waiting","match":null,"matches_played":0,"rules_name":"","locked":false,"removed":[],"listed":false,"quick":true,"deals_at":1798676190.4570189,"public":true,"daily":null}',1.79867617545701885227e+09);
INSERT INTO "log" VALUES('z7kzkd44p3d7na',0,'room','{"code":"82267805","game":"makao","rules":{"wild_aces":false,"ace_stops_penalty":false,"free_draw":false,"forgotten_call_skips":true,"play_on":false},"options":{"level":"steady","pace":"instant","clock":null,"hints":false},"seats":[{"chair":0,"member":"zujeg8hb","level":null,"covered":false,"wins":0,"idle":false},{"chair":1,"member":null,"level":null,"covered":false,"wins":0,"idle":false},{"chair":2,"member":null,"level":null,"covered":false,"wins":0,"idle":false}],"members":[{"id":"zujeg8hb","name":"Host","token":"f2740d4ee5e035d1871e8a5b261b783ac8e8fe28a2426aebedca21924ad71fac","browser":"315ed39e5b534f2e0af81eff353639c9ddd895792637110f1534064318443227","link":null,"program":false,"wants_seat":null,"lost_chair":null,"ready":false,"next_up":false,"free_chat":false,"blocked":[],"face":null,"device":null}],"host":"zujeg8hb","absent_host":null,"status":"waiting","match":null,"matches_played":0,"rules_name":"","locked":false,"removed":[],"listed":false,"quick":false,"deals_at":null,"public":false,"daily":null}',1.79867616515701889993e+09);
INSERT INTO "log" VALUES('z7kzkd44p3d7na',1,'room','{"code":"82267805","game":"makao","rules":{"wild_aces":false,"ace_stops_penalty":false,"free_draw":false,"forgotten_call_skips":true,"play_on":false},"options":{"level":"steady","pace":"instant","clock":null,"hints":false},"seats":[{"chair":0,"member":"zujeg8hb","level":null,"covered":false,"wins":0,"idle":false},{"chair":1,"member":"6ba3xtea","level":null,"covered":false,"wins":0,"idle":false},{"chair":2,"member":null,"level":null,"covered":false,"wins":0,"idle":false}],"members":[{"id":"zujeg8hb","name":"Host","token":"f2740d4ee5e035d1871e8a5b261b783ac8e8fe28a2426aebedca21924ad71fac","browser":"315ed39e5b534f2e0af81eff353639c9ddd895792637110f1534064318443227","link":null,"program":false,"wants_seat":null,"lost_chair":null,"ready":false,"next_up":false,"free_chat":false,"blocked":[],"face":null,"device":null},{"id":"6ba3xtea","name":"North","token":"ad7e1936972b1b825da765648eaf776eb4798d423e323d53148fe89fb5d76962","browser":"bea2ecf4bb508303b9abdaceab179dec7ce1d39901320a812855aea1bf46aebf","link":null,"program":false,"wants_seat":null,"lost_chair":null,"ready":false,"next_up":false,"free_chat":false,"blocked":[],"face":null,"device":null}],"host":"zujeg8hb","absent_host":null,"status":"waiting","match":null,"matches_played":0,"rules_name":"","locked":false,"removed":[],"listed":false,"quick":false,"deals_at":null,"public":false,"daily":null}',1.79867616515701889993e+09);
INSERT INTO "log" VALUES('z7kzkd44p3d7na',2,'room','{"code":"82267805","game":"makao","rules":{"wild_aces":false,"ace_stops_penalty":false,"free_draw":false,"forgotten_call_skips":true,"play_on":false},"options":{"level":"steady","pace":"instant","clock":null,"hints":false},"seats":[{"chair":0,"member":"zujeg8hb","level":null,"covered":false,"wins":0,"idle":false},{"chair":1,"member":"6ba3xtea","level":null,"covered":false,"wins":0,"idle":false},{"chair":2,"member":"9nhxecyg","level":null,"covered":false,"wins":0,"idle":false}],"members":[{"id":"zujeg8hb","name":"Host","token":"f2740d4ee5e035d1871e8a5b261b783ac8e8fe28a2426aebedca21924ad71fac","browser":"315ed39e5b534f2e0af81eff353639c9ddd895792637110f1534064318443227","link":null,"program":false,"wants_seat":null,"lost_chair":null,"ready":false,"next_up":false,"free_chat":false,"blocked":[],"face":null,"device":null},{"id":"6ba3xtea","name":"North","token":"ad7e1936972b1b825da765648eaf776eb4798d423e323d53148fe89fb5d76962","browser":"bea2ecf4bb508303b9abdaceab179dec7ce1d39901320a812855aea1bf46aebf","link":null,"program":false,"wants_seat":null,"lost_chair":null,"ready":false,"next_up":false,"free_chat":false,"blocked":[],"face":null,"device":null},{"id":"9nhxecyg","name":"Rude","token":"397c430a9ccf67d192eeef17904033e7ca5e4fa3cc59428fea82f2ebf552481b","browser":"64f4a1c5b13c3a7dcbe261a64d261a4de3a8733d22689513f1fe7a8459a627cc","link":null,"program":false,"wants_seat":null,"lost_chair":null,"ready":false,"next_up":false,"free_chat":false,"blocked":[],"face":null,"device":null}],"host":"zujeg8hb","absent_host":null,"status":"waiting","match":null,"matches_played":0,"rules_name":"","locked":false,"removed":[],"listed":false,"quick":false,"deals_at":null,"public":false,"daily":null}',1.79867616515701889993e+09);
INSERT INTO "log" VALUES('z7kzkd44p3d7na',3,'match','{"room":{"code":"82267805","game":"makao","rules":{"wild_aces":false,"ace_stops_penalty":false,"free_draw":false,"forgotten_call_skips":true,"play_on":false},"options":{"level":"steady","pace":"instant","clock":null,"hints":false},"seats":[{"chair":0,"member":"zujeg8hb","level":null,"covered":false,"wins":0,"idle":false},{"chair":1,"member":"6ba3xtea","level":null,"covered":false,"wins":0,"idle":false},{"chair":2,"member":"9nhxecyg","level":null,"covered":false,"wins":0,"idle":false}],"members":[{"id":"zujeg8hb","name":"Host","token":"f2740d4ee5e035d1871e8a5b261b783ac8e8fe28a2426aebedca21924ad71fac","browser":"315ed39e5b534f2e0af81eff353639c9ddd895792637110f1534064318443227","link":null,"program":false,"wants_seat":null,"lost_chair":null,"ready":false,"next_up":false,"free_chat":false,"blocked":[],"face":null,"device":null},{"id":"6ba3xtea","name":"North","token":"ad7e1936972b1b825da765648eaf776eb4798d423e323d53148fe89fb5d76962","browser":"bea2ecf4bb508303b9abdaceab179dec7ce1d39901320a812855aea1bf46aebf","link":null,"program":false,"wants_seat":null,"lost_chair":null,"ready":false,"next_up":false,"free_chat":false,"blocked":[],"face":null,"device":null},{"id":"9nhxecyg","name":"Rude","token":"397c430a9ccf67d192eeef17904033e7ca5e4fa3cc59428fea82f2ebf552481b","browser":"64f4a1c5b13c3a7dcbe261a64d261a4de3a8733d22689513f1fe7a8459a627cc","link":null,"program":false,"wants_seat":null,"lost_chair":null,"ready":false,"next_up":false,"free_chat":false,"blocked":[],"face":null,"device":null}],"host":"zujeg8hb","absent_host":null,"status":"playing","match":{"id":"8hha8a5zt8p7z2","seed":"46691211455432472416364014837710600723211228514209695144817022981759966683549","start":null,"started":1798676165.157019,"chosen_seed":false},"matches_played":0,"rules_name":"","locked":false,"removed":[],"listed":false,"quick":false,"deals_at":null,"public":false,"daily":null},"revision":0,"chat":[]}',1.79867616515701889993e+09);
INSERT INTO "log" VALUES('z7kzkd44p3d7na',4,'chat','{"member":"zujeg8hb","name":"Host","seat":0,"text":"Здраво"}',1.79867616515701889993e+09);
INSERT INTO "log" VALUES('z7kzkd44p3d7na',5,'room','{"code":"82267805","game":"makao","rules":{"wild_aces":false,"ace_stops_penalty":false,"free_draw":false,"forgotten_call_skips":true,"play_on":false},"options":{"level":"steady","pace":"instant","clock":null,"hints":false},"seats":[{"chair":0,"member":"zujeg8hb","level":null,"covered":false,"wins":0,"idle":false},{"chair":1,"member":"6ba3xtea","level":null,"covered":false,"wins":0,"idle":false},{"chair":2,"member":null,"level":"steady","covered":false,"wins":0,"idle":false}],"members":[{"id":"zujeg8hb","name":"Host","token":"f2740d4ee5e035d1871e8a5b261b783ac8e8fe28a2426aebedca21924ad71fac","browser":"315ed39e5b534f2e0af81eff353639c9ddd895792637110f1534064318443227","link":null,"program":false,"wants_seat":null,"lost_chair":null,"ready":false,"next_up":false,"free_chat":false,"blocked":[],"face":null,"device":null},{"id":"6ba3xtea","name":"North","token":"ad7e1936972b1b825da765648eaf776eb4798d423e323d53148fe89fb5d76962","browser":"bea2ecf4bb508303b9abdaceab179dec7ce1d39901320a812855aea1bf46aebf","link":null,"program":false,"wants_seat":null,"lost_chair":null,"ready":false,"next_up":false,"free_chat":false,"blocked":[],"face":null,"device":null}],"host":"zujeg8hb","absent_host":null,"status":"playing","match":{"id":"8hha8a5zt8p7z2","seed":"46691211455432472416364014837710600723211228514209695144817022981759966683549","start":null,"started":1798676165.157019,"chosen_seed":false},"matches_played":0,"rules_name":"","locked":false,"removed":[{"id":"9nhxecyg","name":"Rude","browser":"64f4a1c5b13c3a7dcbe261a64d261a4de3a8733d22689513f1fe7a8459a627cc"}],"listed":false,"quick":false,"deals_at":null,"public":false,"daily":null}',1.79867616515701889993e+09);
INSERT INTO "log" VALUES('z7kzkd44p3d7na',6,'room','{"code":"82267805","game":"makao","rules":{"wild_aces":false,"ace_stops_penalty":false,"free_draw":false,"forgotten_call_skips":true,"play_on":false},"options":{"level":"steady","pace":"instant","clock":null,"hints":false},"seats":[{"chair":0,"member":"zujeg8hb","level":null,"covered":false,"wins":0,"idle":false},{"chair":1,"member":null,"level":"steady","covered":false,"wins":0,"idle":false},{"chair":2,"member":null,"level":"steady","covered":false,"wins":0,"idle":false}],"members":[{"id":"zujeg8hb","name":"Host","token":"f2740d4ee5e035d1871e8a5b261b783ac8e8fe28a2426aebedca21924ad71fac","browser":"315ed39e5b534f2e0af81eff353639c9ddd895792637110f1534064318443227","link":null,"program":false,"wants_seat":null,"lost_chair":null,"ready":false,"next_up":false,"free_chat":false,"blocked":[],"face":null,"device":null}],"host":"zujeg8hb","absent_host":null,"status":"playing","match":{"id":"8hha8a5zt8p7z2","seed":"46691211455432472416364014837710600723211228514209695144817022981759966683549","start":null,"started":1798676165.157019,"chosen_seed":false},"matches_played":0,"rules_name":"","locked":false,"removed":[{"id":"9nhxecyg","name":"Rude","browser":"64f4a1c5b13c3a7dcbe261a64d261a4de3a8733d22689513f1fe7a8459a627cc"}],"listed":false,"quick":false,"deals_at":null,"public":false,"daily":null}',1.79867616515701889993e+09);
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
INSERT INTO "match_seats" VALUES('en2sbhmd462cm7',0,0,'bot',NULL,'steady',NULL,0,NULL,NULL);
INSERT INTO "match_seats" VALUES('en2sbhmd462cm7',1,1,'bot',NULL,'steady',NULL,0,NULL,NULL);
INSERT INTO "match_seats" VALUES('czkd7pp7w39mus',0,0,'person','Anna',NULL,'166bd028c3fe2f7366a0fc127a74c3351fe966ea270bece22a0c2551348ab84e',1,1,NULL);
INSERT INTO "match_seats" VALUES('czkd7pp7w39mus',1,1,'person','Béla',NULL,'89766fd762ce262b2ecd8cc1f4c7b46e978919fce7775fbc0d13b93a62d2f092',0,2,NULL);
INSERT INTO "match_seats" VALUES('sxsxtxj67h7vmt',0,0,'person','Anna',NULL,'166bd028c3fe2f7366a0fc127a74c3351fe966ea270bece22a0c2551348ab84e',0,2,NULL);
INSERT INTO "match_seats" VALUES('sxsxtxj67h7vmt',1,1,'bot',NULL,'expert',NULL,1,1,NULL);
INSERT INTO "match_seats" VALUES('sxsxtxj67h7vmt',2,2,'bot',NULL,'expert',NULL,0,2,NULL);
INSERT INTO "match_seats" VALUES('g7yxuxtd7qzbz7',0,0,'person','East',NULL,'d7367382620267969d073f2756557032e148ff4c7b48b03e3cfff0f812729cd3',1,1,NULL);
INSERT INTO "match_seats" VALUES('g7yxuxtd7qzbz7',1,1,'person','South',NULL,'b99196df600cf073a727d314ae403ff7aa024c07f250977a42d3ae99838352aa',0,2,NULL);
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
	finished DOUBLE NOT NULL, played_for TEXT, day TEXT, 
	PRIMARY KEY (id)
);
INSERT INTO "matches" VALUES('en2sbhmd462cm7','nxk7r53by2ezfg','makao',2,'{"wild_aces":false,"ace_stops_penalty":false,"free_draw":true,"forgotten_call_skips":true,"play_on":false,"hand_size":6}','49480216348822421799911257190972599982943064705533615094924670102794686328075',NULL,'play 6C
play 9C
draw
pass',1.79867610315701889991e+09,1.79867616515701889993e+09,'{"3":["clock","steady"],"2":["clock","steady"],"0":["clock","steady"]}',NULL);
INSERT INTO "matches" VALUES('czkd7pp7w39mus','gfawm5xnxa8apu','makao',2,'{"wild_aces":false,"ace_stops_penalty":false,"free_draw":false,"forgotten_call_skips":true,"play_on":false}','342',NULL,'play TC
play QC
play KC
play 4C
play 4D
play 4S
play QS makao
play JS
play KS',1.79867617545701885227e+09,1.79867617545701885227e+09,'{}',NULL);
INSERT INTO "matches" VALUES('sxsxtxj67h7vmt','ghjz3yaspwus83','makao',3,'{"wild_aces":false,"ace_stops_penalty":false,"free_draw":false,"forgotten_call_skips":true,"play_on":false}','1',NULL,'draw
pass
play KD
draw
pass
play 5D
play 4D
draw
play 4H
play 6H
play KH
play AH C
play AS H
draw
play 3H
play 2H
draw
draw
pass
draw
pass
play 7H
draw
pass
draw
pass
play QH
draw
pass
play QC
play 4C
play 4S
play 9S
play 9C
play 3C
draw
draw
pass
draw
play 5C
play 9C
draw
pass
draw
pass
play 9S
play AS D
draw
pass
play AD S
draw
pass
play KS
play QS
play QC
play 6C
play 5C
play 5D
draw
pass
draw
pass
play 4D
draw
pass
draw
pass
play 8D
play 8S
play 8S
draw
play 7S
play KS
draw
pass
draw
pass
play TS
draw
play 7S
draw
pass
draw
pass
draw
pass
draw
play 4S
draw
play 6S
draw
pass
draw
pass
play 6H
play 9H
play JH
play 8H makao
play 8C
play 8D
draw
pass
play JD
play TD
draw
pass
play 3D
draw
play 3H
play 3C makao
draw
play AC S makao
draw
pass
play 5S
draw
pass
draw
pass
play 2S
draw
play 2C
draw
draw
pass
play 7C makao
play 8C
draw
play 6C
draw
play 6D makao
play 6S
play 3S
draw
draw
pass
play 3D
draw
play 6D
play 9D
draw
pass
play 7D
draw
play 9D
draw
pass
play QD
draw
play AD H
play QH
play TH
play TH makao
play TC
play TC
draw
pass
play 4C
play 7C
draw
play 7D
draw
pass
play TD
play KD makao
play KH
draw
pass
play JH
play JS
play JD',1.79867617545701885227e+09,1.79867617545701885227e+09,'{}','2026-12-31');
INSERT INTO "matches" VALUES('g7yxuxtd7qzbz7','p9udy8ycvmdqb6','makao',2,'{"wild_aces":false,"ace_stops_penalty":false,"free_draw":false,"forgotten_call_skips":true,"play_on":false}','1','{"game":"makao","hands":["5H","9C KH"],"stock":"TH QC JH 3S AC 6D 8D 6C TS TC 4C KC 2C 6D QD JS TH QS 9S KD JD TS AS TD AH TD 9D 9C 3H 9H QH 8S 4H 8D 8H QH 3C JS 2S 2D QC 6H 8H KS JC 4D 2H 5C 7C 8C 6S 5H 3D AC KC 7S JH 8C 7S AH 3C KS 2S JD 4S 9D 7D 6H KD 7C QD 6C 3H 4C 5D JC AD 4D 5C KH 3S 5D 6S 9S 9H 4H AS 5S TC 7H AD 2C 2D 3D 8S 7D QS 2H 5S 4S","pile":"7H","rules":{"wild_aces":false,"ace_stops_penalty":false,"free_draw":false,"forgotten_call_skips":true,"play_on":false},"to_move":0,"suit":null,"penalty":0,"drawn":null,"skips":[],"finished":[]}','play 5H
play KH makao',1.79867617545701885227e+09,1.79867617545701885227e+09,'{}',NULL);
CREATE TABLE merges (
	former TEXT NOT NULL, 
	player TEXT NOT NULL, 
	device TEXT NOT NULL, 
	PRIMARY KEY (former)
);
INSERT INTO "merges" VALUES('bb6a76ab6619cf27f6f79b349a0d24f8ac801f007c07c52cfc37f2a72a0a437c','2fa756626c9d5b275196df8469750fb5a51374cbe4ff7d272433d1fd34e86189','bb6a76ab6619cf27f6f79b349a0d24f8ac801f007c07c52cfc37f2a72a0a437c');
CREATE TABLE openings (
	table_id TEXT NOT NULL, 
	queue TEXT NOT NULL, 
	status TEXT NOT NULL, 
	free INTEGER NOT NULL, 
	summary TEXT NOT NULL, 
	members TEXT NOT NULL, 
	removed TEXT NOT NULL, 
	seen DOUBLE NOT NULL, 
	PRIMARY KEY (table_id)
);
INSERT INTO "openings" VALUES('22fxg4rxshamby','listed','waiting',2,'{"game":"makao","players":3,"names":["Anna"],"rules":{"wild_aces":false,"ace_stops_penalty":false,"free_draw":false,"forgotten_call_skips":true,"play_on":false},"clock":86400}','["166bd028c3fe2f7366a0fc127a74c3351fe966ea270bece22a0c2551348ab84e"]','[]',1.7987625754570188522e+09);
INSERT INTO "openings" VALUES('yfzbctn87ktnuy','makao/classic','waiting',3,'{}','["8ef0cde68ff3be41eef9de899cc1ff1c38fb3055f161025b7b0330b63a445733"]','[]',1.79867617545701885227e+09);
CREATE TABLE player_secrets (
	fingerprint TEXT NOT NULL, 
	player TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	device TEXT NOT NULL, 
	made DOUBLE NOT NULL, 
	PRIMARY KEY (fingerprint)
);
INSERT INTO "player_secrets" VALUES('43eedf773dc89058167c32d285ccfcabb8b8421e469b65be5965617e5709a46e','166bd028c3fe2f7366a0fc127a74c3351fe966ea270bece22a0c2551348ab84e','recovery','166bd028c3fe2f7366a0fc127a74c3351fe966ea270bece22a0c2551348ab84e',1.79867617545701885227e+09);
CREATE TABLE players (
	"key" TEXT NOT NULL, 
	id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	face TEXT, 
	created DOUBLE NOT NULL, 
	seen DOUBLE NOT NULL, 
	PRIMARY KEY ("key")
);
INSERT INTO "players" VALUES('bea2ecf4bb508303b9abdaceab179dec7ce1d39901320a812855aea1bf46aebf','zsfn7asutnnba2','North',NULL,1.79867610315701889991e+09,1.79867610315701889991e+09);
INSERT INTO "players" VALUES('315ed39e5b534f2e0af81eff353639c9ddd895792637110f1534064318443227','aqrmxxptrnamgc','Host',NULL,1.79867616515701889993e+09,1.79867616515701889993e+09);
INSERT INTO "players" VALUES('64f4a1c5b13c3a7dcbe261a64d261a4de3a8733d22689513f1fe7a8459a627cc','gcm9angu6hsvx4','Rude',NULL,1.79867616515701889993e+09,1.79867616515701889993e+09);
INSERT INTO "players" VALUES('166bd028c3fe2f7366a0fc127a74c3351fe966ea270bece22a0c2551348ab84e','8f2cp6fz9sjgcy','Anna',NULL,1.79867610848673462869e+09,1.79867617545701885227e+09);
INSERT INTO "players" VALUES('89766fd762ce262b2ecd8cc1f4c7b46e978919fce7775fbc0d13b93a62d2f092','hcwyfkfjg97vjb','Béla',NULL,1.79867610849071574204e+09,1.79867610849071574204e+09);
INSERT INTO "players" VALUES('64d819150e696eb10cc358fd3efbc77b555d87964f89dd2fed3ba136163b431d','xn5fd7afnws7vd','Outlaw',NULL,1.79867617545701885227e+09,1.79867617545701885227e+09);
INSERT INTO "players" VALUES('85251d1280431eb71022092428c5312a1976ee4f594fa6fd4521ffb624f632e0','xrfpgz2kkphhhs','Host',NULL,1.79867617545701885227e+09,1.79867617545701885227e+09);
INSERT INTO "players" VALUES('71f404177deacb7b8104676b13ed4934ab6d55a5067c90fd199154e03b0bdad4','77susx7vdvvqmz','Vendég',NULL,1.79867617545701885227e+09,1.79867617545701885227e+09);
INSERT INTO "players" VALUES('8ef0cde68ff3be41eef9de899cc1ff1c38fb3055f161025b7b0330b63a445733','xdwbgnndyxrk3c','Seeker',NULL,1.79867617545701885227e+09,1.79867617545701885227e+09);
INSERT INTO "players" VALUES('2fa756626c9d5b275196df8469750fb5a51374cbe4ff7d272433d1fd34e86189','krpx8f3ztp4nwq','',NULL,1.79867617545701885227e+09,1.79867617545701885227e+09);
CREATE TABLE preferences (
	player TEXT NOT NULL, 
	name TEXT NOT NULL, 
	value TEXT NOT NULL, 
	PRIMARY KEY (player, name)
);
INSERT INTO "preferences" VALUES('166bd028c3fe2f7366a0fc127a74c3351fe966ea270bece22a0c2551348ab84e','settings.theme','"dark"');
CREATE TABLE push_keys (
	name TEXT NOT NULL, 
	private_key TEXT NOT NULL, 
	PRIMARY KEY (name)
);
INSERT INTO "push_keys" VALUES('vapid','Zcw5DaVWdn_NXh-hGPkkK9wXDhuBjGdPoHXmmXic4mA');
CREATE TABLE push_subscriptions (
	device TEXT NOT NULL, 
	player TEXT NOT NULL, 
	endpoint TEXT NOT NULL, 
	p256dh TEXT NOT NULL, 
	auth TEXT NOT NULL, 
	language TEXT NOT NULL, 
	site TEXT NOT NULL, 
	updated DOUBLE NOT NULL, 
	PRIMARY KEY (device)
);
INSERT INTO "push_subscriptions" VALUES('166bd028c3fe2f7366a0fc127a74c3351fe966ea270bece22a0c2551348ab84e','166bd028c3fe2f7366a0fc127a74c3351fe966ea270bece22a0c2551348ab84e','https://127.0.0.1:37433/0JyGfb8zyw5L_QtOhUwOJm90wKBQmlDobVPyz2hcrvo','BLpVhpiRbguS1nSBtkTx1G0ru16in1D5ysr1k_zveiQecUCBHGno6ub6L8Ia3S_0giJtdHGRkMDhGzBQ-1ZVG6U','IdYpr4Uoy39q4vJm_l3Hpw','en','https://127.0.0.1:35255',1.79867617545701885227e+09);
CREATE TABLE puzzle_results (
	player TEXT NOT NULL, 
	puzzle TEXT NOT NULL, 
	outcome TEXT NOT NULL, 
	times INTEGER NOT NULL, 
	at DOUBLE NOT NULL, 
	PRIMARY KEY (player, puzzle)
);
INSERT INTO "puzzle_results" VALUES('166bd028c3fe2f7366a0fc127a74c3351fe966ea270bece22a0c2551348ab84e','01ca94a5','missed',1,1.79867617545701885227e+09);
CREATE TABLE rated_seats (
	match_id TEXT NOT NULL, 
	seat INTEGER NOT NULL, 
	table_id TEXT NOT NULL, 
	game TEXT NOT NULL, 
	weight DOUBLE NOT NULL, 
	alone BOOLEAN NOT NULL, 
	player TEXT, 
	member TEXT, 
	mean DOUBLE NOT NULL, 
	deviation DOUBLE NOT NULL, 
	open BOOLEAN NOT NULL, 
	reason TEXT, 
	left_in INTEGER, 
	"before" DOUBLE, 
	"after" DOUBLE, 
	at DOUBLE NOT NULL, 
	PRIMARY KEY (match_id, seat)
);
INSERT INTO "rated_seats" VALUES('8hha8a5zt8p7z2',0,'z7kzkd44p3d7na','makao',8.25172717087887197529e-01,0,'315ed39e5b534f2e0af81eff353639c9ddd895792637110f1534064318443227','zujeg8hb',1500.0,200.0,1,'removed_another',NULL,NULL,NULL,1.79867616515701889993e+09);
INSERT INTO "rated_seats" VALUES('8hha8a5zt8p7z2',1,'z7kzkd44p3d7na','makao',8.25172717087887197529e-01,0,'bea2ecf4bb508303b9abdaceab179dec7ce1d39901320a812855aea1bf46aebf','6ba3xtea',1500.0,200.0,0,'left',3,1500.0,1.37438107763193579561e+03,1.79867616515701889993e+09);
INSERT INTO "rated_seats" VALUES('8hha8a5zt8p7z2',2,'z7kzkd44p3d7na','makao',8.25172717087887197529e-01,0,'64f4a1c5b13c3a7dcbe261a64d261a4de3a8733d22689513f1fe7a8459a627cc',NULL,1500.0,0.0,0,'removed',NULL,NULL,NULL,1.79867616515701889993e+09);
INSERT INTO "rated_seats" VALUES('czkd7pp7w39mus',0,'gfawm5xnxa8apu','makao',1.0,0,'166bd028c3fe2f7366a0fc127a74c3351fe966ea270bece22a0c2551348ab84e','t9qjp7j9',1500.0,200.0,0,NULL,NULL,1500.0,1.56026892299067981191e+03,1.79867617545701885227e+09);
INSERT INTO "rated_seats" VALUES('czkd7pp7w39mus',1,'gfawm5xnxa8apu','makao',1.0,0,'89766fd762ce262b2ecd8cc1f4c7b46e978919fce7775fbc0d13b93a62d2f092','7v29mk9u',1500.0,200.0,0,NULL,NULL,1500.0,1.43973107700932018808e+03,1.79867617545701885227e+09);
CREATE TABLE ratings (
	player TEXT NOT NULL, 
	game TEXT NOT NULL, 
	mean DOUBLE NOT NULL, 
	deviation DOUBLE NOT NULL, 
	matches INTEGER NOT NULL, 
	provisional BOOLEAN NOT NULL, 
	listed BOOLEAN NOT NULL, 
	owed INTEGER NOT NULL, 
	PRIMARY KEY (player, game)
);
INSERT INTO "ratings" VALUES('315ed39e5b534f2e0af81eff353639c9ddd895792637110f1534064318443227','makao',1500.0,200.0,0,1,0,0);
INSERT INTO "ratings" VALUES('64f4a1c5b13c3a7dcbe261a64d261a4de3a8733d22689513f1fe7a8459a627cc','makao',1500.0,200.0,0,1,0,0);
INSERT INTO "ratings" VALUES('bea2ecf4bb508303b9abdaceab179dec7ce1d39901320a812855aea1bf46aebf','makao',1.37438107763193579561e+03,1.86283746501103934182e+02,1,1,0,0);
INSERT INTO "ratings" VALUES('166bd028c3fe2f7366a0fc127a74c3351fe966ea270bece22a0c2551348ab84e','makao',1.56026892299067981191e+03,1.90745004971410736516e+02,1,1,1,0);
INSERT INTO "ratings" VALUES('89766fd762ce262b2ecd8cc1f4c7b46e978919fce7775fbc0d13b93a62d2f092','makao',1.43973107700932018808e+03,1.90745004971410736516e+02,1,1,0,0);
INSERT INTO "ratings" VALUES('166bd028c3fe2f7366a0fc127a74c3351fe966ea270bece22a0c2551348ab84e','fortuna',1500.0,200.0,0,1,1,0);
INSERT INTO "ratings" VALUES('2fa756626c9d5b275196df8469750fb5a51374cbe4ff7d272433d1fd34e86189','fortuna',1500.0,200.0,0,1,0,0);
INSERT INTO "ratings" VALUES('2fa756626c9d5b275196df8469750fb5a51374cbe4ff7d272433d1fd34e86189','makao',1500.0,200.0,0,1,0,0);
CREATE TABLE reports (
	id TEXT NOT NULL, 
	player TEXT, 
	accused TEXT, 
	table_id TEXT, 
	name TEXT NOT NULL, 
	line TEXT, 
	context TEXT NOT NULL, 
	at DOUBLE NOT NULL, 
	handled DOUBLE, 
	PRIMARY KEY (id)
);
INSERT INTO "reports" VALUES('4b4pke4t','166bd028c3fe2f7366a0fc127a74c3351fe966ea270bece22a0c2551348ab84e','89766fd762ce262b2ecd8cc1f4c7b46e978919fce7775fbc0d13b93a62d2f092','gfawm5xnxa8apu','Béla',NULL,'{"names":[],"lines":[]}',1.79867617545701885227e+09,NULL);
CREATE TABLE reviews (
	match_id TEXT NOT NULL, 
	seat INTEGER NOT NULL, 
	worker TEXT NOT NULL, 
	touched DOUBLE NOT NULL, 
	progress DOUBLE NOT NULL, 
	result TEXT, 
	PRIMARY KEY (match_id, seat)
);
INSERT INTO "reviews" VALUES('y9kkeycfgeur92',0,'kn2vy8aeubmfks',1.79867617535701894765e+09,1.0,'{"seat":0,"graph":[[0,[0.36,0.64]],[1,[0.573,0.427]],[2,[0.0,1.0]]],"decisions":1,"judged":1,"mistakes":[{"ply":1,"played":["play 5H"],"better":["play 2H"],"chance":0.0,"cost":0.48716644004539206,"error":0.010451644655184859,"samples":864}]}');
CREATE TABLE revocations (
	device TEXT NOT NULL, 
	player TEXT NOT NULL, 
	PRIMARY KEY (device)
);
INSERT INTO "revocations" VALUES('bb6a76ab6619cf27f6f79b349a0d24f8ac801f007c07c52cfc37f2a72a0a437c','2fa756626c9d5b275196df8469750fb5a51374cbe4ff7d272433d1fd34e86189');
CREATE TABLE scorepads (
	id TEXT NOT NULL, 
	browser TEXT NOT NULL, 
	pad TEXT NOT NULL, 
	updated DOUBLE NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "scorepads" VALUES('eaetvpvmxaum9t','bea2ecf4bb508303b9abdaceab179dec7ce1d39901320a812855aea1bf46aebf','{"version":1,"names":["Guest",""],"rules":{"target":501,"repeat_suits":false},"deals":[[{"melds":["run 5H 2C 7H"],"hand":["QS"]},{"points":480}],[{"points":5},null]]}',1.79867617545701885227e+09);
INSERT INTO "scorepads" VALUES('xy4wsdq5kfz54q','166bd028c3fe2f7366a0fc127a74c3351fe966ea270bece22a0c2551348ab84e','{"version":1,"names":["Guest",""],"rules":{"target":501,"repeat_suits":false},"deals":[[{"melds":["run 5H 2C 7H"],"hand":["QS"]},{"points":480}],[{"points":5},null]]}',1.79867617545701885227e+09);
CREATE TABLE sitters (
	table_id TEXT NOT NULL, 
	browser TEXT NOT NULL, 
	PRIMARY KEY (table_id, browser)
);
INSERT INTO "sitters" VALUES('z7kzkd44p3d7na','315ed39e5b534f2e0af81eff353639c9ddd895792637110f1534064318443227');
INSERT INTO "sitters" VALUES('22fxg4rxshamby','166bd028c3fe2f7366a0fc127a74c3351fe966ea270bece22a0c2551348ab84e');
INSERT INTO "sitters" VALUES('ae3j3cyf3yhyne','85251d1280431eb71022092428c5312a1976ee4f594fa6fd4521ffb624f632e0');
INSERT INTO "sitters" VALUES('ae3j3cyf3yhyne','71f404177deacb7b8104676b13ed4934ab6d55a5067c90fd199154e03b0bdad4');
INSERT INTO "sitters" VALUES('6fzaxr38apepzm','b2cd20ff746b2727323de6f5f0425738d944af52d344019a1fc581582a879e18');
INSERT INTO "sitters" VALUES('6fzaxr38apepzm','1599de66c4e14e773b9da10c5aaadcf370e4677d81b8039d06a703e0ef502bca');
INSERT INTO "sitters" VALUES('yfzbctn87ktnuy','8ef0cde68ff3be41eef9de899cc1ff1c38fb3055f161025b7b0330b63a445733');
INSERT INTO "sitters" VALUES('a7zjw2shfzcngr','bb6a76ab6619cf27f6f79b349a0d24f8ac801f007c07c52cfc37f2a72a0a437c');
CREATE TABLE spare_pads (
	id TEXT NOT NULL, 
	player TEXT NOT NULL, 
	pad TEXT NOT NULL, 
	updated DOUBLE NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "spare_pads" VALUES('g8fwt5aw3wx83e','166bd028c3fe2f7366a0fc127a74c3351fe966ea270bece22a0c2551348ab84e','{"version":1,"names":["Anna","Béla"],"rules":{"target":501,"repeat_suits":false},"deals":[[{"melds":["run 5H 2C 7H"],"hand":["QS"]},{"points":480}],[{"points":5},null]]}',1.79867617545701885227e+09);
CREATE TABLE tables (
	id TEXT NOT NULL, 
	code TEXT NOT NULL, 
	status TEXT NOT NULL, 
	base INTEGER NOT NULL, 
	updated DOUBLE NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "tables" VALUES('z7kzkd44p3d7na','82267805','playing',3,1.79867616515701889993e+09);
INSERT INTO "tables" VALUES('gfawm5xnxa8apu','71467305','over',0,1.79867617545701885227e+09);
INSERT INTO "tables" VALUES('ghjz3yaspwus83','91789196','over',0,1.79867617545701885227e+09);
INSERT INTO "tables" VALUES('22fxg4rxshamby','86562440','waiting',0,1.79867617545701885227e+09);
INSERT INTO "tables" VALUES('ae3j3cyf3yhyne','71826444','waiting',0,1.79867617545701885227e+09);
INSERT INTO "tables" VALUES('p9udy8ycvmdqb6','47852359','over',0,1.79867617545701885227e+09);
INSERT INTO "tables" VALUES('6fzaxr38apepzm','94828424','playing',0,1.79867617545701885227e+09);
INSERT INTO "tables" VALUES('yfzbctn87ktnuy','94388146','waiting',0,1.79867617545701885227e+09);
INSERT INTO "tables" VALUES('a7zjw2shfzcngr','70162317','waiting',0,1.79867617545701885227e+09);
CREATE TABLE uploads (
	id TEXT NOT NULL, 
	browser TEXT NOT NULL, 
	game TEXT NOT NULL, 
	players INTEGER NOT NULL, 
	record BLOB NOT NULL, 
	uploaded DOUBLE NOT NULL, summary TEXT, 
	PRIMARY KEY (id)
);
INSERT INTO "uploads" VALUES('y9kkeycfgeur92','bea2ecf4bb508303b9abdaceab179dec7ce1d39901320a812855aea1bf46aebf','makao',2,X'5B4E6F74652022417420746865206C616B65225D0A5B4B69626963202231225D0A5B47616D6520226D616B616F225D0A5B506C6179657273202232225D0A5B52756C6573202277696C645F616365733D66616C7365206163655F73746F70735F70656E616C74793D66616C736520667265655F647261773D66616C736520666F72676F7474656E5F63616C6C5F736B6970733D7472756520706C61795F6F6E3D66616C7365225D0A5B53656564202231225D0A5B5365656448617368202236623836623237336666333466636531396436623830346566663561336635373437616461346561613232663164343963303165353264646237383735623462225D0A5B53746172742048616E64203020223943203248203548225D0A5B53746172742048616E64203120224B48225D0A5B53746172742053746F636B20225448205143204A48203443204143203648203848203644205453204A53203444203853203243203644205443203944205448205153204A53203948204A44205453204153205444204148205144204A44204B43203348203944204B44203853203453203844203848205148203343203744203253203244205143203653205148204B53204A43203444203248203543203843203653203553203344204143204B44203843204A48203844203753204148203344204B53203343203953203543203948203744203648205153203743205144203643203353203443203544204A43204144203448203544204B48203353203548203743205443203953203448204153203553205444203753204144203243203244203348203943203748204B43203253203643203453225D0A5B53746172742050696C6520223748225D0A5B537461727420546F4D6F7665202231225D0A0A706C6179204B480A706C61792035480A',1.79867616515701889993e+09,'{"names":[null,null],"title":"At the lake","file_name":"","date":null,"moves":2}');
CREATE TABLE visits (
	table_id TEXT NOT NULL, 
	player TEXT NOT NULL, 
	PRIMARY KEY (table_id, player)
);
INSERT INTO "visits" VALUES('z7kzkd44p3d7na','315ed39e5b534f2e0af81eff353639c9ddd895792637110f1534064318443227');
INSERT INTO "visits" VALUES('z7kzkd44p3d7na','bea2ecf4bb508303b9abdaceab179dec7ce1d39901320a812855aea1bf46aebf');
INSERT INTO "visits" VALUES('z7kzkd44p3d7na','64f4a1c5b13c3a7dcbe261a64d261a4de3a8733d22689513f1fe7a8459a627cc');
INSERT INTO "visits" VALUES('gfawm5xnxa8apu','166bd028c3fe2f7366a0fc127a74c3351fe966ea270bece22a0c2551348ab84e');
INSERT INTO "visits" VALUES('gfawm5xnxa8apu','89766fd762ce262b2ecd8cc1f4c7b46e978919fce7775fbc0d13b93a62d2f092');
INSERT INTO "visits" VALUES('ghjz3yaspwus83','166bd028c3fe2f7366a0fc127a74c3351fe966ea270bece22a0c2551348ab84e');
INSERT INTO "visits" VALUES('22fxg4rxshamby','166bd028c3fe2f7366a0fc127a74c3351fe966ea270bece22a0c2551348ab84e');
INSERT INTO "visits" VALUES('ae3j3cyf3yhyne','85251d1280431eb71022092428c5312a1976ee4f594fa6fd4521ffb624f632e0');
INSERT INTO "visits" VALUES('ae3j3cyf3yhyne','71f404177deacb7b8104676b13ed4934ab6d55a5067c90fd199154e03b0bdad4');
INSERT INTO "visits" VALUES('p9udy8ycvmdqb6','d7367382620267969d073f2756557032e148ff4c7b48b03e3cfff0f812729cd3');
INSERT INTO "visits" VALUES('p9udy8ycvmdqb6','b99196df600cf073a727d314ae403ff7aa024c07f250977a42d3ae99838352aa');
INSERT INTO "visits" VALUES('6fzaxr38apepzm','b2cd20ff746b2727323de6f5f0425738d944af52d344019a1fc581582a879e18');
INSERT INTO "visits" VALUES('6fzaxr38apepzm','1599de66c4e14e773b9da10c5aaadcf370e4677d81b8039d06a703e0ef502bca');
INSERT INTO "visits" VALUES('yfzbctn87ktnuy','8ef0cde68ff3be41eef9de899cc1ff1c38fb3055f161025b7b0330b63a445733');
INSERT INTO "visits" VALUES('a7zjw2shfzcngr','bb6a76ab6619cf27f6f79b349a0d24f8ac801f007c07c52cfc37f2a72a0a437c');
CREATE TABLE wakeups (
	table_id TEXT NOT NULL, 
	reason TEXT NOT NULL, 
	sequence INTEGER NOT NULL, 
	due DOUBLE, 
	member TEXT, 
	attempts INTEGER NOT NULL, 
	PRIMARY KEY (table_id, reason)
);
INSERT INTO "wakeups" VALUES('gfawm5xnxa8apu','alert',1,1.79867618045701885224e+09,'7v29mk9u',0);
INSERT INTO "wakeups" VALUES('p9udy8ycvmdqb6','alert',1,1.79867618045701885224e+09,'x7yj7epk',0);
INSERT INTO "wakeups" VALUES('6fzaxr38apepzm','move',1,1.7987625754570188522e+09,NULL,0);
CREATE UNIQUE INDEX tables_by_code ON tables (code);
CREATE INDEX tables_by_age ON tables (updated);
CREATE INDEX sitters_by_browser ON sitters (browser);
CREATE INDEX match_seats_by_browser ON match_seats (browser);
CREATE INDEX uploads_by_browser ON uploads (browser);
CREATE INDEX uploads_by_age ON uploads (uploaded);
CREATE INDEX former_players_by_browser ON former_players (browser);
CREATE UNIQUE INDEX scorepads_by_browser ON scorepads (browser);
CREATE INDEX scorepads_by_age ON scorepads (updated);
CREATE INDEX openings_by_queue ON openings (queue, seen);
CREATE INDEX bookings_by_table ON bookings (table_id);
CREATE INDEX daily_tries_by_score ON daily_tries (day, game, score, finished, player);
CREATE INDEX daily_tries_by_match ON daily_tries (match_id);
CREATE UNIQUE INDEX players_by_id ON players (id);
CREATE INDEX players_by_age ON players (seen);
CREATE INDEX devices_by_player ON devices (player);
CREATE INDEX player_secrets_by_player ON player_secrets (player);
CREATE INDEX visits_by_player ON visits (player);
CREATE INDEX spare_pads_by_player ON spare_pads (player);
CREATE INDEX blocks_by_other ON blocks (other);
CREATE INDEX reports_by_player ON reports (player);
CREATE INDEX reports_by_accused ON reports (accused);
CREATE INDEX reports_by_age ON reports (at);
CREATE INDEX wakeups_by_time ON wakeups (reason, due);
CREATE INDEX push_subscriptions_by_player ON push_subscriptions (player);
CREATE UNIQUE INDEX push_subscriptions_by_endpoint ON push_subscriptions (endpoint);
CREATE INDEX ratings_by_rank ON ratings (game, listed, provisional, mean);
CREATE UNIQUE INDEX rated_seats_once ON rated_seats (match_id, player);
CREATE INDEX rated_seats_by_player ON rated_seats (player, game, open, at);
CREATE INDEX rated_seats_by_age ON rated_seats (open, at);
COMMIT;
