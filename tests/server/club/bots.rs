//! Bots where there is a club.

use serde_json::json;

use super::School;
use crate::bots::online_bot;
use crate::client::{order, with};
use crate::tournaments::{Event, settings};

#[test]
fn only_a_teacher_seats_a_bot_unasked_and_no_bot_reaches_an_archived_pupil() {
    let school = School::start();
    let ([ann], outsider) = (school.pupils(["Ann"]), school.server.guest());
    let ((bot, _online), _other) =
        (online_bot(&school.server, "Ada"), online_bot(&school.server, "Bit"));
    let both = order("chess", "bot:Ada", "bot:Bit");
    ann.post("/api/tables", both.clone()).refused(403);
    outsider.post("/api/tables", both.clone()).refused(403);
    school.head.create(both);
    let event = Event::new(&outsider, with(settings("arena", "chess"), "bots", true));
    event.ask(&outsider, json!({"action": "enter", "entrants": [{"name": "Ada"}]})).refused(403);

    let challenge = || bot.post(&format!("/api/challenge/{}", ann.id), json!({}));
    challenge().ok();
    school.head.put("/api/club/members", json!({"members": [ann.id], "archived": true})).ok();
    challenge().refused(404);
}
