//! Files that people take for files of games, and that Plywood can't read. Each refusal says what
//! the file is, and how to get its games out.

use crate::contract::OpenError;
use crate::language::Message;

const CHESSBASE_EXTENSIONS: [&str; 18] = [
    "cbh", "cbg", "cba", "cbp", "cbt", "cbc", "cbs", "cbe", "cbj", "cbl", "cbm", "cbtt", "cbv",
    "cbz", "cbf", "cbone", "2cbh", "2cbg",
];
const SCID_EXTENSIONS: [&str; 9] = ["si3", "sg3", "sn3", "si4", "sg4", "sn4", "si5", "sg5", "sn5"];
/// Where a tar archive has its signature.
const TAR_SIGNATURE_AT: usize = 257;
/// How much of a text is searched for a link.
const LINK_SEARCHED: usize = 2 << 10;

/// The refusal of a file that begins with these bytes, if they tell what it is.
pub(super) fn by_signature(head: &[u8]) -> Option<OpenError> {
    let archive =
        |format: &str| Some(Message::new("file-is-other-archive").with("format", format).into());
    Some(match head {
        [0xff, rest @ ..] if rest.starts_with(b"RenLib") => other("file-is-renlib"),
        [0, 0, 36 | 44, 0, 46, ..] => other("file-is-chessbase"),
        _ if head.starts_with(b"Scid.s") => other("file-is-scid"),
        _ if head.starts_with(b"%PDF-") => note_or_picture("file-is-pdf"),
        [0xd0, 0xcf, 0x11, 0xe0, ..] => other("file-is-document"),
        [0x89, b'P', b'N', b'G', ..] | [0xff, 0xd8, 0xff, ..] | [b'G', b'I', b'F', b'8', ..] => {
            note_or_picture("file-is-picture")
        }
        [b'7', b'z', 0xbc, 0xaf, ..] => return archive("7z"),
        [b'R', b'a', b'r', b'!', 0x1a, ..] => return archive("RAR"),
        [0xfd, b'7', b'z', b'X', b'Z', ..] => return archive("xz"),
        _ if head.get(TAR_SIGNATURE_AT..)?.starts_with(b"ustar") && head.contains(&0) => {
            return archive("tar");
        }
        _ => return None,
    })
}

/// The refusal of a text that a reader might otherwise take for moves.
pub(super) fn by_text(text: &str) -> Option<OpenError> {
    let text = text.trim_start();
    if text.starts_with(r"{\rtf") {
        return Some(other("file-is-rtf"));
    }
    let is_shortcut = text.starts_with("[InternetShortcut]");
    let is_only_links = !text.is_empty() && text.split_whitespace().all(is_link);
    (is_shortcut || is_only_links).then(|| note_or_picture("file-is-link"))
}

/// What a file in no known format probably is, from its name and its text.
pub(super) fn guess(file_name: &str, text: &str) -> Option<OpenError> {
    let extension = file_name.rsplit_once('.').unwrap_or_default().1.to_ascii_lowercase();
    let start = text[..text.floor_char_boundary(LINK_SEARCHED)].trim_start().to_ascii_lowercase();
    Some(match extension.as_str() {
        it if CHESSBASE_EXTENSIONS.contains(&it) => other("file-is-chessbase"),
        it if SCID_EXTENSIONS.contains(&it) => other("file-is-scid"),
        // A ChessBase archive has no more of a signature than these two bytes.
        _ if text.starts_with("\u{8}\0") => other("file-is-chessbase"),
        _ if start.starts_with("<!doctype html") || start.starts_with("<html") => {
            note_or_picture("file-is-web-page")
        }
        _ if text.len() < LINK_SEARCHED && start.split_whitespace().any(is_link) => {
            note_or_picture("file-is-link")
        }
        _ => return None,
    })
}

fn other(id: &'static str) -> OpenError {
    OpenError::Other(Message::new(id))
}

fn note_or_picture(id: &'static str) -> OpenError {
    OpenError::NoteOrPicture(Message::new(id))
}

/// Whether a word is a web address. Phones copy one without its scheme.
fn is_link(word: &str) -> bool {
    let is_domain = |host: &str| {
        host.rsplit_once('.').is_some_and(|(name, ending)| {
            name.starts_with(char::is_alphabetic)
                && (2..=6).contains(&ending.len())
                && ending.bytes().all(|byte| byte.is_ascii_lowercase())
        })
    };
    word.contains("http://")
        || word.contains("https://")
        || word.split_once('/').is_some_and(|(host, _)| is_domain(host))
}
