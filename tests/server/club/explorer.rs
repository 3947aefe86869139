use serde_json::json;

use super::{School, beat};
use crate::explorer::counted;

#[test]
fn the_explorer_has_the_games_that_a_member_may_see_unless_analysis_is_closed() {
    let school = School::start();
    let [ann, bob, eve] = school.pupils(["Ann", "Bob", "Eve"]);
    let outsider = school.pupil_in(&school.add_group("6A"), "Tom");
    beat(&ann, &bob);
    school.settle();
    let asked = json!({"source": "club", "moves": ["b2"]});
    for member in [&eve, &school.head] {
        let moves = counted(member, "tictactoe", asked.clone());
        assert!(moves.len() == 1 && moves[0].starts_with("c3 1 "), "{moves:?}");
    }
    assert_eq!(counted(&outsider, "tictactoe", asked.clone()), [""; 0]);
    school.meet(json!({"closed": {"aids": ["analysis"]}}));
    eve.post("/api/explorer/tictactoe", asked).refused(403);
}
