//! Offers and their answers.

use super::{Decision, Request};
use crate::rules::{Outcome, Side, Termination};
use crate::table::RefusalKind::{Conflict, Forbidden};
use crate::table::{Fact, Offer, OfferKind, OfferResponse, Permission, Refusal};

impl Request<'_> {
    pub(super) fn offer_draw(&self) -> Decision {
        let side = self.playing_side()?;
        Conflict.unless(!self.table.seats()[!side].is_program(), "computer-plays-on")?;
        self.accept_draw().or_else(|_| self.offer(OfferKind::Draw, side))
    }

    pub(super) fn accept_draw(&self) -> Decision {
        self.playing_side()?;
        self.opponents_offer(OfferKind::Draw)?;
        Ok(self.end(Outcome::draw(Termination::Agreement)))
    }

    pub(super) fn rematch(&self) -> Decision {
        let table = self.table;
        Conflict.unless(table.outcome().is_some(), "not-over")?;
        Conflict.unless(table.open_seat().is_none(), "seat-still-open")?;
        Conflict.unless(table.rematch().is_none(), "rematch-begun")?;
        match table.policy().rematch {
            Permission::Never => return Err(Forbidden.because("not-allowed-here")),
            Permission::ByAgreement => {}
            Permission::Always => {
                return self.check_may_control(true).map(|()| vec![Fact::RematchBegun]);
            }
        }
        match self.opponents_offer(OfferKind::Rematch) {
            Ok(offer) => {
                Ok(vec![Fact::Answered(offer.kind, OfferResponse::Accepted), Fact::RematchBegun])
            }
            Err(_) => self.offer(OfferKind::Rematch, self.seated_side()?),
        }
    }

    pub(super) fn decline(&self, kind: OfferKind) -> Decision {
        let side = self.seated_side()?;
        let answer = if self.open_offer(kind)?.by == side {
            OfferResponse::Withdrawn
        } else {
            OfferResponse::Declined
        };
        Ok(vec![Fact::Answered(kind, answer)])
    }

    pub(super) fn offer(&self, kind: OfferKind, side: Side) -> Decision {
        let (offers, ply) = (&self.table.offers, self.table.play().plies());
        Conflict.unless(offers.find(kind).is_none(), "offer-pending")?;
        // Two people at one screen can't pester each other with offers.
        let is_throttled =
            !self.table.is_held_by(!side, self.sender) && offers.is_throttled(kind, side, ply);
        let cause =
            if kind == OfferKind::Rematch { "too-many-rematches" } else { "too-many-offers" };
        Conflict.unless(!is_throttled, cause)?;
        Ok(vec![Fact::Offered(kind, side)])
    }

    pub(super) fn opponents_offer(&self, kind: OfferKind) -> Result<Offer, Refusal> {
        let side = self.seated_side()?;
        let offer = self.open_offer(kind)?;
        Forbidden.unless(offer.by != side, "own-offer")?;
        Ok(offer)
    }

    fn open_offer(&self, kind: OfferKind) -> Result<Offer, Refusal> {
        self.table.offers.find(kind).ok_or_else(|| Conflict.because("no-offer"))
    }
}
