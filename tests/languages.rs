//! Every language says all that English does, and English all that the source asks for.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use plywood::games;
use plywood::language::{Language, Message};
use plywood::rules::Side;

const ROOT: &str = env!("CARGO_MANIFEST_DIR");

fn files_under(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths.flat_map(|path| if path.is_dir() { files_under(&path) } else { vec![path] }).collect()
}

/// The variables of each message, by file and id, whatever forms they are declined in.
fn variables(language: Language) -> BTreeMap<(String, String), BTreeSet<String>> {
    let mut messages = BTreeMap::new();
    for path in files_under(&Path::new(ROOT).join("locales").join(language.tag())) {
        let (file, mut id) = (path.file_name().unwrap().to_str().unwrap(), String::new());
        for line in fs::read_to_string(&path).unwrap().lines().filter(|line| !line.starts_with('#'))
        {
            if line.starts_with(|c: char| c.is_ascii_lowercase()) {
                id = line.split(' ').next().unwrap().to_owned();
            }
            let named = line.split('$').skip(1);
            let named =
                named.map(|rest| rest.chars().take_while(char::is_ascii_lowercase).collect());
            if !id.is_empty() {
                messages
                    .entry((file.to_owned(), id.clone()))
                    .or_insert_with(BTreeSet::new)
                    .extend(named);
            }
        }
    }
    messages
}

#[test]
fn every_language_has_every_message_with_its_variables() {
    let english = variables(Language::ENGLISH);
    assert!(english.len() > 300);
    for language in Language::all() {
        let translated = variables(language);
        let lacking: Vec<_> = english.keys().filter(|key| !translated.contains_key(key)).collect();
        assert!(lacking.is_empty(), "{} lacks {lacking:?}", language.tag());
        for (key, used) in &translated {
            let wanted =
                english.get(key).unwrap_or_else(|| panic!("only {} has {key:?}", language.tag()));
            // A language may spell out a selection that English leaves to another message.
            let is_alike =
                wanted.is_subset(used) && used.difference(wanted).all(|name| name == "role");
            assert!(is_alike, "{key:?} in {} uses {used:?}, not {wanted:?}", language.tag());
            let lines = |language: Language| language.text(&key.1).matches(" :: ").count();
            assert_eq!(lines(language), lines(Language::ENGLISH), "{key:?} in {}", language.tag());
        }
    }
}

#[test]
fn every_message_that_the_source_names_exists() {
    let ids = Language::ENGLISH.ids();
    let all: Vec<_> = ids.values().flatten().cloned().collect();
    let for_coach = [ids["scripts.ftl"].clone(), ids["scripts-coach.ftl"].clone()].concat();
    let for_coach = [for_coach, ids["scripts-endings.ftl"].clone()].concat();
    let for_coach = [for_coach, ids["scripts-repertoire.ftl"].clone()].concat();
    let for_club = [for_coach.clone(), ids["scripts-club.ftl"].clone()].concat();
    let for_tournaments = [for_club.clone(), ids["scripts-tournaments.ftl"].clone()].concat();
    let is_coachs = |path: &Path| {
        ["js/analysis", "js/coach", "js/explorer"]
            .iter()
            .any(|f| path.parent().unwrap().ends_with(f))
    };
    for (folder, call, known) in [
        ("src", "Message::new(\"", &all),
        ("src", "language.text(\"", &all),
        ("web/templates", ".say(\"", &all),
        ("web/js", "say(\"", &ids["scripts.ftl"]),
    ] {
        for path in files_under(&Path::new(ROOT).join(folder)) {
            let known = if is_coachs(&path) { &for_coach } else { known };
            let is_in = |folder| path.parent().unwrap().ends_with(folder);
            let known = if is_in("js/club") { &for_club } else { known };
            let known = if is_in("js/tournaments") { &for_tournaments } else { known };
            for rest in String::from_utf8_lossy(&fs::read(&path).unwrap()).split(call).skip(1) {
                let id = rest.split('"').next().unwrap().to_owned();
                assert!(known.contains(&id), "{} names {id}", path.display());
            }
        }
    }
}

#[test]
fn every_game_is_named_and_explained_in_every_language() {
    for language in Language::all() {
        for item in games::menu() {
            let game = games::find(item.name).unwrap();
            assert!(language.text(&format!("rules-{}", item.name)).contains(" :: "));
            let wins = Side::BOTH
                .map(|side| Message::new("result-win").with("side", game.side_name(side)));
            let pieces = game.layout().pieces.iter().map(|piece| piece.name());
            for message in wins.into_iter().chain(pieces).chain([game.title()]) {
                assert!(!language.say(&message).contains('{'), "{message:?} in {}", language.tag());
            }
        }
    }
}

#[test]
fn russian_declines_sides_and_counts() {
    let russian: Language = "ru_RU.UTF-8".parse().unwrap();
    let white = games::find("chess").unwrap().side_name(Side::First);
    assert_eq!(russian.say(&Message::new("status-turn").with("side", white)), "Ход белых");
    for (plies, ending) in [(1, "1 ход."), (3, "3 хода."), (11, "11 ходов."), (21, "21 ход.")]
    {
        assert!(russian.say(&Message::new("too-far-back").with("plies", plies)).ends_with(ending));
    }
}

#[test]
fn a_browsers_list_gets_the_first_language_that_is_spoken() {
    for (header, tag) in [
        ("de,ja;q=0.8,en;q=0.5", Some("ja")),
        ("en-GB,ru", Some("en")),
        ("ru-UA", Some("ru")),
        ("de,*", None),
    ] {
        assert_eq!(Language::negotiate(header).map(Language::tag), tag, "{header}");
    }
}
