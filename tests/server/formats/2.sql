-- Token: kgtrj32jkhwvwwxys1ymgyet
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
INSERT INTO "_sqlx_migrations" VALUES(1,'tables','2026-12-31 14:14:59',1,X'89060B07DED0F117999454A3367D4BF4693098A46161C8224A65CC791C6B85950F23586FEF7A79ADB4A796609550A4AF',1409022);
INSERT INTO "_sqlx_migrations" VALUES(2,'coach','2026-12-31 14:14:59',1,X'DCDDD754347C58B5BF4A554672D98BD5A336EA3182D5DF5706A0ED8C23F7F9A989C2DCE42833B2EB5908A1284890F571',1070671);
CREATE TABLE events (
    table_id TEXT NOT NULL,
    version BIGINT NOT NULL,
    format BIGINT NOT NULL,
    stored_at BIGINT NOT NULL,
    body TEXT NOT NULL,
    PRIMARY KEY (table_id, version)
);
INSERT INTO "events" VALUES('26zhh5k4b1kf1wne',1,1,1798726499690,'{"at":1798726499690,"facts":[{"opened":{"id":"26zhh5k4b1kf1wne","game":"chess","start":"rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1","is_custom_start":false,"given":[],"seats":{"first":{"player":{"person":"eq634ks01vf7v3b3"}},"second":{"player":{"person":"eq634ks01vf7v3b3"}}},"clock":null,"maker":"eq634ks01vf7v3b3","listed":false,"code":null,"seed":3607135602629948009,"venue":"server","rematch":"zbf30scd50thgt5x"}}]}');
INSERT INTO "events" VALUES('26zhh5k4b1kf1wne',2,1,1798726499699,'{"at":1798726499699,"cause":[{"guest":"eq634ks01vf7v3b3"},{"version":1,"action":"move","move":"f3"}],"facts":[{"moved":["f2f3",null]}]}');
INSERT INTO "events" VALUES('26zhh5k4b1kf1wne',3,1,1798726499702,'{"at":1798726499702,"cause":[{"guest":"eq634ks01vf7v3b3"},{"version":2,"action":"move","move":"e5"}],"facts":[{"moved":["e7e5",null]}]}');
INSERT INTO "events" VALUES('26zhh5k4b1kf1wne',4,1,1798726499705,'{"at":1798726499705,"cause":[{"guest":"eq634ks01vf7v3b3"},{"version":3,"action":"move","move":"g4"}],"facts":[{"moved":["g2g4",null]}]}');
INSERT INTO "events" VALUES('26zhh5k4b1kf1wne',5,1,1798726499707,'{"at":1798726499707,"cause":[{"guest":"eq634ks01vf7v3b3"},{"version":4,"action":"move","move":"Qh4"}],"facts":[{"moved":["d8h4",null]},{"ended":{"winner":"second","reason":"checkmate"}}]}');
INSERT INTO "events" VALUES('kybjj25e2pgyvk54',1,1,1798726523206,'{"at":1798726499640,"facts":[{"opened":{"id":"kybjj25e2pgyvk54","game":"othello","start":"---------------------------OX------XO--------------------------- X","is_custom_start":false,"given":[],"seats":{"first":{"player":{"person":"eq634ks01vf7v3b3"}},"second":{"player":{"person":"eq634ks01vf7v3b3"}}},"clock":{"base":1800000,"increment":5000},"maker":"eq634ks01vf7v3b3","listed":false,"code":null,"seed":2341402408841665829,"venue":"server","rematch":"gkay0rc9m38dgn8n"}}]}');
INSERT INTO "events" VALUES('kybjj25e2pgyvk54',2,1,1798726523213,'{"at":1798726499651,"cause":[{"guest":"eq634ks01vf7v3b3"},{"version":1,"action":"move","move":"f5"}],"facts":[{"moved":["f5",null]}]}');
INSERT INTO "events" VALUES('kybjj25e2pgyvk54',3,1,1798726523225,'{"at":1798726499663,"cause":[{"guest":"eq634ks01vf7v3b3"},{"version":2,"action":"move","move":"d6"}],"facts":[{"moved":["d6",null]}]}');
CREATE TABLE guests (
    id TEXT PRIMARY KEY,
    name TEXT,
    created_at BIGINT NOT NULL
);
INSERT INTO "guests" VALUES('afbr4t9zr2mgnsa2',NULL,1798726499625);
INSERT INTO "guests" VALUES('eq634ks01vf7v3b3','Гость',1798726499682);
CREATE TABLE heartbeat (
    beat_at BIGINT NOT NULL,
    downtime BIGINT NOT NULL
);
INSERT INTO "heartbeat" VALUES(1798726523197,23562);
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
INSERT INTO "mistakes" VALUES('26zhh5k4b1kf1wne','eq634ks01vf7v3b3',2,'879323313893f3f684733d4f',1798726521232,'chess','allows_mate','rnbqkbnr/pppp1ppp/8/4p3/8/5P2/PPPPP1PP/RNBQKBNR w KQkq - 0 2','g2g4','b1c3');
CREATE TABLE records (
    id TEXT PRIMARY KEY,
    guest TEXT NOT NULL,
    fingerprint TEXT NOT NULL,
    format BIGINT NOT NULL,
    summary TEXT NOT NULL,
    body TEXT NOT NULL,
    UNIQUE (guest, fingerprint)
);
INSERT INTO "records" VALUES('xmedwkpm7me8wr4e','eq634ks01vf7v3b3','f7e517b5a699b7a4719f3d2d8175d7f105a806bf6081849adb65523d7ef424f4',1,'{"id":"xmedwkpm7me8wr4e","game":"chess","players":{"first":null,"second":null},"event":null,"date":null,"result":null,"position":"rnbqkbnr/pppp1ppp/8/4p3/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 2","last_move":[12,28]}','{"game":"chess","start":"rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1","moves":["e2e4","e7e5"],"tags":{},"tree":[{},{"parent":0,"move":"e2e4"},{"parent":1,"move":"e7e5"},{"parent":1,"move":"c7c5","comment":"Sharper"}]}');
CREATE TABLE reviews (
    id TEXT PRIMARY KEY,
    format BIGINT NOT NULL,
    body TEXT NOT NULL
);
INSERT INTO "reviews" VALUES('26zhh5k4b1kf1wne',1,'{"subject":{"game":"chess","start":"rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1","moves":["f2f3","e7e5","g2g4","d8h4"],"given":0},"plies":[{"best":{"moves":["e2e4","c7c5","b1c3","b8c6","g1f3","g7g6","d2d4","c5d4","f3d4","f8g7","c1e3","g8f6","d1d2","d7d6","d4c6","b7c6"],"evaluation":{"score":24,"exact":false,"proven":false}},"played":{"moves":["f2f3","b8c6","e2e4","d7d5","f1b5","e7e6","b1c3","f8e7","d1e2","d5d4","b5c6","b7c6"],"evaluation":{"score":-41,"exact":false,"proven":false}},"best_chance":52.220760185813965,"chance":46.210981816492776},{"best":{"moves":["e7e5","e2e4","d7d5","e4d5","d8d5","b1c3","d5e6"],"evaluation":{"score":106,"exact":false,"proven":false}},"played":{"moves":["e7e5","e2e4","d7d5","e4d5","d8d5","b1c3","d5e6"],"evaluation":{"score":106,"exact":false,"proven":false}},"best_chance":59.69066570800085,"chance":59.69066570800085},{"best":{"moves":["b1c3","f8c5","e2e3","b8c6","f1b5","g8f6","g1e2","a7a6","b5c6","d7c6","d2d4"],"evaluation":{"score":-52,"exact":false,"proven":false}},"played":{"moves":["g2g4","d8h4"],"evaluation":{"score":-30998,"exact":true,"proven":true}},"best_chance":45.200012744533964,"chance":0.0},{"best":{"moves":["d8h4"],"evaluation":{"score":30999,"exact":true,"proven":true}},"played":{"moves":["d8h4"],"evaluation":{"score":30999,"exact":true,"proven":true}},"best_chance":100.0,"chance":100.0}]}');
CREATE TABLE schedules (
    guest TEXT NOT NULL,
    drill TEXT NOT NULL,
    due_at BIGINT NOT NULL,
    body TEXT NOT NULL,
    PRIMARY KEY (guest, drill)
);
INSERT INTO "schedules" VALUES('eq634ks01vf7v3b3','879323313893f3f684733d4f',1798726583176,'{"due_at":1798726583176,"tried_at":1798726523176,"stability":0.4072,"difficulty":7.2102,"tries":1,"lapses":0,"stage":1}');
CREATE TABLE secrets (
    hash TEXT PRIMARY KEY,
    guest TEXT NOT NULL REFERENCES guests (id),
    kind TEXT NOT NULL,
    expires_at BIGINT
);
INSERT INTO "secrets" VALUES('91638f5726e18741f299af25fa36d589aa831c89e43f7a85ae867acfa995fe96','eq634ks01vf7v3b3','token',NULL);
CREATE TABLE settings (
    name TEXT PRIMARY KEY,
    value TEXT NOT NULL
);
INSERT INTO "settings" VALUES('owner','afbr4t9zr2mgnsa2');
INSERT INTO "settings" VALUES('address','http://127.0.0.1:46307');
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
INSERT INTO "shelves" VALUES('26zhh5k4b1kf1wne','eq634ks01vf7v3b3',0,0,1798726499707,0,'chess','','','','second');
INSERT INTO "shelves" VALUES('xmedwkpm7me8wr4e','eq634ks01vf7v3b3',0,0,1798726499716,0,'chess','','','','none');
INSERT INTO "shelves" VALUES('kybjj25e2pgyvk54','eq634ks01vf7v3b3',0,1,1798726523206,0,'othello','','','','none');
CREATE TABLE studies (
    id TEXT NOT NULL,
    guest TEXT NOT NULL,
    pupil TEXT NOT NULL,
    is_pending BIGINT NOT NULL,
    asked_at BIGINT NOT NULL,
    game TEXT,
    played_on TEXT,
    accuracy BIGINT,
    PRIMARY KEY (id, guest)
);
INSERT INTO "studies" VALUES('26zhh5k4b1kf1wne','eq634ks01vf7v3b3','"both"',0,1798726499736,'chess','2026.12.31',637);
CREATE TABLE summaries (
    id TEXT PRIMARY KEY,
    listing TEXT,
    needs_driver BIGINT NOT NULL,
    code BIGINT,
    created_at BIGINT NOT NULL,
    changed_at BIGINT NOT NULL,
    body TEXT NOT NULL
);
INSERT INTO "summaries" VALUES('26zhh5k4b1kf1wne',NULL,0,NULL,1798726499690,1798726499707,'{"id":"26zhh5k4b1kf1wne","game":"chess","stage":"over","seats":{"first":{"player":{"person":"eq634ks01vf7v3b3"}},"second":{"player":{"person":"eq634ks01vf7v3b3"}}},"maker":"eq634ks01vf7v3b3","clock":null,"listed":false,"code":null,"position":"rnb1kbnr/pppp1ppp/8/4p3/6Pq/5P2/PPPPP2P/RNBQKBNR w KQkq - 1 3","last_move":[3,39],"plies":4,"turn":"first","outcome":{"winner":"second","reason":"checkmate"}}');
INSERT INTO "summaries" VALUES('kybjj25e2pgyvk54',NULL,1,NULL,1798726523206,1798726523225,'{"id":"kybjj25e2pgyvk54","game":"othello","stage":"playing","seats":{"first":{"player":{"person":"eq634ks01vf7v3b3"}},"second":{"player":{"person":"eq634ks01vf7v3b3"}}},"maker":"eq634ks01vf7v3b3","clock":{"base":1800000,"increment":5000},"listed":false,"code":null,"position":"---------------------------OX------OXX-----O-------------------- X","last_move":[43],"plies":2,"turn":"first","outcome":null}');
CREATE TABLE variations (
    id TEXT NOT NULL,
    guest TEXT NOT NULL,
    number BIGINT NOT NULL,
    line TEXT NOT NULL,
    PRIMARY KEY (id, guest, number)
);
INSERT INTO "variations" VALUES('26zhh5k4b1kf1wne','eq634ks01vf7v3b3',1,'e2e4 ');
CREATE INDEX secrets_by_guest ON secrets (guest);
CREATE INDEX summaries_listed ON summaries (listing, changed_at) WHERE listing IS NOT NULL;
CREATE INDEX summaries_driven ON summaries (id) WHERE needs_driver = 1;
CREATE UNIQUE INDEX summaries_by_code ON summaries (code) WHERE code IS NOT NULL;
CREATE INDEX shelves_by_guest ON shelves (guest, is_unfinished, shelved_at, precedence, id);
CREATE INDEX studies_by_guest ON studies (guest, is_pending, asked_at);
CREATE INDEX studies_pending ON studies (guest) WHERE is_pending = 1;
CREATE INDEX mistakes_by_guest ON mistakes (guest, drill);
CREATE INDEX variations_by_guest ON variations (guest);
COMMIT;
