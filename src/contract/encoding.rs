//! Detects the encoding of a file of games.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Encoding;

use crate::language::Language;

/// The detector is slow, and learns nothing from ASCII or from more lines than these.
const LINES_OF_EVIDENCE: usize = 200;

/// The likeliest encoding of some bytes. Decoders prefer a byte-order mark, if there is one.
pub fn likeliest_encoding(bytes: &[u8], language: Language) -> &'static Encoding {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    let lines = bytes.split_inclusive(|&byte| byte == b'\n').filter(|line| !line.is_ascii());
    let mut evidence = lines.take(LINES_OF_EVIDENCE);
    for line in evidence.clone() {
        detector.feed(line, false);
    }
    // The detector takes its hint as a top-level domain.
    let domain = match language.tag() {
        "ja" => Some(b"jp".as_slice()),
        "ru" => Some(b"ru".as_slice()),
        _ => None,
    };
    // It answers with the domain's usual encoding even for a file that can't be in that one.
    let hinted = detector.guess(domain, Utf8Detection::Allow);
    let is_possible = evidence.all(|line| !hinted.decode_without_bom_handling(line).1);
    if is_possible { hinted } else { detector.guess(None, Utf8Detection::Allow) }
}
