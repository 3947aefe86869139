-- Token: a0sb659ct8rg932saekj8zx6 j4zr3yj119nzpd0xg0ken8s5 r9qxpgzcpzyxagqg7q71xap8 w7srwynnr7x4a0hvk39ctp3e hdnnc2a4m06jwx1cmea6bggp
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
INSERT INTO "_sqlx_migrations" VALUES(4,'games','2027-01-02 07:17:04',1,X'519EAD95B37B63544FF234A2E1C19D332EE6D6C201A7A61353DABBCEDDC8EB821D050A86881A7DEE0698AAB910D20A4D',8335450);
INSERT INTO "_sqlx_migrations" VALUES(5,'drop old tables','2027-01-02 07:17:04',1,X'8EDB3596350319A48C2F35D1B8A730281E6AD9B98BA7C0450C302BC0B21A4F62F104F55344A1CFB7A84EE2810086E191',1791719);
INSERT INTO "_sqlx_migrations" VALUES(6,'motifs','2027-01-02 10:31:27',1,X'16490CEC4017DF610DA0E8F608A43E8121C3EBF0A07605FB15E1A6729D8F2EADF382B1AA26EEBE24B6C82A321012A2F0',1269931);
INSERT INTO "_sqlx_migrations" VALUES(7,'puzzles','2027-01-02 14:34:58',1,X'043BCEEA9C163BCD04E5F587D99643ABE2139B92C5A17EAB56E6A9FBD40B386E9292C6BCBFE6B4D6F56D2C3540535CE3',6225293);
INSERT INTO "_sqlx_migrations" VALUES(8,'lessons','2027-01-02 14:34:58',1,X'E84297D8BE10D20946F7173E94135005E05E9180098AA905EEA76E55C040C70DC9C9CCD2DEE35BCC2A11D7B13EECACC4',1361362);
INSERT INTO "_sqlx_migrations" VALUES(9,'club','2027-01-02 18:27:09',1,X'866B7A074A15F6D8481ED490E43A81151A9245D6667E602856CDE414F6550A45FD70C6EE63F65B99CF4241FDC6BBA334',4277110);
INSERT INTO "_sqlx_migrations" VALUES(10,'tournaments','2027-01-02 18:27:09',1,X'15E9B44A1AF032720521CAF6FBD442F05C55D1A6E0D2EDF9E27E157072169A5D5387669F623AC06840A1C0376434E433',1356835);
INSERT INTO "_sqlx_migrations" VALUES(11,'openings and bots','2027-01-04 13:05:09',1,X'BFA89198A1F58B8813D533D57A572695F04CF6C28B8CCE42A08A44EDEE159C6DB7C94AEA663C20D7D3B00FCCBBE72C58',5803894);
CREATE TABLE assignment_games (
    assignment TEXT NOT NULL REFERENCES assignments (id) ON DELETE CASCADE,
    guest TEXT NOT NULL REFERENCES members (guest) ON DELETE CASCADE,
    game TEXT NOT NULL UNIQUE,
    half_points_needed BIGINT NOT NULL,
    is_done BIGINT NOT NULL,
    PRIMARY KEY (assignment, guest, game)
);
CREATE TABLE assignments (
    id TEXT PRIMARY KEY,
    group_id TEXT NOT NULL REFERENCES club_groups (id) ON DELETE CASCADE,
    assigned_at BIGINT NOT NULL,
    due_at BIGINT NOT NULL,
    kind TEXT NOT NULL,             -- lesson, puzzles or position
    variant TEXT NOT NULL,
    subject TEXT NOT NULL,          -- The lesson's id, the theme or the position
    target BIGINT NOT NULL,         -- How many exercises, puzzles or games complete it
    body TEXT NOT NULL
);
INSERT INTO "assignments" VALUES('jjfcvwfgqv0k6xfs','y99fs8c7vnxjtjfn',1798914430868,1799014430866,'puzzles','chess','',3,'{"kind":"puzzles","game":"chess","theme":null,"count":3}');
CREATE TABLE attached_players (
    guest TEXT NOT NULL REFERENCES guests (id),
    game TEXT NOT NULL REFERENCES games (id) ON DELETE CASCADE,
    side TEXT NOT NULL,
    PRIMARY KEY (game, guest)
);
CREATE TABLE attempts (
    guest TEXT NOT NULL REFERENCES guests (id),
    exercise TEXT NOT NULL,         -- The key of its position
    tried_at BIGINT NOT NULL,
    variant TEXT NOT NULL,
    puzzle TEXT,                    -- Its id; null for a drill
    themes TEXT NOT NULL,           -- With spaces between
    is_first BIGINT NOT NULL,
    result TEXT NOT NULL,           -- solved, helped or failed
    rating BIGINT, lesson TEXT,                  -- The guest's rating after it, if it was rated
    PRIMARY KEY (guest, exercise, tried_at)
);
INSERT INTO "attempts" VALUES('6vsbmvs3dr2kmqax','8068818717c88bd430f5b99c',1798900503160,'chess','x1','fork crushing endgame short',1,'failed',667,NULL);
INSERT INTO "attempts" VALUES('6vsbmvs3dr2kmqax','0d9dc2cd43e717a371ccd463',1798900505202,'tictactoe',NULL,'',1,'solved',NULL,'ours');
CREATE TABLE attendance (
    meeting TEXT NOT NULL REFERENCES meetings (id) ON DELETE CASCADE,
    guest TEXT NOT NULL REFERENCES members (guest) ON DELETE CASCADE,
    is_present BIGINT NOT NULL,
    PRIMARY KEY (meeting, guest)
);
INSERT INTO "attendance" VALUES('sfatprr24pk5g4eg','2703cbtf6t8j1e63',1);
INSERT INTO "attendance" VALUES('sfatprr24pk5g4eg','7bjanyrkmz13kqar',1);
CREATE TABLE bots (
    guest TEXT PRIMARY KEY REFERENCES guests (id),
    name_key TEXT NOT NULL UNIQUE,  -- Its name in lower case
    stream TEXT NOT NULL,           -- Names its latest event stream
    online_until BIGINT NOT NULL
);
INSERT INTO "bots" VALUES('bot-3380vkvk7wj6kkhk','robbie','n8pyg7mq8yw5vq2r',0);
CREATE TABLE challenges (
    game TEXT PRIMARY KEY REFERENCES games (id) ON DELETE CASCADE,
    recipient TEXT NOT NULL REFERENCES guests (id),
    created_at BIGINT NOT NULL
);
INSERT INTO "challenges" VALUES('x036ab5p1net3b5x','bot-3380vkvk7wj6kkhk',1799067911763);
CREATE TABLE club (
    id BIGINT PRIMARY KEY CHECK (id = 1),
    revision BIGINT NOT NULL,
    corrections BIGINT NOT NULL,    -- How often a rated result has been changed
    name TEXT NOT NULL,
    settings TEXT NOT NULL
);
INSERT INTO "club" VALUES(1,3,0,'Club','{"visibility":"group","shows_ratings":true}');
CREATE TABLE club_groups (
    id TEXT PRIMARY KEY,
    name TEXT NOT NULL,
    allows_phrases BIGINT NOT NULL
);
INSERT INTO "club_groups" VALUES('y99fs8c7vnxjtjfn','5B',1);
CREATE TABLE club_messages (
    id TEXT PRIMARY KEY,
    sender TEXT NOT NULL REFERENCES members (guest) ON DELETE CASCADE,
    recipient TEXT NOT NULL REFERENCES members (guest) ON DELETE CASCADE,
    kind TEXT NOT NULL,
    expires_at BIGINT NOT NULL,
    body TEXT NOT NULL,
    UNIQUE (sender, recipient, kind)
);
INSERT INTO "club_messages" VALUES('gnw51fn9m86hn3w2','784s42aype6fxb1a','7bjanyrkmz13kqar','seat',1798915030808,'{"kind":"seat","table":"1smx38nk3hxn57za"}');
INSERT INTO "club_messages" VALUES('5r426e4rs47j44f7','784s42aype6fxb1a','2703cbtf6t8j1e63','seat',1798915030810,'{"kind":"seat","table":"1smx38nk3hxn57za"}');
CREATE TABLE collection_games (
    collection TEXT NOT NULL REFERENCES collections (id) ON DELETE CASCADE,
    place BIGINT NOT NULL,
    game TEXT NOT NULL REFERENCES games (id) ON DELETE CASCADE,
    is_copy BIGINT NOT NULL,        -- Whether an earlier collection of the guest's has it too
    PRIMARY KEY (collection, place)
);
INSERT INTO "collection_games" VALUES('jn7x02sznhg10bzp-6vsbmvs3dr2kmqax',0,'jn7x02sznhg10bzp',0);
INSERT INTO "collection_games" VALUES('3x36vvza1ce9hef7',0,'r635ma4ghezbd32z',0);
CREATE TABLE collections (
    id TEXT PRIMARY KEY,
    guest TEXT NOT NULL REFERENCES guests (id),
    menu_item TEXT NOT NULL,
    name TEXT NOT NULL,             -- Empty for what was pasted
    size BIGINT NOT NULL,
    next_place BIGINT NOT NULL,
    changed_at BIGINT NOT NULL
);
INSERT INTO "collections" VALUES('jn7x02sznhg10bzp-6vsbmvs3dr2kmqax','6vsbmvs3dr2kmqax','chess','',1,1,1798726845050);
INSERT INTO "collections" VALUES('3x36vvza1ce9hef7','05cf8360958f0d97853e','chess','club.pgn',1,1,1799067910219);
CREATE TABLE demonstration_answers (
    group_id TEXT NOT NULL REFERENCES demonstrations (group_id) ON DELETE CASCADE,
    guest TEXT NOT NULL REFERENCES members (guest) ON DELETE CASCADE,
    question TEXT NOT NULL,
    move TEXT NOT NULL,
    PRIMARY KEY (group_id, guest)
);
INSERT INTO "demonstration_answers" VALUES('y99fs8c7vnxjtjfn','2703cbtf6t8j1e63','---------------------------OX------XO--------------------------- X','f5');
CREATE TABLE demonstrations (
    group_id TEXT PRIMARY KEY REFERENCES club_groups (id) ON DELETE CASCADE,
    version BIGINT NOT NULL,
    changed_at BIGINT NOT NULL,
    called_at BIGINT,               -- When pupils were last brought to it; null while it is hidden
    question TEXT,                  -- The position in which a move is being asked for
    body TEXT NOT NULL
);
INSERT INTO "demonstrations" VALUES('y99fs8c7vnxjtjfn',2,1798914430848,1798914430848,'---------------------------OX------XO--------------------------- X','{"game":"othello","position":"---------------------------OX------XO--------------------------- X","moves":[],"shown":0,"shapes":[],"flipped":false,"phase":"asking"}');
CREATE TABLE earlier_guests (
    guest TEXT NOT NULL REFERENCES members (guest) ON DELETE CASCADE,
    earlier TEXT NOT NULL REFERENCES guests (id),
    PRIMARY KEY (guest, earlier)
);
INSERT INTO "earlier_guests" VALUES('2703cbtf6t8j1e63','6vsbmvs3dr2kmqax');
INSERT INTO "earlier_guests" VALUES('7bjanyrkmz13kqar','6vsbmvs3dr2kmqax');
CREATE TABLE events (
    game TEXT NOT NULL REFERENCES games (id) ON DELETE CASCADE,
    version BIGINT NOT NULL,
    format BIGINT NOT NULL,
    stored_at BIGINT NOT NULL,
    body TEXT NOT NULL,
    PRIMARY KEY (game, version)
);
INSERT INTO "events" VALUES('e9tjqxj7ekjn0fsd',1,1,1798726845030,'{"at":1798726845029,"facts":[{"opened":{"id":"e9tjqxj7ekjn0fsd","game":"chess","start":"rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1","is_custom_start":false,"given":[],"seats":{"first":{"player":{"person":"6vsbmvs3dr2kmqax"}},"second":{"player":{"person":"6vsbmvs3dr2kmqax"}}},"clock":null,"maker":"6vsbmvs3dr2kmqax","listed":false,"code":null,"seed":1272745741923200290,"venue":"server","rematch":"7sbev8rcfb9rgcwp"}}]}');
INSERT INTO "events" VALUES('e9tjqxj7ekjn0fsd',2,1,1798726845034,'{"at":1798726845034,"cause":[{"guest":"6vsbmvs3dr2kmqax"},{"version":1,"action":"move","move":"f3"}],"facts":[{"moved":["f2f3",null]}]}');
INSERT INTO "events" VALUES('e9tjqxj7ekjn0fsd',3,1,1798726845038,'{"at":1798726845038,"cause":[{"guest":"6vsbmvs3dr2kmqax"},{"version":2,"action":"move","move":"e5"}],"facts":[{"moved":["e7e5",null]}]}');
INSERT INTO "events" VALUES('e9tjqxj7ekjn0fsd',4,1,1798726845041,'{"at":1798726845041,"cause":[{"guest":"6vsbmvs3dr2kmqax"},{"version":3,"action":"move","move":"g4"}],"facts":[{"moved":["g2g4",null]}]}');
INSERT INTO "events" VALUES('e9tjqxj7ekjn0fsd',5,1,1798726845045,'{"at":1798726845045,"cause":[{"guest":"6vsbmvs3dr2kmqax"},{"version":4,"action":"move","move":"Qh4"}],"facts":[{"moved":["d8h4",null]},{"ended":{"winner":"second","reason":"checkmate"}}]}');
INSERT INTO "events" VALUES('acy001w5xs87bchd',1,1,1798726857966,'{"at":1798726845001,"facts":[{"opened":{"id":"acy001w5xs87bchd","game":"othello","start":"---------------------------OX------XO--------------------------- X","is_custom_start":false,"given":[],"seats":{"first":{"player":{"person":"6vsbmvs3dr2kmqax"}},"second":{"player":{"person":"6vsbmvs3dr2kmqax"}}},"clock":{"base":1800000,"increment":5000},"maker":"6vsbmvs3dr2kmqax","listed":false,"code":null,"seed":12767006903978704436,"venue":"server","rematch":"5pzkkq92wew61vcc"}}]}');
INSERT INTO "events" VALUES('acy001w5xs87bchd',2,1,1798726857970,'{"at":1798726845006,"cause":[{"guest":"6vsbmvs3dr2kmqax"},{"version":1,"action":"move","move":"f5"}],"facts":[{"moved":["f5",null]}]}');
INSERT INTO "events" VALUES('acy001w5xs87bchd',3,1,1798726857974,'{"at":1798726845009,"cause":[{"guest":"6vsbmvs3dr2kmqax"},{"version":2,"action":"move","move":"d6"}],"facts":[{"moved":["d6",null]}]}');
INSERT INTO "events" VALUES('1smx38nk3hxn57za',1,1,1798914430805,'{"at":1798726852356,"facts":[{"opened":{"id":"1smx38nk3hxn57za","game":"tictactoe","start":".../.../... X","is_custom_start":false,"given":[],"seats":{"first":{"player":{"person":"7bjanyrkmz13kqar"},"name":"Two"},"second":{"player":{"person":"2703cbtf6t8j1e63"},"name":"One"}},"clock":null,"policy":{"takebacks":"never","rematch":"by_agreement","pausing":false,"engine_help":false,"claims":true,"rated":true},"maker":"7bjanyrkmz13kqar","listed":true,"code":null,"seed":14204406199917553024,"venue":"server","rematch":"sx8kn5g1hdttmmxx"}}]}');
INSERT INTO "events" VALUES('1smx38nk3hxn57za',2,1,1798914430817,'{"at":1798726852368,"cause":[{"guest":"7bjanyrkmz13kqar"},{"version":1,"action":"move","move":"a1"}],"facts":[{"moved":["a1",null]}]}');
INSERT INTO "events" VALUES('1smx38nk3hxn57za',3,1,1798914430823,'{"at":1798726852375,"cause":[{"guest":"2703cbtf6t8j1e63"},{"version":2,"action":"move","move":"b1"}],"facts":[{"moved":["b1",null]}]}');
INSERT INTO "events" VALUES('1smx38nk3hxn57za',4,1,1798914430829,'{"at":1798726852381,"cause":[{"guest":"7bjanyrkmz13kqar"},{"version":3,"action":"move","move":"a2"}],"facts":[{"moved":["a2",null]}]}');
INSERT INTO "events" VALUES('1smx38nk3hxn57za',5,1,1798914430835,'{"at":1798726852386,"cause":[{"guest":"2703cbtf6t8j1e63"},{"version":4,"action":"move","move":"b2"}],"facts":[{"moved":["b2",null]}]}');
INSERT INTO "events" VALUES('1smx38nk3hxn57za',6,1,1798914430841,'{"at":1798726852392,"cause":[{"guest":"7bjanyrkmz13kqar"},{"version":5,"action":"move","move":"a3"}],"facts":[{"moved":["a3",null]},{"ended":{"winner":"first","reason":"row"}}]}');
INSERT INTO "events" VALUES('5hvgneag6xnrddag',1,1,1798914438012,'{"at":1798726859563,"facts":[{"opened":{"id":"5hvgneag6xnrddag","game":"othello","start":"---------------------------OX------XO--------------------------- X","is_custom_start":false,"given":[],"seats":{"first":{"player":{"person":"897dd916c67be6a768a6"},"name":"A"},"second":{"player":{"person":"ac6c832b54245413b98d"},"name":"B"}},"clock":null,"policy":{"takebacks":"never","rematch":"never","pausing":false,"engine_help":false,"claims":true},"maker":"897dd916c67be6a768a6","listed":false,"code":null,"seed":4281553716772470636,"venue":"server","rematch":"sag60qdjwrsk8f42","tournament":{"id":"hgzybdehbdwx3dxt","is_arena":false}}}]}');
INSERT INTO "events" VALUES('5hvgneag6xnrddag',2,1,1798914438023,'{"at":1798726859575,"cause":[{"guest":"897dd916c67be6a768a6"},{"version":1,"action":"move","move":"f5"}],"facts":[{"moved":["f5",null]}]}');
INSERT INTO "events" VALUES('5hvgneag6xnrddag',3,1,1798914438030,'{"at":1798726859582,"cause":[{"guest":"ac6c832b54245413b98d"},{"version":2,"action":"resign"}],"facts":[{"ended":{"winner":"first","reason":"resignation"}}]}');
INSERT INTO "events" VALUES('x036ab5p1net3b5x',1,1,1799067911763,'{"at":1798726863720,"facts":[{"opened":{"id":"x036ab5p1net3b5x","game":"chess","start":"rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1","is_custom_start":false,"given":[],"seats":{"first":{"player":"open"},"second":{"player":{"person":"05cf8360958f0d97853e"}}},"invited":{"player":{"person":"bot-3380vkvk7wj6kkhk"},"name":"Robbie"},"clock":null,"policy":{"takebacks":"by_agreement","rematch":"by_agreement","pausing":false,"engine_help":false,"claims":true},"maker":"05cf8360958f0d97853e","listed":false,"code":null,"seed":14892728001455844601,"venue":"server","rematch":"n4w4v88df2h0mdy4"}}]}');
INSERT INTO "events" VALUES('x036ab5p1net3b5x',2,1,1799067911769,'{"at":1798726863726,"facts":[{"declined":"later"},{"ended":{"winner":null,"reason":"aborted"}}]}');
CREATE TABLE explorer_pages (
    collection TEXT NOT NULL,
    segment BIGINT NOT NULL,
    page BIGINT NOT NULL,
    entries BYTEA NOT NULL,
    PRIMARY KEY (collection, segment, page),
    FOREIGN KEY (collection, segment) REFERENCES explorer_segments (collection, number) ON DELETE CASCADE
);
INSERT INTO "explorer_pages" VALUES('3x36vvza1ce9hef7',0,0,X'8180B0D4A095ABD2208080C0E3A0A6E9FD3D8080A8D7DFDAF9F0118080C0DDDFDFF7DF8201');
CREATE TABLE explorer_segments (
    collection TEXT NOT NULL REFERENCES collections (id) ON DELETE CASCADE,
    number BIGINT NOT NULL,
    claim TEXT NOT NULL,            -- Chosen by the process that makes it
    claimed_until BIGINT NOT NULL,
    span BIGINT,                    -- Null until all its pages are stored
    players BYTEA,
    PRIMARY KEY (collection, number)
);
INSERT INTO "explorer_segments" VALUES('3x36vvza1ce9hef7',0,'phasm2g46m621yzy',1799067925239,1024,X'B24C85BC6A869FB3');
CREATE TABLE finished_games (
    game TEXT NOT NULL REFERENCES games (id) ON DELETE CASCADE,
    version BIGINT NOT NULL,
    consumer TEXT NOT NULL,
    PRIMARY KEY (game, version, consumer)
);
INSERT INTO "finished_games" VALUES('x036ab5p1net3b5x',2,'reviews');
CREATE TABLE found_puzzles (
    game TEXT NOT NULL,
    guest TEXT NOT NULL,
    ply BIGINT NOT NULL,
    variant TEXT NOT NULL,
    id TEXT NOT NULL,
    position TEXT NOT NULL,
    moves TEXT NOT NULL,
    rating BIGINT NOT NULL,
    themes TEXT NOT NULL,
    PRIMARY KEY (game, guest, ply),
    FOREIGN KEY (game, guest) REFERENCES puzzle_searches (game, guest) ON DELETE CASCADE ON UPDATE CASCADE
);
INSERT INTO "found_puzzles" VALUES('e9tjqxj7ekjn0fsd','6vsbmvs3dr2kmqax',3,'chess','2c33b0b503','rnbqkbnr/pppp1ppp/8/4p3/8/5P2/PPPPP1PP/RNBQKBNR w KQkq - 0 2','g2g4 d8h4',624,'mate mateIn1 opening oneMove');
CREATE TABLE game_openings (
    game TEXT PRIMARY KEY REFERENCES games (id) ON DELETE CASCADE,
    version BIGINT NOT NULL,        -- The game's, when it was named
    name TEXT NOT NULL              -- Empty if it has none
);
CREATE TABLE games (
    id TEXT PRIMARY KEY,
    source TEXT NOT NULL,           -- table, import or analysis
    variant TEXT NOT NULL,          -- The game's name, such as gomoku:9
    menu_item TEXT NOT NULL,        -- The name that stands for all of its sizes, such as gomoku
    event TEXT,
    played_on TEXT,                 -- As an imported file has it
    is_annotated BIGINT NOT NULL,   -- Whether the record has variations, comments or marks
    clock TEXT,
    is_listed BIGINT NOT NULL,
    allows_engine_help BIGINT NOT NULL,
    created_at BIGINT NOT NULL,
    changed_at BIGINT NOT NULL,
    version BIGINT NOT NULL,        -- The number of events: whoever raises it may store the next
    due_at BIGINT,                  -- When a server must act, in wall time minus outages
    position TEXT NOT NULL,
    last_move TEXT NOT NULL,        -- Cell numbers, with spaces between
    plies BIGINT NOT NULL,
    turn TEXT,
    is_paused BIGINT NOT NULL,
    stage TEXT NOT NULL,            -- open, playing or over
    result TEXT,                    -- first, second or draw
    termination TEXT,
    maker TEXT REFERENCES guests (id),
    code BIGINT,
    offer TEXT,                     -- The kind of the latest open offer
    offered_by TEXT
);
INSERT INTO "games" VALUES('acy001w5xs87bchd','table','othello','othello',NULL,NULL,0,'30+5',0,0,1798726857966,1798726857974,3,1798728647009,'---------------------------OX------OXX-----O-------------------- X','43',2,'first',0,'playing',NULL,NULL,'6vsbmvs3dr2kmqax',NULL,NULL,NULL);
INSERT INTO "games" VALUES('e9tjqxj7ekjn0fsd','table','chess','chess',NULL,NULL,0,NULL,0,0,1798726845030,1798726845045,5,NULL,'rnb1kbnr/pppp1ppp/8/4p3/6Pq/5P2/PPPPP2P/RNBQKBNR w KQkq - 1 3','3 39',4,'first',0,'over','second','checkmate','6vsbmvs3dr2kmqax',NULL,NULL,NULL);
INSERT INTO "games" VALUES('jn7x02sznhg10bzp','import','chess','chess',NULL,NULL,1,NULL,0,1,1798726845050,1798726845050,0,NULL,'rnbqkbnr/pppp1ppp/8/4p3/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 2','12 28',2,NULL,0,'over',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES('1smx38nk3hxn57za','table','tictactoe','tictactoe',NULL,NULL,0,NULL,1,0,1798914430805,1798914430841,6,NULL,'X../XO./XO. O','0',5,'second',0,'over','first','row','7bjanyrkmz13kqar',NULL,NULL,NULL);
INSERT INTO "games" VALUES('5hvgneag6xnrddag','table','othello','othello',NULL,NULL,0,NULL,0,0,1798914438011,1798914438030,3,NULL,'---------------------------OX------XXX-------------------------- O','37',1,'second',0,'over','first','resignation','897dd916c67be6a768a6',NULL,NULL,NULL);
INSERT INTO "games" VALUES('wy7dv6qctrcnpfdf','import','othello','othello','Cup','2027.01.02',0,NULL,0,1,1798914438045,1798914438046,0,NULL,'---------------------------OX------OXX-----O-------------------- X','43',2,NULL,0,'over','draw',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES('r635ma4ghezbd32z','import','chess','chess',NULL,NULL,0,NULL,0,1,1799067910214,1799067910215,0,NULL,'rnbqkb1r/ppp1pppp/5n2/3p4/3P4/5N2/PPP1PPPP/RNBQKB1R w KQkq - 1 3','6 21',4,NULL,0,'over','first',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES('x036ab5p1net3b5x','table','chess','chess',NULL,NULL,0,NULL,0,0,1799067911762,1799067911769,2,NULL,'rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1','',0,'first',0,'over',NULL,'aborted','05cf8360958f0d97853e',NULL,NULL,NULL);
CREATE TABLE group_teachers (
    group_id TEXT NOT NULL REFERENCES club_groups (id) ON DELETE CASCADE,
    guest TEXT NOT NULL REFERENCES members (guest) ON DELETE CASCADE,
    PRIMARY KEY (group_id, guest)
);
INSERT INTO "group_teachers" VALUES('y99fs8c7vnxjtjfn','784s42aype6fxb1a');
CREATE TABLE guests (
    id TEXT PRIMARY KEY,
    name TEXT,
    created_at BIGINT NOT NULL
);
INSERT INTO "guests" VALUES('784s42aype6fxb1a','Head',1798726844997);
INSERT INTO "guests" VALUES('6vsbmvs3dr2kmqax','Гость',1798726845026);
INSERT INTO "guests" VALUES('2703cbtf6t8j1e63','One',1798914430774);
INSERT INTO "guests" VALUES('7bjanyrkmz13kqar','Two',1798914430774);
INSERT INTO "guests" VALUES('f0a190c48abe9a30dcb0',NULL,1798914437955);
INSERT INTO "guests" VALUES('897dd916c67be6a768a6',NULL,1798914437963);
INSERT INTO "guests" VALUES('ac6c832b54245413b98d',NULL,1798914437967);
INSERT INTO "guests" VALUES('05cf8360958f0d97853e',NULL,1799067910208);
INSERT INTO "guests" VALUES('bot-3380vkvk7wj6kkhk','Robbie',1799067911738);
CREATE TABLE heartbeat (
    beat_at BIGINT NOT NULL,
    downtime BIGINT NOT NULL
);
INSERT INTO "heartbeat" VALUES(1799067912098,341048042);
CREATE TABLE imports (
    guest TEXT NOT NULL REFERENCES guests (id),
    id TEXT NOT NULL,
    changed_at BIGINT NOT NULL,
    added BIGINT NOT NULL,
    known BIGINT NOT NULL,
    is_stopped BIGINT NOT NULL,
    PRIMARY KEY (guest, id)
);
INSERT INTO "imports" VALUES('05cf8360958f0d97853e','70jpdk6h9tve58t7',1799067910219,1,0,0);
CREATE TABLE library_entries (
    game TEXT NOT NULL REFERENCES games (id) ON DELETE CASCADE,
    guest TEXT NOT NULL REFERENCES guests (id),
    is_playing BIGINT NOT NULL,     -- Whether it is an unfinished table of theirs
    added_at BIGINT NOT NULL,       -- When it was added or, for a player, when it ended
    precedence BIGINT NOT NULL,     -- Orders the games of one import
    fingerprint TEXT,               -- Keeps a guest from importing one game twice
    next_move_number BIGINT NOT NULL DEFAULT 0,
    PRIMARY KEY (game, guest)
);
INSERT INTO "library_entries" VALUES('e9tjqxj7ekjn0fsd','6vsbmvs3dr2kmqax',0,1798726845045,0,NULL,1);
INSERT INTO "library_entries" VALUES('jn7x02sznhg10bzp','6vsbmvs3dr2kmqax',0,1798726845050,0,'f7e517b5a699b7a4719f3d2d8175d7f105a806bf6081849adb65523d7ef424f4',0);
INSERT INTO "library_entries" VALUES('acy001w5xs87bchd','6vsbmvs3dr2kmqax',1,1798726857966,0,NULL,0);
INSERT INTO "library_entries" VALUES('1smx38nk3hxn57za','2703cbtf6t8j1e63',0,1798914430841,0,NULL,0);
INSERT INTO "library_entries" VALUES('1smx38nk3hxn57za','7bjanyrkmz13kqar',0,1798914430841,0,NULL,0);
INSERT INTO "library_entries" VALUES('5hvgneag6xnrddag','897dd916c67be6a768a6',0,1798914438030,0,NULL,0);
INSERT INTO "library_entries" VALUES('5hvgneag6xnrddag','ac6c832b54245413b98d',0,1798914438030,0,NULL,0);
INSERT INTO "library_entries" VALUES('wy7dv6qctrcnpfdf','f0a190c48abe9a30dcb0',0,1798914438047,0,NULL,0);
INSERT INTO "library_entries" VALUES('r635ma4ghezbd32z','05cf8360958f0d97853e',0,1799067910215,0,'22abf3a355afa928c75b8f392be32fa026a55eb936f3ed0a2ca618b3e42e582d',0);
INSERT INTO "library_entries" VALUES('x036ab5p1net3b5x','05cf8360958f0d97853e',0,1799067911769,0,NULL,0);
CREATE TABLE line_moves (
    game TEXT NOT NULL,
    guest TEXT NOT NULL,
    line_key BIGINT NOT NULL,       -- A hash of all the moves up to this one
    parent_key BIGINT NOT NULL,     -- 0 for a first move
    number BIGINT NOT NULL,         -- The order in which they were added
    move TEXT NOT NULL,
    comment TEXT,
    PRIMARY KEY (game, guest, line_key),
    FOREIGN KEY (game, guest) REFERENCES library_entries (game, guest) ON DELETE CASCADE ON UPDATE CASCADE
);
INSERT INTO "line_moves" VALUES('e9tjqxj7ekjn0fsd','6vsbmvs3dr2kmqax',-4902038531820748056,0,0,'e2e4',NULL);
CREATE TABLE loaded_lessons (
    variant TEXT NOT NULL,
    id TEXT NOT NULL,
    body TEXT NOT NULL,             -- In the format of a lesson's file
    PRIMARY KEY (variant, id)
);
INSERT INTO "loaded_lessons" VALUES('tictactoe','ours','title = ''Ours''
[[exercise]]
after = ''a1 b1 a2 b2''
win = 1
solution = ''a3''
');
CREATE TABLE loaded_puzzles (
    variant TEXT NOT NULL,
    id TEXT NOT NULL,
    band BIGINT NOT NULL,           -- The rating in hundreds
    line BIGINT NOT NULL,           -- In its file
    position TEXT NOT NULL,
    moves TEXT NOT NULL,
    rating BIGINT NOT NULL,
    themes TEXT NOT NULL,           -- With a space before and after each
    PRIMARY KEY (variant, id)
);
INSERT INTO "loaded_puzzles" VALUES('chess','x1',9,2,'q3k3/5ppp/8/3N4/8/8/5PPP/4KB1R b - - 0 1','h7h6 d5c7 e8d7 c7a8',922,' fork crushing endgame short ');
CREATE TABLE meetings (
    id TEXT PRIMARY KEY,
    group_id TEXT NOT NULL REFERENCES club_groups (id) ON DELETE CASCADE,
    started_at BIGINT NOT NULL,
    ends_at BIGINT NOT NULL,
    check_in TEXT,                  -- The code, while check-in is open
    closed TEXT NOT NULL            -- The games and the aids that pupils can't use meanwhile
);
INSERT INTO "meetings" VALUES('sfatprr24pk5g4eg','y99fs8c7vnxjtjfn',1798914430780,1798925230780,'77757142','{"games":[],"aids":[]}');
CREATE TABLE member_games (
    game TEXT NOT NULL REFERENCES games (id) ON DELETE CASCADE,
    guest TEXT NOT NULL REFERENCES members (guest) ON DELETE CASCADE,
    ended_at BIGINT NOT NULL,
    menu_item TEXT NOT NULL,
    side TEXT NOT NULL,
    half_points BIGINT,             -- Null if a teacher has said that it doesn't count
    PRIMARY KEY (game, guest)
);
INSERT INTO "member_games" VALUES('1smx38nk3hxn57za','7bjanyrkmz13kqar',1798914430841,'tictactoe','first',2);
INSERT INTO "member_games" VALUES('1smx38nk3hxn57za','2703cbtf6t8j1e63',1798914430841,'tictactoe','second',0);
CREATE TABLE members (
    guest TEXT PRIMARY KEY REFERENCES guests (id),
    role TEXT NOT NULL,             -- pupil, teacher or head
    group_id TEXT REFERENCES club_groups (id),
    joined_at BIGINT NOT NULL,      -- When they came into that group
    is_archived BIGINT NOT NULL,
    claimed_until BIGINT NOT NULL DEFAULT 0, -- While a request is starting a game for them
    card TEXT UNIQUE                -- A pupil's, not hashed, so that it can be printed again
);
INSERT INTO "members" VALUES('784s42aype6fxb1a','head',NULL,1798914430753,0,0,NULL);
INSERT INTO "members" VALUES('2703cbtf6t8j1e63','pupil','y99fs8c7vnxjtjfn',1798914430774,0,0,'8fwan7cxv4');
INSERT INTO "members" VALUES('7bjanyrkmz13kqar','pupil','y99fs8c7vnxjtjfn',1798914430774,0,0,'nzdm5d81rq');
CREATE TABLE mistakes (
    game TEXT NOT NULL,
    guest TEXT NOT NULL,
    ply BIGINT NOT NULL,
    drill TEXT NOT NULL,
    found_at BIGINT NOT NULL,
    kind TEXT NOT NULL,
    position TEXT NOT NULL,
    played TEXT NOT NULL,
    best TEXT NOT NULL, motif TEXT,
    PRIMARY KEY (game, guest, ply),
    FOREIGN KEY (game, guest) REFERENCES review_requests (game, guest) ON DELETE CASCADE ON UPDATE CASCADE
);
INSERT INTO "mistakes" VALUES('e9tjqxj7ekjn0fsd','6vsbmvs3dr2kmqax',2,'540b2e2d05e5915b1c98d0a4',1798726856681,'allows_mate','rnbqkbnr/pppp1ppp/8/4p3/8/5P2/PPPPP1PP/RNBQKBNR w KQkq - 0 2','g2g4','b1c3',NULL);
INSERT INTO "mistakes" VALUES('1smx38nk3hxn57za','2703cbtf6t8j1e63',1,'269b76060d5e7f9cd6eb2489',1798914431363,'forced_sequence','.../.../X.. O','b1','b2','forcingSequence');
CREATE TABLE players (
    game TEXT NOT NULL REFERENCES games (id) ON DELETE CASCADE,
    side TEXT NOT NULL,
    kind TEXT,                      -- At a table: open, human, computer:N or engine
    guest TEXT REFERENCES guests (id),
    name TEXT,
    search_name TEXT NOT NULL,      -- In lower case, with spaces around each word and punctuation mark
    PRIMARY KEY (game, side)
);
INSERT INTO "players" VALUES('acy001w5xs87bchd','first','human','6vsbmvs3dr2kmqax',NULL,'  ');
INSERT INTO "players" VALUES('acy001w5xs87bchd','second','human','6vsbmvs3dr2kmqax',NULL,'  ');
INSERT INTO "players" VALUES('e9tjqxj7ekjn0fsd','first','human','6vsbmvs3dr2kmqax',NULL,'  ');
INSERT INTO "players" VALUES('e9tjqxj7ekjn0fsd','second','human','6vsbmvs3dr2kmqax',NULL,'  ');
INSERT INTO "players" VALUES('jn7x02sznhg10bzp','first',NULL,NULL,NULL,'  ');
INSERT INTO "players" VALUES('jn7x02sznhg10bzp','second',NULL,NULL,NULL,'  ');
INSERT INTO "players" VALUES('1smx38nk3hxn57za','first','human','7bjanyrkmz13kqar','Two',' two ');
INSERT INTO "players" VALUES('1smx38nk3hxn57za','second','human','2703cbtf6t8j1e63','One',' one ');
INSERT INTO "players" VALUES('5hvgneag6xnrddag','first','human','897dd916c67be6a768a6','A',' a ');
INSERT INTO "players" VALUES('5hvgneag6xnrddag','second','human','ac6c832b54245413b98d','B',' b ');
INSERT INTO "players" VALUES('wy7dv6qctrcnpfdf','first',NULL,NULL,'C',' c ');
INSERT INTO "players" VALUES('wy7dv6qctrcnpfdf','second',NULL,NULL,'D',' d ');
INSERT INTO "players" VALUES('r635ma4ghezbd32z','first',NULL,NULL,'Ann',' ann ');
INSERT INTO "players" VALUES('r635ma4ghezbd32z','second',NULL,NULL,'Bob',' bob ');
INSERT INTO "players" VALUES('x036ab5p1net3b5x','first','open',NULL,NULL,'  ');
INSERT INTO "players" VALUES('x036ab5p1net3b5x','second','human','05cf8360958f0d97853e',NULL,'  ');
CREATE TABLE puzzle_ratings (
    variant TEXT NOT NULL,
    puzzle TEXT NOT NULL,
    body TEXT NOT NULL,
    PRIMARY KEY (variant, puzzle)
);
INSERT INTO "puzzle_ratings" VALUES('chess','x1','{"rating":976.3436958325907,"deviation":191.44465349640666,"volatility":0.05999987227547824}');
CREATE TABLE puzzle_runs (
    guest TEXT NOT NULL REFERENCES guests (id),
    variant TEXT NOT NULL,
    kind TEXT NOT NULL,
    best BIGINT NOT NULL,
    body TEXT NOT NULL,
    PRIMARY KEY (guest, variant, kind)
);
INSERT INTO "puzzle_runs" VALUES('6vsbmvs3dr2kmqax','chess','streak',0,'{"score":0,"best":0,"puzzle":"2da602c779","ends_at":null}');
CREATE TABLE puzzle_searches (
    game TEXT NOT NULL,
    guest TEXT NOT NULL,
    PRIMARY KEY (game, guest),
    FOREIGN KEY (game, guest) REFERENCES library_entries (game, guest) ON DELETE CASCADE ON UPDATE CASCADE
);
INSERT INTO "puzzle_searches" VALUES('jn7x02sznhg10bzp','6vsbmvs3dr2kmqax');
INSERT INTO "puzzle_searches" VALUES('e9tjqxj7ekjn0fsd','6vsbmvs3dr2kmqax');
CREATE TABLE rated_games (
    number BIGINT PRIMARY KEY,
    game TEXT UNIQUE REFERENCES games (id),
    board TEXT UNIQUE,              -- In place of a game: a tournament and its board, which may have no moves
    menu_item TEXT NOT NULL,
    ended_at BIGINT NOT NULL,
    first_guest TEXT NOT NULL REFERENCES guests (id),
    second_guest TEXT NOT NULL REFERENCES guests (id),
    result TEXT NOT NULL            -- first, second, draw or void
);
INSERT INTO "rated_games" VALUES(1,'1smx38nk3hxn57za',NULL,'tictactoe',1798914430841,'7bjanyrkmz13kqar','2703cbtf6t8j1e63','first');
CREATE TABLE records (
    game TEXT PRIMARY KEY REFERENCES games (id) ON DELETE CASCADE,
    format BIGINT NOT NULL,
    body TEXT NOT NULL
);
INSERT INTO "records" VALUES('jn7x02sznhg10bzp',1,'{"game":"chess","start":"rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1","moves":["e2e4","e7e5"],"tags":{},"tree":[{},{"parent":0,"move":"e2e4"},{"parent":1,"move":"e7e5"},{"parent":1,"move":"c7c5","comment":"Sharper"}]}');
INSERT INTO "records" VALUES('wy7dv6qctrcnpfdf',1,'{"game":"othello","start":"---------------------------OX------XO--------------------------- X","moves":["f5","d6"],"tags":{"Date":"2027.01.02","Event":"Cup","Round":"1","Board":"2","Black":"C","White":"D","Result":"1/2-1/2","Margin":"+0"}}');
INSERT INTO "records" VALUES('r635ma4ghezbd32z',1,'{"game":"chess","start":"rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1","moves":["g1f3","d7d5","d2d4","g8f6"],"tags":{"White":"Ann","Black":"Bob","Result":"1-0"}}');
CREATE TABLE repertoire_moves (
    guest TEXT NOT NULL,
    variant TEXT NOT NULL,
    side TEXT NOT NULL,
    position BIGINT NOT NULL,
    target BIGINT NOT NULL,         -- The position after the move
    number BIGINT NOT NULL,         -- The order in which they were added
    move TEXT NOT NULL,             -- Its id in the canonical orientation, or a start's position as text
    is_own BIGINT NOT NULL,
    is_drilled BIGINT NOT NULL,
    notes TEXT,                     -- Its comments and marks, as JSON
    PRIMARY KEY (guest, variant, side, position, target),
    FOREIGN KEY (guest, variant, side) REFERENCES repertoires (guest, variant, side) ON DELETE CASCADE
);
INSERT INTO "repertoire_moves" VALUES('05cf8360958f0d97853e','othello','first',0,-6255072289772567383,0,'---------------------------OX------XO--------------------------- X',0,1,NULL);
INSERT INTO "repertoire_moves" VALUES('05cf8360958f0d97853e','othello','first',-6255072289772567383,-4268753770690172788,2,'d3',1,1,NULL);
INSERT INTO "repertoire_moves" VALUES('05cf8360958f0d97853e','othello','first',-4268753770690172788,-7416141900827276940,3,'e3',0,1,NULL);
INSERT INTO "repertoire_moves" VALUES('05cf8360958f0d97853e','othello','first',-7416141900827276940,-2418079447749254235,4,'f6',1,1,'{"comment":"Tiger"}');
CREATE TABLE repertoires (
    guest TEXT NOT NULL REFERENCES guests (id),
    variant TEXT NOT NULL,
    side TEXT NOT NULL,
    revision BIGINT NOT NULL,       -- Random, and new with each change
    depth BIGINT,                   -- How many of the guest's own moves are drilled in a line; null for all
    PRIMARY KEY (guest, variant, side)
);
INSERT INTO "repertoires" VALUES('05cf8360958f0d97853e','othello','first',-8608150651955200213,NULL);
CREATE TABLE review_requests (
    game TEXT NOT NULL,
    guest TEXT NOT NULL,
    pupil TEXT NOT NULL,            -- Which player they are: first, second, both or nobody
    is_pupil_chosen BIGINT NOT NULL,
    state TEXT NOT NULL,            -- queued, done or outdated
    is_bulk BIGINT NOT NULL,        -- Whether it came from "Review all"
    round BIGINT NOT NULL,          -- A guest has one request in each round of the queue
    asked_at BIGINT NOT NULL,
    times_asked BIGINT NOT NULL,
    claimed_by TEXT NOT NULL DEFAULT '',
    claimed_until BIGINT NOT NULL DEFAULT 0,
    reviewed_version BIGINT NOT NULL DEFAULT 0,
    played_on TEXT,
    accuracy BIGINT,                -- In tenths
    PRIMARY KEY (game, guest),
    FOREIGN KEY (game, guest) REFERENCES library_entries (game, guest) ON DELETE CASCADE ON UPDATE CASCADE
);
INSERT INTO "review_requests" VALUES('e9tjqxj7ekjn0fsd','6vsbmvs3dr2kmqax','both',1,'done',1,1,1798726845057,1,'',0,0,'2026.12.31',637);
INSERT INTO "review_requests" VALUES('1smx38nk3hxn57za','7bjanyrkmz13kqar','first',0,'done',2,0,1798914430851,1,'',0,6,'2027.01.02',1000);
INSERT INTO "review_requests" VALUES('1smx38nk3hxn57za','2703cbtf6t8j1e63','second',0,'done',2,0,1798914430852,1,'',0,6,'2027.01.02',152);
CREATE TABLE reviews (
    game TEXT PRIMARY KEY REFERENCES games (id) ON DELETE CASCADE,
    format BIGINT NOT NULL,
    engine_version BIGINT NOT NULL,
    line_key BIGINT NOT NULL,       -- A hash of the moves that it is of
    examined BIGINT NOT NULL,
    body TEXT NOT NULL
);
INSERT INTO "reviews" VALUES('e9tjqxj7ekjn0fsd',1,1,0,0,'{"subject":{"game":"chess","start":"rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1","moves":["f2f3","e7e5","g2g4","d8h4"],"given":0},"plies":[{"best":{"moves":["e2e4","c7c5","b1c3","b8c6","g1f3","g7g6","d2d4","c5d4","f3d4","f8g7","c1e3","g8f6","d1d2","d7d6","d4c6","b7c6"],"evaluation":{"score":24,"exact":false,"proven":false}},"played":{"moves":["f2f3","b8c6","e2e4","d7d5","f1b5","e7e6","b1c3","f8e7","d1e2","d5d4","b5c6","b7c6"],"evaluation":{"score":-41,"exact":false,"proven":false}},"best_chance":52.220760185813965,"chance":46.210981816492776},{"best":{"moves":["e7e5","e2e4","d7d5","e4d5","d8d5","b1c3","d5e6"],"evaluation":{"score":106,"exact":false,"proven":false}},"played":{"moves":["e7e5","e2e4","d7d5","e4d5","d8d5","b1c3","d5e6"],"evaluation":{"score":106,"exact":false,"proven":false}},"best_chance":59.69066570800085,"chance":59.69066570800085},{"best":{"moves":["b1c3","f8c5","e2e3","b8c6","f1b5","g8f6","g1e2","a7a6","b5c6","d7c6","d2d4"],"evaluation":{"score":-52,"exact":false,"proven":false}},"played":{"moves":["g2g4","d8h4"],"evaluation":{"score":-30998,"exact":true,"proven":true}},"best_chance":45.200012744533964,"chance":0.0},{"best":{"moves":["d8h4"],"evaluation":{"score":30999,"exact":true,"proven":true}},"played":{"moves":["d8h4"],"evaluation":{"score":30999,"exact":true,"proven":true}},"best_chance":100.0,"chance":100.0}]}');
INSERT INTO "reviews" VALUES('1smx38nk3hxn57za',1,1,-5344209823346660293,5,'{"subject":{"game":"tictactoe","start":".../.../... X","moves":["a1","b1","a2","b2","a3"],"given":0},"plies":[{"best":{"moves":["a1","b2","b1","c1","a3","a2","c2","c3"],"evaluation":{"score":0,"exact":true,"proven":true}},"played":{"moves":["a1","b2","b1","c1","a3","a2","c2","c3"],"evaluation":{"score":0,"exact":true,"proven":true}},"best_chance":50.0,"chance":50.0},{"best":{"moves":["b2","a2","a3","c1","b1","b3","c3","c2"],"evaluation":{"score":0,"exact":true,"proven":true}},"played":{"moves":["b1","b2","c3","a3","a2","c1"],"evaluation":{"score":-30994,"exact":true,"proven":true}},"best_chance":50.0,"chance":0.0},{"best":{"moves":["a2","a3","b2","c3","c2"],"evaluation":{"score":30995,"exact":true,"proven":true}},"played":{"moves":["a2","a3","b2","c3","c2"],"evaluation":{"score":30995,"exact":true,"proven":true}},"best_chance":100.0,"chance":100.0},{"best":{"moves":["a3","b2","c3","c2"],"evaluation":{"score":-30996,"exact":true,"proven":true}},"played":{"moves":["b2","a3"],"evaluation":{"score":-30998,"exact":true,"proven":true}},"best_chance":0.0,"chance":0.0},{"best":{"moves":["a3"],"evaluation":{"score":30999,"exact":true,"proven":true}},"played":{"moves":["a3"],"evaluation":{"score":30999,"exact":true,"proven":true}},"best_chance":100.0,"chance":100.0}]}');
CREATE TABLE schedules (
    guest TEXT NOT NULL REFERENCES guests (id),
    exercise TEXT NOT NULL,
    due_at BIGINT NOT NULL,
    body TEXT NOT NULL,
    PRIMARY KEY (guest, exercise)
);
INSERT INTO "schedules" VALUES('6vsbmvs3dr2kmqax','540b2e2d05e5915b1c98d0a4',1798726917956,'{"due_at":1798726917956,"tried_at":1798726857956,"stability":0.4072,"difficulty":7.2102,"tries":1,"lapses":0,"stage":1}');
INSERT INTO "schedules" VALUES('6vsbmvs3dr2kmqax','8068818717c88bd430f5b99c',1798900563160,'{"due_at":1798900563160,"tried_at":1798900503160,"stability":0.4072,"difficulty":7.2102,"tries":1,"lapses":0,"stage":1}');
CREATE TABLE secrets (
    hash TEXT PRIMARY KEY,
    guest TEXT NOT NULL REFERENCES guests (id),
    kind TEXT NOT NULL,
    expires_at BIGINT
, created_at BIGINT);
INSERT INTO "secrets" VALUES('840752b2931c97bf7d8942e328aef9b35d258be684939fd1265ce0edf07bb9e4','6vsbmvs3dr2kmqax','token',NULL,NULL);
INSERT INTO "secrets" VALUES('d9a45a090df9fd9db81baaaa613a2a42e475bef9f940d1b11b7b55c0c3fb2cd7','784s42aype6fxb1a','token',NULL,1798914430744);
INSERT INTO "secrets" VALUES('2bde37762bad4a02714c69298a2ba9af03b4adb2df72aac8f96c1571d05b443a','784s42aype6fxb1a','recovery',NULL,1798914430755);
INSERT INTO "secrets" VALUES('1d6b25c4c46afe7bba617f39e4d499fdf4d5510095d2cbfddd14208e8446b400','2703cbtf6t8j1e63','token',NULL,1798914430788);
INSERT INTO "secrets" VALUES('3a5f23ba191e938a833774467c02e78fdbf9c9c200bffc41f3171e600047d2ec','7bjanyrkmz13kqar','token',NULL,1798914430795);
INSERT INTO "secrets" VALUES('e75c6fd73ed30987f466b6b6c43fffd16d2e05b17537c0f7fae79307f3e448db','f0a190c48abe9a30dcb0','token',NULL,1798914437956);
INSERT INTO "secrets" VALUES('329019955c04e3133fa1a682e20fd9c0b2d1c605ece421adc0734ca8246bb336','897dd916c67be6a768a6','token',NULL,1798914437964);
INSERT INTO "secrets" VALUES('2d92f091b8f9160440bdb91e4fb4cfe6592a9b560f3d2c3545e49beeecb168b3','ac6c832b54245413b98d','token',NULL,1798914437967);
INSERT INTO "secrets" VALUES('eb341df764046c794b44065a3054c72130db60e8a51026bf2a4cbd35829068fc','05cf8360958f0d97853e','token',NULL,1799067910209);
INSERT INTO "secrets" VALUES('5c2187ae36d2bd59cbdfc5128d42ed8943524098632c52d12515f1d946b9e1f6','bot-3380vkvk7wj6kkhk','play',NULL,1799067911738);
CREATE TABLE settings (
    name TEXT PRIMARY KEY,
    value TEXT NOT NULL
);
INSERT INTO "settings" VALUES('owner','784s42aype6fxb1a');
INSERT INTO "settings" VALUES('address','http://127.0.0.1:18431');
CREATE TABLE solver_ratings (
    guest TEXT NOT NULL REFERENCES guests (id),
    variant TEXT NOT NULL,
    body TEXT NOT NULL,
    PRIMARY KEY (guest, variant)
);
INSERT INTO "solver_ratings" VALUES('6vsbmvs3dr2kmqax','chess','{"rating":667.3343066870315,"deviation":318.0377910689158,"volatility":0.059999382425956385}');
CREATE TABLE tournament_boards (
    tournament TEXT NOT NULL REFERENCES tournaments (id) ON DELETE CASCADE,
    number BIGINT NOT NULL,
    revision BIGINT NOT NULL,
    game TEXT REFERENCES games (id),
    body TEXT NOT NULL,
    PRIMARY KEY (tournament, number)
);
INSERT INTO "tournament_boards" VALUES('hgzybdehbdwx3dxt',0,7,NULL,'{"round":1,"place":1,"first":2,"second":1,"is_set_aside":true}');
INSERT INTO "tournament_boards" VALUES('hgzybdehbdwx3dxt',1,7,NULL,'{"round":1,"place":2,"first":3,"second":0,"is_set_aside":true}');
INSERT INTO "tournament_boards" VALUES('hgzybdehbdwx3dxt',2,11,'5hvgneag6xnrddag','{"round":1,"place":1,"first":0,"second":1,"score":{"decision":"first","pieces":64},"game":"5hvgneag6xnrddag","played":{"score":{"decision":"first","pieces":64},"ended_at":1798914438030,"plies":1,"is_played_out":false,"berserk":{"first":false,"second":false}}}');
INSERT INTO "tournament_boards" VALUES('hgzybdehbdwx3dxt',3,10,'wy7dv6qctrcnpfdf','{"round":1,"place":2,"first":2,"second":3,"score":{"decision":"draw","pieces":32},"game":"wy7dv6qctrcnpfdf"}');
CREATE TABLE tournament_entrants (
    tournament TEXT NOT NULL REFERENCES tournaments (id) ON DELETE CASCADE,
    number BIGINT NOT NULL,
    revision BIGINT NOT NULL,
    guest TEXT REFERENCES guests (id),
    name TEXT,                      -- Null once the member has been erased
    body TEXT NOT NULL,
    PRIMARY KEY (tournament, number)
);
INSERT INTO "tournament_entrants" VALUES('hgzybdehbdwx3dxt',0,6,'897dd916c67be6a768a6','A','{"rating":null,"team":null,"category":null,"seed":1,"is_away":false,"is_removed":false,"prefers_board":false,"is_resting":false,"byes":{}}');
INSERT INTO "tournament_entrants" VALUES('hgzybdehbdwx3dxt',1,6,'ac6c832b54245413b98d','B','{"rating":null,"team":null,"category":null,"seed":2,"is_away":false,"is_removed":false,"prefers_board":false,"is_resting":false,"byes":{}}');
INSERT INTO "tournament_entrants" VALUES('hgzybdehbdwx3dxt',2,6,NULL,'C','{"rating":1500,"team":"T","category":"U10","seed":0,"is_away":false,"is_removed":false,"prefers_board":false,"is_resting":false,"byes":{}}');
INSERT INTO "tournament_entrants" VALUES('hgzybdehbdwx3dxt',3,6,NULL,'D','{"rating":null,"team":null,"category":null,"seed":3,"is_away":false,"is_removed":false,"prefers_board":false,"is_resting":false,"byes":{}}');
INSERT INTO "tournament_entrants" VALUES('hgzybdehbdwx3dxt',4,6,NULL,'E','{"rating":null,"team":null,"category":null,"seed":4,"is_away":false,"is_removed":false,"prefers_board":false,"is_resting":false,"byes":{"1":"half"}}');
CREATE TABLE tournaments (
    id TEXT PRIMARY KEY,
    revision BIGINT NOT NULL,
    organiser TEXT NOT NULL REFERENCES guests (id),
    audience TEXT NOT NULL,         -- Whose lists show it besides its own people's: club, everyone or nobody
    is_over BIGINT NOT NULL,
    is_running_arena BIGINT NOT NULL,
    changed_at BIGINT NOT NULL,
    body TEXT NOT NULL
);
INSERT INTO "tournaments" VALUES('hgzybdehbdwx3dxt',11,'f0a190c48abe9a30dcb0','nobody',0,0,1798914438086,'{"settings":{"name":"Cup","format":"swiss","terms":{"game":"othello","clock":null,"rated":false,"position":null},"rounds":2,"minutes":null,"on_screens":true,"open":true,"club":false,"listed":false,"keep_teams_apart":false,"tiebreaks":[]},"rounds":1,"has_draft":false,"is_over":false,"ends_at":null,"initial_side":"first","undone":[],"imported":{"scoring":{"win":1.0,"draw":0.5,"loss":0.0,"absence":0.0,"allocated_bye":1.0},"accelerations":[],"forbidden":[]}}');
CREATE INDEX secrets_by_guest ON secrets (guest);
CREATE INDEX games_listed ON games (stage, changed_at) WHERE is_listed = 1;
CREATE INDEX games_due ON games (due_at) WHERE due_at IS NOT NULL;
CREATE UNIQUE INDEX games_by_code ON games (code) WHERE code IS NOT NULL;
CREATE INDEX library_in_order ON library_entries (guest, is_playing, added_at, precedence, game);
CREATE UNIQUE INDEX library_by_fingerprint ON library_entries (guest, fingerprint) WHERE fingerprint IS NOT NULL;
CREATE INDEX line_moves_by_parent ON line_moves (game, guest, parent_key);
CREATE INDEX review_requests_by_guest ON review_requests (guest, state, is_bulk, round);
CREATE INDEX review_queue ON review_requests (is_bulk, round, asked_at, game) WHERE state = 'queued';
CREATE INDEX mistakes_by_guest ON mistakes (guest, drill);
CREATE INDEX imports_by_age ON imports (changed_at);
CREATE INDEX attempts_by_puzzle ON attempts (guest, variant, puzzle);
CREATE INDEX attempts_by_time ON attempts (guest, variant, tried_at);
CREATE INDEX loaded_puzzles_by_band ON loaded_puzzles (variant, band, line, themes, id);
CREATE INDEX found_puzzles_by_guest ON found_puzzles (guest, variant);
CREATE INDEX found_puzzles_by_id ON found_puzzles (variant, id);
CREATE INDEX members_by_group ON members (group_id);
CREATE INDEX meetings_by_group ON meetings (group_id, started_at);
CREATE INDEX attendance_by_guest ON attendance (guest, is_present, meeting);
CREATE INDEX member_games_by_time ON member_games (guest, ended_at, game, menu_item, half_points);
CREATE INDEX assignments_by_group ON assignments (group_id, due_at);
CREATE INDEX attempts_by_day ON attempts (guest, tried_at, result, lesson, variant, puzzle, themes);
CREATE INDEX attempts_by_lesson ON attempts (guest, variant, lesson, exercise) WHERE lesson IS NOT NULL;
CREATE INDEX entrants_by_guest ON tournament_entrants (guest);
CREATE INDEX boards_by_revision ON tournament_boards (tournament, revision);
CREATE INDEX boards_by_game ON tournament_boards (game);
CREATE INDEX running_arenas ON tournaments (id) WHERE is_running_arena = 1;
CREATE INDEX collections_by_guest ON collections (guest, menu_item, name);
CREATE UNIQUE INDEX collection_games_by_game ON collection_games (game, collection);
CREATE INDEX players_by_guest ON players (guest, game) WHERE guest IS NOT NULL;
CREATE INDEX challenges_by_age ON challenges (created_at);
COMMIT;
