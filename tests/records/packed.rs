//! Compressed files, encodings that need a hint, and files that are something else.

use std::io::{Cursor, Write};

use plywood::exchange::{ReadOptions, Reader, SizeLimit};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::lines;

const FIRST: &[u8] = b"[White \"Ann\"]\n\n1. e4 e5 1-0\n\n";
const SECOND: &[u8] = b"[White \"Bo\"]\n\n1. d4 d5 0-1\n\n";

fn gzip(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    encoder.write_all(bytes).unwrap();
    encoder.finish().unwrap()
}

fn bzip2(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = bzip2::write::BzEncoder::new(Vec::new(), bzip2::Compression::fast());
    encoder.write_all(bytes).unwrap();
    encoder.finish().unwrap()
}

fn zstd(bytes: &[u8]) -> Vec<u8> {
    zstd::encode_all(bytes, 1).unwrap()
}

/// Each file's size follows its contents, as in the archives that macOS makes.
fn zip(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut archive = ZipWriter::new_stream(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        archive.start_file(*name, SimpleFileOptions::default()).unwrap();
        archive.write_all(bytes).unwrap();
    }
    archive.finish().unwrap().into_inner().into_inner()
}

#[test]
fn a_compressed_file_is_read_to_its_last_stream() {
    for compress in [gzip, bzip2, zstd] {
        let file = [compress(FIRST), compress(SECOND)].concat();
        assert_eq!(lines(&file, None), ["e2e4 e7e5", "d2d4 d7d5"]);
        let cut_off = lines(&file[..file.len() - 9], None);
        assert!(cut_off.last().unwrap().starts_with("The file is cut off"), "{cut_off:?}");
    }
    let skippable_frame = [0x50, 0x2a, 0x4d, 0x18, 4, 0, 0, 0, 1, 2, 3, 4];
    assert_eq!(lines([&skippable_frame[..], &zstd(FIRST)].concat(), None), ["e2e4 e7e5"]);
}

#[test]
fn an_archive_gives_the_games_of_each_file_and_names_those_that_fail() {
    let archive = zip(&[
        ("README.txt", b"The games of our club."),
        ("info.txt", b"From https://example.org"),
        ("empty", b""),
        ("rules.pdf", b"%PDF-1.4"),
        ("board.png", b"\x89PNG"),
        ("index.html", b"<!DOCTYPE html><title>Our club</title>"),
        ("notes.md", b"Dear diary"),
        ("2026/Licenciados.pgn", FIRST),
        ("__MACOSX/2026/._one.pgn", b"\0\x05\x16\x07"),
        ("2026/two.pgn.gz", &gzip(SECOND)),
        ("old.zip", &zip(&[("othello.txt", b"f5d6c3d3c4"), ("base.sg4", b"\0\x01\x02")])),
    ]);
    let read = lines(archive, None);
    assert_eq!(read[..3], ["e2e4 e7e5", "d2d4 d7d5", "f5 d6 c3 d3 c4"]);
    assert!(read[3].starts_with("old.zip: base.sg4: This is part of a Scid database."), "{read:?}");
    assert_eq!(read.len(), 4);
    assert_eq!(lines(zip(&[("games.pgn", b"")]), None), ["games.pgn: There is no game in it."]);
}

fn wthor_header(games: u8, names: u8) -> [u8; 16] {
    [20, 25, 1, 2, games, 0, 0, 0, names, 0, 0xe9, 7, 8, 0, 24, 0]
}

/// A WTHOR file of one game, which the first player of its list played.
fn wthor_games() -> Vec<u8> {
    [&wthor_header(1, 0)[..], &[0, 0, 0, 0, 0, 0, 32, 32, 56], &[0; 59]].concat()
}

fn wthor_players(name: &[u8; 3]) -> Vec<u8> {
    [&wthor_header(0, 1)[..], name, &[0; 17]].concat()
}

#[test]
fn wthor_finds_its_names_in_the_same_archive_or_else_beside_it() {
    let (games, inside) = (wthor_games(), wthor_players(b"Ash"));
    let year = zip(&[("WTH_2025.wtb", &games)]);
    let beside = |name: &str| (name == "WTHOR.JOU").then(|| wthor_players(b"Elm"));
    for (archive, black) in [
        (zip(&[("base/WTH_2025.wtb", &games), ("base/wth.jou", &inside)]), "Ash"),
        (zip(&[("WTH_2025.ZIP", &year), ("WTH.JOU", &inside)]), "Ash"),
        (zip(&[("WTH_2025.ZIP", &year)]), "Elm"),
        (year, "Elm"),
    ] {
        let record = Reader::open(&archive[..], None, &beside).unwrap().next().unwrap().unwrap();
        assert_eq!(record.tags.get("Black"), Some(black));
    }
}

#[test]
fn wthor_refuses_a_damaged_list_of_names() {
    let (games, names) = (wthor_games(), wthor_players(b"Ash"));
    let with = |names: &[u8]| zip(&[("a.wtb", &games), ("WTH.JOU", names)]);
    let mut wrong_checksum = with(&names);
    let entry = wrong_checksum.windows(4).rposition(|bytes| bytes == b"PK\x01\x02").unwrap();
    wrong_checksum[entry + 16] ^= 1;
    let web_page = b"<!DOCTYPE html><title>There is no such file here</title>";
    for archive in [with(&names[..30]), with(b""), with(web_page), wrong_checksum] {
        let said = lines(archive, None);
        assert!(said[0].starts_with("a.wtb: WTH.JOU, which holds the names"), "{said:?}");
    }
}

#[test]
fn padding_after_a_wthor_file_is_no_game() {
    for padding in [&[0x1a][..], &[0x1a; 100], &[0; 136]] {
        assert_eq!(lines([&wthor_games(), padding].concat(), None), ["f5"]);
    }
}

#[test]
fn the_size_limit_counts_what_files_unpack_to() {
    let large = [FIRST, &[b' '; 1 << 20]].concat();
    let twice = zip(&[("a.pgn", &large), ("b.pgn", &large)]);
    for (file, most, is_exceeded) in [
        (zstd(&large), 1 << 20, true),
        (zstd(&large), 2 << 20, false),
        (twice.clone(), 2 << 20, true),
        (twice, 3 << 20, false),
    ] {
        let options = ReadOptions { size_limit: SizeLimit::new(most), ..ReadOptions::default() };
        let reader = Reader::open_with(&file[..], &options, &|_| None);
        let is_read = reader.is_ok_and(|mut games| games.all(|game| game.is_ok()));
        assert_eq!((options.size_limit.is_exceeded(), is_read), (is_exceeded, !is_exceeded));
    }
    let nested = (0..9).fold(FIRST.to_vec(), |file, _| gzip(&file));
    assert!(lines(nested, None)[0].contains("inside too many others"));
}

#[test]
fn the_readers_language_tells_the_encoding_of_short_names() {
    use encoding_rs::{SHIFT_JIS, UTF_8, WINDOWS_1251, WINDOWS_1252};
    for (language, encoding, name) in [
        ("ja", SHIFT_JIS, "伊藤"),
        ("ja", SHIFT_JIS, "林"),
        ("ja", UTF_8, "伊藤"),
        ("ru", WINDOWS_1251, "Ян"),
        ("ru", WINDOWS_1252, "Müller, Jürgen"),
        ("ja", WINDOWS_1252, "Müller, Hübner"),
        ("ja", WINDOWS_1251, "Иванов, Петров"),
        ("en", WINDOWS_1252, "Müller"),
    ] {
        let text = format!("[White \"{name}\"]\n\n1. e4 *\n");
        let options = ReadOptions { language: language.parse().unwrap(), ..ReadOptions::default() };
        let file = encoding.encode(&text).0;
        let mut games = Reader::open_with(&file[..], &options, &|_| None).unwrap();
        assert_eq!(games.next().unwrap().unwrap().tags.get("White"), Some(name));
    }
}

#[test]
fn a_file_of_another_kind_is_refused_by_name() {
    let tar = [&[0; 257][..], b"ustar\0"].concat();
    let files: [(&[u8], &str); 12] = [
        (b"https://example.org/game/Ab3d4e5f\n", "a link"),
        (b"example.org/game/live/123", "a link"),
        (b"Look at this one! https://example.org/x", "a link"),
        (b"[InternetShortcut]\r\nURL=https://example.org/\r\n", "a link"),
        (br#"{\rtf1\ansi [White "Ann"]\par 1. e4 e5}"#, "RTF"),
        (b"\xffRenLib\xff\x03\x04", "RenLib"),
        (b"\0\0\x2c\0\x2e\x01\0\0\0\x02", "ChessBase"),
        (b"Scid.si\0\x01\x90", "Scid"),
        (b"7z\xbc\xaf\x27\x1c", "7z"),
        (&gzip(&tar), "tar"),
        (&zip(&[("[Content_Types].xml", b"<Types/>")]), "word processor"),
        (b"<!DOCTYPE html><title>A game</title>", "web page"),
    ];
    for (file, kind) in files {
        let said = lines(file, None);
        assert!(said.len() == 1 && said[0].contains(kind), "{kind}: {said:?}");
    }
    assert!(lines("https://example.org/h8i9", Some("gomoku"))[0].contains("a link"));
    assert_eq!(
        lines("https://example.org/x\n\n1. e4 e5 2. Nf3 Nc6", None),
        ["e2e4 e7e5 g1f3 b8c6"]
    );
}
