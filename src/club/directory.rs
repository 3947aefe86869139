//! The club's members and groups at one moment, and who may see and do what.

use indexmap::IndexMap;
use serde::{Deserialize, Serialize};

use super::{Aid, Group, GroupId, Meeting};
use crate::games;
use crate::table::RefusalKind::{Forbidden, Missing};
use crate::table::{GuestId, Name, Refusal};

/// What a member is in the club.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
pub enum Role {
    /// Is in one group.
    Pupil,
    /// Runs the groups that they are given.
    Teacher,
    /// Runs every group, the teachers and the club's settings.
    Head,
}

/// Someone on the roster.
#[derive(Clone, PartialEq, Eq)]
pub struct Member {
    /// The guest that they are.
    pub id: GuestId,
    /// Their name, which a pupil can't change.
    pub name: Name,
    /// What they are in the club.
    pub role: Role,
    /// A pupil's group.
    pub group: Option<GroupId>,
    /// When they came into it, in milliseconds since 1970.
    pub joined_at: i64,
    /// Whether they have left. Their work is kept and stays private, but they can't sign in.
    pub is_archived: bool,
    /// The code on a pupil's card.
    pub card: Option<String>,
}

impl Member {
    /// Whether they are a teacher or a head.
    pub fn is_teacher(&self) -> bool {
        self.role != Role::Pupil
    }
}

/// Whose names and games a pupil sees, besides their teachers' and their opponents'.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
pub enum Visibility {
    /// No other pupil's.
    Nobody,
    /// Those of their own group.
    Group,
    /// Every member's.
    Club,
}

/// What a club has chosen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema), schema(as = ClubSettings))]
pub struct Settings {
    /// Whose names and games a pupil sees.
    pub visibility: Visibility,
    /// Whether pupils see ratings as numbers. Teachers always do.
    pub shows_ratings: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self { visibility: Visibility::Group, shows_ratings: true }
    }
}

/// The club at one revision.
pub struct Directory {
    /// Grows with every change.
    pub revision: i64,
    /// The club's name.
    pub name: Name,
    /// What it has chosen.
    pub settings: Settings,
    /// In the order of their names.
    pub groups: IndexMap<GroupId, Group>,
    /// In the order of their names, the archived ones included.
    pub members: IndexMap<GuestId, Member>,
}

impl Directory {
    /// The member that a guest is, unless they are archived.
    pub fn member(&self, guest: &GuestId) -> Option<&Member> {
        self.members.get(guest).filter(|member| !member.is_archived)
    }

    /// The same for someone who asks for something.
    ///
    /// # Errors
    /// If they are no member.
    pub fn require_member(&self, guest: &GuestId) -> Result<&Member, Refusal> {
        self.member(guest).ok_or_else(|| Forbidden.because("club-members-only"))
    }

    /// The teacher that a guest is.
    ///
    /// # Errors
    /// If they are none.
    pub fn require_teacher(&self, guest: &GuestId) -> Result<&Member, Refusal> {
        let member = self.require_member(guest)?;
        Forbidden.unless(member.is_teacher(), "club-teachers-only").map(|()| member)
    }

    /// The head that a guest is.
    ///
    /// # Errors
    /// If they are none.
    pub fn require_head(&self, guest: &GuestId) -> Result<&Member, Refusal> {
        let member = self.require_teacher(guest)?;
        Forbidden.unless(member.role == Role::Head, "club-heads-only").map(|()| member)
    }

    /// The group with this id.
    ///
    /// # Errors
    /// If there is none.
    pub fn group(&self, id: &GroupId) -> Result<&Group, Refusal> {
        self.groups.get(id).ok_or_else(|| Missing.because("no-such-group"))
    }

    /// Whether a member runs a group.
    pub fn teaches(&self, member: &Member, group: &GroupId) -> bool {
        member.role == Role::Head
            || self.groups.get(group).is_some_and(|group| group.teachers.contains(&member.id))
    }

    /// The groups that a member runs or is a pupil in.
    pub fn groups_of(&self, member: &Member) -> impl Iterator<Item = &Group> {
        let is_theirs =
            |id: &GroupId| member.group.as_ref() == Some(id) || self.teaches(member, id);
        self.groups.values().filter(move |group| is_theirs(&group.id))
    }

    /// A group that a guest runs or is a pupil in.
    ///
    /// # Errors
    /// If it is not theirs.
    pub fn own_group(&self, guest: &GuestId, id: &GroupId) -> Result<&Group, Refusal> {
        let own = self.groups_of(self.require_member(guest)?).find(|group| group.id == *id);
        own.ok_or_else(|| Missing.because("no-such-group"))
    }

    /// A group that a guest runs.
    ///
    /// # Errors
    /// If they don't.
    pub fn taught_group(&self, guest: &GuestId, id: &GroupId) -> Result<&Group, Refusal> {
        self.require_teacher(guest)?;
        self.own_group(guest, id)
    }

    /// The group that a member most likely means: one that is meeting, and one of their own before
    /// a colleague's.
    fn usual_group(&self, member: &Member, now: i64) -> Option<&Group> {
        self.groups_of(member).min_by_key(|group| {
            (!group.teachers.contains(&member.id), group.meeting_at(now).is_none())
        })
    }

    /// The member that a guest is, and the group that they mean if they name this one. A pupil has no choice.
    ///
    /// # Errors
    /// If it is not theirs.
    pub fn place(
        &self,
        guest: &GuestId,
        named: Option<&GroupId>,
        now: i64,
    ) -> Result<(&Member, Option<&Group>), Refusal> {
        let member = self.require_member(guest)?;
        Ok(match named.filter(|id| member.is_teacher() && !id.0.is_empty()) {
            Some(id) => (member, Some(self.own_group(guest, id)?)),
            None => (member, self.usual_group(member, now)),
        })
    }

    /// A group's pupils who are not archived.
    pub fn pupils_of(&self, group: &GroupId) -> impl Iterator<Item = &Member> {
        self.members.values().filter(move |it| !it.is_archived && it.group.as_ref() == Some(group))
    }

    /// Whether a teacher may change a member's entry and read their progress.
    pub fn manages(&self, teacher: &Member, member: &Member) -> bool {
        teacher.role == Role::Head
            || member.group.as_ref().is_some_and(|group| self.teaches(teacher, group))
    }

    /// A member whom a guest [manages](Self::manages).
    ///
    /// # Errors
    /// If they don't, in the same words as if there were no such member.
    pub fn managed(&self, guest: &GuestId, id: &GuestId) -> Result<&Member, Refusal> {
        let teacher = self.require_teacher(guest)?;
        let found = self.members.get(id).filter(|member| self.manages(teacher, member));
        found.ok_or_else(|| Missing.because("no-such-member"))
    }

    /// A member whose page a guest may read: themselves, or one whom they manage.
    ///
    /// # Errors
    /// If they may not.
    pub fn readable(&self, guest: &GuestId, id: &GuestId) -> Result<&Member, Refusal> {
        if guest == id { self.require_member(id) } else { self.managed(guest, id) }
    }

    /// Whether one member may see another's name and games.
    pub fn sees(&self, viewer: &Member, member: &Member) -> bool {
        let is_allowed = match self.settings.visibility {
            Visibility::Nobody => false,
            Visibility::Group => viewer.group == member.group,
            Visibility::Club => true,
        };
        is_allowed || viewer.id == member.id || member.is_teacher() || self.manages(viewer, member)
    }

    /// Whether a visitor may see a game that belongs to these guests.
    pub fn sees_game(&self, viewer: Option<&GuestId>, owners: &[&GuestId]) -> bool {
        if viewer.is_some_and(|viewer| owners.contains(&viewer)) {
            return true;
        }
        let mut members = owners.iter().filter_map(|&id| self.members.get(id));
        match viewer.and_then(|viewer| self.member(viewer)) {
            Some(viewer) => {
                members.clone().any(|member| self.manages(viewer, member))
                    || members.all(|member| self.sees(viewer, member))
            }
            None => members.next().is_none(),
        }
    }

    /// Whether two guests may begin a game. A member's opponent would learn their name, so it must be a
    /// member too, or a bot, which only a teacher or the host can make.
    pub fn may_meet(&self, one: &GuestId, other: &GuestId) -> bool {
        one.is_bot()
            || other.is_bot()
            || self.members.contains_key(one) == self.members.contains_key(other)
    }

    /// Whether a member is shown ratings as numbers.
    pub fn shows_ratings_to(&self, viewer: &Member) -> bool {
        self.settings.shows_ratings || viewer.is_teacher()
    }

    /// The meeting that a guest's group is in, if they are a pupil.
    pub fn meeting_of(&self, guest: &GuestId, now: i64) -> Option<&Meeting> {
        self.groups.get(self.member(guest)?.group.as_ref()?)?.meeting_at(now)
    }

    /// Refuses a game or an aid that a pupil's teacher has closed for the meeting.
    ///
    /// # Errors
    /// If either is closed.
    pub fn check_is_open(
        &self,
        guest: &GuestId,
        (game, aid): (Option<&str>, Option<Aid>),
        now: i64,
    ) -> Result<(), Refusal> {
        let Some(Meeting { closed, .. }) = self.meeting_of(guest, now) else { return Ok(()) };
        let item = game.and_then(|name| games::menu_item(&games::find(name).ok()?.name()));
        let is_closed = item.is_some_and(|item| closed.games.iter().any(|it| it == item.name));
        Forbidden.unless(!is_closed, "club-game-closed")?;
        Forbidden.unless(aid.is_none_or(|aid| !closed.aids.contains(&aid)), "club-aid-closed")
    }
}
