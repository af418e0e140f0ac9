//! Where the two sides stand between heats: their terms, their pledges, and the draw of the next seed.

use serde::{Deserialize, Serialize};

use crate::Instant;
use crate::draw::{self, Commitment, Role, Secret};
use crate::ending::Cause;
use crate::heat::HeatState;
use crate::message::{Pledge, Stance};
use crate::terms::Terms;

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Seat {
    pub role: Role,
    pub own: Stance,
    pub rival: Option<Stance>,
    /// How many times the rival has said that their page was closing.
    pub rival_absences: u32,
    next_heat: u32,
    secret: Secret,
    /// The rival's commitment for the next heat, and when we showed our secret in answer to it.
    sealed: Option<(Commitment, Instant)>,
}

impl Seat {
    pub fn new(name: String, terms: Option<Terms>) -> Self {
        Self {
            role: if terms.is_some() {
                Role::Host
            } else {
                Role::Guest
            },
            own: Stance {
                name,
                terms,
                ..Stance::default()
            },
            rival: None,
            rival_absences: 0,
            next_heat: 1,
            secret: Secret::default(),
            sealed: None,
        }
    }

    pub fn terms(&self) -> Option<&Terms> {
        match self.role {
            Role::Host => self.own.terms.as_ref(),
            Role::Guest => self.rival.as_ref()?.terms.as_ref(),
        }
    }

    pub fn own_pledge(&self) -> Option<&Pledge> {
        self.standing_pledge(&self.own)
    }

    pub fn rival_pledge(&self) -> Option<&Pledge> {
        self.standing_pledge(self.rival.as_ref()?)
    }

    pub fn sealed_at(&self) -> Option<Instant> {
        self.sealed.map(|(_, at)| at)
    }

    /// Our page has said that it was closing, and the rival may not know that it is back.
    pub fn is_away(&self) -> bool {
        let known = self.rival.as_ref().map_or(0, |rival| rival.returns_seen);
        self.own.absences > known
    }

    pub fn is_rival_away(&self) -> bool {
        self.rival_absences > self.own.returns_seen
    }

    /// Does nothing while an earlier pledge for this heat could still bind us.
    pub fn pledge(&mut self, secret: Secret) {
        let heat = self.next_heat;
        let is_pledged = (self.own.pledge.as_ref()).is_some_and(|pledge| pledge.heat == heat);
        let Some(terms) = self.terms().filter(|_| !is_pledged).cloned() else {
            return;
        };
        self.own.pledge = Some(Pledge {
            heat,
            terms,
            commitment: draw::commit(self.role, heat, &secret),
            secret: None,
            is_withdrawn: false,
        });
        self.secret = secret;
    }

    /// Only asks: the rival's secret may be on its way, and whoever could see it must not back out.
    pub fn withdraw(&mut self) {
        if let Some(pledge) = &mut self.own.pledge
            && pledge.secret.is_none()
        {
            pledge.is_withdrawn = true;
        }
    }

    pub fn hear(&mut self, stance: Stance) {
        self.own.returns_seen = self.own.returns_seen.max(stance.absences);
        self.own.released = match &stance.pledge {
            Some(pledge) if pledge.is_withdrawn && self.sealed.is_none() => Some(pledge.commitment),
            _ => None,
        };
        if let Some(pledge) = &self.own.pledge
            && pledge.is_withdrawn
            && stance.released == Some(pledge.commitment)
        {
            self.own.pledge = None;
        }
        self.rival = Some(stance);
        if self.own_pledge().is_none() {
            // The host has changed the terms.
            self.withdraw();
        }
    }

    /// Shows our secret once the rival has committed, and gives the heat once they have shown theirs.
    pub fn draw(&mut self, now: Instant) -> Result<Option<HeatState>, Cause> {
        let (Some(ours), Some(theirs)) = (self.own_pledge(), self.rival_pledge().cloned()) else {
            return self.sealed.map_or(Ok(None), |_| Err(Cause::Reveal));
        };
        if theirs.secret.is_none() && (ours.is_withdrawn || theirs.is_withdrawn) {
            return Ok(None);
        }
        if let Some(ours) = &mut self.own.pledge {
            (ours.secret, ours.is_withdrawn) = (Some(self.secret), false);
        }
        let (commitment, revealed_at) = *self.sealed.get_or_insert((theirs.commitment, now));
        let Some(secret) = theirs.secret else {
            return Ok(None);
        };
        let (their_role, seed) = match self.role {
            Role::Host => (Role::Guest, draw::seed(&self.secret, &secret)),
            Role::Guest => (Role::Host, draw::seed(&secret, &self.secret)),
        };
        if draw::commit(their_role, theirs.heat, &secret) != commitment {
            return Err(Cause::Reveal);
        }
        self.sealed = None;
        self.next_heat = self.next_heat.saturating_add(1);
        let state = HeatState::new(theirs.heat, theirs.terms, seed, revealed_at, now);
        Ok(Some(state))
    }

    /// A side's pledge, if it is for the next heat on the present terms.
    fn standing_pledge<'a>(&self, stance: &'a Stance) -> Option<&'a Pledge> {
        let pledge = stance.pledge.as_ref()?;
        (pledge.heat == self.next_heat && Some(&pledge.terms) == self.terms()).then_some(pledge)
    }
}
