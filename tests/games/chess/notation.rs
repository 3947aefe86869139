use super::{START, after, begin};

const PROMOTING: &str = "8/4P3/8/8/8/k7/8/K7 w";
const CASTLING: &str = "k7/8/8/8/8/8/8/4K2R w K - 0 1";
const PAWN_OR_BISHOP: &str = "6k1/8/8/8/8/2n5/1P6/4B2K w - - 0 1";
const EN_PASSANT: &str = "k7/8/8/3pP3/8/8/8/K7 w - d6";
const TWO_KNIGHTS: &str = "k7/8/8/8/8/8/8/KN3N2 w";

#[test]
fn every_usual_spelling_names_the_move() {
    for (fen, id, spellings) in [
        (CASTLING, "e1g1", "e1g1,e1h1,O-O,0-0,o-o,O–O,O-O+,Ke1-g1"),
        (START, "g1f3", "Nf3,nf3,NF3,Ng1-f3,Ngf3,G1F3,♘f3,♞f3,Nf3!?,g1 f3"),
        (START, "b2b4", "b4,B4,b2-b4,B2B4,Pb4,♙b4"),
        (PROMOTING, "e7e8q", "e8q,e8Q,e8=Q,e8=q+,e8(Q),e7e8Q,e8=♕"),
        (PROMOTING, "e7e8b", "e8b,e7e8b,e8=B"),
        (PAWN_OR_BISHOP, "b2c3", "bxc3,bc3,b2xc3"),
        (PAWN_OR_BISHOP, "e1c3", "Bxc3,BXC3,♗×c3,be1c3"),
        ("6k1/8/8/8/8/2n5/8/4B2K w", "e1c3", "bxc3,bc3"),
        ("6k1/8/8/8/8/8/1P6/4B2K w", "e1b4", "bb4"),
        (EN_PASSANT, "e5d6", "exd6,exd6 e.p.,exd6e.p.+,exd6+ ep,ed6"),
    ] {
        let game = after(fen, "");
        for text in spellings.split(',') {
            assert_eq!(game.identify(text).as_deref(), Ok(id), "{text}");
        }
    }
    assert_eq!(begin("chess960", CASTLING).identify("e1g1").unwrap(), "e1h1");
}

#[test]
fn a_refusal_says_why() {
    for (fen, text, reason) in [
        (START, "", "not a move"),
        (START, "e9", "not a move"),
        (START, "Кf3", "not a move"),
        (START, "e5", "not legal in this position"),
        (START, "e7e5", "not legal in this position"),
        (START, "e4q", "only a pawn that reaches"),
        (START, "O-O", "in the way"),
        (CASTLING, "O-O-O", "right to castle"),
        ("k4r2/8/8/8/8/8/8/4K2R w K", "e1g1", "through"),
        (TWO_KNIGHTS, "Nd2", "Nbd2, Nfd2"),
        (PROMOTING, "e8", "piece to promote to"),
        (PROMOTING, "e8=K", "piece to promote to"),
        (PROMOTING, "Kb2", "would be in check"),
        ("k3r3/8/8/8/8/8/4N3/4K3 w", "Nc3", "would be in check"),
        // Neither a wrong id nor a capital B is taken for some other piece's move.
        ("k7/8/8/8/8/8/8/KN3B2 w", "b1d3", "not legal in this position"),
        ("6k1/8/8/8/8/2n5/1P6/7K w", "Bxc3", "not legal in this position"),
    ] {
        let refusal = after(fen, "").identify(text).unwrap_err().to_string();
        assert!(refusal.contains(reason), "{text}: {refusal}");
    }
}

#[test]
fn moves_are_read_aloud() {
    for (fen, text, words) in [
        (START, "e4", "pawn to e4"),
        ("8/8/8/4k3/8/5p2/8/K5N1 w", "Nxf3", "knight takes f3, check"),
        (TWO_KNIGHTS, "Nbd2", "knight from b1 to d2"),
        (CASTLING, "O-O", "castles kingside"),
        (EN_PASSANT, "exd6", "pawn takes d6 en passant"),
        ("k7/4P3/1K6/8/8/8/8/8 w", "e8=R", "pawn to e8, promotes to rook, checkmate"),
    ] {
        assert_eq!(after(fen, text).played(0)[0].spoken.to_string(), words);
    }
}
