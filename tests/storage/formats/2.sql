BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL,
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('2');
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
INSERT INTO "log" VALUES('3ca69hfk7nn457',0,'match','{"room":{"code":"76474048","game":"makao","rules":{"wild_aces":false,"ace_stops_penalty":false,"free_draw":false,"forgotten_call_skips":true,"play_on":false},"options":{"level":"steady","pace":"instant","clock":null,"hints":false},"seats":[{"chair":0,"member":"t7egxfwx","level":null,"covered":false,"wins":0},{"chair":1,"member":"gsf36wtv","level":null,"covered":false,"wins":0}],"members":[{"id":"t7egxfwx","name":"North","token":"79bd31e6498e4022ae841f1d4bb72dd594c183e923f19f02f668ff14611e8f31","browser":"6a5bef55a4f758b8a94f01fd5b14d255ea46c95bb2196fed3c14740a962a7f43","link":null,"program":false,"wants_seat":null},{"id":"gsf36wtv","name":"South","token":"f68ecf15162adf6840d7eaa47d2dfe3b3398ebdafd5fcd79b6d199fa3824f1a1","browser":"e0941b3bc843bc7630f84a8fc922fa0b15a0d8201306d47eafc02c1c88c8472a","link":null,"program":false,"wants_seat":null}],"host":"t7egxfwx","absent_host":null,"status":"playing","match":{"id":"x6xzkjge8bk79h","seed":"1","start":{"game":"makao","hands":["7H","4C 5C 9H"],"stock":"4C 4D 4D 4H 4H 4S 4S 5C 5D 5D 5H 5H 5S 5S 6C 6C 6D 6D 6H 6H 6S 6S 7C 7C 7D 7D 7H 7S 8C 8C 8D 8D 8H 8H 8S 8S 9C 9C 9D 9D 9H 9S 9S TC TC TD TD TH TH TS TS JC JC JD JD JH JH JS JS QC QC QD QD QH QH QS QS KC KC KD KD KH KH KS KS AC AC AD AD AH AH AS AS 2C 2C 2D 2D 2H 2H 2S 2S 3C 3C 3D 3D 3H 3H 3S 3S","pile":"7S","rules":{"wild_aces":false,"ace_stops_penalty":false,"free_draw":false,"forgotten_call_skips":true,"play_on":false},"to_move":0,"suit":null,"penalty":0,"drawn":null,"skips":[],"finished":[]},"started":1798181118.2428792},"matches_played":0},"revision":0,"chat":[]}',1.7981811182429668903e+09);
INSERT INTO "log" VALUES('3ca69hfk7nn457',1,'move','play 7H',1.79818111827004218101e+09);
INSERT INTO "log" VALUES('3ca69hfk7nn457',2,'move','play 9H',1.79818111828579902649e+09);
INSERT INTO "log" VALUES('3ca69hfk7nn457',3,'chat','{"member":"t7egxfwx","name":"North","seat":0,"reaction":"good_game"}',1.79818111830146503448e+09);
INSERT INTO "log" VALUES('3ca69hfk7nn457',4,'match','{"room":{"code":"76474048","game":"makao","rules":{"wild_aces":false,"ace_stops_penalty":false,"free_draw":false,"forgotten_call_skips":true,"play_on":false},"options":{"level":"steady","pace":"instant","clock":null,"hints":false},"seats":[{"chair":1,"member":"gsf36wtv","level":null,"covered":false,"wins":0},{"chair":0,"member":"t7egxfwx","level":null,"covered":false,"wins":1}],"members":[{"id":"t7egxfwx","name":"North","token":"79bd31e6498e4022ae841f1d4bb72dd594c183e923f19f02f668ff14611e8f31","browser":"6a5bef55a4f758b8a94f01fd5b14d255ea46c95bb2196fed3c14740a962a7f43","link":null,"program":false,"wants_seat":null},{"id":"gsf36wtv","name":"South","token":"f68ecf15162adf6840d7eaa47d2dfe3b3398ebdafd5fcd79b6d199fa3824f1a1","browser":"e0941b3bc843bc7630f84a8fc922fa0b15a0d8201306d47eafc02c1c88c8472a","link":null,"program":false,"wants_seat":null}],"host":"t7egxfwx","absent_host":null,"status":"playing","match":{"id":"9vzjssvpnkb7rc","seed":"29154070479913790394908774227341811588790380312216132919663871972715262343372","start":null,"started":1798181118.3048296},"matches_played":1},"revision":2,"chat":[{"member":"t7egxfwx","name":"North","seat":0,"reaction":"good_game"}]}',1.79818111830487728118e+09);
INSERT INTO "log" VALUES('3ca69hfk7nn457',5,'move','play JH',1.79818111832338356969e+09);
INSERT INTO "log" VALUES('kkgebr82gsu3ut',0,'room','{"code":"98168731","game":"fortuna","rules":{"target":501,"deals":3,"repeat_suits":false,"take_to_add":false,"reshuffles":1},"options":{"level":"steady","pace":"instant","clock":60,"hints":false},"seats":[{"chair":0,"member":"33qqcwzf","level":null,"covered":false,"wins":0},{"chair":1,"member":null,"level":null,"covered":false,"wins":0},{"chair":2,"member":null,"level":null,"covered":false,"wins":0},{"chair":3,"member":null,"level":null,"covered":false,"wins":0}],"members":[{"id":"33qqcwzf","name":"Host","token":"336f339db5060790291af23632b45a75a2d6d082fee0fec81e8fad41638a98b4","browser":"ecb0dd5a9c6c6ced016ff25a04f37e745a4c27bdac4d17d4504dbbebebae146d","link":null,"program":false,"wants_seat":null}],"host":"33qqcwzf","absent_host":null,"status":"waiting","match":null,"matches_played":0}',1.7981811176004436016e+09);
INSERT INTO "log" VALUES('kkgebr82gsu3ut',1,'room','{"code":"98168731","game":"fortuna","rules":{"target":501,"deals":3,"repeat_suits":false,"take_to_add":false,"reshuffles":1},"options":{"level":"steady","pace":"instant","clock":60,"hints":false},"seats":[{"chair":0,"member":"33qqcwzf","level":null,"covered":false,"wins":0},{"chair":1,"member":"c975hnb6","level":null,"covered":false,"wins":0},{"chair":2,"member":null,"level":null,"covered":false,"wins":0},{"chair":3,"member":null,"level":null,"covered":false,"wins":0}],"members":[{"id":"33qqcwzf","name":"Host","token":"336f339db5060790291af23632b45a75a2d6d082fee0fec81e8fad41638a98b4","browser":"ecb0dd5a9c6c6ced016ff25a04f37e745a4c27bdac4d17d4504dbbebebae146d","link":null,"program":false,"wants_seat":null},{"id":"c975hnb6","name":"Vendég","token":"03973fb8e97950a3364c882c98d66f10591ff5a708899a468103e0fbb03ead15","browser":"3b1e22d02999996221eb58b7ec7ce2d75a34c0e594baa37ed2d723e959188519","link":null,"program":false,"wants_seat":null}],"host":"33qqcwzf","absent_host":null,"status":"waiting","match":null,"matches_played":0}',1.79818111762320637699e+09);
INSERT INTO "log" VALUES('kkgebr82gsu3ut',2,'room','{"code":"98168731","game":"fortuna","rules":{"target":501,"deals":3,"repeat_suits":false,"take_to_add":false,"reshuffles":1},"options":{"level":"steady","pace":"instant","clock":60,"hints":false},"seats":[{"chair":0,"member":"33qqcwzf","level":null,"covered":false,"wins":0},{"chair":1,"member":"c975hnb6","level":null,"covered":false,"wins":0},{"chair":2,"member":null,"level":null,"covered":false,"wins":0},{"chair":3,"member":null,"level":"expert","covered":false,"wins":0}],"members":[{"id":"33qqcwzf","name":"Host","token":"336f339db5060790291af23632b45a75a2d6d082fee0fec81e8fad41638a98b4","browser":"ecb0dd5a9c6c6ced016ff25a04f37e745a4c27bdac4d17d4504dbbebebae146d","link":null,"program":false,"wants_seat":null},{"id":"c975hnb6","name":"Vendég","token":"03973fb8e97950a3364c882c98d66f10591ff5a708899a468103e0fbb03ead15","browser":"3b1e22d02999996221eb58b7ec7ce2d75a34c0e594baa37ed2d723e959188519","link":null,"program":false,"wants_seat":null}],"host":"33qqcwzf","absent_host":null,"status":"waiting","match":null,"matches_played":0}',1.7981811176658246517e+09);
INSERT INTO "log" VALUES('q49avw3ng8m8xx',0,'match','{"room":{"code":"71995389","game":"fortuna","rules":{"target":501,"deals":0,"repeat_suits":false,"take_to_add":false,"reshuffles":1},"options":{"level":"steady","pace":"instant","clock":null,"hints":false},"seats":[{"chair":0,"member":"jvpknhav","level":null,"covered":false,"wins":0},{"chair":1,"member":"63axcewj","level":null,"covered":false,"wins":0}],"members":[{"id":"jvpknhav","name":"Север","token":"bcefa82f14b5f58244841c07df44c29c77e4446c25323de5cf4762e8d008a635","browser":"9885c88d6f8e81ab6e518678ea6614c31351b6b4a9361ce96d1a1a9b6c556e4a","link":null,"program":false,"wants_seat":null},{"id":"63axcewj","name":"South","token":"d9c5f7c4113ed6bbe845cde8b696dcc1493a3a6fdd9970bd39beb72c34a690ca","browser":"a9522f21d6b77e18ac625b03456f1193df929883d2e540366da2563c7f7e1f37","link":null,"program":false,"wants_seat":null}],"host":"jvpknhav","absent_host":null,"status":"playing","match":{"id":"afydb7fw42zyy5","seed":"1","start":{"game":"fortuna","hands":["KC QD 5H 6H 7H 8H","9C 4D 9S"],"stock":"4C 4C 4D 4H 4H 4S 4S 5C 5C 5D 5D 5H 5S 5S 6C 6C 6D 6D 6H 6S 6S 7C 7C 7D 7D 7H 7S 7S 8C 8C 8D 8D 8H 8S 8S 9C 9D 9D 9H 9H 9S TC TC TD TD TH TH TS TS JC JC JD JD JH JH JS JS QC QC QD QH QH QS QS KC KD KD KH KH KS KS AC AC AD AD AH AH AS AS 2C 2C 2D 2D 2H 2H 2S 2S 3C 3C 3D 3D 3H 3H 3S","pile":"3S","rules":{"target":501,"deals":0,"repeat_suits":false,"take_to_add":false,"reshuffles":1},"to_move":0,"has_drawn":true,"melds":[[],[]],"totals":[0,0],"deal":1,"reshuffled":0},"started":1798181117.6739829},"matches_played":0},"revision":0,"chat":[]}',1.79818111767408537861e+09);
INSERT INTO "log" VALUES('q49avw3ng8m8xx',1,'move','meld run 5H 6H 7H',1.79818111770459842678e+09);
INSERT INTO "log" VALUES('q49avw3ng8m8xx',2,'move','add 0 8H high',1.79818111771339821818e+09);
INSERT INTO "log" VALUES('q49avw3ng8m8xx',3,'undo','',1.79818111772197866443e+09);
INSERT INTO "log" VALUES('q49avw3ng8m8xx',4,'chat','{"member":"jvpknhav","name":"Север","seat":0,"text":"Здраво"}',1.79818111773237657548e+09);
INSERT INTO "log" VALUES('q49avw3ng8m8xx',5,'room','{"code":"71995389","game":"fortuna","rules":{"target":501,"deals":0,"repeat_suits":false,"take_to_add":false,"reshuffles":1},"options":{"level":"steady","pace":"instant","clock":null,"hints":true},"seats":[{"chair":0,"member":"jvpknhav","level":null,"covered":false,"wins":0},{"chair":1,"member":"63axcewj","level":null,"covered":false,"wins":0}],"members":[{"id":"jvpknhav","name":"Север","token":"bcefa82f14b5f58244841c07df44c29c77e4446c25323de5cf4762e8d008a635","browser":"9885c88d6f8e81ab6e518678ea6614c31351b6b4a9361ce96d1a1a9b6c556e4a","link":null,"program":false,"wants_seat":null},{"id":"63axcewj","name":"South","token":"d9c5f7c4113ed6bbe845cde8b696dcc1493a3a6fdd9970bd39beb72c34a690ca","browser":"a9522f21d6b77e18ac625b03456f1193df929883d2e540366da2563c7f7e1f37","link":null,"program":false,"wants_seat":null}],"host":"jvpknhav","absent_host":null,"status":"playing","match":{"id":"afydb7fw42zyy5","seed":"1","start":{"game":"fortuna","hands":["KC QD 5H 6H 7H 8H","9C 4D 9S"],"stock":"4C 4C 4D 4H 4H 4S 4S 5C 5C 5D 5D 5H 5S 5S 6C 6C 6D 6D 6H 6S 6S 7C 7C 7D 7D 7H 7S 7S 8C 8C 8D 8D 8H 8S 8S 9C 9D 9D 9H 9H 9S TC TC TD TD TH TH TS TS JC JC JD JD JH JH JS JS QC QC QD QH QH QS QS KC KD KD KH KH KS KS AC AC AD AD AH AH AS AS 2C 2C 2D 2D 2H 2H 2S 2S 3C 3C 3D 3D 3H 3H 3S","pile":"3S","rules":{"target":501,"deals":0,"repeat_suits":false,"take_to_add":false,"reshuffles":1},"to_move":0,"has_drawn":true,"melds":[[],[]],"totals":[0,0],"deal":1,"reshuffled":0},"started":1798181117.6739829},"matches_played":0}',1.79818111774808287624e+09);
INSERT INTO "log" VALUES('q49avw3ng8m8xx',6,'hint','0',1.79818111823536348346e+09);
CREATE TABLE match_seats (
	match_id TEXT NOT NULL,
	seat INTEGER NOT NULL,
	chair INTEGER NOT NULL,
	kind TEXT NOT NULL,
	name TEXT,
	level TEXT,
	browser TEXT,
	won BOOLEAN NOT NULL,
	PRIMARY KEY (match_id, seat)
);
INSERT INTO "match_seats" VALUES('x6xzkjge8bk79h',0,0,'person','North',NULL,'6a5bef55a4f758b8a94f01fd5b14d255ea46c95bb2196fed3c14740a962a7f43',1);
INSERT INTO "match_seats" VALUES('x6xzkjge8bk79h',1,1,'person','South',NULL,'e0941b3bc843bc7630f84a8fc922fa0b15a0d8201306d47eafc02c1c88c8472a',0);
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
	finished DOUBLE NOT NULL,
	PRIMARY KEY (id)
);
INSERT INTO "matches" VALUES('x6xzkjge8bk79h','3ca69hfk7nn457','makao',2,'{"wild_aces":false,"ace_stops_penalty":false,"free_draw":false,"forgotten_call_skips":true,"play_on":false}','1','{"game":"makao","hands":["7H","4C 5C 9H"],"stock":"4C 4D 4D 4H 4H 4S 4S 5C 5D 5D 5H 5H 5S 5S 6C 6C 6D 6D 6H 6H 6S 6S 7C 7C 7D 7D 7H 7S 8C 8C 8D 8D 8H 8H 8S 8S 9C 9C 9D 9D 9H 9S 9S TC TC TD TD TH TH TS TS JC JC JD JD JH JH JS JS QC QC QD QD QH QH QS QS KC KC KD KD KH KH KS KS AC AC AD AD AH AH AS AS 2C 2C 2D 2D 2H 2H 2S 2S 3C 3C 3D 3D 3H 3H 3S 3S","pile":"7S","rules":{"wild_aces":false,"ace_stops_penalty":false,"free_draw":false,"forgotten_call_skips":true,"play_on":false},"to_move":0,"suit":null,"penalty":0,"drawn":null,"skips":[],"finished":[]}','play 7H
play 9H',1.79818111824287915232e+09,1.79818111828579902649e+09);
CREATE TABLE reviews (
	match_id TEXT NOT NULL, 
	seat INTEGER NOT NULL, 
	worker TEXT NOT NULL, 
	touched DOUBLE NOT NULL, 
	progress DOUBLE NOT NULL, 
	result TEXT, 
	PRIMARY KEY (match_id, seat)
);
INSERT INTO "reviews" VALUES('cs9xd2ed4aspce',0,'wwwwwwwwwwwwww',1.79818265643863582615e+09,1.0,'{"seat":0,"graph":[[0,[0.49,0.51]],[1,[0.49,0.51]],[2,[0.0,1.0]]],"decisions":1,"judged":1,"mistakes":[{"ply":1,"played":["play 5H"],"better":["play 2H"],"chance":0.0,"cost":0.4860252808988764,"error":0.0034196316408816583,"samples":21360}]}');
CREATE TABLE sitters (
	table_id TEXT NOT NULL,
	browser TEXT NOT NULL,
	PRIMARY KEY (table_id, browser)
);
INSERT INTO "sitters" VALUES('kkgebr82gsu3ut','ecb0dd5a9c6c6ced016ff25a04f37e745a4c27bdac4d17d4504dbbebebae146d');
INSERT INTO "sitters" VALUES('kkgebr82gsu3ut','3b1e22d02999996221eb58b7ec7ce2d75a34c0e594baa37ed2d723e959188519');
INSERT INTO "sitters" VALUES('q49avw3ng8m8xx','9885c88d6f8e81ab6e518678ea6614c31351b6b4a9361ce96d1a1a9b6c556e4a');
INSERT INTO "sitters" VALUES('q49avw3ng8m8xx','a9522f21d6b77e18ac625b03456f1193df929883d2e540366da2563c7f7e1f37');
INSERT INTO "sitters" VALUES('3ca69hfk7nn457','6a5bef55a4f758b8a94f01fd5b14d255ea46c95bb2196fed3c14740a962a7f43');
INSERT INTO "sitters" VALUES('3ca69hfk7nn457','e0941b3bc843bc7630f84a8fc922fa0b15a0d8201306d47eafc02c1c88c8472a');
CREATE TABLE tables (
	id TEXT NOT NULL,
	code TEXT NOT NULL,
	status TEXT NOT NULL,
	base INTEGER NOT NULL,
	updated DOUBLE NOT NULL,
	PRIMARY KEY (id)
);
INSERT INTO "tables" VALUES('kkgebr82gsu3ut','98168731','waiting',0,1.7981811176658246517e+09);
INSERT INTO "tables" VALUES('q49avw3ng8m8xx','71995389','playing',0,1.79818111774808287624e+09);
INSERT INTO "tables" VALUES('3ca69hfk7nn457','76474048','playing',4,1.79818111830487728118e+09);
CREATE TABLE uploads (
	id TEXT NOT NULL, 
	browser TEXT NOT NULL, 
	game TEXT NOT NULL, 
	players INTEGER NOT NULL, 
	record BLOB NOT NULL, 
	uploaded DOUBLE NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "uploads" VALUES('cs9xd2ed4aspce','0000000000000000000000000000000000000000000000000000000000000000','makao',2,X'5B4B69626963202231225D0A5B47616D6520226D616B616F225D0A5B506C6179657273202232225D0A5B4E616D65203020224775657374225D0A5B52756C6573202277696C645F616365733D66616C7365206163655F73746F70735F70656E616C74793D66616C736520667265655F647261773D66616C736520666F72676F7474656E5F63616C6C5F736B6970733D7472756520706C61795F6F6E3D66616C7365225D0A5B53656564202231225D0A5B5365656448617368202236623836623237336666333466636531396436623830346566663561336635373437616461346561613232663164343963303165353264646237383735623462225D0A5B53746172742048616E64203020223943203248203548225D0A5B53746172742048616E64203120224B48225D0A5B53746172742053746F636B20225448205143204A48203443204143203648203848203644205453204A53203444203853203243203644205443203944205448205153204A53203948204A44205453204153205444204148205144204A44204B43203348203944204B44203853203453203844203848205148203343203744203253203244205143203653205148204B53204A43203444203248203543203843203653203553203344204143204B44203843204A48203844203753204148203344204B53203343203953203543203948203744203648205153203743205144203643203353203443203544204A43204144203448203544204B48203353203548203743205443203953203448204153203553205444203753204144203243203244203348203943203748204B43203253203643203453225D0A5B53746172742050696C6520223748225D0A5B537461727420546F4D6F7665202231225D0A0A706C6179204B480A706C61792035480A',1.79818265559206509583e+09);
CREATE UNIQUE INDEX tables_by_code ON tables (code);
CREATE INDEX tables_by_age ON tables (updated);
CREATE INDEX sitters_by_browser ON sitters (browser);
CREATE INDEX match_seats_by_browser ON match_seats (browser);
CREATE INDEX uploads_by_browser ON uploads (browser);
CREATE INDEX uploads_by_age ON uploads (uploaded);
COMMIT;
