-- Tokens and a recovery code: ybqx1zg9mq9xk35cjtpyz68j se0wnvw3bt2ksnzgjh0g9pt3 ZE4G-YVA7-NZTQ-08PR-Z7E8-NMV5
PRAGMA foreign_keys = OFF;
BEGIN TRANSACTION;
CREATE TABLE _sqlx_migrations (
    version BIGINT PRIMARY KEY,
    description TEXT NOT NULL,
    installed_on TIMESTAMP NOT NULL DEFAULT CURRENT_TIMESTAMP,
    success BOOLEAN NOT NULL,
    checksum BLOB NOT NULL,
    execution_time BIGINT NOT NULL
);
INSERT INTO "_sqlx_migrations" VALUES(1,'tables','2027-01-02 06:45:54',1,X'89060B07DED0F117999454A3367D4BF4693098A46161C8224A65CC791C6B85950F23586FEF7A79ADB4A796609550A4AF',2198864);
INSERT INTO "_sqlx_migrations" VALUES(2,'coach','2027-01-02 06:45:54',1,X'DCDDD754347C58B5BF4A554672D98BD5A336EA3182D5DF5706A0ED8C23F7F9A989C2DCE42833B2EB5908A1284890F571',1631489);
INSERT INTO "_sqlx_migrations" VALUES(3,'nodes','2027-01-02 06:45:54',1,X'FA714CA0F26F752EC7865EF76020D8815EA19DB123A11E54929EACB0C42A9FB12D12C74807FD0AE5ECA08ED83131D53F',3079284);
CREATE TABLE events (
    table_id TEXT NOT NULL,
    version BIGINT NOT NULL,
    format BIGINT NOT NULL,
    stored_at BIGINT NOT NULL,
    body TEXT NOT NULL,
    PRIMARY KEY (table_id, version)
);
INSERT INTO "events" VALUES('2cxpc9q8brfdhyfz',1,1,1798872354671,'{"at":1798872354671,"facts":[{"opened":{"id":"2cxpc9q8brfdhyfz","game":"tictactoe","start":".../.../... X","is_custom_start":false,"given":[],"seats":{"first":{"player":{"person":"s4s8n52g9c1ae26x"},"name":"Ann"},"second":{"player":"open"}},"clock":null,"maker":"s4s8n52g9c1ae26x","listed":false,"code":617858,"seed":1753834563317179294,"venue":"server","rematch":"g0x48942cf2pvnhg"}}]}');
INSERT INTO "events" VALUES('2cxpc9q8brfdhyfz',2,1,1798872354672,'{"at":1798872354672,"facts":[{"seated":["second",{"player":{"person":"8kr7gj7pmkf99phm"},"name":"Боб"}]}]}');
INSERT INTO "events" VALUES('2cxpc9q8brfdhyfz',3,1,1798872354674,'{"at":1798872354674,"cause":[{"guest":"s4s8n52g9c1ae26x"},{"version":2,"action":"move","move":"a1"}],"facts":[{"moved":["a1",null]}]}');
INSERT INTO "events" VALUES('2cxpc9q8brfdhyfz',4,1,1798872354675,'{"at":1798872354675,"cause":[{"guest":"8kr7gj7pmkf99phm"},{"version":3,"action":"move","move":"b1"}],"facts":[{"moved":["b1",null]}]}');
INSERT INTO "events" VALUES('2cxpc9q8brfdhyfz',5,1,1798872354676,'{"at":1798872354676,"cause":[{"guest":"s4s8n52g9c1ae26x"},{"version":4,"action":"move","move":"a2"}],"facts":[{"moved":["a2",null]}]}');
INSERT INTO "events" VALUES('2cxpc9q8brfdhyfz',6,1,1798872354677,'{"at":1798872354677,"cause":[{"guest":"8kr7gj7pmkf99phm"},{"version":5,"action":"move","move":"b2"}],"facts":[{"moved":["b2",null]}]}');
INSERT INTO "events" VALUES('2cxpc9q8brfdhyfz',7,1,1798872354678,'{"at":1798872354678,"cause":[{"guest":"s4s8n52g9c1ae26x"},{"version":6,"action":"move","move":"a3"}],"facts":[{"moved":["a3",null]},{"ended":{"winner":"first","reason":"row"}}]}');
INSERT INTO "events" VALUES('0cgcf3vg6b1ehej3',1,1,1798872354786,'{"at":1798872354786,"facts":[{"opened":{"id":"0cgcf3vg6b1ehej3","game":"chess","start":"rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1","is_custom_start":false,"given":[],"seats":{"first":{"player":{"person":"s4s8n52g9c1ae26x"},"name":"Ann"},"second":{"player":"open"}},"clock":{"base":3240000000,"increment":0},"maker":"s4s8n52g9c1ae26x","listed":true,"code":434646,"seed":3327643564514492463,"venue":"server","rematch":"jq8j62wzn1cybrwf"}}]}');
INSERT INTO "events" VALUES('0cgcf3vg6b1ehej3',2,1,1798872354788,'{"at":1798872354788,"facts":[{"seated":["second",{"player":{"person":"8kr7gj7pmkf99phm"},"name":"Боб"}]}]}');
INSERT INTO "events" VALUES('0cgcf3vg6b1ehej3',3,1,1798872354789,'{"at":1798872354789,"cause":[{"guest":"s4s8n52g9c1ae26x"},{"version":2,"action":"move","move":"e4"}],"facts":[{"moved":["e2e4",null]}]}');
INSERT INTO "events" VALUES('0cgcf3vg6b1ehej3',4,1,1798872354791,'{"at":1798872354790,"cause":[{"guest":"8kr7gj7pmkf99phm"},{"version":3,"action":"move","move":"e5"}],"facts":[{"moved":["e7e5",null]}]}');
INSERT INTO "events" VALUES('0cgcf3vg6b1ehej3',5,1,1798872354792,'{"at":1798872354792,"cause":[{"guest":"8kr7gj7pmkf99phm"},{"version":4,"action":"offer_draw"}],"facts":[{"offered":["draw","second"]}]}');
INSERT INTO "events" VALUES('b1g4sdra1138y4nz',1,1,1798872354793,'{"at":1798872354793,"facts":[{"opened":{"id":"b1g4sdra1138y4nz","game":"renju","start":".............../.............../.............../.............../.............../.............../.............../.............../.............../.............../.............../.............../.............../.............../............... X","is_custom_start":false,"given":[],"seats":{"first":{"player":{"person":"s4s8n52g9c1ae26x"},"name":"Ann"},"second":{"player":"open"}},"clock":null,"maker":"s4s8n52g9c1ae26x","listed":false,"code":125157,"seed":15181222762160299228,"venue":"server","rematch":"0h46023qmv1sbpqb"}}]}');
CREATE TABLE guests (
    id TEXT PRIMARY KEY,
    name TEXT,
    created_at BIGINT NOT NULL
);
INSERT INTO "guests" VALUES('r4fwpqqrjjfgqheq',NULL,1798872354082);
INSERT INTO "guests" VALUES('s4s8n52g9c1ae26x','Ann',1798872354099);
INSERT INTO "guests" VALUES('8kr7gj7pmkf99phm','Боб',1798872354104);
CREATE TABLE heartbeat (
    beat_at BIGINT NOT NULL,
    downtime BIGINT NOT NULL
);
INSERT INTO "heartbeat" VALUES(1798872354085,0);
CREATE TABLE mistakes (
    id TEXT NOT NULL,
    guest TEXT NOT NULL,
    ply BIGINT NOT NULL,
    drill TEXT NOT NULL,
    found_at BIGINT NOT NULL,
    game TEXT NOT NULL,
    kind TEXT NOT NULL,
    position TEXT NOT NULL,
    played TEXT NOT NULL,
    best TEXT NOT NULL,
    PRIMARY KEY (id, guest, ply)
);
INSERT INTO "mistakes" VALUES('c61rc0547hfdya73','8kr7gj7pmkf99phm',5,'af26ecddeaa2c759ff1eb01b',1798872354568,'chess','allows_mate','r1bqkbnr/pppp1ppp/2n5/4p2Q/2B1P3/8/PPPP1PPP/RNB1K1NR b KQkq - 3 3','g8f6','g7g6');
INSERT INTO "mistakes" VALUES('2cxpc9q8brfdhyfz','8kr7gj7pmkf99phm',1,'b5f478c7beed884acc1aa664',1798872354687,'tictactoe','forced_sequence','.../.../X.. O','b1','b2');
CREATE TABLE records (
    id TEXT PRIMARY KEY,
    guest TEXT NOT NULL,
    fingerprint TEXT NOT NULL,
    format BIGINT NOT NULL,
    summary TEXT NOT NULL,
    body TEXT NOT NULL,
    UNIQUE (guest, fingerprint)
);
INSERT INTO "records" VALUES('c61rc0547hfdya73','s4s8n52g9c1ae26x','63132eb8a5d8bdf3addb76a9c0bb5f02ecb00e4e0ce142121679945de1b35324',1,'{"id":"c61rc0547hfdya73","game":"chess","players":{"first":"Joanna","second":"Ann"},"event":"Club","date":"2026.03.01","result":"1-0","position":"r1bqkb1r/pppp1Qpp/2n2n2/4p3/2B1P3/8/PPPP1PPP/RNB1K1NR b KQkq - 0 4","last_move":[31,13]}','{"game":"chess","start":"rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1","moves":["e2e4","e7e5","f1c4","b8c6","d1h5","g8f6","h5f7"],"tags":{"White":"Joanna","Black":"Ann","Event":"Club","Date":"2026.03.01","Result":"1-0"},"tree":[{},{"parent":0,"move":"e2e4"},{"parent":1,"move":"e7e5"},{"parent":2,"move":"f1c4"},{"parent":3,"move":"b8c6"},{"parent":4,"move":"d1h5"},{"parent":5,"move":"g8f6","comment":"Oh no"},{"parent":6,"move":"h5f7"},{"parent":5,"move":"g7g6"}]}');
INSERT INTO "records" VALUES('kf7z7ngktk6c709h','s4s8n52g9c1ae26x','6667a7fcd2cbdde67f12dbeaa61855c80f6df380c45b318817f48008f53497f9',1,'{"id":"kf7z7ngktk6c709h","game":"chess","players":{"first":"Ann","second":"Eve"},"event":null,"date":null,"result":"1-0","position":"rnbqkbnr/pppppppp/8/8/3P4/8/PPP1PPPP/RNBQKBNR b KQkq - 0 1","last_move":[51,35]}','{"game":"chess","start":"rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1","moves":["d2d4"],"tags":{"White":"Ann","Black":"Eve","Result":"1-0"}}');
INSERT INTO "records" VALUES('9vceascgcz5qhdhj','s4s8n52g9c1ae26x','3417199651a01ca706b9a3d489c8bbb1ab3aee32c4f1aecbdc6f432a80d3f837',1,'{"id":"9vceascgcz5qhdhj","game":"othello","players":{"first":null,"second":null},"event":"Analysis board","date":null,"result":null,"position":"---------------------------OX------XO--------------------------- X","last_move":[]}','{"game":"othello","start":"---------------------------OX------XO--------------------------- X","moves":[],"tags":{"Event":"Analysis board"}}');
CREATE TABLE reviews (
    id TEXT PRIMARY KEY,
    format BIGINT NOT NULL,
    body TEXT NOT NULL
);
INSERT INTO "reviews" VALUES('c61rc0547hfdya73',1,'{"subject":{"game":"chess","start":"rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1","moves":["e2e4","e7e5","f1c4","b8c6","d1h5","g8f6","h5f7"],"given":0},"plies":[{"best":{"moves":["c2c4","c7c5","b1c3","g7g6","d2d4","f8g7","d4c5","g7c3","b2c3"],"evaluation":{"score":36,"exact":false,"proven":false}},"played":{"moves":["e2e4","e7e5","g1f3","g8f6","b1c3","b8c6","d2d4","e5d4","f3d4"],"evaluation":{"score":14,"exact":false,"proven":false}},"best_chance":53.905074179496275,"chance":51.52126945431281},{"best":{"moves":["e7e5","g1f3","b8c6","f1c4","g8f6","d2d3","f8e7","b1c3","e8g8","e1g1","d7d6"],"evaluation":{"score":-18,"exact":false,"proven":false}},"played":{"moves":["e7e5","g1f3","b8c6","f1c4","g8f6","d2d3","f8e7","b1c3","e8g8","e1g1","d7d6"],"evaluation":{"score":-18,"exact":false,"proven":false}},"best_chance":48.044476252405794,"chance":48.044476252405794},{"best":{"moves":["g1f3","b8c6","d2d4","e5d4","f3d4","f8c5","d4c6","b7c6"],"evaluation":{"score":20,"exact":false,"proven":false}},"played":{"moves":["f1c4","g8f6","g1f3","b8c6","b1c3","f8c5","d2d3","d7d6","e1g1","e8g8"],"evaluation":{"score":12,"exact":false,"proven":false}},"best_chance":52.172544252986974,"chance":51.30405202430281},{"best":{"moves":["g8f6","g1f3","f6e4","b1c3","b8c6","e1g1","e4c3","d2c3","f8e7","d1d5","e8g8","f3e5","c6e5"],"evaluation":{"score":5,"exact":false,"proven":false}},"played":{"moves":["b8c6","g1f3","g8f6","f3g5","d7d5","e4d5","c6a5","c4b5","c8d7","b5d7","d8d7","e1g1","f8e7","d2d4","d7d5","d4e5","d5e5"],"evaluation":{"score":-22,"exact":false,"proven":false}},"best_chance":50.54345685835783,"chance":47.61051722329453},{"best":{"moves":["g1f3","g8f6","d2d3","f8e7","b1c3","d7d6","d3d4","e5d4","f3d4","c6d4","d1d4","c7c6"],"evaluation":{"score":10,"exact":false,"proven":false}},"played":{"moves":["d1h5","g7g6","h5e2","c6d4","e2d3","g8f6","c2c3","d4e6","c4e6","f7e6","g1f3","f8g7","d3c2","e8g8","d2d3"],"evaluation":{"score":-12,"exact":false,"proven":false}},"best_chance":51.08678532591569,"chance":48.69594797569719},{"best":{"moves":["g7g6","h5d1","g8e7","g1f3","f8g7","e1g1","e8g8","a2a4","d7d5","e4d5","e7d5","d2d3","a7a6","a4a5","c8e6"],"evaluation":{"score":22,"exact":false,"proven":false}},"played":{"moves":["g8f6","h5f7"],"evaluation":{"score":-30998,"exact":true,"proven":true}},"best_chance":52.38948277670548,"chance":0.0},{"best":{"moves":["h5f7"],"evaluation":{"score":30999,"exact":true,"proven":true}},"played":{"moves":["h5f7"],"evaluation":{"score":30999,"exact":true,"proven":true}},"best_chance":100.0,"chance":100.0}]}');
INSERT INTO "reviews" VALUES('2cxpc9q8brfdhyfz',1,'{"subject":{"game":"tictactoe","start":".../.../... X","moves":["a1","b1","a2","b2","a3"],"given":0},"plies":[{"best":{"moves":["a1","b2","b1","c1","a3","a2","c2","c3"],"evaluation":{"score":0,"exact":true,"proven":true}},"played":{"moves":["a1","b2","b1","c1","a3","a2","c2","c3"],"evaluation":{"score":0,"exact":true,"proven":true}},"best_chance":50.0,"chance":50.0},{"best":{"moves":["b2","a2","a3","c1","b1","b3","c3","c2"],"evaluation":{"score":0,"exact":true,"proven":true}},"played":{"moves":["b1","b2","c3","a3","a2","c1"],"evaluation":{"score":-30994,"exact":true,"proven":true}},"best_chance":50.0,"chance":0.0},{"best":{"moves":["a2","a3","b2","c3","c2"],"evaluation":{"score":30995,"exact":true,"proven":true}},"played":{"moves":["a2","a3","b2","c3","c2"],"evaluation":{"score":30995,"exact":true,"proven":true}},"best_chance":100.0,"chance":100.0},{"best":{"moves":["a3","b2","c3","c2"],"evaluation":{"score":-30996,"exact":true,"proven":true}},"played":{"moves":["b2","a3"],"evaluation":{"score":-30998,"exact":true,"proven":true}},"best_chance":0.0,"chance":0.0},{"best":{"moves":["a3"],"evaluation":{"score":30999,"exact":true,"proven":true}},"played":{"moves":["a3"],"evaluation":{"score":30999,"exact":true,"proven":true}},"best_chance":100.0,"chance":100.0}]}');
CREATE TABLE schedules (
    guest TEXT NOT NULL,
    drill TEXT NOT NULL,
    due_at BIGINT NOT NULL,
    body TEXT NOT NULL,
    PRIMARY KEY (guest, drill)
);
INSERT INTO "schedules" VALUES('8kr7gj7pmkf99phm','af26ecddeaa2c759ff1eb01b',1798872954666,'{"due_at":1798872954666,"tried_at":1798872354666,"stability":3.1262,"difficulty":5.314577829570867,"tries":1,"lapses":0,"stage":1}');
CREATE TABLE secrets (
    hash TEXT PRIMARY KEY,
    guest TEXT NOT NULL REFERENCES guests (id),
    kind TEXT NOT NULL,
    expires_at BIGINT
);
INSERT INTO "secrets" VALUES('033339ca48f664095c0104d24d6663f4b7d788b509309cc1f36e4767fae72986','s4s8n52g9c1ae26x','token',NULL);
INSERT INTO "secrets" VALUES('6e253b54808181033c939a391d2572af71136c398a61361c8a216377d720f672','8kr7gj7pmkf99phm','token',NULL);
INSERT INTO "secrets" VALUES('29be37ffe6fbe69ee618918dbf687905f5b4b836c6235d7a59a46999e59d5991','s4s8n52g9c1ae26x','recovery',NULL);
CREATE TABLE settings (
    name TEXT PRIMARY KEY,
    value TEXT NOT NULL
);
INSERT INTO "settings" VALUES('owner','r4fwpqqrjjfgqheq');
INSERT INTO "settings" VALUES('address','http://127.0.0.1:46571');
CREATE TABLE shelves (
    id TEXT NOT NULL,
    guest TEXT NOT NULL,
    is_hidden BIGINT NOT NULL,
    is_unfinished BIGINT NOT NULL,
    shelved_at BIGINT NOT NULL,
    precedence BIGINT NOT NULL,
    game TEXT NOT NULL,
    first_name TEXT NOT NULL,
    second_name TEXT NOT NULL,
    own_side TEXT NOT NULL,
    winner TEXT NOT NULL,
    PRIMARY KEY (id, guest)
);
INSERT INTO "shelves" VALUES('c61rc0547hfdya73','s4s8n52g9c1ae26x',0,0,1798872354110,0,'chess','joanna','ann','','first');
INSERT INTO "shelves" VALUES('kf7z7ngktk6c709h','s4s8n52g9c1ae26x',0,0,1798872354110,-1,'chess','ann','eve','','first');
INSERT INTO "shelves" VALUES('9vceascgcz5qhdhj','s4s8n52g9c1ae26x',0,0,1798872354668,0,'othello','','','','none');
INSERT INTO "shelves" VALUES('2cxpc9q8brfdhyfz','s4s8n52g9c1ae26x',1,0,1798872354678,0,'tictactoe','ann','боб','first','first');
INSERT INTO "shelves" VALUES('2cxpc9q8brfdhyfz','8kr7gj7pmkf99phm',0,0,1798872354678,0,'tictactoe','ann','боб','second','first');
INSERT INTO "shelves" VALUES('0cgcf3vg6b1ehej3','s4s8n52g9c1ae26x',0,1,1798872354792,0,'chess','ann','боб','first','none');
INSERT INTO "shelves" VALUES('0cgcf3vg6b1ehej3','8kr7gj7pmkf99phm',0,1,1798872354792,0,'chess','ann','боб','second','none');
INSERT INTO "shelves" VALUES('b1g4sdra1138y4nz','s4s8n52g9c1ae26x',0,1,1798872354793,0,'renju','ann','','first','none');
CREATE TABLE studies (
    id TEXT NOT NULL,
    guest TEXT NOT NULL,
    pupil TEXT NOT NULL,
    is_pending BIGINT NOT NULL,
    asked_at BIGINT NOT NULL,
    game TEXT,
    played_on TEXT,
    accuracy BIGINT, claimed_by TEXT NOT NULL DEFAULT '', claimed_until BIGINT NOT NULL DEFAULT 0, examined BIGINT NOT NULL DEFAULT 0,
    PRIMARY KEY (id, guest)
);
INSERT INTO "studies" VALUES('c61rc0547hfdya73','8kr7gj7pmkf99phm','"second"',0,1798872354121,'chess','2026.03.01',190,'',0,0);
INSERT INTO "studies" VALUES('2cxpc9q8brfdhyfz','8kr7gj7pmkf99phm','"second"',0,1798872354680,'tictactoe','2027.01.02',152,'',0,0);
CREATE TABLE summaries (
    id TEXT PRIMARY KEY,
    listing TEXT,
    code BIGINT,
    created_at BIGINT NOT NULL,
    changed_at BIGINT NOT NULL,
    body TEXT NOT NULL
, version BIGINT NOT NULL DEFAULT 0, due_at BIGINT);
INSERT INTO "summaries" VALUES('2cxpc9q8brfdhyfz',NULL,NULL,1798872354671,1798872354678,'{"id":"2cxpc9q8brfdhyfz","game":"tictactoe","stage":"over","seats":{"first":{"player":{"person":"s4s8n52g9c1ae26x"},"name":"Ann"},"second":{"player":{"person":"8kr7gj7pmkf99phm"},"name":"Боб"}},"maker":"s4s8n52g9c1ae26x","clock":null,"listed":false,"code":null,"position":"X../XO./XO. O","last_move":[0],"plies":5,"turn":"second","outcome":{"winner":"first","reason":"row"}}',7,NULL);
INSERT INTO "summaries" VALUES('0cgcf3vg6b1ehej3','playing',NULL,1798872354786,1798872354792,'{"id":"0cgcf3vg6b1ehej3","game":"chess","stage":"playing","seats":{"first":{"player":{"person":"s4s8n52g9c1ae26x"},"name":"Ann"},"second":{"player":{"person":"8kr7gj7pmkf99phm"},"name":"Боб"}},"maker":"s4s8n52g9c1ae26x","clock":{"base":3240000000,"increment":0},"listed":true,"code":null,"position":"rnbqkbnr/pppp1ppp/8/4p3/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 2","last_move":[12,28],"plies":2,"turn":"first","outcome":null}',5,1802112356790);
INSERT INTO "summaries" VALUES('b1g4sdra1138y4nz',NULL,125157,1798872354793,1798872354793,'{"id":"b1g4sdra1138y4nz","game":"renju","stage":"open","seats":{"first":{"player":{"person":"s4s8n52g9c1ae26x"},"name":"Ann"},"second":{"player":"open"}},"maker":"s4s8n52g9c1ae26x","clock":null,"listed":false,"code":125157,"position":".............../.............../.............../.............../.............../.............../.............../.............../.............../.............../.............../.............../.............../.............../............... X","last_move":[],"plies":0,"turn":"first","outcome":null}',1,NULL);
CREATE TABLE variations (
    id TEXT NOT NULL,
    guest TEXT NOT NULL,
    number BIGINT NOT NULL,
    line TEXT NOT NULL,
    PRIMARY KEY (id, guest, number)
);
INSERT INTO "variations" VALUES('c61rc0547hfdya73','8kr7gj7pmkf99phm',1,'e2e4 c7c5 g1f3 ');
INSERT INTO "variations" VALUES('c61rc0547hfdya73','8kr7gj7pmkf99phm',2,'d2d4 ');
INSERT INTO "variations" VALUES('c61rc0547hfdya73','8kr7gj7pmkf99phm',3,'e2e4 e7e6 ');
INSERT INTO "variations" VALUES('9vceascgcz5qhdhj','s4s8n52g9c1ae26x',1,'f5 d6 ');
CREATE INDEX secrets_by_guest ON secrets (guest);
CREATE INDEX summaries_listed ON summaries (listing, changed_at) WHERE listing IS NOT NULL;
CREATE UNIQUE INDEX summaries_by_code ON summaries (code) WHERE code IS NOT NULL;
CREATE INDEX shelves_by_guest ON shelves (guest, is_unfinished, shelved_at, precedence, id);
CREATE INDEX studies_by_guest ON studies (guest, is_pending, asked_at);
CREATE INDEX studies_pending ON studies (guest) WHERE is_pending = 1;
CREATE INDEX mistakes_by_guest ON mistakes (guest, drill);
CREATE INDEX variations_by_guest ON variations (guest);
CREATE INDEX summaries_due ON summaries (due_at) WHERE due_at IS NOT NULL;
COMMIT;
