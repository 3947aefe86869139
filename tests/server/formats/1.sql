-- Token: ynng0nr50f012mb9mjsb6tf8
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
INSERT INTO "_sqlx_migrations" VALUES(1,'tables','2026-12-31 14:14:59',1,X'89060B07DED0F117999454A3367D4BF4693098A46161C8224A65CC791C6B85950F23586FEF7A79ADB4A796609550A4AF',1666786);
CREATE TABLE events (
    table_id TEXT NOT NULL,
    version BIGINT NOT NULL,
    format BIGINT NOT NULL,
    stored_at BIGINT NOT NULL,
    body TEXT NOT NULL,
    PRIMARY KEY (table_id, version)
);
INSERT INTO "events" VALUES('r47vnfxhg1zn66ap',1,1,1798726499095,'{"at":1798726499095,"facts":[{"opened":{"id":"r47vnfxhg1zn66ap","game":"chess","start":"rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1","is_custom_start":false,"given":[],"seats":{"first":{"player":{"person":"kstk8nd58eatqywa"}},"second":{"player":{"person":"kstk8nd58eatqywa"}}},"clock":null,"maker":"kstk8nd58eatqywa","listed":false,"code":null,"seed":6080138661305558122,"venue":"server","rematch":"4e4q9668efn743ra"}}]}');
INSERT INTO "events" VALUES('r47vnfxhg1zn66ap',2,1,1798726499104,'{"at":1798726499104,"cause":[{"guest":"kstk8nd58eatqywa"},{"version":1,"action":"move","move":"f3"}],"facts":[{"moved":["f2f3",null]}]}');
INSERT INTO "events" VALUES('r47vnfxhg1zn66ap',3,1,1798726499110,'{"at":1798726499108,"cause":[{"guest":"kstk8nd58eatqywa"},{"version":2,"action":"move","move":"e5"}],"facts":[{"moved":["e7e5",null]}]}');
INSERT INTO "events" VALUES('r47vnfxhg1zn66ap',4,1,1798726499113,'{"at":1798726499113,"cause":[{"guest":"kstk8nd58eatqywa"},{"version":3,"action":"move","move":"g4"}],"facts":[{"moved":["g2g4",null]}]}');
INSERT INTO "events" VALUES('r47vnfxhg1zn66ap',5,1,1798726499122,'{"at":1798726499122,"cause":[{"guest":"kstk8nd58eatqywa"},{"version":4,"action":"move","move":"Qh4"}],"facts":[{"moved":["d8h4",null]},{"ended":{"winner":"second","reason":"checkmate"}}]}');
INSERT INTO "events" VALUES('stbnvwtfd3f7e1jx',1,1,1798726499141,'{"at":1798726499141,"facts":[{"opened":{"id":"stbnvwtfd3f7e1jx","game":"othello","start":"---------------------------OX------XO--------------------------- X","is_custom_start":false,"given":[],"seats":{"first":{"player":{"person":"kstk8nd58eatqywa"}},"second":{"player":{"person":"kstk8nd58eatqywa"}}},"clock":{"base":1800000,"increment":5000},"maker":"kstk8nd58eatqywa","listed":false,"code":null,"seed":3701357622958620494,"venue":"server","rematch":"dw7ftvs8yvh2nbqe"}}]}');
INSERT INTO "events" VALUES('stbnvwtfd3f7e1jx',2,1,1798726499146,'{"at":1798726499146,"cause":[{"guest":"kstk8nd58eatqywa"},{"version":1,"action":"move","move":"f5"}],"facts":[{"moved":["f5",null]}]}');
INSERT INTO "events" VALUES('stbnvwtfd3f7e1jx',3,1,1798726499149,'{"at":1798726499149,"cause":[{"guest":"kstk8nd58eatqywa"},{"version":2,"action":"move","move":"d6"}],"facts":[{"moved":["d6",null]}]}');
CREATE TABLE guests (
    id TEXT PRIMARY KEY,
    name TEXT,
    created_at BIGINT NOT NULL
);
INSERT INTO "guests" VALUES('qk869vmwws51vxyd',NULL,1798726499030);
INSERT INTO "guests" VALUES('kstk8nd58eatqywa','Гость',1798726499091);
CREATE TABLE heartbeat (
    beat_at BIGINT NOT NULL,
    downtime BIGINT NOT NULL
);
INSERT INTO "heartbeat" VALUES(1798726499038,0);
CREATE TABLE records (
    id TEXT PRIMARY KEY,
    guest TEXT NOT NULL,
    fingerprint TEXT NOT NULL,
    format BIGINT NOT NULL,
    summary TEXT NOT NULL,
    body TEXT NOT NULL,
    UNIQUE (guest, fingerprint)
);
INSERT INTO "records" VALUES('w5wm20ja6a1n10tn','kstk8nd58eatqywa','f7e517b5a699b7a4719f3d2d8175d7f105a806bf6081849adb65523d7ef424f4',1,'{"id":"w5wm20ja6a1n10tn","game":"chess","players":{"first":null,"second":null},"event":null,"date":null,"result":null,"position":"rnbqkbnr/pppp1ppp/8/4p3/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 2","last_move":[12,28]}','{"game":"chess","start":"rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1","moves":["e2e4","e7e5"],"tags":{},"tree":[{},{"parent":0,"move":"e2e4"},{"parent":1,"move":"e7e5"},{"parent":1,"move":"c7c5","comment":"Sharper"}]}');
CREATE TABLE secrets (
    hash TEXT PRIMARY KEY,
    guest TEXT NOT NULL REFERENCES guests (id),
    kind TEXT NOT NULL,
    expires_at BIGINT
);
INSERT INTO "secrets" VALUES('7f5e673e72b34838458323316dc45cccc273e2318b6c0c8fad00cb0cf12cf945','kstk8nd58eatqywa','token',NULL);
CREATE TABLE settings (
    name TEXT PRIMARY KEY,
    value TEXT NOT NULL
);
INSERT INTO "settings" VALUES('owner','qk869vmwws51vxyd');
INSERT INTO "settings" VALUES('address','http://127.0.0.1:33589');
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
INSERT INTO "shelves" VALUES('r47vnfxhg1zn66ap','kstk8nd58eatqywa',0,0,1798726499122,0,'chess','','','','second');
INSERT INTO "shelves" VALUES('w5wm20ja6a1n10tn','kstk8nd58eatqywa',0,0,1798726499133,0,'chess','','','','none');
INSERT INTO "shelves" VALUES('stbnvwtfd3f7e1jx','kstk8nd58eatqywa',0,1,1798726499141,0,'othello','','','','none');
CREATE TABLE summaries (
    id TEXT PRIMARY KEY,
    listing TEXT,
    needs_driver BIGINT NOT NULL,
    code BIGINT,
    created_at BIGINT NOT NULL,
    changed_at BIGINT NOT NULL,
    body TEXT NOT NULL
);
INSERT INTO "summaries" VALUES('r47vnfxhg1zn66ap',NULL,0,NULL,1798726499095,1798726499122,'{"id":"r47vnfxhg1zn66ap","game":"chess","stage":"over","seats":{"first":{"player":{"person":"kstk8nd58eatqywa"}},"second":{"player":{"person":"kstk8nd58eatqywa"}}},"maker":"kstk8nd58eatqywa","clock":null,"listed":false,"code":null,"position":"rnb1kbnr/pppp1ppp/8/4p3/6Pq/5P2/PPPPP2P/RNBQKBNR w KQkq - 1 3","last_move":[3,39],"plies":4,"turn":"first","outcome":{"winner":"second","reason":"checkmate"}}');
INSERT INTO "summaries" VALUES('stbnvwtfd3f7e1jx',NULL,1,NULL,1798726499141,1798726499149,'{"id":"stbnvwtfd3f7e1jx","game":"othello","stage":"playing","seats":{"first":{"player":{"person":"kstk8nd58eatqywa"}},"second":{"player":{"person":"kstk8nd58eatqywa"}}},"maker":"kstk8nd58eatqywa","clock":{"base":1800000,"increment":5000},"listed":false,"code":null,"position":"---------------------------OX------OXX-----O-------------------- X","last_move":[43],"plies":2,"turn":"first","outcome":null}');
CREATE INDEX secrets_by_guest ON secrets (guest);
CREATE INDEX summaries_listed ON summaries (listing, changed_at) WHERE listing IS NOT NULL;
CREATE INDEX summaries_driven ON summaries (id) WHERE needs_driver = 1;
CREATE UNIQUE INDEX summaries_by_code ON summaries (code) WHERE code IS NOT NULL;
CREATE INDEX shelves_by_guest ON shelves (guest, is_unfinished, shelved_at, precedence, id);
COMMIT;
