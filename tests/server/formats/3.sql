-- Token: a0sb659ct8rg932saekj8zx6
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
INSERT INTO "_sqlx_migrations" VALUES(1,'tables','2026-12-31 14:20:44',1,X'89060B07DED0F117999454A3367D4BF4693098A46161C8224A65CC791C6B85950F23586FEF7A79ADB4A796609550A4AF',2737165);
INSERT INTO "_sqlx_migrations" VALUES(2,'coach','2026-12-31 14:20:44',1,X'DCDDD754347C58B5BF4A554672D98BD5A336EA3182D5DF5706A0ED8C23F7F9A989C2DCE42833B2EB5908A1284890F571',2495787);
INSERT INTO "_sqlx_migrations" VALUES(3,'nodes','2026-12-31 14:20:44',1,X'FA714CA0F26F752EC7865EF76020D8815EA19DB123A11E54929EACB0C42A9FB12D12C74807FD0AE5ECA08ED83131D53F',5131863);
CREATE TABLE events (
    table_id TEXT NOT NULL,
    version BIGINT NOT NULL,
    format BIGINT NOT NULL,
    stored_at BIGINT NOT NULL,
    body TEXT NOT NULL,
    PRIMARY KEY (table_id, version)
);
INSERT INTO "events" VALUES('e9tjqxj7ekjn0fsd',1,1,1798726845030,'{"at":1798726845029,"facts":[{"opened":{"id":"e9tjqxj7ekjn0fsd","game":"chess","start":"rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1","is_custom_start":false,"given":[],"seats":{"first":{"player":{"person":"6vsbmvs3dr2kmqax"}},"second":{"player":{"person":"6vsbmvs3dr2kmqax"}}},"clock":null,"maker":"6vsbmvs3dr2kmqax","listed":false,"code":null,"seed":1272745741923200290,"venue":"server","rematch":"7sbev8rcfb9rgcwp"}}]}');
INSERT INTO "events" VALUES('e9tjqxj7ekjn0fsd',2,1,1798726845034,'{"at":1798726845034,"cause":[{"guest":"6vsbmvs3dr2kmqax"},{"version":1,"action":"move","move":"f3"}],"facts":[{"moved":["f2f3",null]}]}');
INSERT INTO "events" VALUES('e9tjqxj7ekjn0fsd',3,1,1798726845038,'{"at":1798726845038,"cause":[{"guest":"6vsbmvs3dr2kmqax"},{"version":2,"action":"move","move":"e5"}],"facts":[{"moved":["e7e5",null]}]}');
INSERT INTO "events" VALUES('e9tjqxj7ekjn0fsd',4,1,1798726845041,'{"at":1798726845041,"cause":[{"guest":"6vsbmvs3dr2kmqax"},{"version":3,"action":"move","move":"g4"}],"facts":[{"moved":["g2g4",null]}]}');
INSERT INTO "events" VALUES('e9tjqxj7ekjn0fsd',5,1,1798726845045,'{"at":1798726845045,"cause":[{"guest":"6vsbmvs3dr2kmqax"},{"version":4,"action":"move","move":"Qh4"}],"facts":[{"moved":["d8h4",null]},{"ended":{"winner":"second","reason":"checkmate"}}]}');
INSERT INTO "events" VALUES('acy001w5xs87bchd',1,1,1798726857966,'{"at":1798726845001,"facts":[{"opened":{"id":"acy001w5xs87bchd","game":"othello","start":"---------------------------OX------XO--------------------------- X","is_custom_start":false,"given":[],"seats":{"first":{"player":{"person":"6vsbmvs3dr2kmqax"}},"second":{"player":{"person":"6vsbmvs3dr2kmqax"}}},"clock":{"base":1800000,"increment":5000},"maker":"6vsbmvs3dr2kmqax","listed":false,"code":null,"seed":12767006903978704436,"venue":"server","rematch":"5pzkkq92wew61vcc"}}]}');
INSERT INTO "events" VALUES('acy001w5xs87bchd',2,1,1798726857970,'{"at":1798726845006,"cause":[{"guest":"6vsbmvs3dr2kmqax"},{"version":1,"action":"move","move":"f5"}],"facts":[{"moved":["f5",null]}]}');
INSERT INTO "events" VALUES('acy001w5xs87bchd',3,1,1798726857974,'{"at":1798726845009,"cause":[{"guest":"6vsbmvs3dr2kmqax"},{"version":2,"action":"move","move":"d6"}],"facts":[{"moved":["d6",null]}]}');
CREATE TABLE guests (
    id TEXT PRIMARY KEY,
    name TEXT,
    created_at BIGINT NOT NULL
);
INSERT INTO "guests" VALUES('784s42aype6fxb1a',NULL,1798726844997);
INSERT INTO "guests" VALUES('6vsbmvs3dr2kmqax','Гость',1798726845026);
CREATE TABLE heartbeat (
    beat_at BIGINT NOT NULL,
    downtime BIGINT NOT NULL
);
INSERT INTO "heartbeat" VALUES(1798726857965,12964);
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
INSERT INTO "mistakes" VALUES('e9tjqxj7ekjn0fsd','6vsbmvs3dr2kmqax',2,'879323313893f3f684733d4f',1798726856681,'chess','allows_mate','rnbqkbnr/pppp1ppp/8/4p3/8/5P2/PPPPP1PP/RNBQKBNR w KQkq - 0 2','g2g4','b1c3');
CREATE TABLE records (
    id TEXT PRIMARY KEY,
    guest TEXT NOT NULL,
    fingerprint TEXT NOT NULL,
    format BIGINT NOT NULL,
    summary TEXT NOT NULL,
    body TEXT NOT NULL,
    UNIQUE (guest, fingerprint)
);
INSERT INTO "records" VALUES('jn7x02sznhg10bzp','6vsbmvs3dr2kmqax','f7e517b5a699b7a4719f3d2d8175d7f105a806bf6081849adb65523d7ef424f4',1,'{"id":"jn7x02sznhg10bzp","game":"chess","players":{"first":null,"second":null},"event":null,"date":null,"result":null,"position":"rnbqkbnr/pppp1ppp/8/4p3/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 2","last_move":[12,28]}','{"game":"chess","start":"rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1","moves":["e2e4","e7e5"],"tags":{},"tree":[{},{"parent":0,"move":"e2e4"},{"parent":1,"move":"e7e5"},{"parent":1,"move":"c7c5","comment":"Sharper"}]}');
CREATE TABLE reviews (
    id TEXT PRIMARY KEY,
    format BIGINT NOT NULL,
    body TEXT NOT NULL
);
INSERT INTO "reviews" VALUES('e9tjqxj7ekjn0fsd',1,'{"subject":{"game":"chess","start":"rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1","moves":["f2f3","e7e5","g2g4","d8h4"],"given":0},"plies":[{"best":{"moves":["e2e4","c7c5","b1c3","b8c6","g1f3","g7g6","d2d4","c5d4","f3d4","f8g7","c1e3","g8f6","d1d2","d7d6","d4c6","b7c6"],"evaluation":{"score":24,"exact":false,"proven":false}},"played":{"moves":["f2f3","b8c6","e2e4","d7d5","f1b5","e7e6","b1c3","f8e7","d1e2","d5d4","b5c6","b7c6"],"evaluation":{"score":-41,"exact":false,"proven":false}},"best_chance":52.220760185813965,"chance":46.210981816492776},{"best":{"moves":["e7e5","e2e4","d7d5","e4d5","d8d5","b1c3","d5e6"],"evaluation":{"score":106,"exact":false,"proven":false}},"played":{"moves":["e7e5","e2e4","d7d5","e4d5","d8d5","b1c3","d5e6"],"evaluation":{"score":106,"exact":false,"proven":false}},"best_chance":59.69066570800085,"chance":59.69066570800085},{"best":{"moves":["b1c3","f8c5","e2e3","b8c6","f1b5","g8f6","g1e2","a7a6","b5c6","d7c6","d2d4"],"evaluation":{"score":-52,"exact":false,"proven":false}},"played":{"moves":["g2g4","d8h4"],"evaluation":{"score":-30998,"exact":true,"proven":true}},"best_chance":45.200012744533964,"chance":0.0},{"best":{"moves":["d8h4"],"evaluation":{"score":30999,"exact":true,"proven":true}},"played":{"moves":["d8h4"],"evaluation":{"score":30999,"exact":true,"proven":true}},"best_chance":100.0,"chance":100.0}]}');
CREATE TABLE schedules (
    guest TEXT NOT NULL,
    drill TEXT NOT NULL,
    due_at BIGINT NOT NULL,
    body TEXT NOT NULL,
    PRIMARY KEY (guest, drill)
);
INSERT INTO "schedules" VALUES('6vsbmvs3dr2kmqax','879323313893f3f684733d4f',1798726917956,'{"due_at":1798726917956,"tried_at":1798726857956,"stability":0.4072,"difficulty":7.2102,"tries":1,"lapses":0,"stage":1}');
CREATE TABLE secrets (
    hash TEXT PRIMARY KEY,
    guest TEXT NOT NULL REFERENCES guests (id),
    kind TEXT NOT NULL,
    expires_at BIGINT
);
INSERT INTO "secrets" VALUES('840752b2931c97bf7d8942e328aef9b35d258be684939fd1265ce0edf07bb9e4','6vsbmvs3dr2kmqax','token',NULL);
CREATE TABLE settings (
    name TEXT PRIMARY KEY,
    value TEXT NOT NULL
);
INSERT INTO "settings" VALUES('owner','784s42aype6fxb1a');
INSERT INTO "settings" VALUES('address','http://127.0.0.1:46763');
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
INSERT INTO "shelves" VALUES('e9tjqxj7ekjn0fsd','6vsbmvs3dr2kmqax',0,0,1798726845045,0,'chess','','','','second');
INSERT INTO "shelves" VALUES('jn7x02sznhg10bzp','6vsbmvs3dr2kmqax',0,0,1798726845050,0,'chess','','','','none');
INSERT INTO "shelves" VALUES('acy001w5xs87bchd','6vsbmvs3dr2kmqax',0,1,1798726857966,0,'othello','','','','none');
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
INSERT INTO "studies" VALUES('e9tjqxj7ekjn0fsd','6vsbmvs3dr2kmqax','"both"',0,1798726845057,'chess','2026.12.31',637,'',0,0);
CREATE TABLE summaries (
    id TEXT PRIMARY KEY,
    listing TEXT,
    code BIGINT,
    created_at BIGINT NOT NULL,
    changed_at BIGINT NOT NULL,
    body TEXT NOT NULL
, version BIGINT NOT NULL DEFAULT 0, due_at BIGINT);
INSERT INTO "summaries" VALUES('e9tjqxj7ekjn0fsd',NULL,NULL,1798726845030,1798726845045,'{"id":"e9tjqxj7ekjn0fsd","game":"chess","stage":"over","seats":{"first":{"player":{"person":"6vsbmvs3dr2kmqax"}},"second":{"player":{"person":"6vsbmvs3dr2kmqax"}}},"maker":"6vsbmvs3dr2kmqax","clock":null,"listed":false,"code":null,"position":"rnb1kbnr/pppp1ppp/8/4p3/6Pq/5P2/PPPPP2P/RNBQKBNR w KQkq - 1 3","last_move":[3,39],"plies":4,"turn":"first","outcome":{"winner":"second","reason":"checkmate"}}',5,NULL);
INSERT INTO "summaries" VALUES('acy001w5xs87bchd',NULL,NULL,1798726857966,1798726857974,'{"id":"acy001w5xs87bchd","game":"othello","stage":"playing","seats":{"first":{"player":{"person":"6vsbmvs3dr2kmqax"}},"second":{"player":{"person":"6vsbmvs3dr2kmqax"}}},"maker":"6vsbmvs3dr2kmqax","clock":{"base":1800000,"increment":5000},"listed":false,"code":null,"position":"---------------------------OX------OXX-----O-------------------- X","last_move":[43],"plies":2,"turn":"first","outcome":null}',3,1798728647009);
CREATE TABLE variations (
    id TEXT NOT NULL,
    guest TEXT NOT NULL,
    number BIGINT NOT NULL,
    line TEXT NOT NULL,
    PRIMARY KEY (id, guest, number)
);
INSERT INTO "variations" VALUES('e9tjqxj7ekjn0fsd','6vsbmvs3dr2kmqax',1,'e2e4 ');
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
